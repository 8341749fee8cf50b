"""What is shown of a challenge: before this device's game, during it, and after it."""

from ...game.match import Match, places_of
from ...game.turn import Turn
from ...language import tr
from ...records import write_record
from ...text.board_view import describe_board
from ..model.challenge import Challenge, player_name
from ..model.hand import Hand
from ..model.seats import LONGEST_NAME, Seat
from ..stored.challenge_link import write_link
from ..together.results import describe_result
from ..together.standings import Card, card_rows, line_text, named, written_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...text.board_view import BoardView
    from ..stored.past_matches import PastMatch
    from ..together.results import ResultView
    from ..together.standings import CardView, NamedLine

    class ChallengeLink(TypedDict):
        link: str  # what it holds
        message: str  # to be sent with it

    class NameView(TypedDict):
        name: str  # to offer
        otherwise: str
        longest: int

    class ChallengerView(TypedDict):
        name: str
        total: int
        place: int | None
        seat: int

    class InvitationView(TypedDict):
        heading: str
        to_beat: int
        standings: list[ChallengerView]  # the leader first
        rules: str  # their name
        name: NameView

    class ChallengeBoard(CardView):
        board: BoardView
        seat: int
        lines: tuple[NamedLine, NamedLine]

    class ChallengeEnding(ChallengeLink):
        result: ResultView
        card: CardView
        solo: list[str]  # each game's own record, by seat
        answers: bool  # this device's game does, so the link should go back


def describe_link(challenge: Challenge) -> "ChallengeLink":
    leader, total = Seat(challenge.entries[challenge.leader].name).label, challenge.to_beat
    message = tr("{player} scored {total} at {rules}. Can you beat that?")
    if len(challenge.entries) > 1:
        message = tr(
            "Our {rules} challenge: see how it stands. The best so far is {player}'s {total}."
        )
    return {
        "link": write_link(challenge),
        "message": message.format(player=leader, total=total, rules=challenge.rules.name),
    }


def describe_name(name: str, seat: int) -> "NameView":
    return {"name": name, "otherwise": Seat(player_name("", seat)).label, "longest": LONGEST_NAME}


def describe_invitation(challenge: Challenge, name: str) -> "InvitationView":
    seats, totals = challenge.seats(), [turn.sheet.total for turn in challenge.turns]
    order = sorted([(-total, seat) for seat, total in enumerate(totals)])
    places = places_of(list(totals))
    return {
        "heading": tr("{player} challenges you", player=seats[0].label),
        "to_beat": challenge.to_beat,
        "standings": [
            {"name": seats[seat].label, "total": totals[seat], "place": places[seat], "seat": seat}
            for _, seat in order
        ],
        "rules": challenge.rules.name,
        "name": describe_name(name, len(totals)),
    }


class Rivals:
    """The others' games, shown round by round beside the one in play."""

    def __init__(self, challenge: Challenge) -> None:
        self._challenge, self._seats = challenge, challenge.seats()
        self._card, self._rows = Card(), card_rows(challenge.rules)
        self._boxes = [[step for step in turn.log if step[1].box] for turn in challenge.turns]

    def describe(self, hand: Hand) -> "ChallengeBoard":
        return {
            "board": describe_board(hand.position, hand.held),
            "rows": self._rows,
            "players": self._card.players(self._seats, self._match(hand)),
            "seat": len(self._boxes),
            "lines": (
                named(tr("Beat {total}"), total=self._challenge.to_beat),
                self._written(hand),
            ),
        }

    def say_written(self, hand: Hand) -> str:
        return line_text(self._written(hand), self._seats) + "."

    def _match(self, hand: Hand) -> Match:
        turns = [Turn(boxes[hand.turn.sheet.round - 1][0].sheet) for boxes in self._boxes]
        return Match(tuple([seat.name for seat in self._seats]), tuple(turns + [hand.turn]))

    def _written(self, hand: Hand) -> "NamedLine":
        """By the leader, in the round that has just been played here."""
        if hand.turn.sheet.round == 1:
            return named("")
        seat, rules = self._challenge.leader, self._challenge.rules
        position, move = self._boxes[seat][hand.turn.sheet.round - 2]
        extra = rules.extra_bonus * position.sheet.extras_for(position.dice)
        label = rules.boxes[rules.number_of[str(move.box)]].label
        return written_line(seat, label, position.pays()[str(move.box)], extra)


def describe_ending(challenge: Challenge, result: "PastMatch") -> "ChallengeEnding":
    seats, link = challenge.seats(), describe_link(challenge)
    match = Match(tuple([seat.name for seat in seats]), tuple(challenge.turns))
    return {
        "result": describe_result(result),
        "card": {"rows": card_rows(challenge.rules), "players": Card().players(seats, match)},
        "solo": [
            write_record.header(entry.target, challenge.rules.id, challenge.rule_file)
            + write_record.rounds(challenge.turns[seat].log, None)
            for seat, entry in enumerate(challenge.entries)
        ],
        "answers": bool(challenge.seat_of(challenge.mine)),
        "link": link["link"],
        "message": link["message"],
    }
