"""The page's module of kernels: its name, and its making in a process of its own."""

import os
import re
import subprocess
import sys
from pathlib import Path

from ...core.errors import FiveDiceError
from ..kernels.digest import digest
from ..reporting import Progress

_HERE = Path(__file__).parent
_KERNEL_FILES = ("states", "means", "windows", "chances", "games")


def module_name() -> str:
    kernels = [_HERE.parent / "kernels" / f"{name}.py" for name in _KERNEL_FILES]
    return f"solver-{digest(*kernels, also=(_HERE / 'compile_module.py',))}.wasm"


def make_module(progress: Progress) -> bytes:
    from .. import native  # noqa: F401  (it says so if Numba is missing)

    progress("Compiling the solver for browsers (once after installing)", None)
    settings = {"FIVE_DICE_FOR_WEBASSEMBLY": "1", "NUMBA_CPU_NAME": "generic"}
    done = subprocess.run(
        [sys.executable, "-P", "-m", f"{__package__}.compile_module"],
        capture_output=True,
        env=os.environ | settings | {"NUMBA_CPU_FEATURES": "", "NUMBA_NUM_THREADS": "1"},
    )
    if done.returncode:
        # An error's own line, since LLVM's go on with an excerpt of code.
        errors = re.findall(r"^[\w.]*Error\b.*", done.stderr.decode(errors="replace"), re.MULTILINE)
        cause = errors[-1].strip() if errors else f"exit status {done.returncode}"
        raise FiveDiceError(
            f"the solver could not be compiled for browsers ({cause}); install again, with:"
            " pip install --upgrade --upgrade-strategy eager ."
        )
    return done.stdout
