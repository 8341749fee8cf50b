"""Tells a title from a faulty round, so that none is dropped, and finds the rules that it names."""

from ..game.dice import DICE
from ..text.box_names import USUAL_NAMES
from ..text.sums import SUM_NAMED
from ..text.words import is_slip_for, squeeze
from .faults import no_dice
from .lines import Line, digits_from, holds_dice, is_faces, word_at
from .rounds import named_spans
from .vocabulary import (
    FACE_WORDS,
    GAME_NAMES,
    KEEP_WORDS,
    MONTHS,
    ORDINAL_ENDINGS,
    ROUND_TALK,
    ROUND_WORDS,
    THROW_WORDS,
    WEEKDAYS,
    word_set,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

# Names of boxes that are everyday words too.
_EVERYDAY = set(FACE_WORDS) | GAME_NAMES | word_set("ace house full trips quads ch ss ls sr lr")
_EVERYDAY |= word_set(
    "yatzee yahtze yatsy einer paar wahl uno dos tres cuatro cinco seis unos ases par pareja trío"
    " póker póquer generala azar suerte libre oportunidad elección ful kåk chans chansen"
    " 1en 2en 3en 4en 5en 6en"
)
# Beside these words, the name of a rule set still means that set.
_PLAIN = WEEKDAYS | set(MONTHS) | ORDINAL_ENDINGS
_PLAIN |= word_set(
    "game games match rules rule set variant mode type order record log score scores sheet card"
    " scorecard scoresheet results night evening afternoon morning weekend family tournament solo"
    " played playing under on of a the my our s no nr round today tonight yesterday spiel abend"
    " am vom den um uhr partida juego noche de del spel kväll"
)
_COMPANY = word_set("with at vs against bei mit gegen con hos med")  # before people or a place
_OTHER_RULES = word_set("ruleset regeln reglas regler joker jokers generala yams yamb balut")
_USUAL = word_set("usual standard normal default")
_ABOUT_RULES = word_set("rules rule joker jokers forced free bonus no not without order")


def is_title(line: Line, boxes: "Collection[str]" = USUAL_NAMES) -> bool:
    """False for a line that may be a round, however faulty."""
    words = line.undated()
    if holds_dice(words):
        return False
    for at in range(len(words)):
        run = [] if word_at(words, at - 1).isdigit() else digits_from(words, at)
        digits = "".join(run)
        near = len(digits) == DICE or (abs(len(digits) - DICE) == 1 and is_faces(digits))
        if near and len(run) in (1, len(digits)):
            return False
    after_name = Line(0, line.text.split(":")[-1] if ":" in line.text else "")
    return _talks_of_no_round(line, boxes) and _talks_of_no_round(after_name, boxes)


def _talks_of_no_round(line: Line, boxes: "Collection[str]") -> bool:
    words = line.undated()
    spans = named_spans(words, boxes) + named_spans(words, USUAL_NAMES)
    names = ["".join(words[start:end]) for start, end in spans]
    if len({USUAL_NAMES.get(name) for name in names}) > DICE:
        raise no_dice()  # the headings of a table of sheets
    others = [
        word
        for at, word in enumerate(words)
        if not any(start <= at < end for start, end in spans)
        and not (word.isdigit() and word_at(words, at - 1) in ROUND_WORDS)
    ]
    numbers = [word for word in others if word.isdigit()]
    some_dice = any(is_faces(word) and len(word) > 2 for word in numbers)
    some_dice = some_dice or len([word for word in numbers if is_faces(word)]) > 2
    moves = any(word in KEEP_WORDS or word in THROW_WORDS for word in others)
    plain = [span for at, span in enumerate(spans) if names[at] not in _EVERYDAY]
    if all(word.isdigit() or word in ROUND_TALK for word in others):
        # "Yahtzee 2" is a game's number, but "Yahtzee 50" is a score.
        counted = numbers == words[-1:] and 0 < int("".join(numbers) or 0) < 50 and not moves
        if plain or some_dice or (numbers and (moves or names) and not counted) or names[2:]:
            return False
    ends_in_box = any(end == len(words) for _, end in plain)
    if ends_in_box and (words[-1] not in ("chance", "choice") or holds_dice(line.words)):
        return False
    letters = "".join([word for word in others if not word.isdigit()])
    slips = (name for name in list(boxes) + list(SUM_NAMED) if len(name) > 4 and name != letters)
    misspelt = bool(numbers) and not names and any(is_slip_for(letters, name) for name in slips)
    return not ((plain and numbers) or (some_dice and (moves or names)) or misspelt)


def rules_in_title(line: Line, ids: "Sequence[str]", own: "Sequence[str]") -> tuple[str, bool]:
    """The id of the rule set that a title speaks of, or "", and whether it surely means it.

    The player's `own` sets may be called after a person or a place.
    """
    words, by_name = line.words, {squeeze(rules_id): rules_id for rules_id in ids}
    if line.words[1:] and not any(word in ("rules", "game", "variant", "mode") for word in words):
        by_name.pop("classic", "")
    spans = sorted([(start - end, start, end) for start, end in named_spans(words, by_name)])
    if not spans:
        slips = [name for name in sorted(GAME_NAMES) for w in words if _is_slip(w, name)]
        return "".join(slips[:1]), False
    _, start, end = spans[0]
    others = words[:start] + words[end:]
    company = min([at for at, word in enumerate(others) if word in _COMPANY] + [len(others)])
    sure = all(
        word in _PLAIN or word.isdigit() or word_at(others, at + 1) == "s"
        for at, word in enumerate(others[:company])
    )
    later = others[company:]
    sure = sure and not any(word in _ABOUT_RULES or word in by_name for word in later)
    name = by_name["".join(words[start:end])]
    sure = sure and not (name in own and company < start)
    return name, sure and word_at(words, start - 1) != "no"


def speaks_of_rules(line: Line) -> bool:
    """As "House rules" and "Variant: German" do, which name no set."""
    words = set(line.words)
    labelled = word_at(line.words, 0) in ("variant", "mode") and len(words) > 1
    return (
        labelled or "rules" in line.words[1:] or bool(words & _OTHER_RULES)
    ) and not words & _USUAL


def _is_slip(word: str, game: str) -> bool:
    """Yahtzee has many spellings, such as Yatzee and Yahtzy."""
    spelt = game == "yahtzee" and word[:2] == "ya" and word[2:].lstrip("h")[:2] in ("tz", "ts")
    joined = word.startswith(game) and game != "yacht"  # as in "Kniffelabend"
    return spelt or joined or (word[0] == game[0] and is_slip_for(word, game))
