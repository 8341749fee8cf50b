"""Dice and choices that follow from a seed, the same on every interpreter and browser."""

import hashlib

from ...game.dice import DICE, fair_die

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    _Item = TypeVar("_Item")


class Draws:
    """The bytes are those of SHA-256, applied again and again to the seed."""

    def __init__(self, seed: str) -> None:
        self._block = hashlib.sha256(seed.encode()).digest()
        self._used = 0

    def _byte(self) -> int:
        if self._used == len(self._block):
            self._block, self._used = hashlib.sha256(self._block).digest(), 0
        self._used += 1
        return self._block[self._used - 1]

    def die(self) -> int:
        return fair_die(self._byte)

    def throw(self, kept: tuple[int, ...] = ()) -> tuple[int, ...]:
        return kept + tuple([self.die() for _ in range(DICE - len(kept))])

    def below(self, limit: int) -> int:
        return (self._byte() << 8 | self._byte()) % limit

    def shuffled(self, items: "Sequence[_Item]") -> "list[_Item]":
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
