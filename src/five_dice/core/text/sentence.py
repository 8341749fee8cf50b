"""A whole sentence with named slots. Its dice stay dice, so that a page can draw them."""

from ..game.dice import spell
from ..language import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Slot: TypeAlias = str | int | tuple[int, ...]  # a tuple is dice
    Pieces: TypeAlias = list[str | list[int]]


class Sentence:
    """The `template` is a message, or what `trn` has made of one."""

    def __init__(self, template: str, **slots: "Slot") -> None:
        self.template, self.slots = template, slots

    def pieces(self) -> "Pieces":
        """Texts, with the faces of dice between them."""
        parts = tr(self.template).split("{")
        pieces: Pieces = []
        text = parts[0]
        for part in parts[1:]:
            name, rest = part.split("}")
            slot = self.slots[name]
            if isinstance(slot, tuple):
                pieces += [text, list(slot)]
                text = rest
            else:
                text += str(slot) + rest
        return [piece for piece in pieces + [text] if piece]

    def __str__(self) -> str:
        return plain(self.pieces())


def plain(pieces: "Pieces") -> str:
    """With dice as digits."""
    return "".join([piece if isinstance(piece, str) else spell(piece) for piece in pieces])
