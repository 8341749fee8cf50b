"""A finished match, played with the device's dice or on the pad."""

from ...errors import InputError
from ...game.match import Match
from ...game.turn import Turn
from ...records import write_record
from ...text.letters import lower
from ..model.seats import SeatedGame, line_up
from .finished_game import StoredGame
from .formats import MISSHAPEN, among, digest, dump, load
from .tally import Filing
from .times import played_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypedDict

    from ..model.seats import SeatView

    class PastPlayer(SeatView):
        total: int
        known: bool  # every throw, so that the player is in the record

    class PastMatch(TypedDict):
        id: str
        played: str  # as in "2026-12-25T18:30:00.000Z"
        rules: str  # their name
        real_dice: bool
        players: list[PastPlayer]
        record: str


KEY = "past-match"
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
        }
        for number, seat in enumerate(game.seats)
    ]
    names = tuple(player["name"] for player in players if player["known"])
    known = tuple(turn for turn in turns if turn is not None)
    return {
        "id": game.id,
        "played": played,
        "rules": game.rules.name,
        "real_dice": real_dice,
        "players": players,
        "record": write_record.match(Match(names, known), game.rule_file) if known else "",
    }


def match_key(match_id: str) -> str:
    plain = len(match_id) <= _LONGEST_ID and all(" " <= char <= "~" for char in match_id)
    return f"{KEY}:{match_id if plain else digest(match_id)}"


def dump_match(match: "PastMatch") -> str:
    return dump(dict(match))


def read_match(text: str) -> "PastMatch":
    match: Any = load(text)
    if not _is_whole(match):
        raise InputError("the stored match is damaged")
    return match  # type: ignore[no-any-return]


def own_seat(match: "PastMatch") -> int | None:
    """That of the one person among computers, whose game counts as the device's own."""
    players = match["players"]
    people = [seat for seat, player in enumerate(players) if not player["computer"]]
    known = all(player["known"] for player in players)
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
    """A shared win counts for each, and a player alone wins nothing."""
    try:
        match = read_match(text)
    except InputError:
        return Filing(TALLY, ["damaged"])
    players, counters, names = match["players"], ["matches"], {}
    best = max([player["total"] for player in players])
    for player in players if len(players) > 1 else []:
        name = lower(player["name"])
        counters += ["played " + name] + ["won " + name] * (player["total"] == best)
        names["played " + name] = [match["played"], player["name"]]
    return Filing(TALLY, counters, {f"{TIME_INDEX}{match['played']} {key}": key}, names)


def merged(held: str | None, arriving: str) -> str:
    """A corrected match keeps the time at which it first ended."""
    try:
        if load(arriving).get("undone") is True:
            return ""
        return dump(dict(read_match(arriving), played=read_match(held or "")["played"]))
    except InputError:
        return arriving


def _is_whole(match: "Any") -> bool:
    try:
        names = [seat.name for seat in line_up(match["players"])]
        for player in match["players"]:
            among(player["total"])
        return (
            all(isinstance(match[key], str) for key in ("id", "played", "rules", "record"))
            and all(" " <= char <= "~" for char in match["played"])
            and names == [player["name"] for player in match["players"]]
            and all(type(player["known"]) is bool for player in match["players"])
            and type(match["real_dice"]) is bool
        )
    except MISSHAPEN:
        return False
