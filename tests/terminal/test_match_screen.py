from itertools import cycle

from textual.events import Key

import five_dice
from five_dice.core.app.model.seats import read_line_up
from five_dice.library.reviewing import review_match
from five_dice.library.rule_sets import RULE_SETS
from five_dice.terminal import match_screen
from tests.games import TINY, faces
from tests.terminal.driving import run_app, screen, shows, take_all


def drive(script, players, dice, rules=TINY):
    rules = RULE_SETS.from_text(rules) if "[" in rules else five_dice.load_rules(rules)
    die, seats = cycle(faces(*dice)).__next__, read_line_up(players)
    run_app(lambda: match_screen.TerminalMatch(rules, seats, die, lambda: 0.99), script)


def test_a_whole_match_ends_in_standings_reviews_a_record_and_a_rematch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def script(pilot):
        await pilot.press("down")
        for _ in range(2):  # in one burst, as from a paste
            pilot.app.post_message(Key("enter", "\r"))
        await shows(pilot, "Ana 4")
        await pilot.press("enter")
        assert "Ben's turn Round 1 of 3 Ana 4 >Ben 0" in await screen(pilot)
        await take_all(pilot, 5)
        await shows(pilot, "what the choices cost")
        await pilot.press("s")
        await shows(pilot, "Saved.")
        ana, ben = review_match(next(tmp_path.glob("five-dice-*")).read_text())
        assert (ana.name, ana.total, ben.name, ben.total) == ("Ana", 30, "Ben", 36)
        shown = await screen(pilot)
        assert "Ben wins with 36" in shown
        assert shown.index(
            f"1. Ben 36 {ben.luck:+.1f}".replace("-", "\N{MINUS SIGN}")
        ) < shown.index("2. Ana 30")
        await pilot.press("2")
        await shows(pilot, "Ana: 30 points")
        await pilot.press("escape", "n")
        await shows(pilot, "Ben's turn Round 1 of 3 >Ben 0 Ana 0")
        await pilot.press("1")
        assert "held" in await screen(pilot)

    drive(script, "Ana, Ben", ["23456", "44666"])


def test_a_computer_can_be_watched_or_skipped_and_takes_no_keys(monkeypatch):
    monkeypatch.setattr(match_screen, "_SECONDS_TO_WATCH", 1000)

    async def script(pilot):
        await pilot.press("down", "enter", "r", "1")
        shown = await screen(pilot)
        assert "Champion's turn" in shown
        assert "Roll (2 left)" in shown
        assert "held" not in shown
        while not pilot.app.screen._next_step:
            await pilot.pause(0.05)
        pilot.app.screen._take_next_step()
        assert "Champion holds 6 6 6." in await screen(pilot)
        assert (await screen(pilot)).count("held") == 3
        await pilot.press("space")
        await shows(pilot, "Champion: Sixes, 30 points.")
        assert "Ana's turn Round 1 of 3 Champion 40 >Ana 0" in await screen(pilot)

    drive(script, "champion, Ana", ["66612", "66", "23456"])


def test_computers_alone_play_to_the_end(monkeypatch):
    monkeypatch.setattr(match_screen, "_SECONDS_TO_WATCH", 0.001)

    async def script(pilot):
        await shows(pilot, "what the choices cost")
        assert "Casual 2" in await screen(pilot)

    drive(script, "casual, casual, champion", ["1346", "524", "66"])


def test_six_long_names_and_the_whole_card_fit():
    names = [f"[b]{letter * 27}" for letter in "ABCDE"] + ["山" * 30]

    async def script(pilot):
        await take_all(pilot, 6)
        shown = await screen(pilot)
        assert f"{names[0]}'s turn Round 2 of 15" in shown
        assert all(f"[b]{letter * 3}…{letter * 2} 2" in shown for letter in "ABCDE")
        assert "山… 2" in shown
        assert "Chance (13)" in shown
        assert "Q Quit" in shown
        await pilot.press("c")
        await shows(pilot, "Ones 2 2 2 2 2 2 Twos · · · · · ·")
        assert "Total 2 2 2 2 2 2" in await screen(pilot)
        await pilot.press("escape", "q")
        await shows(pilot, "Quit, and lose this match?")

    drive(script, ", ".join(names), ["11236"], "yatzy")


def test_twelve_fit_and_each_has_a_key_to_a_review():
    async def script(pilot):
        await take_all(pilot, 10)
        shown = await screen(pilot)
        assert "Player 11's turn" in shown
        assert "Player 10 4 >Player 11 0 Player 12 0" in shown
        await pilot.press("c")
        await shows(pilot, "P…10 P…11 P…12")
        await pilot.press("escape")
        await take_all(pilot, 2)
        await shows(pilot, "B Review")
        await pilot.press("b")
        await shows(pilot, "Player 12: 4 points")

    one_box = '[boxes]\nfours = { pattern = "face 4", pay = "matching dice" }'
    drive(script, ", ".join(f"Player {n}" for n in range(1, 13)), ["23456"], one_box)


def test_players_join_leave_and_are_renamed_and_only_full_sheets_are_ranked():
    async def change(pilot, *keys):
        await pilot.press("p")
        await shows(pilot, "Leave or come back")
        await pilot.press(*keys)

    async def script(pilot):
        await change(pilot, "f")
        await shows(pilot, "Finished early, with no winner")
        await pilot.press("1")
        await change(pilot, "f")
        await take_all(pilot, 2)
        await change(pilot, "a", *"ana", "enter")
        await shows(pilot, "Two players are called")
        await pilot.press(*["backspace"] * 3, *"Flaq", "enter")
        await take_all(pilot, 1)  # Ana had the dice already
        await shows(pilot, "Flaq catches up Round 1 of 3 Ana 10 Ben 4 >Flaq 0")
        await take_all(pilot, 1)
        await change(pilot, "l")
        await shows(pilot, "Ben's turn Round 2 of 3 >Ben 4 Flaq 4")
        await change(pilot, "down", "down", "r", *"Flo", "enter")
        await take_all(pilot, 4)
        await shows(pilot, "what the choices cost")
        assert "2 Review Ana 10 Not ranked" in await screen(pilot)
        record = pilot.app.screen.record()
        assert {"Flo joins", "Ana leaves"} <= set(record.splitlines())
        await pilot.press("n")
        await shows(pilot, "Flo's turn Round 1 of 3 >Flo 0 Ben 0 ")

    drive(script, "Ana, Ben", ["23456"])


def test_a_bad_line_up_is_refused(command):
    assert "two players are called" in command("play", "--players", "Ana,", "ana").refusal
    assert "1 to 12 players, not 13" in command("play", "--players", *"abcdefghijklm").refusal
    assert "not 0" in command("play", "--players", "").refusal
