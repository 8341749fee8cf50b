"""The progress page's requests.

Code that only some requests need is imported by them, so that the page opens sooner.
"""

from ...errors import FiveDiceError
from ...game.names import rules_name
from ...language import tr
from ...rulebook.former_sets import FORMER, FORMER_FORCED_YATZY, FORMER_KNIFFEL
from ..context import Context
from ..stored.archive import INBOX, MAY_BE_MISSING, Archive
from ..stored.best_score import FIVE_DICE_FINGERPRINT
from ..stored.finished_game import (
    DAMAGED,
    TALLIES,
    StoredGame,
    is_game_key,
    read_game,
    with_summary,
)
from ..stored.formats import dump, load
from ..stored.past_matches import VERSION, own_seat, read_match
from ..stored.tally import Tally
from .overview import listed_game, standing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.work import Work
    from ...game.rules import Rules
    from ...rulebook.read_rules import Spec
    from .backup import BackupPart, Export
    from .import_report import ImportOutcome
    from .importing import Import
    from .overview import ListedGame, Standing

    class PlayedRules(TypedDict):
        fingerprint: str
        name: str
        games: int

    class ProgressView(TypedDict):
        shown: str  # a fingerprint
        rule_sets: list[PlayedRules]
        standing: Standing
        games: list[ListedGame]  # one page of them, newest first
        older: str  # to give as `before` for the next page; "" after the last
        unreviewed: list[str]  # the keys of the games on show that lack a summary, newest first
        damaged: int
        trouble: str


NEWEST_GAMES = 100  # which give the strength, the habits and the chart
PAGE = 50


class _Transfers:
    """The export and the import that are under way."""

    export: "Export"
    importing: "Import"


def view(
    context: Context, rules: "Spec", fingerprint: str, shown: str = "", before: str = ""
) -> "Work[ProgressView]":
    """Under the `rules` in force, or under those that are `shown` if they have a game."""
    archive, played = (yield from context.archive()), context.rules(rules)
    tallies = yield from archive.tallies(TALLIES)
    damaged = tallies.pop(DAMAGED, Tally()).of("games")
    names = {key: tally.name("games") for key, tally in tallies.items()}
    if names.get(FORMER_FORCED_YATZY) == "Yatzy, forced order":  # now the corrected set's name
        names[FORMER_FORCED_YATZY] = FORMER["yatzy-forced"][1]["name"]
    names[fingerprint] = played.spec["name"]
    moved = yield from _reorderings(context, archive, names, fingerprint, played)
    for key, first in moved.items():
        tallies.setdefault(first, Tally()).add(tallies[key])
        del names[key]
    shown = moved.get(shown, shown if shown in names else fingerprint)
    orders = [shown] + [key for key in moved if moved[key] == shown]
    newest = yield from archive.games(NEWEST_GAMES, orders)
    page = ((yield from archive.games(PAGE + 1, orders, before)) if before else []) or newest
    if shown != fingerprint:
        played = _rules_of(context, shown, newest) or played
    trouble = (
        tr("Storage is full. Your games are safe, but free some space.") if archive.waiting else ""
    )
    if archive.unreadable:
        trouble = tr(MAY_BE_MISSING)
    newest = yield from archive.with_own_matches(newest, NEWEST_GAMES, orders)
    unreviewed = [key for key, game in newest + page[:PAGE] if game.summary is None]
    return {
        "shown": shown,
        "rule_sets": [
            {"fingerprint": key, "name": name, "games": tallies.get(key, Tally()).of("games")}
            for name, key in sorted([(rules_name(name), key) for key, name in names.items()])
        ],
        "standing": standing(
            tallies.get(shown, Tally()), [game for _, game in newest], played, shown
        ),
        "games": [listed_game(key, game, played) for key, game in page[:PAGE]],
        "older": page[PAGE - 1][0] if len(page) > PAGE else "",
        "unreviewed": [key for at, key in enumerate(unreviewed) if key not in unreviewed[:at]],
        "damaged": damaged,
        "trouble": trouble,
    }


def count_games(context: Context) -> "Work[int]":
    from .backup import counts

    return (yield from counts((yield from context.archive())))[0]


def summarise(context: Context, key: str) -> "Work[bool]":
    """Adds its summary to a stored game, or to a match of one person among computers."""
    from ...rulebook.fingerprint import fingerprint
    from ..review.requests import reviewed
    from .game_summary import summary_of

    archive = yield from context.archive()
    stored = (yield from archive.get([key])).get(key, "")
    if is_game_key(key):
        review, text = (yield from reviewed(context, read_game(stored).record)), stored
    else:
        match = read_match(stored)
        review = yield from reviewed(context, match["record"], own_seat(match))
        played = fingerprint(review.sheet.rules)
        text = dump(dict(match, fingerprint=played), load(stored, VERSION)["version"])
    summarised = {key: with_summary(text, summary_of(review))}
    if key in (yield from context.read(key)):  # the archive has refused it
        return (yield from context.write(summarised))
    return (yield from archive.replace({key: stored}, summarised))


def remove(context: Context, keys: list[str]) -> "Work[None]":
    yield from context.write(dict.fromkeys(keys, ""))
    archive = yield from context.archive(inbox=False)
    if (yield from archive.get(keys)):
        yield from archive.put(dict.fromkeys(keys, ""))


def export_part(context: Context, first: bool) -> "Work[BackupPart]":
    from .backup import Export, counts

    now = context.cache(_Transfers)
    if first:
        archive = yield from context.archive()
        now.export = Export(archive, sum((yield from counts(archive))))
    return (yield from now.export.next_part(context))


def start_import(context: Context, rules: "Spec", time: int, unique: str) -> "Work[None]":
    from .arrivals import Arrivals
    from .backup import counts
    from .importing import Import

    archive = yield from context.archive()
    arrivals = Arrivals(archive, (yield from counts(archive)))
    context.cache(_Transfers).importing = Import(
        context, arrivals, context.rules(rules), time, unique
    )


def import_part(context: Context, text: str, last: bool) -> "Work[bool]":
    """The next lines of the file. False if no more can be taken."""
    return (yield from context.cache(_Transfers).importing.add(text, last))


def end_import(context: Context) -> "ImportOutcome":
    """Also after a stop: what has been stored stays."""
    return context.cache(_Transfers).importing.outcome()


def settle_import(context: Context, replace: bool) -> "Work[ImportOutcome]":
    """Stores the import's corrections: in place of the earlier games, or beside them."""
    return (yield from context.cache(_Transfers).importing.settle(replace))


def erase(context: Context, groups: list[str]) -> "Work[None]":
    """Games and matches always go, and with them these `groups` of `stored/kinds.py`."""
    from ..stored.kinds import kind_of

    def goes(key: str) -> bool:
        kind = kind_of(key)
        return kind.group in groups if kind else any(key.startswith(start) for start in INBOX)

    yield from context.write({key: "" for key in (yield from context.read("")) if goes(key)})
    yield from (yield from context.archive(inbox=False)).clear()


def _reorderings(
    context: Context, archive: Archive, names: dict[str, str], in_force: str, played: "Rules"
) -> "Work[dict[str, str]]":
    """For each fingerprint that only moves the boxes of a set of the same name, that set's."""
    firsts: dict[tuple[str, str], str] = {}
    moved = {}
    for key in [in_force] + sorted(set(names) - {in_force}):
        if list(names.values()).count(names[key]) > 1:
            from ...rulebook.fingerprint import score_fingerprint

            games = yield from archive.games(1, [key])
            rules = played if key == in_force else _rules_of(context, key, games)
            first = firsts.setdefault((names[key], score_fingerprint(rules) if rules else key), key)
            if first != key:
                moved[key] = first
    return moved


def _rules_of(
    context: Context, fingerprint: str, games: list[tuple[str, StoredGame]]
) -> "Rules | None":
    built_in = {FIVE_DICE_FINGERPRINT: "five-dice", FORMER_KNIFFEL: "classic"}
    if fingerprint in built_in:
        return context.built_in(built_in[fingerprint])
    for _, game in games:
        try:
            return context.record(game.record).rules
        except FiveDiceError:
            continue
    return None
