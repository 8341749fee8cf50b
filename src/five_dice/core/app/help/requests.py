"""How to play under a rule set, made from its data."""

from ...game.box import Box
from ...game.dice import FACES
from ...game.lattice import ROLLS
from ...game.rules import LEVELS, Rules
from ...rulebook.plain_words import box_words, counted
from ...text.words import listed
from ..context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...rulebook.read_boxes import BoxSpec
    from ...rulebook.read_rules import Spec

    class BoxHelp(TypedDict):
        label: str
        words: str
        dice: list[int]
        points: int

    class HelpView(TypedDict):
        name: str
        aim: str
        round: list[str]
        sections: str
        boxes: list[BoxHelp]
        topics: list[tuple[str, list[str]]]  # a heading and its paragraphs


def explain(context: Context, rules: "Spec") -> "HelpView":
    return explain_rules(context.rules(rules))


def explain_rules(rules: Rules) -> "HelpView":
    """For rules that name all their levels."""
    targets = listed(
        [f"{level[0].upper()}{level[1:]} {rules.named_levels[level]}" for level in LEVELS], "or"
    )
    boxes = counted(len(rules.boxes), "box", "boxes")
    topics = [("The bonus", _bonus(rules)), ("Five alike again", _five_alike_again(rules))]
    return {
        "name": rules.name,
        "aim": f"Fill {boxes}, one each round, and reach the target: {targets}.",
        "round": _round(rules),
        "sections": _sections(rules),
        "boxes": [explain_box(box) for box in rules.spec["boxes"]],
        "topics": [topic for topic in topics if topic[1]],
    }


def explain_box(box: "BoxSpec") -> "BoxHelp":
    dice = _example(box)
    points = Box(box).pays(dice)
    return {"label": box["label"], "words": box_words(box), "dice": list(dice), "points": points}


def _example(box: "BoxSpec") -> tuple[int, ...]:
    """A throw that meets the box's first pattern with nothing to spare."""
    kind, numbers = box["pattern"][0]
    if kind == "face":
        others = [face for face in FACES if face != numbers[0]]
        return (numbers[0],) * 3 + (others[1], others[-1])
    met = Box(dict(box, pattern=box["pattern"][:1], pay=1))
    fitting = [roll for roll in ROLLS if met.pays(roll)]
    if kind in ("run", "anything"):  # a longer run would show another box
        longer = Box(dict(box, pattern=[("run", [numbers[0] + 1 if numbers else 4])], pay=1))
        fitting = [roll for roll in fitting if not longer.pays(roll)]
    most_faces = max([len(set(roll)) for roll in fitting])
    plain = [roll for roll in fitting if len(set(roll)) == most_faces]
    return plain[len(plain) * 2 // 3]


def _round(rules: Rules) -> list[str]:
    rolls = rules.throws - 1
    steps = ["A round starts with five dice thrown." + ("" if rolls else " There is no roll.")]
    if rolls:
        steps.append(
            f"Tap dice to hold them, and roll the others. You have {counted(rolls, 'roll')}"
            + (", and may change the holds between them." if rolls > 1 else ".")
        )
    box = "the first open box" if rules.forced_order else "an open box"
    start = "After any throw, tap" if rolls else "Tap"
    steps.append(f"{start} {box} to write down what it shows, even 0. There is no undo.")
    if rules.forced_order:
        steps[-1] = "The boxes are filled from top to bottom. " + steps[-1]
    return steps


def _sections(rules: Rules) -> str:
    upper = [box.label for box in rules.boxes if box.upper]
    if len(upper) in (0, len(rules.boxes)):
        return f"All are {'upper' if upper else 'lower'} boxes."
    are = "are the upper boxes" if upper[1:] else "is the upper box"
    return f"{_span(upper)} {are}. The rest are lower boxes."


def _span(labels: list[str]) -> str:
    return f"{labels[0]} to {labels[-1]}" if len(labels) > 3 else listed(labels)


def _bonus(rules: Rules) -> list[str]:
    upper = [box.label for box in rules.boxes if box.upper]
    if not (rules.steps and upper):
        return ["These rules have no bonus for the upper boxes."]
    boxes = _span(upper)
    total, points = rules.steps[0]
    reach = "add up to" if upper[1:] else "holds"
    text = f"When {boxes} {reach} {total} or more, you earn a bonus of {counted(points, 'point')}."
    if len(rules.steps) > 1:
        steps = listed([f"{points} at {total}" for total, points in rules.steps[1:]])
        text += f" It grows to {steps}. Only the highest step that you reach counts."
    return [text]


def _five_alike_again(rules: Rules) -> list[str]:
    found = [box.label for box in rules.boxes if box.wants_five_alike]
    if not found:
        return []
    if not rules.five_alike_box:
        return [f"Once {found[0]} is filled, five alike earns nothing extra, and is no joker."]
    texts = []
    if rules.extra_bonus:
        texts.append(
            f"Once {found[0]} holds points, each further five alike earns an extra bonus of"
            + f" {rules.extra_bonus}, whichever box takes it. After a 0 there, it earns none."
        )
    if rules.joker != "none":
        start = f"Once {found[0]} is filled, with points or with 0, five alike is a joker."
        texts.append(start + " " + _joker(rules))
    return texts


def _joker(rules: Rules) -> str:
    pays = "pays as if the dice matched it"
    if rules.forced_order:
        return f"It goes in the first open box like any throw, but a lower box {pays}."
    if rules.joker == "free":
        return (
            f"Any open box may take it. If the upper box of its face is filled, a lower box {pays}."
        )
    return (
        "It must go in the upper box of its face, if that is open. If not, choose an open lower"
        + f" box, which {pays}. With none open, choose an upper box, even for 0."
    )
