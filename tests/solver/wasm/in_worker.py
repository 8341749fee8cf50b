"""Runs a script on MicroPython with the WebAssembly solver, as the page's worker does."""

import json
import shutil
import subprocess
from pathlib import Path

from five_dice.site.python_bundles import WORKER, sources
from five_dice.site.runtime_files import runtime_files
from five_dice.site.solver_files import solver_files
from five_dice.solver.reporting import quiet


def run_in_worker(script, given, folder):
    """The script has `host`, and finds `given` in input.json. Returns its lines of JSON."""
    for name, make in solver_files().items():
        (folder / name).write_bytes(make(quiet))
    for name, data in runtime_files().items():
        (folder / name.replace(".js", ".mjs")).write_bytes(data)
    modules = sources(WORKER) | sources("five_dice.core.app.solo.screen")
    (folder / "sources.json").write_text(json.dumps(modules))
    (folder / "input.json").write_text(json.dumps(given))
    command = [shutil.which("node"), Path(__file__).with_name("worker.mjs"), script, folder]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
