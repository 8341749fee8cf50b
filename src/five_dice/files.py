"""Reading people's files, and writing ours so that a crash never leaves half of one."""

import codecs
import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import platformdirs

from .core.errors import FiveDiceError, InputError

PARTIAL_SUFFIX = ".partial"


def cache_folder() -> Path:
    return Path(platformdirs.user_cache_dir("five-dice", appauthor=False))


def data_folder() -> Path:
    return Path(platformdirs.user_data_dir("five-dice", appauthor=False))


def read_text(path: Path, limit: int, too_large: str) -> str:
    """Read at most `limit` bytes, in whichever encoding an editor saved them."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {describe(error)}") from None
    if len(data) > limit:
        raise InputError(f"{path}: {too_large}")
    text = decode(data)
    if "\0" in text:
        raise InputError(f"{path} is not a text file; save it as plain text")
    return text


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:  # UTF-16 without its mark
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def describe(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


@contextlib.contextmanager
def replacing(path: Path, durable: bool = False) -> Iterator[BinaryIO]:
    """Write a new file beside `path`, and put it in place only once it is whole.

    `durable` waits for the disk, for what cannot be made again after a power cut.
    """
    partial = path.with_name(f".{path.name}.{os.urandom(6).hex()}{PARTIAL_SUFFIX}")
    try:
        with partial.open("xb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


@contextlib.contextmanager
def output_file(path: Path) -> Iterator[BinaryIO]:
    """A file that the user asked for. A failure leaves what was there before."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            with path.open("wb") as file:
                yield file
        else:
            with replacing(path.resolve()) as file:
                yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FiveDiceError(f"cannot write {path}: {describe(error)}") from None
