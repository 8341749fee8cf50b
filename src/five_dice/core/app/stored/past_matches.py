"""The last matches that were finished, with the device's dice or on the pad."""

from ...errors import InputError
from ...game.match import Match
from ...game.turn import Turn
from ...records import write_record
from ..model.seats import SeatedGame, line_up
from .formats import MISSHAPEN, among, dump, load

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


KEY = "matches"
MATCHES_KEPT = 50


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


def read_matches(text: str) -> "tuple[list[PastMatch], int]":
    """The matches, oldest first, and how many were damaged. One of those loses no other."""
    stored = load(text).get("matches")
    if not isinstance(stored, list):
        raise InputError("the stored matches are damaged")
    whole = [match for match in stored if _is_whole(match)]
    return whole, len(stored) - len(whole)


def dump_matches(matches: "list[PastMatch]") -> str:
    """Of matches with one id, the last counts."""
    newest = {match["id"]: (match["played"], at) for at, match in enumerate(matches)}
    return dump({"matches": [matches[at] for _, at in sorted(newest.values())[-MATCHES_KEPT:]]})


def restored(mine: str | None, theirs: str) -> str:
    matches, damaged = read_matches(theirs)
    if damaged and not matches:
        raise InputError("the stored matches are damaged")
    try:
        return dump_matches(matches + (read_matches(mine)[0] if mine else []))
    except InputError:
        return dump_matches(matches)


def _is_whole(match: "Any") -> bool:
    try:
        names = [seat.name for seat in line_up(match["players"])]
        for player in match["players"]:
            among(player["total"])
        return (
            all(isinstance(match[key], str) for key in ("id", "played", "rules", "record"))
            and names == [player["name"] for player in match["players"]]
            and all(type(player["known"]) is bool for player in match["players"])
            and type(match["real_dice"]) is bool
        )
    except MISSHAPEN:
        return False
