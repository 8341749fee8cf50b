"""How to play under a rule set, made from its data."""

from ...game.box import Box
from ...game.dice import FACES
from ...game.lattice import ROLLS
from ...game.rules import LEVELS, Rules
from ...language import N_, tr, trn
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


_IN_ORDER = N_(
    "It goes in the first open box like any roll, but a lower box pays as if the dice matched it."
)
# For each joker: under a free order, and under a forced one.
_JOKERS = {
    "forced": (
        N_(
            "It must go in the upper box of its face, if that is open. If not, choose an open lower"
            " box, which pays as if the dice matched it."
            " With none open, choose an upper box, even for 0."
        ),
        _IN_ORDER,
    ),
    "free": (
        N_(
            "Any open box may take it."
            " If the upper box of its face is filled, a lower box pays as if the dice matched it."
        ),
        _IN_ORDER,
    ),
    "highest": (
        N_("Any open box may take it, and pays the most that it can, whatever the dice show."),
        N_("It goes in the first open box like any roll, and pays the most that this box can."),
    ),
}


def explain(context: Context, rules: "Spec") -> "HelpView":
    return explain_rules(context.rules(rules))


def explain_rules(rules: Rules) -> "HelpView":
    """For rules that name all their levels."""
    easy, normal, hard = [rules.named_levels[level] for level in LEVELS]
    fill = trn("Fill the one box.", "Fill {count} boxes, one each round.", len(rules.boxes))
    reach = tr(
        "Reach the target to win: Easy {easy}, Normal {normal} or Hard {hard}.",
        easy=easy,
        normal=normal,
        hard=hard,
    )
    topics = [(tr("The bonus"), _bonus(rules)), (tr("Five alike again"), _five_alike_again(rules))]
    return {
        "name": rules.name,
        "aim": f"{fill} {reach}",
        "round": _round(rules),
        "sections": _sections(rules),
        "boxes": [
            explain_box(spec, box.label) for spec, box in zip(rules.spec["boxes"], rules.boxes)
        ],
        "topics": [topic for topic in topics if topic[1]],
    }


def explain_box(box: "BoxSpec", label: str) -> "BoxHelp":
    dice = _example(box)
    points = Box(box).pays(dice)
    return {"label": label, "words": box_words(box), "dice": list(dice), "points": points}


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
    steps = [tr("A round starts with five dice rolled.")]
    if again:
        steps.append(
            trn(
                "Tap dice to hold them, and roll the others. You may roll again once.",
                "Tap dice to hold them, and roll the others. You may roll again {count} times,"
                " and hold other dice each time.",
                again,
            )
        )
    else:
        steps.append(tr("You cannot roll again."))
    if rules.forced_order:
        steps.append(
            tr("Boxes are filled from top to bottom.")
            + " "
            + tr("Tap the first open box to score what it shows, even 0. There is no undo.")
        )
    else:
        steps.append(
            tr("When you like, tap an open box to score what it shows, even 0. There is no undo.")
        )
    return steps


def _sections(rules: Rules) -> str:
    upper = [box.label for box in rules.boxes if box.upper]
    if len(upper) in (0, len(rules.boxes)):
        return tr("All are upper boxes.") if upper else tr("All are lower boxes.")
    return trn(
        "{boxes} is the upper box. The rest are lower boxes.",
        "{boxes} are the upper boxes. The rest are lower boxes.",
        len(upper),
        boxes=_span(upper),
    )


def _span(labels: list[str]) -> str:
    if len(labels) > 3:
        return tr("{first_box} to {last_box}", first_box=labels[0], last_box=labels[-1])
    return listed(labels)


def _bonus(rules: Rules) -> list[str]:
    upper = [box.label for box in rules.boxes if box.upper]
    if not (rules.steps and upper):
        return [tr("These rules have no bonus for the upper boxes.")]
    total, points = rules.steps[0]
    texts = [
        trn(
            "When {boxes} holds {total} or more, you earn a bonus of {points}.",
            "When {boxes} add up to {total} or more, you earn a bonus of {points}.",
            len(upper),
            boxes=_span(upper),
            total=total,
            points=points,
        )
    ]
    steps = steps_words(rules.steps[1:], "and")
    if steps:
        grows = tr("It grows to {bonus_at_total}.", bonus_at_total=steps)
        texts.append(grows + " " + tr("Only the highest step that you reach counts."))
    return texts


def _five_alike_again(rules: Rules) -> list[str]:
    found = [box.label for box in rules.boxes if box.wants_five_alike]
    if not found:
        return []
    box, extra, texts = found[0], rules.extra_bonus, []
    if not rules.five_alike_box:
        return [
            tr("Once {box} is filled, five alike earns nothing extra, and is no joker.", box=box)
        ]
    if extra:
        texts.append(
            tr(
                "Once {box} holds points, each further five alike earns an extra bonus of {points},"
                " whichever box takes it. After a 0 there, it earns none.",
                box=box,
                points=extra,
            )
        )
    if rules.joker == "highest":
        texts.append(
            tr(
                "Once {box} holds points, five alike is a joker. After a 0 there, it is none.",
                box=box,
            )
        )
    elif rules.joker != "none":
        texts.append(
            tr("Once {box} is filled, with points or with 0, five alike is a joker.", box=box)
        )
    if rules.joker != "none":
        texts.append(tr(_JOKERS[rules.joker][rules.forced_order]))
    return texts
