"""The computer players, for screens that only list them."""

CHAMPION = "champion"
COMPUTERS = ("casual", "club", "strong", CHAMPION)  # weakest first
ABOUT = {
    "casual": "Plays for fun, and often picks a second-best move.",
    "club": "Knows the game, but slips now and then.",
    "strong": "Seldom slips, and never by much.",
    CHAMPION: "Plays best, and near the end gives up points to beat you.",
}
