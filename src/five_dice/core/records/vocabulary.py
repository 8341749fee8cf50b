"""The words that a round may hold, besides dice and boxes."""

from ..text import notation


def word_set(text: str) -> set[str]:
    return set(text.split())


EXAMPLE = "12344 keep 44, 44413 fours"
FACE_WORDS = ("one", "two", "three", "four", "five", "six")
GAME_NAMES = word_set("yahtzee yatzy yacht kniffel")
ROUND_WORDS = word_set("round r turn rd rnd runde")
KEEP_WORDS = set(notation.KEEP_WORDS) | word_set("keeping holds holding k h save saved saving")
AMOUNT_WORDS = set(notation.NO_DICE_WORDS) | word_set("all everything")
REROLL_WORDS = word_set("reroll rerolled rerolls rerolling rethrow rethrew")
THROW_WORDS = REROLL_WORDS | word_set("roll rolled rolls rolling threw throw throws throwing")
SCORE_WORDS = word_set("score scored scores scoring for worth")
# These may stand between the dice of one handful.
JOINING_WORDS = word_set("and a an the of my")
# Passed over. No word that turns a meaning round, such as "not", belongs here.
IDLE_WORDS = (
    THROW_WORDS
    | SCORE_WORDS
    | JOINING_WORDS
    | word_set(
        "as at in into on to under with from then next so again finally final first second third"
        " last got get gets getting gave gives giving made had was were is came ended up take took"
        " takes taking scratch scratched crossed out put wrote used chose picked entered i we it"
        " them that which dice die box category"
    )
)
