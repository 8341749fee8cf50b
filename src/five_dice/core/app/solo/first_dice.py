"""All that the page needs to show a game's first dice before Python runs.

It is worked out when the site is built, so that the script only looks things up.
"""

from ...game.dice import DICE, FACES, fair_die, spell
from ...game.lattice import ROLLS
from ...game.names import GERMAN_SHEET
from ...game.position import Position
from ...rulebook.read_rules import MOST_THROWS
from ...text.board_view import describe_board, describe_dice, describe_throw
from ..screen import Device
from ..stored.best_score import best_key
from .screen import SoloScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...game.sheet import Sheet
    from ...rulebook.playable import PlayableRules
    from ...text.board_view import DieView
    from .screen import GameView

    class RollButton(TypedDict):
        roll: str
        why_off: str
        can_hold: bool
        can_roll: bool

    class FirstDice(TypedDict):
        view: GameView  # of a new game, whose dice and offers are to be replaced
        best_key: str
        german_sheet: str  # see `game/names.py`
        faces: str  # what each random byte shows; 0 if another must be drawn
        dice: list[list[DieView]]  # by face, from 1, and place
        buttons: list[list[RollButton]]  # by the rolls left and the number of dice held
        offers: list[list[tuple[int | None, str]]]  # by box: each of its points, and its name then
        rows: dict[str, str]  # by the dice in order: for each box, which offer, in base 36


_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class _NoStorage:
    def read(self, key: str) -> None:
        return None

    def write(self, key: str, text: str) -> bool:
        return True


def first_dice(rules: "PlayableRules") -> "FirstDice":
    faces = iter(FACES)
    screen = SoloScreen(Device(_NoStorage(), lambda: next(faces), lambda _: rules))
    view = screen.update({"do": "start", "rules": rules})
    view["say"] = ""
    sheet, left = screen.turn.sheet, screen.turn.rolls_left
    offers: list[list[tuple[int | None, str]]] = [[] for _ in view["boxes"]]
    rows = {}
    for roll in ROLLS:
        row = ""
        for known, box in zip(offers, describe_board(Position(sheet, roll, left))["boxes"]):
            offer = box["points"], box["name"]
            if offer not in known:
                known.append(offer)
            row += _DIGITS[known.index(offer)]
        rows[spell(sorted(roll), "")] = row
    return {
        "view": view,
        "best_key": best_key(rules["fingerprint"]),
        "german_sheet": GERMAN_SHEET,
        "faces": spell(map(_face, range(256)), ""),
        "dice": [describe_dice((face,) * DICE) for face in FACES],
        "buttons": [
            [_button(sheet, left, held) for held in range(DICE + 1)] for left in range(MOST_THROWS)
        ],
        "offers": offers,
        "rows": rows,
    }


def _face(byte: int) -> int:
    unused = [0, byte]
    face = fair_die(unused.pop)
    return face if unused else 0


def _button(sheet: "Sheet", rolls_left: int, held: int) -> "RollButton":
    position = Position(sheet, FACES[:DICE], rolls_left)
    view = describe_throw(position, [place < held for place in range(DICE)])
    return {
        "roll": view["roll"],
        "why_off": view["why_off"],
        "can_hold": view["can_hold"],
        "can_roll": view["can_roll"],
    }
