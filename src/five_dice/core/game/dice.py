"""Five six-sided dice."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

DICE = 5
FACES = (1, 2, 3, 4, 5, 6)
NONE_HELD = (False,) * DICE
_FAIR_BYTES = 252  # the largest multiple of six that a byte can count


def fair_die(random_byte: "Callable[[], int]") -> int:
    """Draw one face. Bytes that would favour the low faces are drawn again."""
    while True:
        byte = random_byte()
        if byte < _FAIR_BYTES:
            return byte % 6 + 1


def rethrow(
    dice: tuple[int, ...], held: tuple[bool, ...], die: "Callable[[], int]"
) -> tuple[int, ...]:
    """Throw the dice that are not held. Held dice keep their places."""
    return tuple(dice[place] if held[place] else die() for place in range(DICE))


def holds_for(dice: tuple[int, ...], keep: tuple[int, ...]) -> tuple[bool, ...]:
    """Which places to hold, to keep these faces: of equal dice, the first."""
    return tuple(dice[:place].count(face) < keep.count(face) for place, face in enumerate(dice))


def held_faces(dice: tuple[int, ...], held: "Sequence[bool]") -> tuple[int, ...]:
    return tuple(face for place, face in enumerate(dice) if held[place])


def count_faces(dice: "Iterable[int]") -> list[int]:
    """How many dice show each face, indexed by the face; index 0 is unused."""
    counts = [0] * 7
    for face in dice:
        counts[face] += 1
    return counts


def contains(dice: tuple[int, ...], some: tuple[int, ...]) -> bool:
    return all(some.count(face) <= dice.count(face) for face in some)


def five_alike(dice: tuple[int, ...]) -> bool:
    return dice.count(dice[0]) == DICE


def spell(dice: "Iterable[int]", between: str = " ") -> str:
    return between.join([str(face) for face in dice])
