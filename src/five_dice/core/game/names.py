"""The built-in names that are shown in the player's language. What is stored holds the English."""

from ..language import NC_, trc

_BOXES = (
    NC_("box", "Ones"),
    NC_("box", "Aces"),
    NC_("box", "Twos"),
    NC_("box", "Threes"),
    NC_("box", "Fours"),
    NC_("box", "Fives"),
    NC_("box", "Sixes"),
    NC_("box", "One pair"),
    NC_("box", "Two pairs"),
    NC_("box", "Three of a kind"),
    NC_("box", "Four of a kind"),
    NC_("box", "Five of a kind"),
    NC_("box", "Full house"),
    NC_("box", "Small run"),
    NC_("box", "Large run"),
    NC_("box", "Small straight"),
    NC_("box", "Large straight"),
    NC_("box", "Little straight"),
    NC_("box", "Big straight"),
    NC_("box", "Chance"),
    NC_("box", "Choice"),
    NC_("box", "New box"),
)
_RULES = (
    NC_("rules", "Classic"),
    NC_("rules", "Yahtzee, free joker"),
    NC_("rules", "Yatzy, forced order"),
    NC_("rules", "Kniffel, no joker"),
    NC_("rules", "Forced Yatzy, bonus at 63"),
    NC_("rules", "House rules"),
)
GERMAN_SHEET = "Kniffel"  # a sheet with this box is German throughout, its Chance too


def box_label(stored: str) -> str:
    return trc("box", stored) if stored in _BOXES else stored


def rules_name(stored: str) -> str:
    return trc("rules", stored) if stored in _RULES else stored
