"""A rule set: the boxes, the bonuses, the joker and the levels.

Sets of boxes are bit masks: box number n is bit n. Upper boxes come first.
"""

from .box import Box
from .frozen import Frozen
from .names import GERMAN_SHEET, rules_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LEVELS = ("easy", "normal", "hard")


def wins(total: int, target: int) -> bool:
    return total >= target


class Rules(Frozen):
    """Built from a checked description (see `core.rulebook`) and never changed."""

    def __init__(self, spec: "dict[str, Any]") -> None:
        self.spec = spec
        self.id: str = spec["id"]
        self.throws: int = spec["throws"]
        german = any(box["label"] == GERMAN_SHEET for box in spec["boxes"])
        self.boxes: tuple[Box, ...] = tuple(
            Box(box, not (german and box["id"] == "chance")) for box in spec["boxes"]
        )
        # (upper total, points), rising. The highest step reached is the whole bonus.
        plain = [(spec["threshold"], spec["bonus"])] if spec["bonus"] else []
        self.steps: tuple[tuple[int, int], ...] = tuple(
            (total, points) for total, points in spec.get("steps") or plain
        )
        self.threshold, self.bonus = self.steps[-1] if self.steps else (0, 0)
        self.forced_order: bool = spec.get("order") == "forced"
        self.extra_bonus: int = spec["extra_bonus"]
        self.joker: str = spec["joker"]
        self.named_levels: dict[str, int] = spec["levels"]
        self.number_of = {box.id: number for number, box in enumerate(self.boxes)}
        self.all_boxes = (1 << len(self.boxes)) - 1
        self.upper_boxes = self._mask([box.upper for box in self.boxes])
        # The one box that the extra bonus and the joker depend on; 0 without either.
        self.five_alike_box = 0
        if self.extra_bonus or self.joker != "none":
            self.five_alike_box = _lowest(self._mask([b.wants_five_alike for b in self.boxes]))
        # The bit above the boxes, where it matters whether that box holds points or a 0.
        self.scored_bit = self.all_boxes + 1 if self.extra_bonus or self.joker == "highest" else 0
        self.freeze()

    @property
    def name(self) -> str:
        """As it is shown. What is stored takes the spec's."""
        return rules_name(self.spec["name"])

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"

    def bonus_at(self, upper_total: int) -> int:
        earned = 0
        for total, points in self.steps:
            if upper_total >= total:
                earned = points
        return earned

    def joker_terms(self, face: int) -> tuple[list[int], int]:
        """The joker for five of `face`, once Five of a kind is filled.

        Returns the sets of boxes to choose from (the first set with an open box binds) and
        the `Sheet.marks` that a joker's pay needs (-1 for never). A forced order decides
        the box by itself.
        """
        if self.joker == "highest":
            return [self.all_boxes], self.scored_bit
        own = _lowest(self._mask([box.upper and box.face == face for box in self.boxes]))
        if self.joker == "forced" and not self.forced_order:
            return [own, self.all_boxes & ~self.upper_boxes, self.upper_boxes], own
        return [self.all_boxes], -1 if self.joker == "none" else own

    @staticmethod
    def _mask(flags: list[bool]) -> int:
        return sum(1 << number for number, flag in enumerate(flags) if flag)


def _lowest(mask: int) -> int:
    return mask & -mask
