"""Figures as they stand in a review's sentences."""

from ..text.phrases import percent, tenths

_ROUNDING = 1e-9
MOST_WORDS = 35  # of a reason, each die among them


def signed(value: float) -> str:
    text = tenths(value)
    return text if text == "0.0" else ("\u2212" if value < 0 else "+") + text


def amount(value: float) -> str:
    """A figure within a sentence: 15, or 4.2."""
    text = tenths(value)
    return text[:-2] if text.endswith(".0") else text


def sentence(clause: str) -> str:
    return clause[0].upper() + clause[1:] + "."


def first_that_fits(*reasons: tuple[str, str]) -> str:
    """Each is the clauses of up to two sentences. If all are too long, it is the last."""
    for clauses in reasons:
        text = " ".join([sentence(clause) for clause in clauses if clause])
        if len(text.split()) <= MOST_WORDS:
            break
    return text


def rough_percent(chance: float) -> str:
    """In whole numbers, except near 0% and 100%."""
    return f"{int(100 * chance + 0.5 + _ROUNDING)}%" if 0.02 <= chance <= 0.98 else percent(chance)


def two_percents(one: float, other: float) -> tuple[str, str]:
    """Two chances side by side, with decimals only where they are close."""
    if abs(one - other) >= 0.03:
        return rough_percent(one), rough_percent(other)
    high, low = (
        tenths(100 * c) + "%" if 0.0005 <= c < 0.9995 else percent(c) for c in (one, other)
    )
    return high, low
