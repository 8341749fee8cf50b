"""The computer players, for screens that only list them."""

from ..language import N_, NC_, trc

CHAMPION = "champion"
COMPUTERS = ("casual", "club", "strong", CHAMPION)  # weakest first
ABOUT = {
    "casual": N_("Plays for fun, and often picks a second-best move."),
    "club": N_("Knows the game, but slips now and then."),
    "strong": N_("Seldom slips, and never by much."),
    CHAMPION: N_("Plays best, and near the end gives up points to beat you."),
}
_NAMES = (
    NC_("computer player", "Casual"),
    NC_("computer player", "Club"),
    NC_("computer player", "Strong"),
    NC_("computer player", "Champion"),
)


def computer_label(computer: str) -> str:
    """Its name in the player's language, from its id."""
    return computer_name(_NAMES[COMPUTERS.index(computer)])


def computer_name(stored: str) -> str:
    """A seat's name, such as "Club 2", in the player's language. Other names stay as they are."""
    name, space, number = stored.partition(" ")
    if name not in _NAMES or (number and not number.isdigit()):
        return stored
    return trc("computer player", name) + space + number
