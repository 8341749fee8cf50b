"""What a typed game says, step by step, and one player's game as those steps play it."""

from ..errors import InputError
from ..game.dice import DICE, FACES, spell
from ..game.position import Move
from ..game.rules import Rules
from ..game.turn import Turn
from ..language import tr
from ..text.sums import SUM_NAMED, check_sum, sums_of
from .examples import example_round
from .faults import no_box, no_dice, not_all_five, two_rolls
from .lines import at_line
from .vocabulary import LAST
from .write_record import RECORD_FORMAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Step = tuple[str, Any]

# The kinds of step, and the value of each.
ROUND = "round"  # its number
NTH = "nth"  # the number of the throw that follows
THROW = "throw"  # five faces
KEEP = "keep"  # some faces, and the faces of which every die is kept
BOX = "box"  # its number, the points or None, and whether it was written first
SUM = "sum"  # a kind of sum or ANY_SUM, and its figure
ANY_SUM = ""

KEEP_NONE, KEEP_ALL = (KEEP, ((), ())), (KEEP, ((), FACES))
FORMAT_LINE = f"format {RECORD_FORMAT}"
_TELLING_ROUNDS = 4  # so many rounds are seldom played without a keep
_TELLING_ORDER = 6  # so many boxes are seldom filled from the top by chance


class Player:
    """A round may run over several lines. A format line has `confirmed` the game as it stands."""

    def __init__(self, rules: Rules, confirmed: bool) -> None:
        self.turn = Turn.start(rules)
        self.first_line = self.last_line = 0  # that held a move or a throw
        self.rounds = 0  # that are over
        self._rules, self._confirmed = rules, confirmed
        self._nth = 0
        self._numbered = False
        self._from_the_top = 0  # rounds written as on a sheet, in its order

    @property
    def in_a_round(self) -> bool:
        return self.turn.position is not None or self.turn.kept is not None

    def play(self, steps: "list[Step]", line: int) -> None:
        for kind, value in steps:
            if kind == SUM:
                self._check_sum(value[0], value[1])
            elif kind == ROUND:
                self._check_round(value)
            elif kind == NTH:
                self._nth = value
            elif self.turn.over:
                raise InputError(
                    tr(
                        "the game ended after round {round}; start another with '{header}'",
                        round=self.rounds,
                        header=FORMAT_LINE,
                    )
                )
            else:
                if kind == THROW:
                    self._throw(value, line)
                elif kind == KEEP:
                    self._keep(value[0], value[1])
                else:
                    self._take(value[0], value[1], value[2])
                self.first_line, self.last_line = self.first_line or line, line

    def finish(self) -> Turn:
        self._stand_pat()
        no_keep = len(self.turn.log) == self.rounds >= _TELLING_ROUNDS
        if no_keep and self._rules.throws > 1 and not self._confirmed:
            raise at_line(
                self.first_line,
                tr(
                    "no dice are held in any round, and a review needs every roll, like: {example};"
                    " if each round did have one roll, start with the line '{header}'",
                    example=example_round(),
                    header=FORMAT_LINE,
                ),
            )
        return self.turn

    def _check_round(self, number: int) -> None:
        self._numbered = True
        if number == self.rounds + 2 and self.in_a_round:
            raise no_box(self.last_line)
        if number != self.rounds + 1:
            raise InputError(
                tr("this is round {round}, not round {typed}", round=self.rounds + 1, typed=number)
            )

    def _throw(self, dice: tuple[int, ...], line: int) -> None:
        if self.turn.position is not None:
            two = self._nth > 1 or line == self.last_line
            raise two_rolls() if two else no_box(self.last_line)
        if self._nth and len(self.turn.kept or ()) < DICE:
            self._check_nth(self._rules.throws - self.turn.rolls_left)
        self.turn, self._nth = self.turn.throw(dice), 0

    def _check_nth(self, nth: int) -> None:
        said = self._nth
        if said == LAST and (nth > 1 or self._confirmed or self._rules.throws == 1):
            return
        if said > nth:
            raise InputError(
                tr(
                    "a roll before this one is missing, and a review needs every roll: {example}",
                    example=example_round(),
                )
            )
        if said < nth:
            raise InputError(
                tr("this is roll {roll} of its round, not roll {typed}", roll=nth, typed=said)
            )

    def _keep(self, faces: tuple[int, ...], every: tuple[int, ...]) -> None:
        self._stand_pat()
        position = self.turn.position
        if position is None:
            raise self._no_roll()
        dice, rising = position.dice, sorted(faces)
        # In another order, five faces may be the kept dice and then only the new ones.
        if len(faces) == DICE and faces != dice and list(faces) not in (rising, rising[::-1]):
            raise not_all_five()
        absent = [face for face in every if face not in dice and every != FACES]
        faces += tuple(absent + [face for face in dice if face in every])
        if position.rolls_left or sorted(faces) != sorted(dice):  # else the last dice just stay
            self.turn = self.turn.play(Move(keep=faces))

    def _no_roll(self) -> InputError:
        if self.in_a_round:
            return not_all_five()
        return InputError(
            tr("the round has no dice; write it like: {example}", example=example_round())
        )

    def _stand_pat(self) -> None:
        """With all five kept, the next throw need not be written."""
        if len(self.turn.kept or ()) == DICE:
            self.turn = self.turn.throw(self.turn.log[-1][0].dice)

    def _take(self, number: int, points: int | None, first: bool) -> None:
        self._stand_pat()
        position, box = self.turn.position, self._rules.boxes[number]
        if position is None:
            raise self._no_roll() if self.in_a_round or points is None else no_dice()
        self.turn, self._nth = self.turn.play(Move(box=box.id)), 0
        self.rounds += 1
        score = self.turn.sheet.scores[number]
        # Some write a bonus in with the points.
        if points not in (None, score) and points != self.turn.sheet.total - position.sheet.total:
            raise InputError(
                tr(
                    "{dice} pays {points} in {box}, not {typed}",
                    dice=spell(position.dice),
                    points=score,
                    box=box.label,
                    typed=points,
                )
            )
        self._from_the_top += first and number == self.rounds - 1
        in_order = self._from_the_top == self.rounds == _TELLING_ORDER
        if in_order and not (self._numbered or self._confirmed or self._rules.forced_order):
            raise InputError(
                tr("the rounds are in the sheet's order; number them in the order of play")
            )

    def _check_sum(self, kind: str, stated: int) -> None:
        sheet = self.turn.sheet
        if kind != ANY_SUM:
            check_sum(sheet, kind, stated, of_rounds=True)
            return
        right = [figure for known in set(SUM_NAMED.values()) for figure in sums_of(sheet, known)]
        if self.turn.log:  # what the last round brought, or its extra bonus
            right.append(sheet.total - self.turn.log[-1][0].sheet.total)
            right.append(sheet.rules.extra_bonus if sheet.extra_bonuses else 0)
        if stated not in right:
            check_sum(sheet, "total", stated, of_rounds=True)
