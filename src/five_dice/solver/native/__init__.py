"""Runs the kernels on this computer's cores. Only this folder and `kernels` load Numba."""

from importlib.util import find_spec

from ...core.errors import FiveDiceError

if not find_spec("numba"):  # pyproject.toml leaves it out where it has no wheel
    raise FiveDiceError(
        "the solver needs Numba, which is missing; install Five Dice again under Python 3.13,"
        " for which Intel Macs and Windows on ARM have Numba too"
    )
