"""The sums and bonuses that stand between the rounds, or after them."""

from ..errors import InputError
from ..game.sheet import Sheet
from ..text.sums import POINT_WORDS, SUM_NAMED, check_sum, sums_of
from .vocabulary import word_set

_PASSED_OVER = set(POINT_WORDS) | word_set(
    "is was of and with the my so far won win lost loss yes no none easy normal hard"
)
_LONGEST_NAME = 4  # in words
ANY_SUM = ""


def stated_sums(words: list[str], gaps: list[str]) -> list[tuple[str, int]] | None:
    """Each kind of sum in the line, with its figure. None if the line holds anything else."""
    sums: list[tuple[str, int]] = []
    kind, named, at = ANY_SUM, False, 0
    while at < len(words):
        word = words[at]
        ends = range(at + 1, min(len(words), at + _LONGEST_NAME) + 1)
        found = [end for end in ends if "".join(words[at:end]) in SUM_NAMED]
        if found and not (named and word in POINT_WORDS):
            kind, named, at = SUM_NAMED["".join(words[at : found[-1]])], True, found[-1]
            continue
        if word.isdigit() and named and len(word) <= 5:
            if word.strip("0") or gaps[at - 1] != "." or not words[at - 1].isdigit():
                sums.append((kind, int(word)))
            kind = ANY_SUM
        elif word not in _PASSED_OVER:
            return None
        at += 1
    return sums if named else None


def check_sums(sheet: Sheet, sums: list[tuple[str, int]]) -> None:
    for kind, stated in sums:
        if kind != ANY_SUM:
            check_sum(sheet, kind, stated, "rounds")
        elif not (sheet.extra_bonuses and stated == sheet.rules.extra_bonus) and not any(
            stated in sums_of(sheet, known) for known in set(SUM_NAMED.values())
        ):
            raise InputError(f"the rounds add up to {sheet.total}, not {stated}")
