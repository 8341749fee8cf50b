"""The browser's MicroPython, which the build hook has fetched, as the site serves it."""

from pathlib import Path

from ..core.errors import FiveDiceError

_HERE = Path(__file__).parent
# The package is a debugging build. This check of its own runs at nearly every step of the
# interpreter, and takes a third of the time.
_SLOW_CHECK = (
    b",assert(wasmTable.get(funcPtr)==func,"
    b'"JavaScript-side Wasm function table mirror is out of date!")'
)


def runtime_files() -> dict[str, bytes]:
    try:
        script = (_HERE / "runtime/micropython.mjs").read_bytes()
        return {
            "micropython.js": script.replace(_SLOW_CHECK, b""),  # hosts know .js
            "micropython.wasm": (_HERE / "runtime/micropython.wasm").read_bytes(),
            "LICENSE.txt": (_HERE / "micropython-licence.txt").read_bytes(),
        }
    except FileNotFoundError:
        raise FiveDiceError(
            "the browser's Python runtime is missing; install again, with: pip install ."
        ) from None
