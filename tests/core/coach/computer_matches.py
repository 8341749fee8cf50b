"""Matches played by the portable computers."""

import random

from five_dice.core.coach.computers import choose
from five_dice.core.coach.work import finish
from five_dice.core.game.dice import holds_for
from five_dice.core.game.match import Match
from tests.games import seeded_die


def moves_in_match(tables, names, seed):
    """Each decision: the computer, the position, the rivals' sheets, the draw and the move."""
    match, die, draws = Match.start(tables.rules, names), seeded_die(seed), random.Random(-seed)
    while not match.over:
        turn = match.turn if match.turn.position else match.turn.deal(die)
        name, position, drawn = names[match.seat], turn.position, draws.random()
        move = finish(choose(name, position, match.rivals(), tables, [drawn].pop))
        yield name, position, match.rivals(), drawn, move
        held = move.keep is not None and holds_for(position.dice, move.keep)
        match = match.after(turn.roll(held, die) if held else turn.play(move))
