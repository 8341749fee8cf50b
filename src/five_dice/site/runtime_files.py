"""The libraries from npm, which the build hook has fetched, as the site serves them."""

from pathlib import Path

from ..core.errors import FiveDiceError

_HERE = Path(__file__).parent
_PATCHES = {
    # The package is a debugging build. This check of its own runs at nearly every step of the
    # interpreter, and takes a third of the time.
    b',assert(wasmTable.get(funcPtr)==func,"table mirror is out of date")': b"",
    # It refuses old browsers by their user agent, in which apps give versions that are not theirs.
    b'var userAgent="undefined"!=typeof navigator&&navigator.userAgent;': b'var userAgent="";',
}


def runtime_files() -> dict[str, bytes]:
    """MicroPython."""
    script = _fetched("micropython.mjs")
    for old, new in _PATCHES.items():
        script = script.replace(old, new)
    return {
        "micropython.js": script,  # hosts know .js
        "micropython.wasm": _fetched("micropython.wasm"),
        "LICENSE.txt": (_HERE / "micropython-licence.txt").read_bytes(),
    }


def detector_files() -> dict[str, bytes]:
    """jschardet, which tells a file's encoding."""
    return {name: _fetched(name) for name in ("jschardet.js", "jschardet-licence.txt")}


def _fetched(name: str) -> bytes:
    try:
        return (_HERE / "runtime" / name).read_bytes()
    except FileNotFoundError:
        raise FiveDiceError(
            f"the site's {name} is missing; install again, with: pip install ."
        ) from None
