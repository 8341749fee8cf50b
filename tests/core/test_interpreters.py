import json
import shutil
import subprocess
import sys
from pathlib import Path

import five_dice
from five_dice.library.rule_sets import BUILT_IN
from tests.games import fair_game, record_text

HERE = Path(__file__).parent


def comparable(value):
    """Stored texts are JSON in JSON, and dicts have no order on MicroPython."""
    if isinstance(value, str) and value.startswith("{"):
        return comparable(json.loads(value))
    if isinstance(value, dict):
        return {key: comparable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [comparable(item) for item in value]
    return round(value, 6) if isinstance(value, float) else value


def test_both_interpreters_give_equal_views(tmp_path, strategy, small_table):
    games = [fair_game(strategy, seed) for seed in range(8)]
    records = [record_text(game, game.total + 1) for game in games]
    records += ["\ufeffÉté \u2013 partie\r\n1 2 3 4 4 \u2192 KEEP 44; 44256 Fours", "12344 fuörs"]
    records += ["Date: 3/11/25\n#1: 1 2 3 4 4 fours # not 12345"]
    records += ["rules: yatzy\n12344 one pair", "12344 keep 55, 55123 fives"]
    specs = [json.dumps(five_dice.load_rules(name).spec) for name in BUILT_IN]
    (tmp_path / "input.json").write_text(json.dumps({"rules": specs, "records": records}))
    (tmp_path / "table.bin").write_bytes(small_table)
    script = HERE / "both_interpreters.py"

    def views(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr) == (0, "")
        return [comparable(json.loads(line)) for line in done.stdout.splitlines()]

    cpython = views(sys.executable, script)
    node = shutil.which("node")
    micropython = views(node, HERE / "micropython.mjs", script, "input.json", "table.bin")
    assert len(cpython) == len(micropython) > 1000
    for ours, theirs in zip(cpython, micropython, strict=True):
        assert ours == theirs
