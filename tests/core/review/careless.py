"""A player who errs as people do."""

import random

from five_dice.core.coach.ranking import rank
from five_dice.core.game.position import Move
from five_dice.core.game.turn import Turn
from tests.core.review.checks import tables_of
from tests.games import seeded_die


def by_instinct(position):
    """Keeps the most of a kind, and takes what pays the most."""
    pays, dice = position.pays(), position.dice
    face = max(dice, key=lambda face: (dice.count(face), face))
    if position.rolls_left and dice.count(face) < 5 and max(pays.values()) < 30:
        return Move(keep=[face] * dice.count(face))
    return Move(box=max(pays, key=pays.get))


def careless_move(position, tables, choices):
    """Mostly one of the few best moves for the mean; at times instinct, or a lapse."""
    mood = choices.random()
    if mood < 0.3:
        return by_instinct(position)
    if mood < 0.33:
        return choices.choice(position.moves())
    advice = choices.choice(rank(position, tables.points)[: 1 if mood < 0.55 else 4])
    return Move(advice.keep, advice.box)


def careless_game(rules, seed):
    choices, die, turn = random.Random(f"choices {seed}"), seeded_die(seed), Turn.start(rules)
    while not turn.over:
        kept = turn.kept or ()
        turn = turn.throw(kept + tuple(die() for _ in range(5 - len(kept))))
        turn = turn.play(careless_move(turn.position, tables_of(rules), choices))
    return turn
