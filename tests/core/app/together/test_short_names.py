import pytest

from five_dice.core.app.together.standings import name_parts
from five_dice.terminal.match_parts import short_name


@pytest.mark.parametrize(
    "names",
    [
        ["Christopher", "Christina", "Christiana", "Christian", "Chris", "Champion"],
        ["Champion", "Champion 2", "Champion 3", "Player 1", "Player 2"],
        ["Alexander B. Smith", "Alexander C. Smith", "Alexandra C. Smith"],
    ],
)
def test_names_that_are_cut_short_stay_distinct(names):
    players = [{"name": name, "name_parts": name_parts(name, names)} for name in names]
    assert ["".join(player["name_parts"]) for player in players] == names
    short = {short_name(player, 7) for player in players}
    assert (len(short), max(map(len, short))) == (len(names), 7)
