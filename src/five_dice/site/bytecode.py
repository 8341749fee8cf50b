"""Compiles modules for MicroPython beforehand, which spares the phone that work at each start."""

import functools
import subprocess
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath

# Importing from memory is quicker than from the runtime's own files, which JavaScript keeps.
_MOUNT = """
import sys

sys.path.clear()  # or each built-in module is first looked for there
import io, vfs

class Modules:
    def mount(self, readonly, new):
        pass

    def stat(self, path):
        if path not in FILES and path not in FOLDERS:
            raise OSError(2)
        return (0x8000 if path in FILES else 0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path, mode):
        return io.BytesIO(FILES[path])

vfs.mount(Modules(), "/modules")
sys.path.extend(["/modules", ".frozen"])
"""


def packed(sources: Mapping[str, str], main: str) -> bytes:
    """One module that makes the package's `sources` importable, and then runs `main`."""
    with ThreadPoolExecutor(4) as pool:
        files = dict(pool.map(_module, sources.items()))
    folders = sorted({str(folder) for path in files for folder in PurePosixPath(path).parents})
    source = f"FILES = {files!r}\nFOLDERS = {folders!r}\n{_MOUNT}{main}"
    return compiled("bundle.py", source) or source.encode()


def _module(named: tuple[str, str]) -> tuple[str, bytes]:
    path = PurePosixPath("/five_dice", named[0])
    source = named[1].replace("if TYPE_CHECKING:", "if False:")  # which the compiler leaves out
    code = compiled(path.name, source)
    return (str(path.with_suffix(".mpy")), code) if code else (str(path), source.encode())


@functools.cache
def compiled(name: str, source: str) -> bytes | None:
    """None where that fails. The browser then compiles the source, and reports any fault in it."""
    try:
        import mpy_cross  # which not every platform has

        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "module.py")
            path.write_bytes(source.encode())
            mpy_cross.run("-O3", "-s", name, str(path), stderr=subprocess.DEVNULL).wait()
            return path.with_suffix(".mpy").read_bytes()
    except (ImportError, OSError, SystemExit):
        return None
