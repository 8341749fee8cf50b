import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import five_dice
from tests.games import ROOT


def test_a_match_and_a_pad_give_equal_views(tmp_path):
    (tmp_path / "rules.json").write_text(json.dumps(five_dice.load_rules("yahtzee").spec))
    script = Path(__file__).with_name("at_the_table.py")

    def replies(*command):
        env = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr) == (0, "")
        return [json.loads(line) for line in done.stdout.splitlines()]

    ours = replies(sys.executable, script)
    theirs = replies(
        shutil.which("node"), ROOT / "tests/core/micropython.mjs", script, "rules.json"
    )
    assert ours[-1][-2:] == ["past-match:match", "past-match:pad"]
    for one, other in zip(ours, theirs, strict=True):
        assert one == other
