"""The built-in names that are shown in the player's language. What is stored holds the English."""

from ..language import NC_, trc

# By the id of the box, so that a label which was typed for another box stays as it is.
_BOXES = (
    NC_("box ones", "Ones"),
    NC_("box ones", "Aces"),
    NC_("box twos", "Twos"),
    NC_("box threes", "Threes"),
    NC_("box fours", "Fours"),
    NC_("box fives", "Fives"),
    NC_("box sixes", "Sixes"),
    NC_("box one-pair", "One pair"),
    NC_("box two-pairs", "Two pairs"),
    NC_("box three-of-a-kind", "Three of a kind"),
    NC_("box four-of-a-kind", "Four of a kind"),
    NC_("box five-of-a-kind", "Five of a kind"),
    NC_("box full-house", "Full house"),
    NC_("box small-run", "Small run"),
    NC_("box large-run", "Large run"),
    NC_("box small-run", "Small straight"),
    NC_("box large-run", "Large straight"),
    NC_("box small-run", "Little straight"),
    NC_("box large-run", "Big straight"),
    NC_("box chance", "Chance"),
    NC_("box chance", "Choice"),
    NC_("box new-box", "New box"),
)
_RULES = (
    NC_("rules", "Classic"),
    NC_("rules", "Yahtzee, free joker"),
    NC_("rules", "Yatzy, forced order"),
    NC_("rules", "Kniffel, no joker"),
    NC_("rules", "Forced Yatzy, bonus at 63"),
    NC_("rules", "House rules"),
)
GERMAN_SHEET = "Kniffel"  # a sheet with this box keeps its Chance, which is German too


def box_label(box_id: str, stored: str) -> str:
    return trc("box " + box_id, stored) if stored in _BOXES else stored


def rules_name(stored: str) -> str:
    return trc("rules", stored) if stored in _RULES else stored
