import csv
import os
import pty
import signal
import statistics
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

import five_dice
from five_dice.library.rule_sets import BUILT_IN
from tests.games import BOXES, TINY

FULL = ", ".join(f"{box}={5 * (box == 'chance')}" for box in BOXES)


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "tiny.toml").write_text(TINY)


@pytest.mark.parametrize("dice", ["55521", "5 5 5 2 1", "5,5,5,2,1", "5-5-5-2-1", "5, 5, 5, 2, 1"])
def test_score_reads_dice_quoted_or_not(command, dice):
    pays = dict.fromkeys(BOXES, 0) | {"ones": 1, "twos": 2, "fives": 15}
    pays |= {"three-of-a-kind": 18, "chance": 18}
    assert command("score", dice, "--json").json == pays
    assert command("score", *dice.split(), "--json").json == pays


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (["score", "5552"], "five dice, got 4"),
        (["score", "55527"], "'7' is not a face"),
        (["score", "55520"], "'0' is not a face"),
        (["score", "5552x"], "'x' is not a face"),
        (["score", "55521", "--rules", "yatzee"], "nearest is yahtzee"),
        (["score", "55521", "--rules", "missing.toml"], "cannot read missing.toml"),
        (["slove"], "nearest is solve"),
        (["solve", "--target", "harder"], "easy, normal or hard"),
        (["serve", "--port", "99999"], "--port"),
        (["advise", "12344", "--rolls-left", "3"], "from 0 to 2"),
        (["advise", "12344", "--sheet", "fives=7"], "Fives cannot hold 7"),
        (["advise", "12344", "--sheet", "fives=-5"], "Fives needs a whole number"),
        (["advise", "12344", "--sheet", "fives=5, Fives=10"], "Fives is on the sheet twice"),
        (["advise", "12344", "--sheet", "fivs=5"], "nearest is Fives"),
        (["advise", "12344", "--sheet", FULL], "all boxes are full"),
        (["advise", "12344", "--sheet", "extra bonuses=1"], "no extra bonus"),
        (["advise", "12344", "--sheet", "bonus=35"], "the bonus is 0, not 35"),
        *[
            (
                ["advise", "12344", "--rules", "yahtzee", "--sheet", sheet],
                "Extra bonuses cannot be 1",
            )
            for sheet in (
                "yahtzee=50, large run=40, extras=1",
                "yahtzee=50, fours=0, yahtzee bonus=1",
            )
        ],
        (["build", ""], "give a path"),
        (["build", "site", "--address", "example.org"], "like https://example.org/dice/"),
        (["odds", "--plot", "odds.gif"], "SVG or PNG"),
        (["simulate", "--games", "0"], "--games"),
        (["simulate", "--games", "1", "--strategy", "target"], "needs a target"),
        (["simulate", "--games", "1", "--strategy", "nowhere:bot"], "no module 'nowhere'"),
    ],
)
def test_bad_input_gets_one_line(command, line, message):
    assert message in command(*line).refusal


def test_help_and_version(command, capsys):
    for flag, expected in (("--help", "simulate"), ("--version", five_dice.__version__)):
        with pytest.raises(SystemExit, match="0"):
            command(flag)
        assert expected in capsys.readouterr().out


def test_rules_lists_and_prints(command, tmp_path):
    assert [line.split()[0] for line in command("rules").out.splitlines()[:-2]] == list(BUILT_IN)
    (tmp_path / "own.toml").write_text(command("rules", "yatzy").out)
    assert command("score", "33666", "--rules", "own.toml", "--json").json["two-pairs"] == 18


def test_solve(command):
    result = command("solve", "--no-cache", "--json").json
    assert result["expected_total"] == pytest.approx(245.904728, abs=0.0005)
    assert (result["solve_seconds"] > 0, result["cached"]) == (True, False)
    assert "53.5722%" in command("solve", "--target", "Hard").out


def test_advise(command):
    moves = command("advise", "1 2 3 4 4", "--json").json["moves"]
    assert (moves[0]["keep"], round(moves[0]["value"], 3)) == ([4, 4], 244.088)
    assert len(moves) == 13 + 23
    assert "Hold 1 2 3 4 243.327 0.761" in " ".join(command("advise", "12344").out.split())
    chances = [
        m["value"] for m in command("advise", "12344", "--target", 250, "--json").json["moves"]
    ]
    assert 1 > chances[0] == max(chances) > min(chances) > 0


def test_a_sheet_can_state_extra_bonuses(command):
    def best(sheet):
        line = ["advise", "12344", "--rules", "yahtzee", "--json", "--sheet", sheet]
        return command(*line).json["moves"][0]["value"]

    sheet = "Yahtzee: 50; Fours: 20"
    assert best(sheet + "; extra bonuses: 1") == pytest.approx(best(sheet) + 100)


def test_odds_and_plots(command):
    odds = command("odds", "--rules", "tiny.toml", "--target", 50, "--json").json
    tail = sum(chance for total, chance in odds["distribution"].items() if int(total) >= 50)
    solved = command("solve", "--rules", "tiny.toml", "--target", 50, "--json").json
    assert tail == pytest.approx(solved["win_chance"], abs=1e-5)
    assert {"mean", "sd", "median", "levels", "bonus", "boxes"} < set(odds)
    for name in ("odds.svg", "odds.PNG"):
        assert "\u2588" * 50 in command("odds", "--rules", "tiny.toml", "--plot", name).out
    assert ElementTree.parse("odds.svg").getroot().tag.endswith("svg")
    with Image.open("odds.PNG") as image:
        assert image.format == "PNG"


def test_simulate_writes_the_games_that_it_reports(command, tmp_path):
    result = command("simulate", "--games", 500, "--seed", 1, "--csv", "games.csv", "--json").json
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    totals = [int(row["total"]) for row in rows]
    assert result["mean"] == pytest.approx(statistics.mean(totals))
    assert result["sd"] == pytest.approx(statistics.stdev(totals))
    assert result["win_rates"]["hard"]["rate"] == sum(total >= 250 for total in totals) / 500
    for row in rows:
        assert int(row["bonuses"]) == 35 * (sum(int(row[box]) for box in BOXES[:6]) >= 63)


def test_simulate_a_bot(command, tmp_path):
    (tmp_path / "trial_bots.py").write_text(
        "def first(position):\n    print('thinking')\n    return position.moves()[0]\n"
        "def stuck(position):\n    return 'ones'\n"
        "def broken(position):\n    return 1 / 0\n"
    )
    line = ["simulate", "--games", 3, "--json", "--strategy"]
    assert command(*line, "trial_bots:first").json["points_lost"] > 100
    assert "sheet: ones=" in command(*line, "trial_bots:stuck").refusal
    failed = command(*line, "trial_bots:broken")
    assert failed.status
    assert "ZeroDivisionError" in failed.err


def test_progress_shows_on_a_terminal_and_ctrl_c_stops_cleanly(empty_cache):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "five_dice", "solve", "--rules", "yatzy", "--target", "200"]
    with subprocess.Popen(command, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        while b"%" not in shown.partition(b"every target")[2]:
            shown += os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
        while b"Stopped." not in shown:
            shown += os.read(ours, 1000)
    os.close(ours)
    assert process.returncode == 130
    assert b"Traceback" not in shown
    assert ["means" in path.name for path in empty_cache.iterdir()] == [True]
