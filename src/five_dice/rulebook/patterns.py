"""A box's pattern as text, such as "groups 3+2 or groups 5"."""

from ..core.dice import DICE, FACES, spell
from ..core.errors import InputError
from ..core.notation import nearest, quote, split_words

Pattern = list[tuple[str, list[int]]]

_MOST_ALTERNATIVES = 12
_FORMS = {
    "face": 'one face from 1 to 6, like "face 3"',
    "groups": 'sizes that add up to five or less, like "groups 3+2"',
    "run": 'a length from 2 to 5, like "run 4"',
    "faces": 'one to five faces from 1 to 6, like "faces 1 2 3 4 5"',
    "among": 'faces from 1 to 6, like "among 2 4 6"',
    "sum": 'bounds from 5 to 30, like "sum 5 to 10" or "sum 21"',
    "anything": "no numbers",
}


def read_pattern(value: object, where: str) -> Pattern:
    words = split_words(value[:500])[0] if isinstance(value, str) else []
    alternatives: list[list[str]] = [[]]
    for word in words:
        if word == "or":
            alternatives.append([])
        else:
            alternatives[-1].append(word)
    if not all(alternatives):
        raise InputError(f'{where} must be text in quotes, like "groups 3+2" or "run 4"')
    if len(alternatives) > _MOST_ALTERNATIVES or len(str(value)) > 500:
        raise InputError(f"{where} is too long; the limit is {_MOST_ALTERNATIVES} alternatives")
    return [_read_one(alternative, where) for alternative in alternatives]


def _read_one(words: list[str], where: str) -> tuple[str, list[int]]:
    kind, rest = words[0], [word for word in words[1:] if word not in ("of", "to", "and", "from")]
    if kind not in _FORMS:
        raise InputError(
            f"{where} has no part {quote(kind)}; the nearest valid one is"
            f' "{nearest(kind, _FORMS)}" (choose from: {", ".join(_FORMS)})'
        )
    numbers = _numbers(kind, rest) if all(word.isdecimal() for word in rest) else None
    if numbers is None:
        raise InputError(f'{where}: "{kind}" takes {_FORMS[kind]}')
    return kind, numbers


def _numbers(kind: str, words: list[str]) -> list[int] | None:
    numbers = [int(word) for word in words]
    digits = sorted(int(digit) for digit in "".join(words))
    are_faces = bool(digits) and all(digit in FACES for digit in digits)
    if kind == "face" and are_faces and len(digits) == 1:
        return digits
    if kind == "groups" and are_faces and sum(numbers) <= DICE:
        return digits[::-1]
    if kind == "run" and len(numbers) == 1 and 2 <= numbers[0] <= DICE:
        return numbers
    if kind == "faces" and are_faces and len(digits) <= DICE:
        return digits
    if kind == "among" and are_faces:
        return sorted(set(digits))
    if kind == "sum" and len(numbers) in (1, 2) and DICE <= numbers[0] <= numbers[-1] <= 6 * DICE:
        return [numbers[0], numbers[-1]]
    return [] if kind == "anything" and not words else None


def write_pattern(pattern: Pattern) -> str:
    joints = {"groups": "+", "sum": " to "}
    return " or ".join(
        f"{kind} {spell(numbers, joints.get(kind, ' '))}".strip() for kind, numbers in pattern
    )
