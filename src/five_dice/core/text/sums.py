"""The sums and bonuses that people write under a sheet or a record. They are only checked."""

from ..errors import InputError
from ..game.sheet import Sheet
from ..language import tr
from .other_languages import spellings

EXTRA = "extra bonus"
_NAMES = {
    "total": "total totalscore finalscore finaltotal grandtotal gametotal score sum result final"
    " totalpoints points runningtotal endscore myscore totals overall gesamt summe endsumme"
    " punkte puntos poäng summa suma totalt gesamtsumme",
    "bonus": "bonus upperbonus topbonus sectionbonus uppersectionbonus bonuspoints",
    "upper": "upper uppertotal uppersection uppersum upperscore uppersubtotal uppersectiontotal"
    " totalupper totalofuppersection top toptotal",
    "lower": "lower lowertotal lowersection lowersum lowerscore lowersubtotal lowersectiontotal"
    " totallower totaloflowersection bottom bottomtotal",
    "subtotal": "subtotal",
    EXTRA: "extrabonus extrabonuses extra extras yahtzeebonus yahtzeebonuses bonusyahtzee"
    " bonusyahtzees yatzybonus kniffelbonus",
}
SUM_NAMED = {name: kind for kind, names in _NAMES.items() for name in spellings(names)}
POINT_WORDS = spellings("points point pts pt p punkte punkt puntos punto poäng")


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


def check_sum(sheet: Sheet, kind: str, stated: int, of_rounds: bool) -> None:
    """Only a record, which is made `of_rounds`, is typed on a page."""
    right = sums_of(sheet, kind)
    if stated in right:
        return
    if kind == "bonus":
        message = tr("the upper boxes add up to {upper}, so the bonus is {points}, not {typed}")
    elif kind == EXTRA:
        message = tr("the extra bonuses come to {points}, not {typed}")
    elif kind == "upper":
        message = tr("the upper boxes add up to {points}, not {typed}")
    elif kind == "lower":
        message = tr("the lower boxes add up to {points}, not {typed}")
    elif kind == "subtotal":
        message = tr("the sections add up to {upper} and {lower}, not {typed}")
    elif of_rounds:
        message = tr("the rounds add up to {points}, not {typed}")
    else:
        message = "the boxes add up to {points}, not {typed}"
    upper, lower = sheet.upper_total, sums_of(sheet, "lower")[0]
    raise InputError(message.format(points=right[0], typed=stated, upper=upper, lower=lower))
