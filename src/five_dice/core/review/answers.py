"""What a review answers first: how much was luck, and whether choices cost the game."""

from ..coach.ties import CHANCE_TIE
from ..game.rules import wins
from ..text.phrases import points_text, tenths
from .game_review import Review
from .wording import amount, rough_percent, signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class Headline(TypedDict):
        text: str
        parts: list[list[str]]  # label and figure; all but the last add up to the last

    class LuckSplit(TypedDict):
        luck: str
        choices: str


_NEXT_TO_NOTHING = 0.01  # of chance, over a whole game


def _shares(review: Review) -> tuple[int, int, int, int, int, int]:
    """Start, luck, choices, not judged, spent, end: in tenths, rounded so that they add up."""
    scale, spent, unjudged = 1000, 0.0, 0.0
    if review.unit == "points":
        scale, spent = 10, review.spent
        unjudged = sum([d.lost for d in review.decisions if not d.verdict.judged])
    figures = (review.start, review.lost - spent - unjudged, unjudged, spent, review.end)
    start, choices, open_, well, end = (int(scale * figure + 0.5 + 1e-9) for figure in figures)
    return start, end - start + choices + open_ + well, choices, open_, well, end


def split(review: Review) -> "LuckSplit":
    _, luck, choices, unjudged, _, _ = _shares(review)
    return {"luck": signed(luck / 10), "choices": signed(-(choices + unjudged) / 10)}


def headline(review: Review) -> "Headline":
    start, luck, choices, unjudged, spent, end = (share / 10 for share in _shares(review))
    who, whose = ("You", "Your") if review.name is None else (review.name, review.name + "'s")
    you, your = ("you", "your") if review.name is None else (who, whose)
    if review.unit == "points":
        first = "Best play averages"
        opening, unit, measure = f"Best play averages {tenths(start)}.", "", ""
        verb, result = ("scored", str(review.total))
        if not review.sheet.full:
            verb, result = "can now expect", tenths(end)
        label, closing = f"{who} {verb}", f"{you} {verb} {result}"
    else:
        first = "Best play wins"
        opening = f"Best play reaches {review.target} in {tenths(start)}% of games."
        unit, measure = "%", " percentage points"
        label, result = "Your chance", tenths(end) + unit
        closing = "your chance is now " + result
        if review.sheet.full:
            closing = f"you {'won' if end else 'lost'}, with {review.total}"
    text = f"{opening} The dice {'took' if luck < 0 else 'gave'} {tenths(luck)}{measure},"
    parts = [[first, tenths(start) + unit], ["The dice", signed(luck)]]
    judged = review.first_judged_round
    some_judged = any(decision.verdict.judged for decision in review.decisions)
    if unjudged:
        text += f" moves not yet judged gave up {tenths(unjudged)},"
        early = f"Choices before round {judged}" if some_judged else "Your choices, not judged"
        parts.append([early, signed(-unjudged)])
    if choices or not unjudged:
        text += f" {your} {'later ' * (unjudged > 0)}choices cost {tenths(choices)},"
        later = f"Choices from round {judged}" if unjudged else f"{whose} choices"
        parts.append([later, signed(-choices)])
    if spent:
        text += f" {you} traded {tenths(spent)} for a better chance to win,"
        parts.append(["Traded to win more often", signed(-spent)])
    return {"text": f"{text} and so {closing}.", "parts": parts + [[label, result]]}


def rest_of_spent(review: Review, listed: float) -> str:
    """Why the moves listed as well spent add up to less than the headline's figure."""
    whole = tenths(_shares(review)[4] / 10)
    if not listed or tenths(listed) == whole:
        return ""
    return (
        f"These make {tenths(listed)} of the {whole} points traded."
        " The rest went in moves that were also mistakes, or in amounts too small to list."
    )


def outcome(review: Review) -> str:
    if not review.sheet.full:
        return f"{review.total} so far"
    if review.target is None:
        return points_text(review.total)
    result = "Won" if wins(review.total, review.target) else "Lost"
    return f"{result} with {review.total}, target {review.target}"


def answer(review: Review) -> str:
    """Whether choices cost the game; without a result to explain, what mattered more."""
    target = review.target
    if target is None or not review.sheet.full:
        return _what_mattered(review)
    sure = [
        d
        for d in review.decisions
        if d.verdict.threw_chance and d.verdict.best_chance >= 1 - CHANCE_TIE
    ]
    if sure and not wins(review.total, target):
        number = sure[0].position.sheet.round
        return f"Your choices cost you the game: you let a sure win go in round {number}."
    if review.start_chance is None:
        return _in_the_rounds_judged(review, target)
    if wins(review.total, target):
        if not review.mistakes():
            return "You won without a mistake."
        if review.chance_lost < _NEXT_TO_NOTHING:
            return "Your choices never put the win at much risk."
        if review.chance_lost >= review.start_chance / 2:
            return "The dice carried you: your choices put the win at great risk."
        return "You won, though your choices made it less likely."
    return _why_lost(review, target, review.start_chance)


def _why_lost(review: Review, target: int, start: float) -> str:
    if start <= 0:
        return f"No game can reach {target}, so neither dice nor choices are to blame."
    fine = review.luck >= 0  # the table beside the answer then shows that the dice gave
    if review.chance_lost < min(_NEXT_TO_NOTHING, start / 10):
        if fine:
            return (
                f"Your choices are not to blame. The dice were fine, but {target} needed more luck."
            )
        return "The dice cost you this game, not your choices."
    if review.chance_lost >= start / 2:
        why = ". The dice were fine" if fine else ": they hurt you more than the dice did"
        return f"Your choices probably cost you the game{why}."
    short = target - review.total
    if review.wasted >= short:
        return (
            f"Your choices may have cost you the game: you fell {short} short,"
            f" and they wasted {amount(review.wasted)} points."
        )
    if fine:
        return f"The dice were fine, but {target} needed more luck. Your choices mattered less."
    return "The dice cost you this game, more than your choices did."


def _in_the_rounds_judged(review: Review, target: int) -> str:
    """It speaks of them alone, since the earlier ones could turn the answer round."""
    judged = [decision.verdict for decision in review.decisions if decision.verdict.by_chance]
    if not judged:
        return ""
    since, start = f"From round {review.first_judged_round} on,", judged[0].best_chance
    if not review.mistakes():
        return f"{since} you made no mistake."
    if wins(review.total, target):
        if review.chance_lost < _NEXT_TO_NOTHING:
            return f"{since} your choices never put the win at much risk."
        return "You won, though your choices made it less likely."
    if start <= 0:
        return f"By round {review.first_judged_round}, the target was out of reach."
    if review.chance_lost >= start / 2:
        if review.luck >= 0:
            return f"{since} your choices lost much of your chance. The dice were fine."
        return f"{since} your choices hurt you more than the dice did."
    return f"{since} the dice hurt you more than your choices did."


def _what_mattered(review: Review) -> str:
    if review.unit == "chance":
        return f"Your chance of winning is now {rough_percent(review.end)}."
    if review.start_chance is None and review.target is not None:
        return ""
    if not review.mistakes():
        return "Not one mistake." if review.decisions else "No move has been made yet."
    if abs(review.luck) > review.wasted:
        return "The dice mattered more than the choices."
    return "The choices mattered more than the dice."


def method(review: Review) -> str:
    """Which rounds are judged, and by what."""
    target, first, last = review.target, review.first_judged_round, len(review.sheet.scores)
    if review.unit == "chance":
        return f"Every round is measured in chance of reaching {target}."
    if review.name is not None:
        return (
            "A match is reviewed in points. In the last round, a move that was best for beating"
            " the others is never blamed."
        )
    if target is None:
        return "Every round is measured in points given up."
    measure = f"by the chance of reaching {target}, and by points where the game is all but decided"
    if first == 1:
        return f"Every round is judged {measure}."
    unknown = "Points given up there may have been worth it."
    if first > last:
        return f"No round has a verdict: its chances are not worked out. {unknown}"
    judged = f"Round {last} is" if first == last else f"Rounds {first} to {last} are"
    return (
        f"{judged} judged {measure}. Earlier rounds have no verdict:"
        f" their chances take far longer to work out. {unknown}"
    )
