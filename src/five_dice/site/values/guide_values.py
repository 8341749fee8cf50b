"""What the guide's template uses. It is about Five Dice, whatever the site's first choice."""

from ...core.game.position import Position
from ...core.game.rules import Rules
from ...core.review.habits import habit_label, practice_address
from ...core.text.board_view import describe_sheet
from ...core.text.notation import read_dice, read_move, read_sheet
from ...core.text.phrases import move_text, rolls_text
from ...library.rule_sets import load_rules


def values(_first_choice: Rules) -> dict[str, object]:
    rules = load_rules("five-dice")

    def name_move(dice: str, sheet: str, move: str) -> str:
        position = Position(read_sheet(rules, sheet), read_dice(dice), 0)
        return move_text(position, read_move(rules, move))

    return {
        "read_dice": read_dice,
        "read_sheet": lambda text: describe_sheet(read_sheet(rules, text), {}),
        "rolls_text": rolls_text,
        "name_move": name_move,
        "habit_label": habit_label,
        "practice_address": practice_address,
    }
