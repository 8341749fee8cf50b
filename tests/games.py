"""Games and rule sets that several tests use."""

import random
from pathlib import Path

import five_dice
from five_dice.core.records import write_record
from five_dice.core.records.record import read_record
from five_dice.core.records.split_games import split_entries
from five_dice.core.rulebook.rule_sets import house_text
from five_dice.library.rule_sets import RULE_SETS

ROOT = Path(__file__).parents[1]
# A throw for each box that makes the highest total there is, 375.
PERFECT = {
    "ones": "11111",
    "twos": "22222",
    "threes": "33333",
    "fours": "44444",
    "fives": "55555",
    "sixes": "66666",
    "three-of-a-kind": "66666",
    "four-of-a-kind": "66666",
    "full-house": "22333",
    "small-run": "12344",
    "large-run": "23456",
    "five-of-a-kind": "11111",
    "chance": "66666",
}
BOXES = list(PERFECT)
TINY = """
[bonus]
points = 10
threshold = 18
[boxes]
fours = { pattern = "face 4", pay = "matching dice" }
sixes = { pattern = "face 6", pay = "matching dice" }
run = { pattern = "run 4", pay = 20 }
"""


def faces(*throws):
    return [int(digit) for throw in throws for digit in throw]


def seeded_die(seed):
    source = random.Random(seed)
    return lambda: source.randint(1, 6)


def play(choose, seed, rules="five-dice"):
    game = five_dice.new_game(rules, seeded_die(seed))
    while not game.over:
        game = game.play(choose(game.position))
    return game


def random_game(seed, rules="five-dice"):
    choices = random.Random(f"choices {seed}")
    return play(lambda position: choices.choice(position.moves()), seed, rules)


def fair_game(strategy, seed):
    """Played as a person might: mostly well."""
    choices = random.Random(f"choices {seed}")
    return play(lambda at: choices.choice(strategy.advise(at)[:2]), seed, strategy.rules)


def record_text(game, target=None):
    rules = game.sheet.rules
    header = write_record.header(target, rules.id, house_text(rules))
    return header + write_record.rounds(game.log, None)


def written(typed):
    """A typed game as the program writes it, which is all that the page's requests read."""
    record = read_record(split_entries(typed)[0], RULE_SETS)
    rules, turn = record.rules, record.turn
    if turn is None:
        return write_record.match(record.match, house_text(rules))
    header = write_record.header(record.target, rules.id, house_text(rules))
    return header + write_record.rounds(turn.log, turn.position)


def small_rules(seed):
    """Four or five random boxes. The seeds take turns through every joker and extra bonus.

    From seed 12 on, the bonus has steps, and every other order is forced.
    From 18 on, the joker is the highest, and from 22 on the bonus is plain again.
    """
    pick = random.Random(seed)
    patterns = ["groups 2+2", "groups 3+2", "groups 3", "run 3", "run 4", "faces 2 3 4"]
    patterns += ["among 1 3 5", "sum 8 to 14", "anything", "run 5 or groups 4"]
    lines = [
        f"throws = {[3, 2, 3, 4, 1][seed % 5]}",
        f'joker = "{"highest" if seed >= 18 else ["none", "forced", "free"][seed % 3]}"',
        f"extra-bonus = {30 * (seed % 2)}",
        f"bonus = {{ points = {pick.randint(5, 25)}, threshold = {pick.randint(6, 24)} }}",
        "[boxes]",
        'alike = { pattern = "groups 5", pay = 20 }',
    ]
    for face in pick.sample(range(1, 7), 2):
        lines.append(f'face{face} = {{ pattern = "face {face}", pay = "matching dice" }}')
    for number, pattern in enumerate(pick.sample(patterns, pick.randint(1, 2))):
        pay = pick.choice(["15", '"all dice"', '"matching dice"'])
        extras = f"factor = {pick.randint(1, 2)}, add = {pick.choice([0, 3])}"
        lines.append(f'box{number} = {{ pattern = "{pattern}", pay = {pay}, {extras} }}')
    if 12 <= seed < 22:
        lines[3] = (
            f"bonus.steps = {{ {pick.randint(4, 9)} = 7, 12 = 15, {pick.randint(13, 22)} = 30 }}"
        )
        lines.insert(0, f'order = "{["free", "forced", "forced", "free"][seed % 4]}"')
    return RULE_SETS.from_text("\n".join(lines))
