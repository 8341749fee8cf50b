"""Five Dice: a dice game, and an exact solver for it and for any house rules.

These names are the whole public API, with `five_dice.gym`; docs/library.md describes them.
"""

from .core.coach.ranking import Advice
from .core.errors import FiveDiceError, IllegalMoveError, InputError
from .core.game.position import Move, Position
from .core.game.rules import Rules
from .core.game.sheet import Sheet
from .core.review.game_review import Decision
from .library.asking import read_position
from .library.game import Game
from .library.grading import grade
from .library.playing import new_game, score
from .library.reviewing import Review, review, review_match
from .library.rule_sets import load_rules
from .library.strategy import Strategy, solve
from .solver.results import Estimate, Grade, Odds, Simulation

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
    "read_position",
    "review",
    "review_match",
    "score",
    "solve",
]
