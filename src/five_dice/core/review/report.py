"""A review in words and figures, the same for the page, the terminal and the command."""

from ..coach.endgame import ENDGAME_ROUNDS
from ..game.dice import spell
from ..game.position import Position
from ..game.rules import wins
from ..text.board_view import describe_sheet
from ..text.phrases import move_text, percent, rolls_text, tenths
from .game_review import NEAR_TIE_POINTS, Decision, Review, Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

EXPLAINED_AT_ONCE = 5
TERMS = (
    "A pattern's odds are for going all out for it. A box's worth later includes its use as a"
    " place for a bad throw."
)


def _tenths(count: int) -> str:
    return tenths(count / 10)


def _signed(value: float) -> str:
    text = tenths(value)
    return text if text == "0.0" else ("\u2212" if value < 0 else "+") + text


def headline(review: Review) -> "dict[str, Any]":
    """Rounded to tenths, with luck as the remainder, so that what is shown adds up too."""
    in_points = review.unit == "points"
    scale, unit = (10, "") if in_points else (1000, "%")
    spent = round(review.spent * scale) if in_points else 0
    start, end = round(review.start * scale), round(review.end * scale)
    lost = round(review.lost * scale) - spent
    luck = end - start + lost + spent
    if in_points:
        opening, measure = f"Best play averages {_tenths(start)}.", ""
        label, result = "You scored", str(review.total)
        if not review.sheet.full:
            label, result = "You can now expect", _tenths(end)
        closing = f"{label.lower()} {result}"
    else:
        opening = f"Best play reaches {review.target} in {_tenths(start)}% of games."
        label, result, measure = "Your chance", _tenths(end) + unit, " percentage points"
        closing = "your chance is now " + result
        if review.sheet.full:
            closing = f"you {'won' if end else 'lost'}, with {review.total}"
    text = f"{opening} The dice {'took' if luck < 0 else 'gave'} {_tenths(luck)}{measure},"
    text += f" your choices cost {_tenths(lost)},"
    parts = [
        ["Best play", _tenths(start) + unit],
        ["The dice", _signed(luck / 10)],
        ["Your choices", _signed(-lost / 10)],
    ]
    if spent:
        text += f" you spent {_tenths(spent)} on the target,"
        parts.append(["Spent on the target", _signed(-spent / 10)])
    return {"text": f"{text} and so {closing}.", "parts": parts + [[label, result]]}


def method(review: Review) -> str:
    if review.unit == "chance":
        return f"Every round is measured in chance of reaching {review.target}."
    if review.target is None:
        return "Every round is measured in points given up."
    last = len(review.sheet.scores) - ENDGAME_ROUNDS
    earlier = f"Rounds 1 to {last} are measured in points given up. " if last > 0 else ""
    return (
        f"{earlier}While the game is undecided, the last two rounds are judged by the chance"
        f" of reaching {review.target}."
    )


def cost_text(verdict: Verdict, in_points: bool = True) -> str:
    wasted = verdict.points_lost - verdict.spent
    if verdict.threw_chance:
        best, yours = percent(verdict.best_chance), percent(verdict.chance)
        points = f", and {tenths(wasted)} points lost" if in_points and wasted >= 0.05 else ""
        return f"Chance of winning down from {best} to {yours}{points}"
    if in_points and verdict.mistake:
        return f"{tenths(wasted)} points lost"
    if in_points and verdict.spent >= NEAR_TIE_POINTS:
        return f"Right: {tenths(verdict.spent)} points spent on the target"
    is_best = verdict.move == verdict.best or (wasted < 0.0001 and verdict.chance_lost < 1e-6)
    return "Best move" if is_best else "As good as the best"


def describe_position(position: Position) -> "dict[str, Any]":
    view = describe_sheet(position.sheet, position.pays())
    view["dice"] = position.dice
    view["rolls_left"] = position.rolls_left
    return view


def describe_verdict(verdict: Verdict, in_points: bool = True) -> "dict[str, Any]":
    return {
        "yours": move_text(verdict.position, verdict.move),
        "best": move_text(verdict.position, verdict.best),
        "cost": cost_text(verdict, in_points),
        "mistake": verdict.mistake if in_points else verdict.threw_chance,
    }


def _line(review: Review, number: int) -> "dict[str, Any]":
    decision = review.decisions[number]
    position = decision.position
    line = describe_verdict(decision.verdict, review.unit == "points")
    line["number"], line["dice"], line["lost"] = number, position.dice, decision.lost
    line["title"] = f"Round {position.sheet.round}, {rolls_text(position.rolls_left)}"
    return line


def card(review: Review, number: int) -> "dict[str, Any]":
    """One decision in full. Its reason takes some working out, so cards are made on demand."""
    decision = review.decisions[number]
    view = _line(review, number)
    view["position"] = describe_position(decision.position)
    view["reason"] = decision.verdict.reason()
    aim = f"to reach {review.target}" if decision.verdict.by_chance else "for the most points"
    view["goal"] = f"Total {decision.position.sheet.total}. Play {aim}."
    return view


def _rounds(review: Review) -> list[str]:
    """The chart as text: a line for each round."""
    by_round: list[list[Decision]] = [[] for _ in review.sheet.scores]
    for decision in review.decisions:
        by_round[decision.position.sheet.round - 1].append(decision)
    scale, measure = (1, "expected total") if review.unit == "points" else (100, "chance")
    lines = []
    for number, decisions in enumerate(by_round):
        if decisions:
            luck = _signed(scale * sum([d.luck for d in decisions]))
            lost = _signed(-scale * sum([d.lost for d in decisions]))
            value = tenths(scale * decisions[-1].value) + ("" if scale == 1 else "%")
            lines.append(f"Round {number + 1}: dice {luck}, choices {lost}, {measure} {value}.")
    return lines


def report(review: Review, explained: int = EXPLAINED_AT_ONCE) -> "dict[str, Any]":
    mistakes = [review.decisions.index(decision) for decision in review.mistakes()]
    steps = [
        {
            "round": decision.position.sheet.round,
            "thrown": decision.value + decision.lost,
            "chosen": decision.value,
            "mistake": decision.mistake,
        }
        for decision in review.decisions
    ]
    spent = [
        number
        for number, d in enumerate(review.decisions)
        if review.unit == "points" and d.verdict.spent >= NEAR_TIE_POINTS and not d.mistake
    ]
    outcome = ""
    if review.target is not None and review.sheet.full:
        outcome = (
            f"{'Won' if wins(review.total, review.target) else 'Lost'}, target {review.target}"
        )
    return {
        "headline": headline(review),
        "outcome": outcome,
        "method": method(review),
        "chart": {
            "start": review.start,
            "target": review.target,
            "steps": steps,
            "text": _rounds(review),
        },
        "mistakes": mistakes,
        "cards": [card(review, number) for number in mistakes[:explained]],
        "spent": [card(review, number) for number in spent],
        "terms": TERMS,
        "decisions": [_line(review, number) for number in range(len(review.decisions))],
    }


def card_lines(view: "dict[str, Any]") -> list[str]:
    """A card as plain text."""
    lines = [
        f"{view['title']}, dice {spell(view['dice'])}: {view['cost']}",
        "Sheet: " + sheet_text(view["position"]),
        f"You: {view['yours']}. {view['reason'][0]}",
    ]
    return lines + [f"Best: {view['best']}. {reason}" for reason in view["reason"][1:]]


def sheet_text(position: "dict[str, Any]") -> str:
    filled = [f"{box['label']} {box['points']}" for box in position["boxes"] if box["filled"]]
    open_ = [box["label"] for box in position["boxes"] if not box["filled"]]
    if not filled:
        return "empty"
    for name, key in (("bonus", "bonus_points"), ("extra bonuses", "extra_points")):
        if position[key]:
            filled.append(f"{name} {position[key]}")
    return f"{', '.join(filled)}; total {position['total']}; open: {', '.join(open_)}"


def decision_line(view: "dict[str, Any]") -> str:
    better = f" (best: {view['best']})" if view["mistake"] else ""
    return f"{view['title']}, dice {spell(view['dice'])}: {view['yours']}. {view['cost']}{better}"
