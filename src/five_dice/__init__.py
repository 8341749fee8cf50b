"""Five Dice: a dice game, and an exact solver for it and for any house rules.

These names are the whole public API, with `five_dice.gym`; docs/library.md describes them.
"""

from .bots.grading import grade
from .core.coach import Advice
from .core.errors import FiveDiceError, IllegalMoveError, InputError
from .core.game import Game
from .core.position import Move, Position
from .core.review import Decision, Review
from .core.rules import Rules
from .core.sheet import Sheet
from .playing import new_game, score
from .reviewing import review
from .rulebook import load_rules
from .solver.results import Estimate, Grade, Odds, Simulation
from .solver.strategy import Strategy, solve

__version__ = "0.1.0"

__all__ = [
    "Advice",
    "Decision",
    "Estimate",
    "FiveDiceError",
    "Game",
    "Grade",
    "IllegalMoveError",
    "InputError",
    "Move",
    "Odds",
    "Position",
    "Review",
    "Rules",
    "Sheet",
    "Simulation",
    "Strategy",
    "grade",
    "load_rules",
    "new_game",
    "review",
    "score",
    "solve",
]
