"""Writes the site into a folder, touching no file there but those of an earlier build.

A ledger in the folder lists what was written, with checksums: a file that has been edited
since is no longer ours.
"""

import contextlib
import hashlib
import json
from pathlib import Path

from ..core.errors import FiveDiceError, InputError
from ..core.game.rules import Rules
from ..files import describe, replacing
from ..solver.reporting import Progress
from .assembly import SOLVER_FOLDER, site_files
from .first_choice import completed
from .solver_files import solver_files

LEDGER = ".five-dice-build.json"
_LEDGER_FORMAT = 1

Written = set[tuple[str, str]]  # name and checksum


def write_site(
    folder: Path, progress: Progress, first_choice: Rules | None = None, address: str = ""
) -> int:
    """Returns how many files the site has."""
    try:
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder} is a file; name a folder")
        files = site_files(first_choice and completed(first_choice, progress), address)
        files |= {SOLVER_FOLDER + name: make(progress) for name, make in solver_files().items()}
        ours = {name for name, checksum in _read_ledger(folder) if _holds(folder, name, checksum)}
        checksums = {name: _checksum(data) for name, data in files.items()}
        to_write = [name for name in files if not _holds(folder, name, checksums[name])]
        for name in to_write:
            if name not in ours:
                _check_free(folder, name)

        before = {(name, _checksum((folder / name).read_bytes())) for name in ours}
        after = {(name, checksums[name]) for name in files if name in ours or name in to_write}
        folder.mkdir(parents=True, exist_ok=True)
        _write_ledger(folder, before | after)  # first, so that a broken-off build can be redone
        for name in to_write:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with replacing(folder / name) as file:
                file.write(files[name])
        for name in ours - set(files):
            (folder / name).unlink()
            with contextlib.suppress(OSError):
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
        _write_ledger(folder, after)
    except OSError as error:
        raise FiveDiceError(f"cannot write to {folder}: {describe(error)}") from None
    return len(files)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _holds(folder: Path, name: str, checksum: str) -> bool:
    """Whether this very file lies in the folder: not by a link, nor outside it."""
    path = folder.resolve() / name
    inside = not Path(name).is_absolute() and path.resolve() == path
    return inside and path.is_file() and _checksum(path.read_bytes()) == checksum


def _check_free(folder: Path, name: str) -> None:
    path = folder / name
    if path.parent != folder and (path.parent.is_symlink() or path.parent.is_file()):
        raise _in_the_way(path.parent)
    if path.exists() or path.is_symlink():
        raise _in_the_way(path)


def _in_the_way(path: Path) -> InputError:
    return InputError(
        f"{path} is in the way, and is not as five-dice wrote it; move it, or name another folder"
    )


def _read_ledger(folder: Path) -> Written:
    path = folder / LEDGER
    if not (path.exists() or path.is_symlink()):
        return set()
    with contextlib.suppress(ValueError, LookupError, TypeError):
        ledger = json.loads(path.read_bytes())
        if ledger["version"] == _LEDGER_FORMAT and not path.is_symlink():
            return {(str(name), str(checksum)) for name, checksum in ledger["files"]}
    raise _in_the_way(path)


def _write_ledger(folder: Path, written: Written) -> None:
    with replacing(folder / LEDGER) as file:
        file.write(json.dumps({"version": _LEDGER_FORMAT, "files": sorted(written)}).encode())
