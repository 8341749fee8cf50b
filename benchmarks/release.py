"""The earlier release that speed goals are measured against, taken from git."""

import contextlib
import io
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

RELEASE = "979529a"

_ROOT = Path(__file__).resolve().parents[1]
_RUNTIME = "src/five_dice/site/runtime"


def available() -> bool:
    command = ["git", "cat-file", "-e", RELEASE]
    found = shutil.which("git") and subprocess.run(command, cwd=_ROOT, capture_output=True)
    return bool(found and found.returncode == 0)


@contextlib.contextmanager
def unpacked() -> Iterator[dict[str, str]]:
    """Gives the environment in which a new Python process imports that release."""
    if not available():
        sys.exit(f"This needs commit {RELEASE}; use a full clone (git fetch --unshallow).")
    command = ["git", "archive", "--format=zip", RELEASE, "src"]
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(subprocess.check_output(command, cwd=_ROOT))).extractall(folder)
        shutil.copytree(_ROOT / _RUNTIME, Path(folder, _RUNTIME))
        yield os.environ | {"PYTHONPATH": str(Path(folder, "src"))}
