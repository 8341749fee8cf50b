import json
import os
import subprocess
import sys
from pathlib import Path

from five_dice.site.python_bundles import built_in
from tests.games import ROOT, fair_game, record_text
from tests.solver.wasm.in_worker import run_in_worker

SCRIPT = Path(__file__).with_name("both_interpreters.py")


def comparable(value):
    """Stored texts are JSON in JSON, and dicts have no order on MicroPython."""
    if isinstance(value, str) and value.startswith('{"'):
        return comparable(json.loads(value))
    if isinstance(value, str) and "device: {" in value:
        return [comparable(line.removeprefix("device: ")) for line in value.splitlines()]
    if isinstance(value, dict):
        return {key: comparable(item) for key, item in value.items() if key != "check"}
    if isinstance(value, list):
        return [comparable(item) for item in value]
    return round(value, 3) if isinstance(value, float) else value


def test_both_interpreters_give_equal_views(tmp_path, strategy):
    games = [fair_game(strategy, seed) for seed in range(3)]
    records = [record_text(game, game.total + 1) for game in games]
    records += ["\ufeffÉté \u2013 partie\r\n1 2 3 4 4 \u2192 KEEP 44; 44256 Fours", "12344 fuörs"]
    records += ["Date: 3/11/25\n#1: 1 2 3 4 4 fours # not 12345", "traget: 250\n23456 big straight"]
    records += ["rules: yatzy\n12344 one pair", "12344 keep 55, 55123 fives"]
    records += ["Round;Roll 1;Keep 1;Roll 2;Box;Points\n1;12344;44;44413;Fours;12\nScore: 12"]
    records += ["| Twos | 6 ⚁⚁⚃⚁⚅ |", "Zoë: 12344 fours\nBen: 23456 large run", "rolled 444 fours"]
    micropython = run_in_worker(SCRIPT, {"built_in": built_in(), "records": records}, tmp_path)
    path = os.pathsep.join([str(ROOT), *sys.path])
    printed = subprocess.check_output(
        [sys.executable, SCRIPT], cwd=tmp_path, env=os.environ | {"PYTHONPATH": path}
    )
    cpython = [json.loads(line) for line in printed.splitlines()]
    assert len(cpython) == len(micropython) > 500
    assert cpython[-1]["standing"]["count"] == 4
    for ours, theirs in zip(cpython, micropython, strict=True):
        assert comparable(ours) == comparable(theirs)
