"""The names that a box answers to, and the hint for a name that is none of them."""

from ..errors import InputError
from ..game.outcomes import once_per_rules
from ..game.rules import Rules
from ..language import tr
from .other_languages import BOX_NAMES, spellings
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
    "ones": "one ace",
    "twos": "two deuces",
    "threes": "three treys",
    "fours": "four",
    "fives": "five",
    "sixes": "six sixs",
    "one-pair": "1pair 1p 2ofakind twoofakind",
    "two-pairs": "2pair 2pairs 2p",
    "three-of-a-kind": "3k 3oak 3ok toak 3ofkind threekind threeofkind 3alike threealike trips",
    "four-of-a-kind": "4k 4oak 4ok 4ofkind fourkind fourofkind 4alike fouralike quads",
    "five-of-a-kind": "5k 5oak 5ok 5ofkind fivekind 5alike fivealike ytz yahtze yatzee",
    "full-house": "house full fhouse",
    "chance": "ch",
}
_RUN_SIZES = {"small-run": "small sm sml s little short", "large-run": "large lg lrg l big long"}
_RUN_WORDS = ("straight", "str", "run")
# Words that stand for several boxes, and so name none.
_FAMILIES = (
    (spellings("straight run straße escalera secuencia stege"), ("small-run", "large-run")),
    (
        ["pasch", "iguales", "lika"],
        ("one-pair", "three-of-a-kind", "four-of-a-kind", "five-of-a-kind"),
    ),
)
_MOST_HINTS = 3


def _usual_names(box_id: str) -> list[str]:
    runs = [size + run for size in _RUN_SIZES.get(box_id, "").split() for run in _RUN_WORDS]
    runs += {"small-run": ["ss", "sr"], "large-run": ["ls", "lr"]}.get(box_id, [])
    runs += spellings(BOX_NAMES.get(box_id, ""))
    return runs + _SHORTHAND.get(box_id, "").split() + OTHER_NAMES.get(box_id, "").split()


USUAL_NAMES = {
    name: box_id for box_id in OTHER_NAMES for name in _usual_names(box_id) + [squeeze(box_id)]
}


def box_names(rules: Rules) -> dict[str, int]:
    """Every squeezed name that a box answers to, and the box's number."""
    shown, known = tuple([box.label for box in rules.boxes]), _names_by_labels(rules)
    if shown not in known:
        known[shown] = _names(rules, shown)
    return known[shown]


@once_per_rules
def _names_by_labels(rules: Rules) -> dict[tuple[str, ...], dict[str, int]]:
    """A cache, since the labels that are shown change with the language."""
    return {}


def _names(rules: Rules, shown: tuple[str, ...]) -> dict[str, int]:
    """Where two boxes share a name, an id or a stored label wins, and a usual name loses."""
    stored = [box["label"] for box in rules.spec["boxes"]]
    names = {name: n for n, box in enumerate(rules.boxes) for name in _usual_names(box.id)}
    for labels in (shown, stored):
        for number, label in enumerate(labels):
            names.update(dict.fromkeys(spellings(squeeze(label)), number))
    for number, box in enumerate(rules.boxes):
        names[squeeze(stored[number])] = names[squeeze(box.id)] = number
    names.pop("", None)
    return names


def unknown_box(rules: Rules, text: str) -> InputError:
    typed, labels = squeeze(text[:60]), [box.label for box in rules.boxes]
    if not typed:  # which no page can cause
        return InputError(f"a box's name is missing; give one, such as {labels[-1]}")
    family = [box_id for words, ids in _FAMILIES if typed in words for box_id in ids]
    meant = [box.label for box in rules.boxes if box.id in family]
    if meant[1:]:
        message = tr("{text} may mean {boxes}; write which")
    elif typed in USUAL_NAMES:
        message = tr("{rules} has no box {text}; name the rules that have it")
    else:
        meant = [labels[number] for number in _guesses(rules, text[:60])]
        message = tr("{rules} has no box {text}; the nearest is {boxes}")
        if not 0 < len(meant) <= _MOST_HINTS:
            meant, message = labels, tr("{rules} has no box {text}; its boxes are {boxes}")
    boxes = listed(meant, "and" if meant is labels else "or")
    return InputError(message.format(rules=rules.name, text=quote(text), boxes=boxes))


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
