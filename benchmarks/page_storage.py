"""Import, export and opening, with few games and with many. This phone is not slowed."""

import json
import random
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from goals import report
from playwright.sync_api import Browser, Page

import five_dice
from five_dice.core.app.progress import backup
from five_dice.core.app.progress.game_summary import summary_of
from five_dice.core.app.stored import finished_game, past_matches
from five_dice.core.coach.work import finish
from five_dice.core.game.match import Match
from five_dice.core.game.turn import Turn
from five_dice.core.records import write_record
from five_dice.core.review.game_review import review_game
from five_dice.solver.tables import Tables

_FEW, _SOME, _MANY = 200, 2000, 10_000  # games, and a tenth as many matches
_RULES = five_dice.load_rules()
_START = 1_700_000_000_000
_OPENINGS = 5
_PAINTED = """(selector) => new Promise((done) => {
    const look = () =>
        document.querySelector(selector) ? done(performance.now()) : setTimeout(look, 5);
    look();
})"""


def measure(browser: Browser, site: str) -> None:
    games, matches = _backup_parts(_MANY)
    importing, exporting, progress, practice = {}, {}, {}, {}
    for count in (_FEW, _SOME, _MANY):
        page = browser.new_context(viewport={"width": 360, "height": 640}).new_page()
        page.set_default_timeout(600_000)
        page.goto(site + "progress.html")
        page.get_by_text("No solo games yet").wait_for()
        text = f"# {write_record.BACKUP_TITLE}\n" + "".join(games[:count] + matches[: count // 10])
        held = f"{count:,} games", f"{count // 10:,} matches"
        importing[count] = _import(page, text, "Imported {}. Imported {}.".format(*held))
        exported = "Exported: {} and {}.".format(*held)
        exporting[count] = _until(page, page.locator("#export").click, exported)
        progress[count] = _opening(page, site + "progress.html", ".games li")
        practice[count] = _opening(page, site + "learn.html", "#suggested button:not([hidden])")
        page.context.close()
    for name, times in (("Import", importing), ("Export", exporting)):
        report(f"{name} of 10,000 games and 1,000 matches", times[_MANY], "s")
        each = times[_MANY] / _MANY / (times[_SOME] / _SOME)
        report("  for each game, against 2,000 games", each, "times", most=1.5)
    for name, times in (("Progress", progress), ("Learn", practice)):
        report(f"{name} opens with 10,000 games", times[_MANY], "s")
        report("  against 200 games", times[_MANY] / times[_FEW], "times", most=2)


def _import(page: Page, text: str, said: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "games.txt")
        file.write_text(text, "utf-8")
        return _until(page, lambda: page.set_input_files("#file", file), said)


def _until(page: Page, act: Callable[[], object], said: str) -> float:
    start = time.monotonic()
    act()
    page.get_by_text(said).wait_for()
    return time.monotonic() - start


def _opening(page: Page, address: str, selector: str) -> float:
    times = []
    for _ in range(_OPENINGS):
        page.goto(address, wait_until="commit")
        times.append(float(page.evaluate(_PAINTED, selector)) / 1000)
    return min(times)


def _backup_parts(count: int) -> tuple[list[str], list[str]]:
    """Games of random moves. All share one summary, since reviewing is not what is measured."""
    pick = random.Random(0)
    turns = [_random_game(pick) for _ in range(count)]
    summary = summary_of(finish(review_game(turns[0], Tables(_RULES))))
    games, matches = [], []
    for number, turn in enumerate(turns):
        record = write_record.header(210, _RULES.id) + write_record.rounds(turn.log, None)
        text = finished_game.dump_game(record, turn.sheet.total, 210, False)
        key = finished_game.game_key(_START + 600_000 * number, "x")
        games.append(backup.game_lines(key, finished_game.with_summary(text, summary)))
    for number in range(count // 10):
        pair = {"Ana": turns[2 * number], "Ben": turns[2 * number + 1]}
        match = {
            "id": str(number),
            "played": datetime.fromtimestamp(_START / 1000 + 600 * number, UTC).isoformat(),
            "rules": _RULES.name,
            "real_dice": False,
            "players": [
                {"name": name, "computer": None, "total": turn.sheet.total, "known": True}
                for name, turn in pair.items()
            ],
            "record": write_record.match(Match(tuple(pair), tuple(pair.values()))),
            "version": 1,
        }
        matches.append(backup.match_line(past_matches.match_key(str(number)), json.dumps(match)))
    return games, matches


def _random_game(pick: random.Random) -> Turn:
    turn = Turn.start(_RULES)
    while not turn.over:
        kept = tuple(turn.kept or ())
        turn = turn.throw(kept + tuple(pick.choices(range(1, 7), k=5 - len(kept))))
        turn = turn.play(pick.choice(turn.shown().moves()))
    return turn
