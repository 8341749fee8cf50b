import asyncio
from concurrent.futures import ThreadPoolExecutor

from textual.app import App
from textual.widgets import Static

import five_dice
from five_dice.core.records.record import read_record
from five_dice.core.records.split_games import split_entries
from five_dice.core.review.report import describe_view
from five_dice.library.rule_sets import RULE_SETS
from five_dice.terminal.review_screen import ReviewScreen
from tests.games import fair_game, record_text


def shown(make_screen, *keys):
    """The text on the review screen, once it is ready and after each key."""

    def text(screen):
        parts = [
            part
            for part in screen.query(Static)
            if all(n.display for n in part.ancestors_with_self)
        ]
        return "\n".join(str(part.render()) for part in parts)

    async def run():
        app = App()
        async with app.run_test(size=(80, 24)) as pilot:
            screen = make_screen()
            await app.push_screen(screen)
            async with asyncio.timeout(120):
                while not screen.query(".part"):
                    await pilot.pause(0.05)
            texts = [text(screen)]
            for key in keys:
                await pilot.press(key)
                await pilot.pause()
                texts.append(text(screen))
            return texts

    with ThreadPoolExecutor(1) as pool:  # Playwright may keep an event loop on this thread
        return pool.submit(asyncio.run, run()).result()


def test_three_moments_come_first_and_the_rest_is_a_key_away(strategy):
    game = fair_game(strategy, 2)
    points, winning = five_dice.review(record_text(game, 210)).views()
    short, whole, aimed = shown(lambda: ReviewScreen(game.turn, 210), "a", "w")
    assert describe_view(points)["answer"] in short
    assert short.count("Played:") == 3
    assert all(mistake.reason() in short for mistake in points.mistakes()[:3])
    assert all(mistake.reason() in whole for mistake in points.mistakes())
    assert describe_view(winning)["answer"] in aimed
    assert ("%" in whole, "points" in aimed) == (False, False)


def test_a_seat_of_a_match_is_reviewed_under_its_name():
    text = "players: Ana, [b]Ben\nAna: 23456 large run\n[b]Ben: 23456 chance"
    match = read_record(split_entries(text)[0], RULE_SETS).match
    (words,) = shown(lambda: ReviewScreen.of_seat(match, 1))
    assert "[b]Ben: 20 so far." in words
    assert "Best: Large run for 40." in words
