import json
import os
import pty
import subprocess
import sys
from itertools import cycle

import pytest

import five_dice
from five_dice.core.rulebook.fingerprint import fingerprint, score_fingerprint
from five_dice.library.rule_sets import RULE_SETS
from five_dice.terminal.game_screen import TerminalGame
from tests.games import PERFECT, TINY, faces
from tests.terminal.driving import run_app, screen, shows, take_all

TARGETS = {"easy": 170, "normal": 210, "hard": 250}


def drive(script, dice, rules="five-dice"):
    die = cycle(faces(*dice)).__next__
    run_app(lambda: TerminalGame(five_dice.load_rules(rules), TARGETS, die), script)


def test_a_whole_game_by_keys_sets_the_best_score_of_its_rules(data_folder):
    async def win(pilot):
        await take_all(pilot)
        assert "You won: total 375, target 210. New best score." in await screen(pilot)
        await pilot.press("n", "enter", "h")
        assert "Total 0 Round 1 of 13 Target 250 Best 375" in await screen(pilot)

    async def lose(pilot):
        await take_all(pilot)
        assert "Target 250 Best 375" in await screen(pilot)
        assert "You lost" in await screen(pilot)

    async def other_rules(pilot):
        assert "Round 1 of 15 Target 250 Best -" in await screen(pilot)

    drive(win, PERFECT.values())
    drive(lose, ["11246"])
    drive(other_rules, ["11246"], "yatzy")
    (best,) = data_folder.glob("best-*")
    assert json.loads(best.read_text()) == {"version": 1, "best": 375}


@pytest.mark.parametrize("key", "nehq")
def test_no_single_letter_wipes_a_game_in_progress(key):
    async def script(pilot):
        await take_all(pilot, 1)
        await pilot.press(key)
        await shows(pilot, "and lose this")
        await pilot.press("escape", "m")
        assert "Round 2 of 13 Target 210" in await screen(pilot)
        await pilot.press(key)
        await shows(pilot, "and lose this")
        await pilot.press("y")
        if key == "q":
            assert pilot.app.return_code == 0
        else:
            await shows(pilot, f"Round 1 of 13 Target { {'n': 210, 'e': 170, 'h': 250}[key] }")

    drive(script, ["23456"])


def test_a_click_on_new_game_does_not_ask():
    async def script(pilot):
        await take_all(pilot, 1)
        await pilot.click(".keys .key")
        assert "Round 1 of 13" in await screen(pilot)

    drive(script, ["23456"])


def test_a_question_mark_shows_the_keys():
    async def script(pilot):
        await pilot.press("?")
        await shows(pilot, "1 to 5 hold or release a die")
        assert "V review the game" in await screen(pilot)
        await pilot.press("escape")
        assert "hold or release" not in await screen(pilot)

    drive(script, ["23456"])


def test_jokers_steps_and_a_forced_order_are_spelled_out():
    async def joker(pilot):
        await pilot.press("up", "up", "enter")
        assert "Joker: it must go in Fours. Extra bonus: 100." in await screen(pilot)
        await take_all(pilot, 1)
        assert "Extra bonuses: 100" in await screen(pilot)

    async def in_order(pilot):
        await pilot.press("up", "enter")
        shown = await screen(pilot)
        assert "Bonus earned: 10 points; 20 out of 30 for 25 In order: Sixes is next." in shown

    drive(joker, ["44444"], "yahtzee")
    steps = TINY.replace("points = 10\nthreshold = 18", "steps = { 18 = 10, 30 = 25 }")
    drive(in_order, ["44444"], RULE_SETS.from_text('order = "forced"\n' + steps))


@pytest.mark.parametrize("score", ["1.0", "1" + "0" * 400, "true", "-1"])
def test_a_stored_best_that_is_no_score_is_named_and_replaced(data_folder, score):
    rules = RULE_SETS.from_text(TINY)
    data_folder.mkdir(parents=True)
    path = data_folder / f"best-{fingerprint(rules)}.json"
    path.write_text(f'{{"version": 1, "best": {score}}}')

    async def script(pilot):
        assert "The saved best score could not be read." in await screen(pilot)
        await take_all(pilot, 3)
        assert "Best 30" in await screen(pilot)

    drive(script, ["23456"], rules)
    path = data_folder / f"best-{score_fingerprint(rules)}.json"
    assert json.loads(path.read_text())["best"] == 30


def test_the_mouse_holds_rolls_and_takes():
    async def script(pilot):
        await pilot.click(".die")
        assert "held" in await screen(pilot)
        await pilot.double_click(".roll")
        assert "Dice: 1 held, 1, 1, 1, 6. 1 roll left." in await screen(pilot)
        await pilot.click(".box")
        assert "Total 4 Round 2" in await screen(pilot)

    drive(script, ["12345", "1116"])


def test_a_held_down_key_spends_one_throw():
    async def script(pilot):
        for _ in range(10):
            pilot.app.screen.query_one("Board").action_roll()
        await pilot.pause(0.3)
        assert "Roll (1 left)" in await screen(pilot)
        await pilot.press("R")
        await shows(pilot, "Roll (0 left)")

    drive(script, ["12345"])


def test_review_retry_and_save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def script(pilot):
        await pilot.press("v")
        assert "Best play" not in await screen(pilot)
        await take_all(pilot)
        await pilot.press("s", "v")
        await shows(pilot, "Best play averages")
        await pilot.press("t", "r")
        await shows(pilot, "Try again.")
        await pilot.press("b")
        await shows(pilot, "Large run for 40: Best move.")
        await pilot.press("escape", "escape")
        assert "Total 110" in await screen(pilot)

    drive(script, ["23456"])
    (record,) = tmp_path.glob("five-dice-*.txt")
    assert five_dice.review(record.read_text()).total == 110


def test_house_rules_fit_and_are_saved_in_full(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    many = "".join(
        f'b{n} = {{ label = "[b]{n}", pattern = "anything", pay = 1 }}\n' for n in range(15)
    )

    async def script(pilot):
        assert "[b]14 (1)" in await screen(pilot)
        assert "0 out of 18" in await screen(pilot)

    async def save(pilot):
        await take_all(pilot, 3)
        await pilot.press("s")

    drive(script, ["23456"], RULE_SETS.from_text(TINY + many))
    drive(save, ["23456"], RULE_SETS.from_text(TINY))
    assert five_dice.review(next(tmp_path.glob("five-dice-*")).read_text()).total == 30


@pytest.mark.parametrize("trouble", ["could not be read", "Cannot keep"])
def test_it_plays_on_when_the_store_fails(data_folder, trouble):
    data_folder.parent.mkdir()
    if trouble == "Cannot keep":
        data_folder.write_text("a file where the folder should be")
    else:
        data_folder.mkdir()
        (data_folder / "level.json").write_bytes(b"\xff{")

    async def script(pilot):
        said = await screen(pilot)
        await pilot.press("e")
        assert trouble in said + await screen(pilot)
        await take_all(pilot)
        assert trouble not in await screen(pilot)
        assert "Best 110" in await screen(pilot)

    drive(script, ["23456"])


def test_the_command_needs_a_terminal_and_runs_in_one(command):
    assert "needs a terminal" in command("play").err
    ours, theirs = pty.openpty()
    line = [sys.executable, "-m", "five_dice", "play", "--rules", "yacht"]
    with subprocess.Popen(line, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        while b"Round 1 of 12" not in shown:
            shown += os.read(ours, 10000)
        os.write(ours, b"q")
        with pytest.raises(OSError, match="Input/output"):  # the terminal has closed
            b"".join(iter(lambda: os.read(ours, 10000), None))
    os.close(ours)
    assert process.returncode == 0
