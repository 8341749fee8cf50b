"""Why one move is worth more points than another.

The three parts add up to the whole difference, so the largest always favours the better move.
A reason is a claim about that part, the evidence for it on this sheet, and, where the other
move has much to offer too, a concession.
"""

from ..game.dice import DICE
from ..game.outcomes import box_outcomes
from ..text.phrases import amount, rough_percent, sentence, two_percents
from . import needs
from .outlook import Outlook, largest

_WORTH_CONCEDING = 0.4  # of the leading part
_LEAST_CONCEDED = 1.0
_OFTEN_ENOUGH = 0.02  # to be called an aim
_NEARLY_ALWAYS = 1 - 1e-9
_ALSO = ("what it scores now", "its help to the bonus", "the boxes that it saves")


def in_points(better: Outlook, worse: Outlook) -> str:
    parts = _parts(better, worse)
    lead, against = largest(parts), largest([-part for part in parts])
    conceding = -parts[against] >= max(_LEAST_CONCEDED, _WORTH_CONCEDING * parts[lead])
    claim, evidence = _LEADS[lead](better, worse, better.name, not conceding)
    if not conceding:
        return " ".join([sentence(clause) for clause in (claim, evidence) if clause])
    opening = "that"
    if parts[lead] + parts[against] < 0.1 <= parts[3 - lead - against]:
        opening = f"with {_ALSO[3 - lead - against]}, that"
    concession = f"{opening} outweighs {_conceded(against, better, worse)}"
    return sentence(claim + (evidence and ": " + evidence)) + " " + sentence(concession)


def in_brief(better: Outlook, worse: Outlook) -> str:
    """One sentence, for when both moves have just been named."""
    claim, evidence = _LEADS[largest(_parts(better, worse))](better, worse, "it", False)
    return sentence(claim + (evidence and ": " + evidence))


def _parts(better: Outlook, worse: Outlook) -> list[float]:
    parts = better.less(worse)
    return [parts["now"], parts["bonus"], parts["later"]]


def _more(gain: float) -> str:
    return amount(max(gain, 0.1))


def _label(outlook: Outlook, number: int) -> str:
    return outlook.position.sheet.rules.boxes[number].label


def _gains(ours: list[float], theirs: list[float]) -> list[float]:
    return [figure - theirs[number] for number, figure in enumerate(ours)]


def _now(better: Outlook, worse: Outlook, it: str, in_full: bool) -> tuple[str, str]:
    ours, theirs, gain = amount(better.now), amount(worse.now), _more(better.now - worse.now)
    if better.number is not None and worse.number is not None:
        return f"{it} scores {ours} now, against {theirs} in {_label(worse, worse.number)}", ""
    if better.number is not None and ours != theirs:
        return f"{it} scores a sure {ours}, while {worse.name} averages {theirs} this round", ""
    claim = f"{it} averages {gain} more this round" + (f" than {worse.name}" if in_full else "")
    return claim, "" if better.number is not None else _aim(better, worse, in_full)


def _aim(better: Outlook, worse: Outlook, in_full: bool) -> str:
    """The box in which a keep gains the most."""
    if len(worse.move.keep or ()) == DICE:
        return "a throw was left unused"
    number = largest(_gains(better.scored, worse.scored))
    rules, ours, theirs = better.position.sheet.rules, better.made[number], worse.made[number]
    box = rules.boxes[number]
    can_miss = not box.face and box_outcomes(rules)[number][0][0] == 0
    if can_miss and ours > theirs + 0.002 and ours >= _OFTEN_ENOUGH / 10:
        if ours > _NEARLY_ALWAYS:
            return f"it makes sure of {box.label}"
        if not in_full or theirs < 0.001:
            return f"it makes {box.label} {rough_percent(ours)} of the time"
        return "it makes {} {} of the time, against {}".format(
            box.label, *two_percents(ours, theirs)
        )
    if ours < _OFTEN_ENOUGH:
        return ""
    if worse.used[number] > better.used[number] / 2:
        means = [side.scored[number] / side.used[number] for side in (better, worse)]
        if means[0] > means[1] + 0.05:
            more = f"{box.face}s" if box.face else "points"
            return f"it brings more {more}" + ("" if box.face else f" in {box.label}")
    return f"it plays for {box.label}" if better.used[number] > worse.used[number] else ""


def _later(better: Outlook, worse: Outlook, it: str, in_full: bool) -> tuple[str, str]:
    gain = _more(better.later - worse.later)
    if better.number is not None and worse.number is not None:
        saved, spent = _label(worse, worse.number), _label(better, better.number)
        return f"{it} saves {saved}, which is worth {gain} more than {spent} in later rounds", ""
    claim = f"{it} leaves boxes worth {gain} more for later"
    number = _saved(better, worse)
    if number is None:
        return claim, ""
    label, ours, theirs = _label(worse, number), better.used[number], worse.used[number]
    if in_full:
        how = "" if theirs > _NEARLY_ALWAYS else "usually " if theirs > 0.5 else "more often "
        return claim, f"{worse.name} {how}uses up {label}"
    how = "" if ours < 1 - _NEARLY_ALWAYS else "usually " if ours < 0.5 < theirs else "more often "
    return claim, f"it {how}saves {label}"


def _saved(saver: Outlook, spender: Outlook) -> int | None:
    """The box that most accounts for `saver` leaving more for later."""
    usual = sum(saver.for_later)
    losses = [
        (often - saver.used[number]) * (usual - spender.for_later[number] / often)
        if often > saver.used[number] + _OFTEN_ENOUGH
        else 0.0
        for number, often in enumerate(spender.used)
    ]
    return largest(losses) if max(losses) > 0 else None


def _bonus(better: Outlook, worse: Outlook, it: str, in_full: bool) -> tuple[str, str]:
    sheet = better.position.sheet
    step, numbers = needs.next_step(sheet), needs.open_upper(sheet)
    gain = _more(better.bonus - worse.bonus)
    claim = f"{it} is worth {gain} more towards the bonus" + (f" than {worse.name}" * in_full)
    if step is None:
        return claim, ""
    if better.after is not None and better.after.bonus_points > sheet.bonus_points:
        earned = better.after.bonus_points
        if worse.after is None or worse.after.bonus_points < earned:
            what = f"raises the bonus to {earned}"
            if not sheet.bonus_earned:
                what = f"earns the {earned}-point bonus"
            risk = "throws it away" if _ends_bonus(worse) else "leaves it to luck"
            return f"{it} {what} at once", f"{worse.name} {risk}" * in_full
    gains = _gains(better.for_bonus, worse.for_bonus)
    number = numbers[largest([gains[number] for number in numbers])]
    if _ends_bonus(worse):
        name = needs.bonus_name(sheet, step[1])
        claim = f"{it} keeps {name} alive" + (f", and {worse.name} ends all hope of it" * in_full)
        number = worse.endings[0][0]
    return claim, _bonus_evidence(better, worse, number)


def _ends_bonus(outlook: Outlook) -> bool:
    after = outlook.after
    if after is None or after.bonus_points > outlook.position.sheet.bonus_points:
        return False
    return needs.next_step(after) is None


def _bonus_evidence(better: Outlook, worse: Outlook, number: int) -> str:
    sheet, label = better.position.sheet, _label(better, number)
    if better.after is not None and better.number == number and needs.next_step(better.after):
        return f"you then need only {needs.way_to_bonus(better.after)}"
    count = needs.count_for_bonus(sheet, number)
    if count:
        return count
    if worse.after is not None and worse.number == number and needs.next_step(worse.after):
        points = worse.after.scores[number]
        return f"after {points} in {label}, you need {needs.way_to_bonus(worse.after)}"
    if len(needs.open_upper(sheet)) > 2 and worse.after is None:
        if -worse.for_bonus[number] > abs(better.for_bonus[number]):
            return f"it is less likely to waste {label} on a low score"
        if better.after is None and better.for_bonus[number] > 0:
            return f"it has the better shot at a good score in {label}"
    return f"the bonus takes {needs.way_to_bonus(sheet)}"


def _conceded(part: int, better: Outlook, worse: Outlook) -> str:
    if part == 0:
        verb = "averages" if worse.number is None else "scores"
        return f"the {amount(worse.now - better.now)} more that {worse.name} {verb} now"
    if part == 1:
        return f"what {worse.name} does for the bonus"
    number = _saved(worse, better)
    if number is not None and better.used[number] > 0.5 > worse.used[number]:
        return f"saving {_label(better, number)} by {worse.name}"
    return f"the better boxes that {worse.name} leaves open"


_LEADS = (_now, _bonus, _later)
