"""Where Numba is missing or fails, the message names the cause and the fix."""

import subprocess
import sys

import pytest

from five_dice import FiveDiceError
from five_dice.solver.reporting import quiet
from five_dice.solver.wasm.page_module import make_module

WITHOUT_NUMBA = """
import sys
sys.modules["numba"] = sys.modules["llvmlite"] = None
from five_dice.cli import run
run()
"""
LLVM_FAILS = b"""Traceback (most recent call last):
    raise RuntimeError("LLVM IR parsing error")
RuntimeError: LLVM IR parsing error
<string>:3:26: error: expected type
%at0 = getelementptr i64, ptr %given, i32 0
                          ^
"""


@pytest.mark.parametrize("line", ["solve", "simulate --games 2 --decisions rows.npz"])
def test_a_missing_numba_names_the_python_to_use(line, empty_cache, tmp_path):
    command = [sys.executable, "-c", WITHOUT_NUMBA, *line.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Python 3.13" in done.stderr


def test_a_failed_compile_names_the_error_and_not_its_excerpt(monkeypatch):
    failed = subprocess.CompletedProcess([], 1, b"", LLVM_FAILS)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    with pytest.raises(FiveDiceError, match=r"\(RuntimeError: LLVM IR parsing error\); install"):
        make_module(quiet)
