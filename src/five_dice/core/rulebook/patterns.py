"""A box's pattern as text, such as "groups 3+2 or groups 5".

Every sign and word must be understood: dropping one would make another game of it.
"""

import re
from collections.abc import Callable

from ..errors import InputError
from ..game.dice import DICE, FACES, spell
from ..text.words import nearest, quote

Pattern = list[tuple[str, list[int]]]

_MOST_ALTERNATIVES = 12
_LONGEST = 500
_FORMS = {
    "face": 'one face from 1 to 6, like "face 3"',
    "groups": 'sizes that add up to five or less, like "groups 3+2"',
    "run": 'a length from 2 to 5, like "run 4"',
    "faces": 'one to five faces from 1 to 6, like "faces 1 2 3 4 5"',
    "among": 'faces from 1 to 6, like "among 2 4 6"',
    "sum": 'bounds from 5 to 30, like "sum 5 to 10", "sum at least 22" or "sum 21"',
    "anything": "no numbers",
}
_LOWEST_SUM, _HIGHEST_SUM = DICE, 6 * DICE
_RANGE = r"(?:from )?[0-9]+ ?(?:to|-|\u2013|\.\.) ?[0-9]+|between [0-9]+ and [0-9]+"
# Dashes part all the numbers of a list or none, since among others one could mean a range.
_LIST = r"[0-9]+(?:(?:[ ,+]|and)+[0-9]+)*|[0-9]+(?: ?- ?[0-9]+)+"
# A sum with one bound: the ways to write it, and both bounds.
_ONE_BOUND: dict[str, Callable[[int], list[int]]] = {
    r"=? ?N": lambda n: [n, n],
    r"(?:>=|\u2265|at least|from) ?N|N ?(?:\+|or more|or higher)": lambda n: [n, _HIGHEST_SUM],
    r"(?:<=|\u2264|at most|up to|to) ?N|N or (?:less|lower)": lambda n: [_LOWEST_SUM, n],
    r"(?:>|over|above|more than) ?N": lambda n: [n + 1, _HIGHEST_SUM],
    r"(?:<|under|below|less than) ?N": lambda n: [_LOWEST_SUM, n - 1],
}


def read_pattern(value: object, where: str) -> Pattern:
    text = " ".join(value.lower().split()) if isinstance(value, str) else ""
    alternatives = [
        part.strip(" ,") for part in re.split(r"\bor\b(?! more| higher| less| lower)", text)
    ]
    if not all(alternatives):
        raise InputError(f'{where} must be text in quotes, like "groups 3+2" or "run 4"')
    if len(alternatives) > _MOST_ALTERNATIVES or len(text) > _LONGEST:
        raise InputError(f"{where} is too long; the limit is {_MOST_ALTERNATIVES} alternatives")
    return [_read_one(alternative, where) for alternative in alternatives]


def _read_one(text: str, where: str) -> tuple[str, list[int]]:
    kind, rest = re.findall(r"^([^\W\d_]*)(?: of\b)?[ :_]*(.*)", text)[0]
    if not kind:
        raise InputError(f'{where}: name the part before each number, like "sum 7 or sum 11"')
    if kind not in _FORMS:
        raise InputError(
            f"{where} has no part {quote(kind)}; the nearest valid one is"
            f' "{nearest(kind, _FORMS)}" (choose from: {", ".join(_FORMS)})'
        )
    numbers = _bounds(rest) if kind == "sum" else _numbers(kind, rest)
    if numbers is None:
        raise InputError(f'{where}: "{kind}" takes {_FORMS[kind]}')
    return kind, numbers


def _bounds(text: str) -> list[int] | None:
    bounds = [int(number) for number in re.findall("[0-9]+", text)]
    if not re.fullmatch(_RANGE, text):
        shape = re.sub("[0-9]+", "N", text)
        found = [both(*bounds) for form, both in _ONE_BOUND.items() if re.fullmatch(form, shape)]
        bounds = found[0] if found else [0, 0]
    return bounds if _LOWEST_SUM <= bounds[0] <= bounds[1] <= _HIGHEST_SUM else None


def _numbers(kind: str, text: str) -> list[int] | None:
    if kind == "anything" or not text:
        return [] if kind == "anything" and not text else None
    digits = [int(digit) for digit in re.findall("[0-9]", text)]
    rising = len(digits) == 2 and digits[0] < digits[1]
    if re.fullmatch(_RANGE, text) and (kind == "among" or (kind == "faces" and rising)):
        digits = list(range(digits[0], digits[1] + 1)) if rising else []
    elif not re.fullmatch(_LIST, text):
        return None
    digits.sort()
    fits = {
        "face": len(digits) == 1,
        "groups": sum(digits) <= DICE,
        "run": len(digits) == 1 and 2 <= digits[0] <= DICE,
        "faces": len(digits) <= DICE,
        "among": True,
    }
    if not (digits and fits[kind] and all(digit in FACES for digit in digits)):
        return None
    return digits[::-1] if kind == "groups" else sorted(set(digits)) if kind == "among" else digits


def write_pattern(pattern: Pattern) -> str:
    joints = {"groups": "+", "sum": " to "}
    return " or ".join(
        f"{kind} {spell(numbers, joints.get(kind, ' '))}".strip() for kind, numbers in pattern
    )
