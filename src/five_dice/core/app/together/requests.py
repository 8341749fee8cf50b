"""The requests for past matches, for printing, and for what a screen could not store."""

from ...errors import InputError
from ...game.match import Match
from ...game.sheet import Sheet
from ...game.turn import Turn
from ...language import tr, trn
from ...records import write_record
from ...rulebook.plain_words import box_words, steps_words
from ...rulebook.rule_sets import house_text
from ...text.letters import lower
from ..context import Context
from ..model.seats import line_up, shown_name
from ..model.sheet_fields import sheet_from
from ..stored.past_matches import TALLY, dump_match, match_key, read_match
from ..stored.rules import read_rules
from ..stored.tally import Tally
from .evening import describe_evening, last_evening
from .results import describe_result
from .standings import BONUS, EXTRA, Card, card_lines, card_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.work import Work
    from ...rulebook.read_rules import Spec
    from .evening import EveningView
    from .results import ResultView
    from .standings import CardView, RowView

    class WinsView(TypedDict):
        name: str
        wins: int
        played: int

    class PastMatches(TypedDict):
        wins: list[WinsView]  # over all matches, most wins first
        results: list[ResultView]  # newest first
        older: str  # to give as `before` for the next page; "" after the last
        trouble: str

    class PastMatchView(TypedDict):
        result: ResultView
        card: CardView | None  # an older match has only the sheets whose every throw is known
        rules: Spec | None

    class PaperView(TypedDict):
        rows: list[RowView]
        pays: list[str]  # for each row


def past_matches(context: Context, most: int, before: str = "") -> "Work[PastMatches]":
    archive = yield from context.archive()
    found = yield from archive.matches(most + 1, before)
    tally = Tally((yield from archive.get([TALLY])).get(TALLY, ""))
    order = sorted([(-tally.of("won " + key), n, key) for key, n in tally.each("played ").items()])
    trouble = tr("Some past matches could not be read.") if tally.of("damaged") else ""
    if archive.unreadable:
        trouble = tr("This browser has blocked the page's storage, so matches may be missing here.")
    return {
        "wins": [
            {"name": shown_name(tally.name("played " + key)), "wins": -wins, "played": played}
            for wins, played, key in order
        ],
        "results": [describe_result(match) for _, match in found[:most]],
        "older": found[most - 1][0] if 0 < most < len(found) else "",
        "trouble": trouble,
    }


def past_match(context: Context, key: str) -> "Work[PastMatchView]":
    text = (yield from (yield from context.archive()).get([key])).get(key)
    if not text:
        raise InputError(tr("this match has been deleted"))
    match = read_match(text)
    players, result = match["players"], describe_result(match)
    if "rule_set" in match:
        rules = read_rules(match["rule_set"])[0]
        turns = tuple([Turn(sheet_from(rules, player["sheet"])) for player in players])
    else:
        known = context.record(match["record"]).match if match["record"] else None
        if known is None:
            return {"result": result, "card": None, "rules": None}
        rules, turns = known.turn.sheet.rules, known.turns
        players = [player for player in players if player["known"]]
    names = tuple([player["name"] for player in players])
    columns = Card().players(line_up(players), Match(names, turns))
    card: CardView = {"rows": card_rows(rules), "players": columns}
    return {"result": result, "card": card, "rules": rules.spec}


def tonight(context: Context, time: int) -> "Work[EveningView]":
    return describe_evening((yield from last_evening((yield from context.archive()))), time)


def rename_tonight(context: Context, old: str, new: str) -> "Work[None]":
    """In the evening's finished games, except those in which another player has the new name."""
    archive, texts = (yield from context.archive()), {}
    for match in (yield from last_evening(archive)):
        players = match["players"]
        seats = [seat for seat, each in enumerate(players) if lower(each["name"]) == lower(old)]
        others = [lower(each["name"]) for at, each in enumerate(players) if at not in seats]
        if not seats or players[seats[0]]["computer"] or lower(new) in others:
            continue
        players[seats[0]]["name"] = new
        known = context.record(match["record"]).match if match["record"] else None
        if known is not None:
            known = known.among(known.turns, [each["name"] for each in players if each["known"]])
            match["record"] = write_record.match(known, house_text(known.turn.sheet.rules))
        texts[match_key(match["id"])] = dump_match(match)
    yield from archive.put(texts)


def paper(context: Context, rules: "Spec") -> "PaperView":
    """A sheet to print."""
    played = context.rules(rules)
    boxes = {box["id"]: box_words(box) for box in rules["boxes"]}
    sums = {EXTRA: trn("{count} point each", "{count} points each", played.extra_bonus)}
    if played.steps:
        sums[BONUS] = steps_words(played.steps, "or")
    lines = card_lines(Sheet.empty(played))
    pays = [boxes[box] if box else sums.get(label, "") for label, box, _ in lines]
    return {"rows": card_rows(played), "pays": pays}


def take_in(context: Context, texts: dict[str, str]) -> "Work[None]":
    """A view's "unsaved" games or matches. The inbox goes first, since it is older."""
    yield from (yield from context.archive()).take_in(texts)
