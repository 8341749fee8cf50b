"""The score sheet."""

from .dice import count_faces, five_alike
from .rules import Rules


class Sheet:
    """What is written so far. Writing in a box makes a new sheet."""

    def __init__(
        self,
        rules: Rules,
        scores: tuple[int | None, ...],
        filled: int = 0,
        upper_total: int = 0,
        total: int = 0,
        extra_bonuses: int = 0,
        scored: int = 0,
    ) -> None:
        self.rules = rules
        self.scores = scores
        self.filled = filled
        self.upper_total = upper_total
        self.total = total
        self.extra_bonuses = extra_bonuses
        self._scored = scored  # the rules' `scored_bit`, once Five of a kind holds points

    @staticmethod
    def empty(rules: Rules) -> "Sheet":
        return Sheet(rules, (None,) * len(rules.boxes))

    @property
    def full(self) -> bool:
        return self.filled == self.rules.all_boxes

    @property
    def marks(self) -> int:
        """The filled boxes and `Rules.scored_bit`: with the upper total, all that bears on play."""
        return self.filled | self._scored

    @property
    def earns_extra(self) -> bool:
        """Whether five alike would now earn the extra bonus."""
        return self._scored > 0 and self.rules.extra_bonus > 0

    @property
    def bonus_earned(self) -> bool:
        return self.bonus_points > 0

    @property
    def bonus_points(self) -> int:
        return self.rules.bonus_at(self.upper_total)

    @property
    def rounds_left(self) -> int:
        return self.scores.count(None)

    @property
    def round(self) -> int:
        """The round being played, from 1; the last one once the sheet is full."""
        return min(len(self.scores) - self.rounds_left + 1, len(self.scores))

    @property
    def boxes(self) -> dict[str, int | None]:
        """Box id to the points written there, or None while it is open."""
        return {box.id: self.scores[number] for number, box in enumerate(self.rules.boxes)}

    def open_numbers(self) -> list[int]:
        return [number for number, score in enumerate(self.scores) if score is None]

    def next_numbers(self) -> list[int]:
        """The open boxes that this round may fill, jokers aside."""
        return self.open_numbers()[:1] if self.rules.forced_order else self.open_numbers()

    def options(self, dice: tuple[int, ...]) -> list[tuple[int, int]]:
        """Each box that may take these dice, as (box number, points), in the sheet's order."""
        rules = self.rules
        numbers = self.next_numbers()
        if self.filled & rules.five_alike_box and five_alike(dice):
            choices, needed = rules.joker_terms(dice[0])
            for allowed in choices:
                if allowed & ~self.filled:
                    numbers = [number for number in numbers if allowed >> number & 1]
                    break
            if self.marks & needed == needed:
                from .outcomes import joker_pay  # late, so that the first dice do not wait for it

                return [(number, joker_pay(rules, number, dice[0])) for number in numbers]
        counts = count_faces(dice)
        return [(number, rules.boxes[number].pays_counts(counts)) for number in numbers]

    def extras_for(self, dice: tuple[int, ...]) -> int:
        """How many extra bonuses these dice earn, whichever box takes them: 0 or 1."""
        return 1 if self.earns_extra and five_alike(dice) else 0

    def written(self, number: int, points: int, extras: int = 0) -> "Sheet":
        rules, bit = self.rules, 1 << number
        upper = self.upper_total
        total = self.total + points + extras * rules.extra_bonus
        if bit & rules.upper_boxes:
            if upper < rules.threshold:
                total += rules.bonus_at(upper + points) - rules.bonus_at(upper)
            upper += points
        return Sheet(
            rules,
            self.scores[:number] + (points,) + self.scores[number + 1 :],
            self.filled | bit,
            upper,
            total,
            self.extra_bonuses + extras,
            rules.scored_bit if bit == rules.five_alike_box and points > 0 else self._scored,
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sheet) or (self.scores, self.total) != (other.scores, other.total):
            return False
        return self.rules is other.rules or self.rules.spec == other.rules.spec

    def __hash__(self) -> int:
        return hash((self.scores, self.total))

    def __str__(self) -> str:
        parts = [
            f"{box.id}={self.scores[number]}"
            for number, box in enumerate(self.rules.boxes)
            if self.scores[number] is not None
        ]
        if self.extra_bonuses:
            parts.append(f"extra bonuses={self.extra_bonuses}")
        return ", ".join(parts)

    def __repr__(self) -> str:
        return f"<Sheet {str(self) or 'empty'}>"
