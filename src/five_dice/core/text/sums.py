"""The sums and bonuses that people write under a sheet or a record. They are only checked."""

from ..errors import InputError
from ..game.sheet import Sheet
from .words import listed

EXTRA = "extra bonus"
_NAMES = {
    "total": "total totalscore finalscore finaltotal grandtotal gametotal score sum result final"
    " totalpoints points runningtotal endscore myscore totals overall gesamt summe endsumme"
    " punkte puntos po\u00e4ng summa",
    "bonus": "bonus upperbonus topbonus sectionbonus uppersectionbonus bonuspoints",
    "upper": "upper uppertotal uppersection uppersum upperscore uppersubtotal uppersectiontotal"
    " totalupper totalofuppersection top toptotal",
    "lower": "lower lowertotal lowersection lowersum lowerscore lowersubtotal lowersectiontotal"
    " totallower totaloflowersection bottom bottomtotal",
    "subtotal": "subtotal",
    EXTRA: "extrabonus extrabonuses extra extras yahtzeebonus yahtzeebonuses bonusyahtzee"
    " bonusyahtzees yatzybonus kniffelbonus",
}
SUM_NAMED = {name: kind for kind, names in _NAMES.items() for name in names.split()}
POINT_WORDS = ("points", "point", "pts", "pt", "p", "punkte", "punkt", "puntos", "po\u00e4ng")


def sums_of(sheet: Sheet, kind: str) -> list[int]:
    """What may stand under this name. Score cards differ on where they add the bonuses."""
    extra = sheet.extra_bonuses * sheet.rules.extra_bonus
    upper = [sheet.upper_total, sheet.upper_total + sheet.bonus_points]
    lower = [sheet.total - upper[1] - extra, sheet.total - upper[1]]
    return {
        "total": [sheet.total],
        "bonus": [sheet.bonus_points],
        "upper": upper,
        "lower": lower,
        "subtotal": upper + lower + [upper[0] + lower[0], sheet.total],
        EXTRA: [extra, sheet.extra_bonuses],
    }[kind]


def check_sum(sheet: Sheet, kind: str, stated: int, parts: str) -> None:
    """`parts` is what adds up: "rounds" or "boxes"."""
    right = sums_of(sheet, kind)
    if stated in right:
        return
    if kind == "bonus":
        cause = f"the upper boxes add up to {sheet.upper_total}, so the bonus is {right[0]}"
    elif kind == EXTRA:
        cause = f"the extra bonuses come to {right[0]}"
    elif kind == "subtotal":
        cause = f"the sections add up to {listed([str(right[0]), str(right[2])])}"
    else:
        cause = f"the {parts if kind == 'total' else kind + ' boxes'} add up to {right[0]}"
    raise InputError(f"{cause}, not {stated}")
