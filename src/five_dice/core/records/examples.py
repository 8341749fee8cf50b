"""What a refusal suggests to type: in the player's language, if the reader knows those words."""

from ..language import NC_, trc
from ..text.box_names import USUAL_NAMES
from ..text.words import split_words
from .vocabulary import ROUND_TALK


def example_round() -> str:
    return _readable(NC_("typed game", "12344 hold 44, 44413 fours"))


def hold_none() -> str:
    return _readable(NC_("typed game", "hold none"))


def _readable(english: str) -> str:
    text = trc("typed game", english)
    words = split_words(text)[0]
    known = all(word.isdigit() or word in ROUND_TALK or word in USUAL_NAMES for word in words)
    return text if known else english
