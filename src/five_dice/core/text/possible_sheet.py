"""Checks that a game can lead to the scores that someone has given."""

from ..errors import InputError
from ..game.dice import DICE, FACES
from ..game.outcomes import possible_scores
from ..game.rules import Rules
from ..game.sheet import Sheet
from .words import listed


def checked_sheet(rules: Rules, entries: dict[int, int], extras: int = 0) -> Sheet:
    """The sheet with these points under these box numbers, if a game can lead to it."""
    five_alike_filled = any(1 << number == rules.five_alike_box for number in entries)
    joker = five_alike_filled and rules.joker != "none"
    sheet = Sheet.empty(rules)
    could_be_extra = []
    for number in sorted(entries):
        box, points = rules.boxes[number], entries[number]
        possible = possible_scores(rules, number, joker)
        if points not in possible:
            raise InputError(f"{box.label} cannot hold {points}; it pays {_pays_text(possible)}")
        earns = extras > 0 and _could_earn_extra(rules, entries, number)
        if earns:
            could_be_extra.append(number)
        sheet = sheet.written(number, points, 1 if earns and len(could_be_extra) <= extras else 0)
    if extras and not rules.extra_bonus:
        raise InputError(f"{rules.name} has no extra bonus; leave it off the sheet")
    if extras and not sheet.earns_extra:
        raise InputError("an extra bonus needs points in Five of a kind; add that box")
    if extras > len(could_be_extra):
        most = len(could_be_extra)
        raise InputError(
            f"Extra bonuses cannot be {extras}: it is a count, and the filled boxes allow {most}"
        )
    return sheet


def _could_earn_extra(rules: Rules, entries: dict[int, int], number: int) -> bool:
    """Whether five alike can have filled this box after Five of a kind: next, or last of all."""
    soonest = latest = Sheet.empty(rules)
    for other in entries:
        if other != number:
            latest = latest.written(other, entries[other])
            if 1 << other == rules.five_alike_box:
                soonest = soonest.written(other, entries[other])
    return soonest.earns_extra and any(
        (number, entries[number]) in sheet.options((face,) * DICE)
        for sheet in (soonest, latest)
        for face in FACES
    )


def _pays_text(scores: list[int]) -> str:
    if len(scores) > 7 and scores[-1] - scores[1] == len(scores) - 2:
        low = f"{scores[0]}, or {scores[1]}" if scores[1] > scores[0] + 1 else str(scores[0])
        return f"{low} to {scores[-1]}"
    return listed([str(score) for score in scores], "or")
