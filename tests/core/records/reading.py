import five_dice
from five_dice.core.records import write_record
from five_dice.core.records.record import read_record
from five_dice.core.records.split_games import split_entries
from five_dice.library.rule_sets import RULE_SETS


def record_of(text, rules="five-dice"):
    return read_record(split_entries(text)[0], RULE_SETS, usual=five_dice.load_rules(rules))


def read(text, rules="five-dice"):
    """The solo game, as the program would write its rounds."""
    turn = record_of(text, rules).turn
    return write_record.rounds(turn.log, turn.position)
