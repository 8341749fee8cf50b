"""Reading people's files, and writing ours so that a crash never leaves half of one."""

import contextlib
import errno
import math
import os
import re
import signal
import stat
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import platformdirs

from .core.errors import FiveDiceError, InputError

PARTIAL_SUFFIX = ".partial"
# Unlimited, the detector would read "Åsa" as "Ĺsa".
_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def cache_folder() -> Path:
    return Path(platformdirs.user_cache_dir("five-dice", appauthor=False))


def data_folder() -> Path:
    return Path(platformdirs.user_data_dir("five-dice", appauthor=False))


def expanded(path: str | os.PathLike[str]) -> Path:
    """A leading ~ means a home folder only where it names one: `~game.txt` is a file."""
    typed = os.fspath(path)
    if "\0" in typed:
        raise InputError("a path cannot hold a null character")
    return Path(typed if os.path.lexists(typed) else os.path.expanduser(typed))


def read_text(path: Path, limit: int, too_large: str) -> str:
    """Read at most `limit` bytes, in whichever encoding an editor saved them."""
    try:
        with expanded(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {describe(error)}") from None
    try:
        if len(data) > limit:
            raise InputError(too_large)
        return decode(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # here, since most commands read no file

    # No text is too odd for it: rows of dice and names in several scripts are not prose.
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    readings = [reading for reading in found if "\0" not in str(reading)]
    if not readings:
        raise InputError("it is not a text file; save it as plain text")
    return str(min(readings, key=lambda one: (one.encoding != "utf_8", one.encoding != "cp1252")))


def describe(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def is_closed_pipe(error: OSError) -> bool:
    """For an error in writing to a stream. Windows calls a closed pipe an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


@contextlib.contextmanager
def replacing(path: Path, durable: bool = False) -> Iterator[BinaryIO]:
    """Write a new file beside `path`, and put it in place only once it is whole.

    `durable` waits for the disk, for what cannot be made again after a power cut.
    """
    partial = path.with_name(f".{path.name[:48]}.{os.urandom(6).hex()}{PARTIAL_SUFFIX}")
    with _removed_at_the_end(partial):
        with partial.open("xb") as file:
            _pass_on_access(path, partial)
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)


@contextlib.contextmanager
def output_file(path: Path) -> Iterator[BinaryIO]:
    """A file that the user asked for. A failure leaves what was there before."""
    try:
        with _opened_for_output(path) as file:
            yield file
    except OSError as error:
        if is_closed_pipe(error):
            raise BrokenPipeError from None
        raise FiveDiceError(f"cannot write {path}: {describe(error)}") from None


def _opened_for_output(path: Path) -> contextlib.AbstractContextManager[BinaryIO]:
    try:
        found = path.stat()
    except FileNotFoundError:
        return replacing(Path(os.path.realpath(path)))
    # What the shell has opened is written where the shell left off, so that >> appends.
    numbered = re.fullmatch(r"/(?:dev|proc/self)/fd/([0-9]+)", os.path.abspath(path))
    for descriptor in [int(numbered[1])] if numbered else [1, 2]:
        with contextlib.suppress(OSError):
            if stat.S_ISREG(found.st_mode) and os.path.samestat(found, os.fstat(descriptor)):
                return open(os.dup(descriptor), "wb")
    if not stat.S_ISREG(found.st_mode):  # a pipe or a device cannot be replaced
        return path.open("wb")
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    return replacing(Path(os.path.realpath(path)))


def _pass_on_access(old: Path, new: Path) -> None:
    """Whoever could use the old file, and nobody else, can use the new one."""
    with contextlib.suppress(OSError):
        found = old.stat()
        new.chmod(found.st_mode & 0o777)
        if hasattr(os, "chown"):
            os.chown(new, -1, found.st_gid)
            os.chown(new, found.st_uid, -1)


@contextlib.contextmanager
def _removed_at_the_end(path: Path) -> Iterator[None]:
    """Also if the process is told to end, which it then does as it would have."""

    def remove() -> None:
        with contextlib.suppress(OSError):
            path.unlink()

    def end(number: int, _frame: object) -> None:
        remove()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    may_listen = threading.current_thread() is threading.main_thread()
    heard = [n for n in _ENDING_SIGNALS if may_listen and signal.getsignal(n) == signal.SIG_DFL]
    try:
        for number in heard:
            signal.signal(number, end)
        yield
    finally:
        remove()
        for number in heard:
            signal.signal(number, signal.SIG_DFL)
