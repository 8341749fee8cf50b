"""A finished match, played with the device's dice or on the pad."""

from ...errors import InputError
from ...game.match import places_of
from ...game.turn import Turn
from ...records import write_record
from ...text.letters import lower
from ..model.seats import SeatedGame, line_up
from ..model.sheet_fields import sheet_fields, sheet_from
from .finished_game import StoredGame
from .formats import MISSHAPEN, among, damaged, digest, dump, load
from .rules import read_rules, rules_fields
from .tally import Filing
from .times import played_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, NotRequired, TypedDict

    from ..model.seats import SeatView
    from ..model.sheet_fields import SheetFields

    class PastPlayer(SeatView):
        total: int
        known: bool  # every throw, so that the player is in the record
        sheet: NotRequired[SheetFields]  # version 1 has none, and only full sheets

    class PastMatch(TypedDict):
        id: str
        played: str  # as in "2026-12-25T18:30:00.000Z"
        rules: str  # their name, untranslated
        real_dice: bool
        players: list[PastPlayer]
        record: str
        rule_set: NotRequired[dict[str, Any]]  # not in version 1
        challenge: NotRequired[Any]


KEY = "past-match"
VERSION = 2
LIST_KEY = "matches"  # earlier releases kept them all in one text
TIME_INDEX = "played:"
TALLY = "tally:matches"
UNDONE = dump({"undone": True})  # in the inbox: the match has not ended after all
_LONGEST_ID = 60


def past_match(
    game: SeatedGame, turns: "Sequence[Turn | None]", played: str, real_dice: bool
) -> "PastMatch":
    """`turns` holds the games that are known throw by throw. Only they are in the record."""
    players: list[PastPlayer] = [
        {
            "name": seat.name,
            "computer": seat.computer,
            "total": game.match.turns[number].sheet.total,
            "known": turns[number] is not None,
            "sheet": sheet_fields(game.match.turns[number].sheet),
        }
        for number, seat in enumerate(game.seats)
    ]
    known = game.match.among(turns, game.match.names)
    return {
        "id": game.id,
        "played": played,
        "rules": game.rules.spec["name"],
        "real_dice": real_dice,
        "players": players,
        "record": write_record.match(known, game.rule_file) if known.turns else "",
        "rule_set": rules_fields(game.rules, game.rule_file),
    }


def match_key(match_id: str) -> str:
    plain = len(match_id) <= _LONGEST_ID and all(" " <= char <= "~" for char in match_id)
    return f"{KEY}:{match_id if plain else digest(match_id)}"


def dump_match(match: "PastMatch") -> str:
    return dump(dict(match), VERSION if "rule_set" in match else 1)


def read_match(text: str) -> "PastMatch":
    match: Any = load(text, VERSION)
    if not _is_whole(match):
        raise damaged()
    return match  # type: ignore[no-any-return]


def rounds_left(player: "PastPlayer") -> int:
    return list(player["sheet"]["scores"]).count(None) if "sheet" in player else 0


def places(match: "PastMatch") -> list[int | None]:
    """An unfinished sheet has none."""
    return places_of([None if rounds_left(each) else each["total"] for each in match["players"]])


def winners(match: "PastMatch") -> list[int]:
    """A shared win counts for each. It takes two full sheets for anyone to win."""
    ranked = places(match)
    contested = len(ranked) - ranked.count(None) > 1
    return [seat for seat, place in enumerate(ranked) if place == 1 and contested]


def own_seat(match: "PastMatch") -> int | None:
    """That of the one person among computers, whose game counts as the device's own."""
    players = match["players"]
    people = [seat for seat, player in enumerate(players) if not player["computer"]]
    known = all(player["known"] and not rounds_left(player) for player in players)
    return people[0] if len(people) == 1 < len(players) and known else None


def own_game(match: "PastMatch") -> StoredGame | None:
    """A summary comes with the `fingerprint` of the rules; until then, that means nothing."""
    seat = own_seat(match)
    if seat is None:
        return None
    return StoredGame(dict(match, total=match["players"][seat]["total"]))


def time_of(match: "PastMatch") -> int:
    """In milliseconds from 1970."""
    try:
        return 1000 * played_seconds(match["played"][:19].replace("T", " "))
    except ValueError:
        return 0


def from_list(text: str) -> dict[str, str]:
    """Each match under its own key. What is damaged is kept too, and costs no other."""
    try:
        listed = load(text)["matches"][:]
        return {
            match_key(match["id"] if _is_whole(match) else digest(dump({"match": match}))): dump(
                match if isinstance(match, dict) else {"match": match}
            )
            for match in listed
        }
    except MISSHAPEN:
        return {match_key(digest(text)): text} if text else {}


def filing(key: str, text: str) -> Filing:
    """Only a full sheet counts as played, and only against another."""
    try:
        match = read_match(text)
    except InputError:
        return Filing(TALLY, ["damaged"])
    players, counters, names = match["players"], ["matches"], {}
    won = winners(match)
    for seat, player in enumerate(players) if won else ():
        if rounds_left(player):
            continue
        name = lower(player["name"])
        counters += ["played " + name] + ["won " + name] * (seat in won)
        names["played " + name] = [match["played"], player["name"]]
    return Filing(TALLY, counters, {f"{TIME_INDEX}{match['played']} {key}": key}, names)


def merged(held: str | None, arriving: str) -> str:
    """A corrected match keeps the time at which it first ended."""
    try:
        if load(arriving, VERSION).get("undone") is True:
            return ""
        match = read_match(arriving)
        match["played"] = read_match(held or "")["played"]
        return dump_match(match)
    except InputError:
        return arriving


def _is_whole(match: "Any") -> bool:
    try:
        names = [seat.name for seat in line_up(match["players"])]
        for player in match["players"]:
            among(player["total"])
        if "rule_set" in match or any("sheet" in player for player in match["players"]):
            _check_sheets(match)
        return (
            all(isinstance(match[key], str) for key in ("id", "played", "rules", "record"))
            and all(" " <= char <= "~" for char in match["played"])
            and names == [player["name"] for player in match["players"]]
            and all(type(player["known"]) is bool for player in match["players"])
            and type(match["real_dice"]) is bool
        )
    except MISSHAPEN:
        return False


def _check_sheets(match: "Any") -> None:
    rules = read_rules(match["rule_set"])[0]
    for player in match["players"]:
        scores = player["sheet"]["scores"]
        among(len(scores), (len(rules.boxes),))
        for figure in [player["sheet"]["extra_bonuses"]] + [s for s in scores if s is not None]:
            among(figure)
        among(player["total"], (sheet_from(rules, player["sheet"]).total,))
