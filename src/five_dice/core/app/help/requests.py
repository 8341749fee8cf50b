"""How to play under a rule set, made from its data."""

from ...game.box import Box
from ...game.dice import FACES
from ...game.lattice import ROLLS
from ...game.rules import LEVELS, Rules
from ...rulebook.plain_words import box_words, steps_words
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


_IN_ORDER = (
    "It goes in the first open box like any roll, but a lower box pays as if the dice matched it."
)
# For each joker: under a free order, and under a forced one.
_JOKERS = {
    "forced": (
        "It must go in the upper box of its face, if that is open. If not, choose an open lower"
        " box, which pays as if the dice matched it."
        " With none open, choose an upper box, even for 0.",
        _IN_ORDER,
    ),
    "free": (
        "Any open box may take it."
        " If the upper box of its face is filled, a lower box pays as if the dice matched it.",
        _IN_ORDER,
    ),
    "highest": (
        "Any open box may take it, and pays the most that it can, whatever the dice show.",
        "It goes in the first open box like any roll, and pays the most that this box can.",
    ),
}


def explain(context: Context, rules: "Spec") -> "HelpView":
    return explain_rules(context.rules(rules))


def explain_rules(rules: Rules) -> "HelpView":
    """For rules that name all their levels."""
    easy, normal, hard = [rules.named_levels[level] for level in LEVELS]
    count = len(rules.boxes)
    fill = "Fill the one box." if count == 1 else f"Fill {count} boxes, one each round."
    reach = f"Reach the target to win: Easy {easy}, Normal {normal} or Hard {hard}."
    topics = [("The bonus", _bonus(rules)), ("Five alike again", _five_alike_again(rules))]
    return {
        "name": rules.name,
        "aim": f"{fill} {reach}",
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
    """A roll that meets the box's first pattern with nothing to spare."""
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
    again = rules.throws - 1
    steps = ["A round starts with five dice rolled."]
    if again == 0:
        steps.append("You cannot roll again.")
    elif again == 1:
        steps.append("Tap dice to hold them, and roll the others. You may roll again once.")
    else:
        steps.append(
            f"Tap dice to hold them, and roll the others. You may roll again {again} times,"
            " and hold other dice each time."
        )
    if rules.forced_order:
        steps.append(
            "The boxes are filled from top to bottom."
            " Tap the first open box to score what it shows, even 0. There is no undo."
        )
    else:
        steps.append(
            "When you like, tap an open box to score what it shows, even 0. There is no undo."
        )
    return steps


def _sections(rules: Rules) -> str:
    upper = [box.label for box in rules.boxes if box.upper]
    if len(upper) in (0, len(rules.boxes)):
        return "All are upper boxes." if upper else "All are lower boxes."
    boxes = _span(upper)
    if len(upper) == 1:
        return f"{boxes} is the upper box. The rest are lower boxes."
    return f"{boxes} are the upper boxes. The rest are lower boxes."


def _span(labels: list[str]) -> str:
    first, last = labels[0], labels[-1]
    return f"{first} to {last}" if len(labels) > 3 else listed(labels)


def _bonus(rules: Rules) -> list[str]:
    upper = [box.label for box in rules.boxes if box.upper]
    if not (rules.steps and upper):
        return ["These rules have no bonus for the upper boxes."]
    boxes, (total, points) = _span(upper), rules.steps[0]
    if len(upper) == 1:
        texts = [f"When {boxes} holds {total} or more, you earn a bonus of {points}."]
    else:
        texts = [f"When {boxes} add up to {total} or more, you earn a bonus of {points}."]
    steps = steps_words(rules.steps[1:], "and")
    if steps:
        texts.append(f"It grows to {steps}. Only the highest step that you reach counts.")
    return texts


def _five_alike_again(rules: Rules) -> list[str]:
    found = [box.label for box in rules.boxes if box.wants_five_alike]
    if not found:
        return []
    box, extra, texts = found[0], rules.extra_bonus, []
    if not rules.five_alike_box:
        return [f"Once {box} is filled, five alike earns nothing extra, and is no joker."]
    if extra:
        texts.append(
            f"Once {box} holds points, each further five alike earns an extra bonus of {extra},"
            " whichever box takes it. After a 0 there, it earns none."
        )
    if rules.joker == "highest":
        texts.append(
            f"Once {box} holds points, five alike is a joker. After a 0 there, it is none."
        )
    elif rules.joker != "none":
        texts.append(f"Once {box} is filled, with points or with 0, five alike is a joker.")
    if rules.joker != "none":
        texts.append(_JOKERS[rules.joker][rules.forced_order])
    return texts
