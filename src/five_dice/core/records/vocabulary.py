"""The words that a typed game may hold, besides dice and the names of boxes."""

from ..text import notation
from ..text.other_languages import BOX_NAMES, HOLD_AFTER_DICE, spellings
from ..text.sums import POINT_WORDS


def word_set(text: str) -> set[str]:
    return set(spellings(text))


GAME_NAMES = word_set("yahtzee yatzy yacht kniffel")
FACE_WORDS = ("one", "two", "three", "four", "five", "six")
PLURALS = ("ones", "twos", "threes", "fours", "fives", "sixes")
FACE_NAMED = {
    word: at + 1 for at, box in enumerate(PLURALS) for word in spellings(f"{box} {BOX_NAMES[box]}")
}
COUNTS = {"both": 2, "pair": 2, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
LAST = 99  # the number of a throw that is only known not to be the first
ORDINALS = {"first": 1, "initial": 1, "second": 2, "third": 3, "fourth": 4}
ORDINALS.update({"last": LAST, "final": LAST, "ended": LAST})
ORDINAL_ENDINGS = word_set("st nd rd th")
ROUND_WORDS = word_set("round r turn rd rnd runde move zug tour ronda turno runda omgång")
KEEP_WORDS = notation.HOLD_WORDS | word_set("keeping holds holding k h save saved saving")
KEEP_LAST_WORDS = word_set(HOLD_AFTER_DICE)
NONE_WORDS = notation.NO_DICE_WORDS
ALL_WORDS = word_set("all everything alle alles todos todo alla allt")
REROLL_WORDS = word_set("reroll rerolled rerolls rerolling rethrow rethrew")
THROW_WORDS = REROLL_WORDS | word_set(
    "roll rolled rolls rolling threw throw throws throwing wurf try attempt tirada kast slag"
)
ZERO_WORDS = word_set("x zero")
SCRATCH_WORDS = word_set(
    "scratch scratched crossed gestrichen streiche streichen tachado tachada tacho tachar"
    " struken struket strukna stryk stryker"
)
NOTE_WORDS = word_set("note notes comment comments remarks notiz nota notas anteckning")
SUM_WORDS = word_set("total running sum bonus extra upper yahtzee joker plus")
# These may stand between the dice of one handful.
JOINING_WORDS = word_set("and a an the of my und die y los och")
# Passed over. No word that turns a meaning round, such as "not", belongs here.
IDLE_WORDS = (
    THROW_WORDS
    | JOINING_WORDS
    | SCRATCH_WORDS
    | set(ORDINALS)
    | word_set(
        "score scored scores scoring for worth as at in into on to under with from then next so"
        " again finally got get gets getting gave gives giving made had was were is came up take"
        " took takes taking out put wrote used chose picked entered i we"
        " it them that which dice box category für en por på för"
    )
)
ROUND_TALK = IDLE_WORDS | KEEP_WORDS | ROUND_WORDS | NONE_WORDS | ALL_WORDS | ZERO_WORDS
ROUND_TALK |= ORDINAL_ENDINGS | set(POINT_WORDS)

_MONTHS = (
    "january february march april may june july august september october november december"
    " januar februar märz april mai juni juli august september oktober november dezember"
    " enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
    " januari februari mars april maj juni juli augusti september oktober november december"
)
_DAYS = "monday tuesday wednesday thursday friday saturday sunday"
MONTHS = {name[:n]: at % 12 + 1 for at, name in enumerate(_MONTHS.split()) for n in (3, 4, 10)}
WEEKDAYS = {name[:n] for name in _DAYS.split() for n in (3, 9)}
WEEKDAYS |= word_set("montag dienstag mittwoch donnerstag freitag samstag sonntag")
