"""A box's pattern as text, such as "groups 3+2 or groups 5".

Every sign and word must be understood: dropping one would make another game of it.
"""

from ..errors import InputError
from ..game.dice import spell
from ..game.patterns import HIGHEST_SUM, LOWEST_SUM, PATTERNS
from ..language import N_, tr
from ..text.letters import is_alphanumeric, lower, number_in, tidy
from .checks import not_a_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Pattern: TypeAlias = list[tuple[str, list[int]]]

MOST_ALTERNATIVES = 12
_LONGEST = 500
# For each part: which numbers it takes, and an example.
_TAKES = {
    "face": (N_("{key}: {part} takes one face from 1 to 6, like {example}"), '"face 3"'),
    "groups": (
        N_("{key}: {part} takes sizes that add up to five or less, like {example}"),
        '"groups 3+2"',
    ),
    "run": (N_("{key}: {part} takes a length from 2 to 5, like {example}"), '"run 4"'),
    "faces": (
        N_("{key}: {part} takes one to five faces from 1 to 6, like {example}"),
        '"faces 1 2 3 4 5"',
    ),
    "among": (N_("{key}: {part} takes faces from 1 to 6, like {example}"), '"among 2 4 6"'),
    "sum": (
        N_("{key}: {part} takes bounds from 5 to 30, like {example}"),
        '"sum 5 to 10", "sum at least 22", "sum 21"',
    ),
    "anything": (N_("{key}: {part} takes no numbers"), ""),
}
_DIGITS = "0123456789"
_AFTER_OR = (" more", " higher", " less", " lower")
# The forms below have N for each number. A space next to an N may be left out.
_RANGES = [
    start + "N" + sign + "N" for start in ("", "from ") for sign in ("to", "-", "\u2013", "..")
]
# A sum with one bound: the ways to write it, and what to add to N for each bound that it gives.
_ONE_BOUND = (
    ("N|=N", 0, 0),
    (">=N|\u2265N|at leastN|fromN|N+|Nor more|Nor higher", 0, None),
    ("<=N|\u2264N|at mostN|up toN|toN|Nor less|Nor lower", None, 0),
    (">N|overN|aboveN|more thanN", 1, None),
    ("<N|underN|belowN|less thanN", None, -1),
)


def read_pattern(value: object, where: str) -> "Pattern":
    text = tidy(lower(value)) if isinstance(value, str) else ""
    alternatives = [text] if len(text) > _LONGEST else _alternatives(text)
    if not all(alternatives):
        raise InputError(
            tr("{key} must be text in quotes, like {example}", key=where, example='"groups 3+2"')
        )
    if len(alternatives) > MOST_ALTERNATIVES or len(text) > _LONGEST:
        raise InputError(
            tr(
                "{key} is too long; the limit is {limit} alternatives",
                key=where,
                limit=MOST_ALTERNATIVES,
            )
        )
    return [_read_one(alternative, where) for alternative in alternatives]


def _alternatives(text: str) -> list[str]:
    pieces = text.split("or")
    parts = pieces[:1]
    for number, piece in enumerate(pieces[1:], 1):
        before, after = "or".join(pieces[:number]), "or".join(pieces[number:])
        if _in_word(before[-1:] + after[:1]) or any(after.startswith(word) for word in _AFTER_OR):
            parts[-1] += "or" + piece
        else:
            parts.append(piece)
    return [part.strip(" ,") for part in parts]


def _in_word(neighbours: str) -> bool:
    return any(is_alphanumeric(char) or char == "_" for char in neighbours)


def _read_one(text: str, where: str) -> tuple[str, list[int]]:
    kind = ""
    for char in text:
        if not is_alphanumeric(char) or number_in(char) is not None:
            break
        kind += char
    if not kind:
        raise InputError(
            tr(
                "{key}: name the part before each number, like {example}",
                key=where,
                example='"sum 7 or sum 11"',
            )
        )
    if kind not in PATTERNS:
        raise not_a_choice(where, kind, list(PATTERNS))
    rest = text[len(kind) :]
    if rest.startswith(" of") and not _in_word(rest[3:4]):
        rest = rest[3:]
    form, runs = _form_of(rest.lstrip(" :_"))
    numbers = _bounds(form, runs) if kind == "sum" else _numbers(kind, form, runs)
    if numbers is None or not PATTERNS[kind].allows(numbers):
        message, example = _TAKES[kind]
        raise InputError(tr(message, key=where, part=f'"{kind}"', example=example))
    return kind, numbers


def _form_of(text: str) -> tuple[str, list[str]]:
    """The text with N for each run of digits, and those runs."""
    form = ""
    runs: list[str] = []
    for char in text:
        if char not in _DIGITS:
            form += char
        elif form.endswith("N"):
            runs[-1] += char
        else:
            form += "N"
            runs.append(char)
    return form, runs


def _tight(form: str) -> str:
    return form.replace(" N", "N").replace("N ", "N")


def _is_range(form: str) -> bool:
    return _tight(form) in [_tight(known) for known in _RANGES + ["between N and N"]]


def _is_list(form: str) -> bool:
    """Dashes part all the numbers of a list or none, since among others one could mean a range."""
    gaps = form.split("N")
    if gaps[0] or gaps[-1]:
        return False
    parted = all(not gap.replace("and", " ").strip(" ,+") for gap in gaps[1:-1])
    return parted or all(gap.strip() == "-" for gap in gaps[1:-1])


def _bounds(form: str, runs: list[str]) -> list[int]:
    bounds = [int(run) for run in runs] if _is_range(form) else [0, 0]
    for forms, to_low, to_high in _ONE_BOUND:
        if _tight(form) in forms.split("|"):
            low = LOWEST_SUM if to_low is None else int(runs[0]) + to_low
            bounds = [low, HIGHEST_SUM if to_high is None else int(runs[0]) + to_high]
    return bounds


def _numbers(kind: str, form: str, runs: list[str]) -> list[int] | None:
    if not form:
        return []
    digits = [int(digit) for digit in "".join(runs)]
    rising = len(digits) == 2 and digits[0] < digits[1]
    if _is_range(form) and (kind == "among" or (kind == "faces" and rising)):
        digits = list(range(digits[0], digits[1] + 1)) if rising else []
    elif not _is_list(form):
        return None
    digits.sort()
    return digits[::-1] if kind == "groups" else sorted(set(digits)) if kind == "among" else digits


def write_pattern(pattern: "Pattern") -> str:
    joints = {"groups": "+", "sum": " to "}
    parts = [kind + " " + spell(numbers, joints.get(kind, " ")) for kind, numbers in pattern]
    return " or ".join([part.strip() for part in parts])
