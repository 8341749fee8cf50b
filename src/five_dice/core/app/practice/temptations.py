"""Where each habit can tempt a player. It narrows the search for a drill; the solver decides."""

from ...game.dice import count_faces
from ...game.lattice import ROLLS
from ...game.rules import Rules
from ...game.sheet import Sheet
from ...review.box_kinds import (
    ALIKE,
    CHANCE,
    FACE,
    HOUSE,
    RUN,
    box_kinds,
    filled_faces,
    open_faces,
    open_kinds,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_ANY_SHAPE = "11111 2111 221 311 32 41"
_THREE_OR_MORE = "311 32 41"


class Temptation:
    """`shapes` are of the throw: "221" is two pairs and a single die. `faces` gives those that
    it may hold most of. The lure costs at most `dearest`, or else it would tempt nobody."""

    def __init__(
        self,
        shapes: str,
        needs: tuple[str, ...] = (),
        rolling: bool = False,
        faces: "Callable[[Sheet], list[int]] | None" = None,
        dearest: int = 7,
    ) -> None:
        self._shapes, self._needs, self._faces = shapes.split(), needs, faces
        self.rolling = rolling
        self.dearest = dearest

    def arises_under(self, rules: Rules) -> bool:
        has_choice = rules.throws > 1 if self.rolling else not rules.forced_order
        return has_choice and all(kind in box_kinds(rules) for kind in self._needs)

    def rolls_on(self, sheet: Sheet) -> list[tuple[int, ...]]:
        kinds = open_kinds(sheet)
        if not all(kind in kinds for kind in self._needs):
            return []
        faces = self._faces(sheet) if self._faces else None
        return [
            roll
            for shape in self._shapes
            for face, roll in _BY_SHAPE[shape]
            if faces is None or face in faces
        ]


def _low_faces(_sheet: Sheet) -> list[int]:
    return [1, 2, 3]


def _by_shape() -> dict[str, list[tuple[int, tuple[int, ...]]]]:
    """Each roll with its commonest face."""
    shapes: dict[str, list[tuple[int, tuple[int, ...]]]] = {}
    for roll in ROLLS:
        counts = count_faces(roll)
        groups = sorted([(counts[face], face) for face in set(roll)], reverse=True)
        shape = "".join([str(count) for count, _ in groups])
        shapes.setdefault(shape, []).append((groups[0][1], roll))
    return shapes


_BY_SHAPE = _by_shape()

TEMPTATIONS = {
    "four-alike-low": Temptation("41", (FACE, ALIKE), faces=open_faces, dearest=16),
    "three-alike-low": Temptation("311", (FACE, ALIKE), faces=open_faces),
    "chance-too-early": Temptation("2111 221", (CHANCE,)),
    "chance-saved": Temptation("11111 2111 221", (CHANCE,)),
    "wrong-box-given-up": Temptation("11111 2111 221"),
    "needless-give-up": Temptation(_THREE_OR_MORE, (ALIKE,)),
    "box-spent-cheaply": Temptation(_THREE_OR_MORE, (ALIKE,), faces=_low_faces),
    "easier-box": Temptation("32 41", (ALIKE,), dearest=12),
    "full-house-at-once": Temptation("32", (HOUSE,), True),
    "stopping-early": Temptation("2111 311 41", (), True),
    "two-pairs": Temptation("221", (HOUSE,), True),
    "stray-die": Temptation("2111 311", (), True),
    "filled-number": Temptation("2111 221 311", (FACE,), True, filled_faces),
    "low-dice": Temptation("221 32", (), True),
    "run-chased": Temptation("11111 2111", (RUN,), True),
    "run-passed-up": Temptation("2111", (RUN,), True),
    "wrong-run-dice": Temptation("11111 2111", (RUN,), True),
    "rolling-on": Temptation("32 41", (), True),
    "points-over-safety": Temptation(_ANY_SHAPE, (), True),
    "points-over-gamble": Temptation(_ANY_SHAPE, (), True),
}
