"""The computer players. They see the dice on the table and the sheets, and no throw ahead."""

from ..errors import InputError
from ..game.position import Move, Position
from ..game.sheet import Sheet
from .champion import champion_rounds, win_shares
from .computer_names import CHAMPION, COMPUTERS
from .ranking import rank
from .slips import SLIPS, best_or_slip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .solved import Solved
    from .work import Work


def choose(
    name: str,
    position: Position,
    rivals: "Sequence[Sheet]",
    solved: "Solved",
    draw: "Callable[[], float]",
) -> "Work[Move]":
    """The move of the computer with this name. `draw` gives a number from 0 up to 1."""
    if name not in COMPUTERS:
        raise InputError(f"there is no computer {name!r}; choose from: {', '.join(COMPUTERS)}")
    if name in SLIPS:
        move = best_or_slip(SLIPS[name], position, solved.points, draw())
    elif rivals and all(_plays_to_win(name, each) for each in [position.sheet] + list(rivals)):
        shares = yield from win_shares(position.sheet, rivals, solved)
        move = rank(position, solved.points, shares)[0]
    else:
        move = rank(position, solved.points)[0]
    return Move(move.keep, move.box)


def prepare(name: str, sheet: Sheet, rivals: "Sequence[Sheet]", solved: "Solved") -> "Work[None]":
    """Solve what this computer's next round will need, while someone else moves."""
    if sheet.full or not rivals or not _plays_to_win(name, sheet):
        return
    rounds = champion_rounds(sheet.rules)
    # The last rival to move leaves no time afterwards, so it is solved from a round earlier.
    if len([rival for rival in rivals if rival.rounds_left > rounds]) == 1:
        rounds += 1
    for each in [sheet] + list(rivals):
        if 0 < each.rounds_left <= rounds:
            yield from solved.chance_rows(each)


def _plays_to_win(name: str, sheet: Sheet) -> bool:
    return name == CHAMPION and sheet.rounds_left <= champion_rounds(sheet.rules)
