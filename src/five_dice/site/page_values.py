"""What the templates are filled in with, given the rules that the site opens on."""

from ..core.app.help.requests import explain_rules
from ..core.app.rules.draft import way_choices
from ..core.app.rules.rule_card import rule_card
from ..core.app.solo.first_dice import first_dice
from ..core.coach.lessons import AVERAGE, BEST_AVERAGE, LESSONS, Example
from ..core.game.dice import holds_for
from ..core.game.names import GERMAN_SHEET
from ..core.game.position import Position
from ..core.game.rules import LEVELS, Rules
from ..core.language import tr
from ..core.records import split_games
from ..core.records.examples import example_round
from ..core.review.habits import habit_label
from ..core.rulebook.pattern_text import MOST_ALTERNATIVES
from ..core.rulebook.playable import playable
from ..core.rulebook.read_bonus import MOST_STEPS
from ..core.rulebook.read_boxes import LONGEST_LABEL, MOST_BOXES
from ..core.rulebook.read_rules import LONGEST_NAME, MOST_THROWS
from ..core.rulebook.rule_sets import FILE_TOO_LARGE, LARGEST_FILE
from ..core.text.board_view import describe_levels
from ..core.text.notation import read_dice, read_move, read_sheet
from ..core.text.phrases import move_text, rolls_text
from ..library.rule_sets import BUILT_IN, RULE_SETS, load_rules


def index_values(rules: Rules) -> dict[str, object]:
    return {
        "levels": describe_levels(rules.named_levels),
        "first_dice": first_dice(playable(rules)),
    }


def help_values(rules: Rules) -> dict[str, object]:
    """Help for each set that the site holds, so that reading it needs no Python."""
    return {
        "explained": {one.id: explain_rules(one) for one in (*map(load_rules, BUILT_IN), rules)}
    }


def learn_values(_first_choice: Rules) -> dict[str, object]:
    """The lessons are about Five Dice, whatever the site opens on."""
    rules = load_rules("five-dice")
    return {
        "lessons": [(lesson, _example_view(rules, lesson.example)) for lesson in LESSONS],
        "average": AVERAGE,
        "best_average": BEST_AVERAGE,
        "habit_label": habit_label,
    }


def _example_view(rules: Rules, example: Example) -> dict[str, object]:
    sheet, dice = read_sheet(rules, example.sheet), read_dice(example.dice)

    def move_view(text: str) -> dict[str, object]:
        move = read_move(rules, text)
        held = holds_for(dice, move.keep or ())
        return {
            "dice": list(zip(dice, held, strict=True)),
            "text": move_text(Position(sheet, dice, 0), move),
        }

    return {
        "round": sheet.round,
        "rolls": rolls_text(example.rolls_left),
        "open": [rules.boxes[number].label for number in sheet.open_numbers() if sheet.filled],
        "needed": example.target and example.target - sheet.total,
        "best": move_view(example.best),
        "other": move_view(example.other),
    }


def progress_values(_rules: Rules) -> dict[str, object]:
    return {
        "largest_file": split_games.LARGEST_FILE,
        "too_large": tr(split_games.TOO_LARGE),
        "example_round": example_round(),
    }


def rules_values(rules: Rules) -> dict[str, object]:
    listed = [*([] if rules.id in BUILT_IN else [rules]), *map(load_rules, BUILT_IN)]
    facts = {
        "cards": [rule_card(one, RULE_SETS) for one in listed],
        "ways": way_choices(),
        "levels": LEVELS,
        "mostThrows": MOST_THROWS,
        "mostSteps": MOST_STEPS,
        "mostBoxes": MOST_BOXES,
        "mostWays": MOST_ALTERNATIVES,
        "longestName": LONGEST_NAME,
        "longestLabel": LONGEST_LABEL,
        "largestFile": LARGEST_FILE,
        "fileTooLarge": tr(FILE_TOO_LARGE),
        "germanSheet": GERMAN_SHEET,
    }
    return {"facts": facts}
