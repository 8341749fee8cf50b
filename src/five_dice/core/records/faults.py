"""The refusals that several parts of the reader share."""

from ..errors import InputError
from ..language import tr
from ..text.words import listed, quote
from .examples import example_round, hold_none
from .lines import LineError, NoDiceError, at_line


def no_dice() -> NoDiceError:
    message = tr("it holds scores, but no dice to review; write each round like: {example}")
    return NoDiceError(message.format(example=example_round()))


def no_box(line: int) -> LineError:
    return at_line(line, tr("the round has no box; only the last round may be unfinished"))


def not_all_five() -> InputError:
    message = tr("after the held dice, give all five dice as they then lie, like: {example}")
    return InputError(message.format(example=example_round()))


def two_rolls() -> InputError:
    message = tr("two rolls in a row; say what was held between them, or '{hold_none}'")
    return InputError(message.format(hold_none=hold_none()))


def unclear_hold() -> InputError:
    message = tr("it is unclear which dice were held; write '{hold_none}', or each die: {example}")
    return InputError(message.format(hold_none=hold_none(), example=example_round()))


def unclear_dice(text: str) -> InputError:
    message = tr("the dice in {text} are unclear; write them together, like 44413")
    return InputError(message.format(text=quote(text)))


def unclear_column(heading: str, kinds: list[str]) -> InputError:
    message = tr("it is unclear what the column {column} holds; head it {headings}")
    return InputError(message.format(column=quote(heading), headings=listed(kinds, "or")))
