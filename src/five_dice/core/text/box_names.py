"""The names that a box answers to, and the hint for a name that is none of them."""

from ..errors import InputError
from ..game.outcomes import once_per_rules
from ..game.rules import Rules
from .words import is_slip_for, listed, quote, split_words, squeeze

# Rule files know these too.
OTHER_NAMES = {
    "ones": "aces 1s",
    "twos": "2s",
    "threes": "3s",
    "fours": "4s",
    "fives": "5s",
    "sixes": "6s",
    "one-pair": "pair",
    "two-pairs": "twopair",
    "three-of-a-kind": "3ofakind 3kind",
    "four-of-a-kind": "4ofakind 4kind",
    "five-of-a-kind": "5ofakind 5kind yahtzee yatzy yacht",
    "full-house": "fh",
    "small-run": "smallstraight smstraight",
    "large-run": "largestraight lgstraight",
    "chance": "choice",
}
_SHORTHAND = {
    "ones": "one ace 1er einer",
    "twos": "two deuces 2er",
    "threes": "three treys 3er",
    "fours": "four 4er",
    "fives": "five 5er",
    "sixes": "six sixs 6er",
    "one-pair": "1pair 1p 2ofakind twoofakind",
    "two-pairs": "2pair 2pairs 2p",
    "three-of-a-kind": "3k 3oak 3ok toak 3ofkind threekind threeofkind 3alike threealike trips"
    " 3erpasch 3pasch",
    "four-of-a-kind": "4k 4oak 4ok 4ofkind fourkind fourofkind 4alike fouralike quads"
    " 4erpasch 4pasch",
    "five-of-a-kind": "5k 5oak 5ok 5ofkind fivekind 5alike fivealike ytz yahtze yatzee kniffel",
    "full-house": "house full fhouse",
    "chance": "ch",
}
_RUN_SIZES = {
    "small-run": "small sm sml s little short kl kleine",
    "large-run": "large lg lrg l big long gr gro\u00dfe grosse",
}
_RUN_WORDS = ("straight", "str", "run", "stra\u00dfe", "strasse")
# Each letter as it is spelt out, and as it is typed without its mark.
_SPELT_OUT = {"\u00df": "ss", "\u00e4": "ae", "\u00f6": "oe", "\u00fc": "ue"}
_BARE = {"\u00df": "ss", "\u00e4": "a", "\u00f6": "o", "\u00fc": "u", "\u00e5": "a", "\u00e9": "e"}
_MARK_APART = {"\u00e4": "a\u0308", "\u00f6": "o\u0308", "\u00fc": "u\u0308", "\u00e9": "e\u0301"}
_MOST_HINTS = 3


def _usual_names(box_id: str) -> list[str]:
    runs = [size + run for size in _RUN_SIZES.get(box_id, "").split() for run in _RUN_WORDS]
    runs += {"small-run": ["ss", "sr"], "large-run": ["ls", "lr"]}.get(box_id, [])
    return runs + _SHORTHAND.get(box_id, "").split() + OTHER_NAMES.get(box_id, "").split()


USUAL_NAMES = {
    name: box_id for box_id in OTHER_NAMES for name in _usual_names(box_id) + [squeeze(box_id)]
}


@once_per_rules
def box_names(rules: Rules) -> dict[str, int]:
    """Every squeezed name that a box answers to, and the box's number. Its own names win."""
    names = {}
    for number, box in enumerate(rules.boxes):
        for name in _usual_names(box.id):
            names[name] = number
        for spelling in (_SPELT_OUT, _BARE, _MARK_APART):
            names["".join([spelling.get(char, char) for char in squeeze(box.label)])] = number
    for number, box in enumerate(rules.boxes):
        names[squeeze(box.label)] = names[squeeze(box.id)] = number
    names.pop("", None)
    return names


def unknown_box(rules: Rules, text: str) -> InputError:
    typed = squeeze(text[:60])
    if not typed:
        return InputError(f"a box's name is missing; give one, such as {rules.boxes[-1].label}")
    fault = f"{rules.name} has no box {quote(text)}"
    if typed in USUAL_NAMES:
        return InputError(f"{fault}; name the rules that have it")
    guesses = [rules.boxes[number].label for number in _guesses(rules, text[:60])]
    if not 0 < len(guesses) <= _MOST_HINTS:
        return InputError(f"{fault}; its boxes are {listed([box.label for box in rules.boxes])}")
    return InputError(f"{fault}; the nearest is {listed(guesses, 'or')}")


def _guesses(rules: Rules, text: str) -> list[int]:
    """The boxes that the text is a slip for, or else a part of, or else that it mentions."""
    names, typed = box_names(rules), squeeze(text)
    words = split_words(text)[0]
    mentioned = ["".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)]
    own = [squeeze(name) for box in rules.boxes for name in (box.id, box.label)]
    for found in (
        [name for name in own if is_slip_for(typed, name)],
        [name for name in names if len(name) > 4 and is_slip_for(typed, name)],
        [name for name in names if len(typed) > 2 and typed in name],
        [name for name in names if len(name) > 4 and name in mentioned],
    ):
        if found:
            return sorted({names[name] for name in found})
    return []
