"""Why one move is worth more points than another.

The three parts add up to the whole difference, so the largest always favours the better move.
A reason claims that part, gives the evidence for it, and concedes what the other move had.
"""

from ..game.dice import DICE
from . import evidence, needs
from .bonus_evidence import bonus_count, bonus_need
from .outlook import Outlook, largest
from .wording import amount, first_that_fits

NOW, BONUS, LATER = range(3)
_WORTH_A_MENTION = 0.35  # of the leading part
_WORTH_A_COUNT = 0.15
_LEAST_MENTIONED = 1.0
_WHERE = ("this round", "in bonus", "in open boxes")


def in_points(better: Outlook, worse: Outlook) -> str:
    parts = _parts(better, worse)
    lead, against = largest(parts), largest([-part for part in parts])
    claim, proof = _claim(lead, better, worse), _proof(parts, better, worse)
    least = max(_LEAST_MENTIONED, _WORTH_A_MENTION * parts[lead])
    second = largest([-1e9 if part == lead else parts[part] for part in range(3)])
    decisive = lead == BONUS and (_earns(better, worse) or _ends_bonus(worse))
    if _earns(worse, better):
        proof = _bonus_can_wait(better, worse)
    if -parts[against] >= least and not decisive:
        # The figures shown must add up in the better move's favour.
        needed = parts[lead] + parts[against] < 0.1 and parts[second] >= 0.05
        if needed or parts[second] >= least:
            claim += f", plus {amount(parts[second])} {_WHERE[second]}"
        claim += ", but " + _price(against, -parts[against], better, worse)
    elif not proof and parts[second] >= least:
        proof = "it also " + _briefly(second, better, worse)
    first_half = proof.split(", and " if proof.startswith("it plays") else ", so ")[0]
    return first_that_fits((claim, proof), (claim, first_half))


def in_brief(better: Outlook, worse: Outlook) -> str:
    """One clause, for when both moves have just been named."""
    parts = _parts(better, worse)
    lead = largest(parts)
    if _earns(better, worse):
        return "it " + _briefly(BONUS, better, worse)
    if _earns(worse, better):
        return _bonus_can_wait(better, worse)
    plain, proof = _plain_proof(parts, better, worse), _proof(parts, better, worse)
    if plain or (proof and lead != BONUS):
        return proof
    helps = lead != BONUS and parts[BONUS] >= max(_LEAST_MENTIONED, _WORTH_A_MENTION * parts[lead])
    more = ", and helps the bonus" if helps else proof and ": " + proof
    return "it " + _briefly(lead, better, worse) + more


def _bonus_can_wait(better: Outlook, worse: Outlook) -> str:
    """For a worse move that earns a bonus at once."""
    now = f"{worse.name} earns {'more' if better.position.sheet.bonus_earned else 'the'} bonus now"
    if _ends_bonus(better):
        return f"{now}, but at too high a price"
    return f"{now}, but that can wait"


def _parts(better: Outlook, worse: Outlook) -> list[float]:
    parts = better.less(worse)
    return [parts["now"], parts["bonus"], parts["later"]]


def _more(gain: float) -> str:
    figure = amount(max(gain, 0.1))
    return f"{figure} more point{'s' * (figure != '1')}"


def _claim(lead: int, better: Outlook, worse: Outlook) -> str:
    it, other, gain = better.name, worse.name, _more(_parts(better, worse)[lead])
    if lead == BONUS:
        sheet = better.position.sheet
        step = needs.next_step(sheet)
        if _earns(better, worse):
            risk = "throws that away" if _ends_bonus(worse) else "leaves that to luck"
            return f"{it} {_briefly(lead, better, worse)}, and {other} {risk}"
        if step and _ends_bonus(worse):
            return f"{it} keeps {needs.bonus_name(sheet, step[1])} alive, and {other} loses it"
        return f"{it} is worth {gain} towards the bonus than {other}"
    boxes = better.number is not None and worse.number is not None
    if lead == LATER and boxes:
        saved, spent = worse.label(worse.endings[0][0]), better.label(better.endings[0][0])
        return f"{it} leaves {saved} open, a box worth {gain} than {spent}"
    if lead == LATER:
        return f"{it} leaves open boxes worth {gain} than {other}"
    ours, theirs = amount(better.now), amount(worse.now)
    if boxes:
        return f"{it} scores {ours} now, against {theirs} in {worse.label(worse.endings[0][0])}"
    if better.number is not None and ours != theirs:
        return f"{it} scores a sure {ours}, against an average of {theirs} for {other}"
    return f"{it} averages {gain} this round than {other}"


def _briefly(part: int, better: Outlook, worse: Outlook) -> str:
    """What follows "it"."""
    if part == NOW:
        sure = better.number is not None and worse.number is not None
        return f"{'scores' if sure else 'averages'} {_more(better.now - worse.now)} this round"
    if part == LATER:
        if worse.number is not None and not better.used[worse.number]:
            return f"saves {worse.label(worse.number)} for later"
        return "leaves better boxes for later"
    if better.after is not None and _earns(better, worse):
        earned = better.after.bonus_points
        stepping = better.position.sheet.bonus_earned
        return f"raises the bonus to {earned}" if stepping else f"earns the {earned}-point bonus"
    return "keeps the bonus alive" if _ends_bonus(worse) else "does more for the bonus"


def _proof(parts: list[float], better: Outlook, worse: Outlook) -> str:
    lead = largest(parts)
    if _earns(better, worse):
        return "" if lead == BONUS else "it also " + _briefly(BONUS, better, worse)
    plain = _plain_proof(parts, better, worse)
    if plain:
        return plain
    if lead == BONUS:
        return bonus_need(better, worse)
    if lead == LATER and None in (better.number, worse.number):
        return evidence.saving(better, worse)
    return evidence.aim(better, worse) if better.number is None else ""


def _plain_proof(parts: list[float], better: Outlook, worse: Outlook) -> str:
    """Evidence that speaks for itself, whichever part leads."""
    if parts[BONUS] >= min(max(parts), max(_LEAST_MENTIONED, _WORTH_A_COUNT * max(parts))):
        count = bonus_count(better, worse)
        if count:
            return count
    if len(worse.move.keep or ()) == DICE:
        return "keeping all five spends a roll for nothing"
    return (
        evidence.free_roll(better, worse)
        or evidence.spare_dice(better, worse)
        or evidence.open_face(better, worse)
    )


def _price(part: int, points: float, better: Outlook, worse: Outlook) -> str:
    """What follows "but"."""
    less = amount(points)
    if part == NOW:
        sure = better.number is not None and worse.number is not None
        return f"{'scores' if sure else 'averages'} {less} less now"
    if part == BONUS:
        return f"costs {less} in bonus"
    return f"leaves open boxes worth {less} less"


def _earns(better: Outlook, worse: Outlook) -> bool:
    """Whether the better move reaches a bonus at once, and the other does not."""
    theirs = (worse.after or worse.position.sheet).bonus_points
    return better.after is not None and better.after.bonus_points > theirs


def _ends_bonus(outlook: Outlook) -> bool:
    sheet, after = outlook.position.sheet, outlook.after
    if after is None or after.bonus_points > sheet.bonus_points or not needs.next_step(sheet):
        return False
    return needs.next_step(after) is None
