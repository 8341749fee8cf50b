import asyncio
import json
import os
import pty
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest

import five_dice
from five_dice.library.rule_sets import from_text
from five_dice.terminal.game_screen import TerminalGame
from tests.games import PERFECT, TINY, faces

TARGETS = {"easy": 170, "normal": 210, "hard": 250}


def drive(script, dice, rules="five-dice"):
    async def run():
        game = TerminalGame(five_dice.load_rules(rules), TARGETS, cycle(faces(*dice)).__next__)
        async with game.run_test(size=(80, 24)) as pilot:
            await script(pilot)

    # On a thread of its own, because Playwright keeps an event loop running on the main one.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, run()).result()


async def screen(pilot):
    """What is drawn, without its spacing."""
    await pilot.pause()
    strips = pilot.app.screen._compositor.render_strips()
    return " ".join(" ".join(strip.text for strip in strips).split())


async def shows(pilot, text):
    for _ in range(600):
        if text in await screen(pilot):
            return
        await pilot.pause(0.1)
    assert text in await screen(pilot)


async def take_all(pilot, count=13):
    await pilot.press(*["down", "enter"] * count)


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
        await shows(pilot, "and so you scored 110.")
        await pilot.press("t", "r")
        await shows(pilot, "points lost")
        await pilot.press("b")
        await shows(pilot, "Large run for 40: Best move")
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

    drive(script, ["23456"], from_text(TINY + many))
    drive(save, ["23456"], from_text(TINY))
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
