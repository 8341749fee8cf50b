"""A box is a pattern to match and a pay for matching it."""

from .dice import DICE, count_faces
from .frozen import Frozen
from .names import box_label
from .patterns import PATTERNS, pay_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Box(Frozen):
    """One line of the score sheet: `id`, `label`, and `upper` if it counts for the bonus."""

    def __init__(self, spec: "dict[str, Any]", translated: bool = True) -> None:
        self._spec = spec
        self.id: str = spec["id"]
        self._translated = translated
        self.upper: bool = spec["section"] == "upper"
        self._patterns = [(PATTERNS[kind].match, numbers) for kind, numbers in spec["pattern"]]
        self._pay = pay_of(spec["pay"]).points
        self._pays_matching = (spec["pay"], spec["factor"], spec["add"]) == ("matching dice", 1, 0)
        self._factor: int = spec["factor"]
        self._add: int = spec["add"]
        kind, numbers = spec["pattern"][0]
        plain = len(self._patterns) == 1
        self.face: int = numbers[0] if plain and kind == "face" else 0
        self.wants_five_alike: bool = plain and kind == "groups" and numbers == [DICE]
        self._joker_dice = PATTERNS[kind].dice(numbers)
        self.freeze()

    @property
    def label(self) -> str:
        """As it is shown. What is stored takes the spec's."""
        label: str = self._spec["label"]
        return box_label(self.id, label) if self._translated else label

    def __reduce__(self) -> "tuple[type[Box], tuple[dict[str, Any], bool]]":
        """Its functions cannot be pickled, so a copy is built anew."""
        return Box, (self._spec, self._translated)

    def __repr__(self) -> str:
        return f"<Box {self.id}>"

    def pays(self, dice: tuple[int, ...]) -> int:
        return self.pays_counts(count_faces(dice))

    def pays_counts(self, counts: list[int]) -> int:
        matching = 0
        for matcher, numbers in self._patterns:
            pips = matcher(counts, numbers)
            if pips > matching:
                matching = pips
        return self._points(matching, counts) if matching else 0

    def pays_each(self, rolls: list[list[int]]) -> list[int]:
        """`pays_counts` for many rolls, in far fewer calls."""
        matching = [0] * len(rolls)
        for matcher, numbers in self._patterns:
            found = map(matcher, rolls, [numbers] * len(rolls))
            matching = list(found if len(self._patterns) == 1 else map(max, found, matching))
        if self._pays_matching:
            return matching
        return [pips and self._points(pips, counts) for pips, counts in zip(matching, rolls)]

    def pays_as_if_met(self, face: int) -> int:
        """What five of `face` pay if they count as meeting the pattern of any lower box."""
        counts = count_faces((face,) * DICE)
        natural = self.pays_counts(counts)
        if natural or self.upper:
            return natural
        return self._points(self._joker_dice * face, counts)

    def _points(self, matching: int, counts: list[int]) -> int:
        return self._pay(matching, counts) * self._factor + self._add
