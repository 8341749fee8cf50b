"""A position (sheet, dice, rolls left) and the moves that can be made in it."""

from ..errors import IllegalMoveError, InputError
from ..language import tr
from .dice import DICE, contains, spell
from .sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class Move:
    """Either `keep` these dice and throw the others, or take the `box` with this id."""

    def __init__(self, keep: "Iterable[int] | None" = None, box: str | None = None) -> None:
        try:
            self.keep = None if keep is None else tuple(sorted(keep))
            whole = (
                isinstance(box, str) if keep is None else box is None and sum(self.keep or ()) >= 0
            )
        except (TypeError, ValueError):  # from `sorted` or `sum`: these are not numbers
            whole = False
        if not whole or isinstance(keep, str):
            raise InputError('a move is like Move(keep=[4, 4]) or Move(box="full-house")')
        self.box = box

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and (self.keep, self.box) == (other.keep, other.box)

    def __hash__(self) -> int:
        return hash((self.keep, self.box))

    def __str__(self) -> str:
        return str(self.box) if self.keep is None else "keep " + (spell(self.keep) or "none")

    def __repr__(self) -> str:
        return f"<{self}>"


class Position:
    """What a player sees when it is time to choose.

    In a match, a bot also sees its `rivals`: their sheets, in the order in which they next move.
    """

    def __init__(
        self, sheet: Sheet, dice: tuple[int, ...], rolls_left: int, rivals: tuple[Sheet, ...] = ()
    ) -> None:
        self.sheet = sheet
        self.dice = dice
        self.rolls_left = rolls_left
        self.rivals = rivals
        self._options: list[tuple[int, int]] | None = None

    def options(self) -> list[tuple[int, int]]:
        """`Sheet.options` for these dice, scored once."""
        if self._options is None:
            self._options = self.sheet.options(self.dice)
        return self._options

    def pays(self) -> dict[str, int]:
        """Box id to points, for each box that may be taken now."""
        boxes = self.sheet.rules.boxes
        return {boxes[number].id: points for number, points in self.options()}

    def keeps(self) -> list[tuple[int, ...]]:
        """Each different set of dice that may be kept, fewest first."""
        return list(_keeps_of(tuple(sorted(self.dice)))) if self.rolls_left else []

    def moves(self) -> list[Move]:
        """Every legal move: the boxes, then the keeps. Keeping all five is not a move."""
        boxes = self.sheet.rules.boxes
        takes = [Move(box=boxes[number].id) for number, _ in self.options()]
        return takes + [Move(keep=keep) for keep in self.keeps()]

    def check_keep(self, keep: tuple[int, ...]) -> None:
        if not self.rolls_left:
            throws = self.sheet.rules.throws
            raise IllegalMoveError(
                tr("no roll is left (a round has {rolls}); take a box", rolls=throws)
            )
        if not contains(self.dice, keep):
            raise IllegalMoveError(
                tr("cannot keep {held} from {dice}", held=spell(keep), dice=spell(self.dice))
            )

    def take(self, box: str) -> Sheet:
        """The sheet with the dice written in the box that has this id."""
        sheet, rules = self.sheet, self.sheet.rules
        if box not in rules.number_of:
            raise IllegalMoveError(f"{rules.name} has no box with the id {box!r}")
        options = self.options()
        wanted = rules.number_of[box]
        for number, points in options:
            if number == wanted:
                return sheet.written(number, points, sheet.extras_for(self.dice))
        label = rules.boxes[wanted].label
        if sheet.scores[wanted] is not None:
            raise IllegalMoveError(tr("{box} is already filled; take an open box", box=label))
        labels = [rules.boxes[number].label for number, _ in options]
        allowed = labels[-1]
        if labels[1:]:
            allowed = tr("{others} or {last}", others=", ".join(labels[:-1]), last=allowed)
        if rules.forced_order:
            raise IllegalMoveError(
                tr("boxes are filled from top to bottom: take {box}", box=allowed)
            )
        raise IllegalMoveError(
            tr("this joker must go in {boxes}, not {box}", boxes=allowed, box=label)
        )

    @property
    def text(self) -> str:
        """A short form that `read_position` reads back: dice, rolls left and the sheets."""
        sheets = "/".join([_short(sheet) for sheet in (self.sheet,) + self.rivals])
        return f"{spell(self.dice, '')}:{self.rolls_left}:{sheets}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def _parts(self) -> tuple[object, ...]:
        return self.sheet, self.dice, self.rolls_left, self.rivals

    def __str__(self) -> str:
        sheet = str(self.sheet) or "empty"
        return f"dice {spell(self.dice)}, rolls left {self.rolls_left}, sheet: {sheet}"

    def __repr__(self) -> str:
        totals = ", ".join([str(rival.total) for rival in self.rivals])
        return f"<Position {self}; rivals at {totals}>" if totals else f"<Position {self}>"


def _short(sheet: Sheet) -> str:
    boxes = ",".join(["-" if score is None else str(score) for score in sheet.scores])
    return f"{boxes}+{sheet.extra_bonuses}" if sheet.extra_bonuses else boxes


_keeps: dict[tuple[int, ...], list[tuple[int, ...]]] = {}


def _keeps_of(roll: tuple[int, ...]) -> list[tuple[int, ...]]:
    if roll not in _keeps:
        found: set[tuple[int, ...]] = {()}
        for face in roll:
            found |= {keep + (face,) for keep in found}
        # Without key=, which MicroPython calls anew for every comparison.
        _keeps[roll] = [k for _, k in sorted([(len(k), k) for k in found if len(k) < DICE])]
    return _keeps[roll]
