"""Five Dice: a dice game, and an exact solver for it and for any house rules.

These names are the whole public API, with `five_dice.gym`; docs/library.md describes them.
"""

from .core.coach.ranking import Advice
from .core.errors import FiveDiceError, IllegalMoveError, InputError
from .core.game.position import Move, Position
from .core.game.rules import Rules
from .core.game.sheet import Sheet
from .core.review.game_review import Decision
from .library.actions import action_of, move_of, observation_of, position_of
from .library.asking import read_position
from .library.game import Game, Match
from .library.grading import grade
from .library.matching import Contender, MatchSeries, match
from .library.playing import new_game, new_match, score
from .library.reviewing import Review, review, review_match
from .library.rule_sets import load_rules
from .library.strategy import Strategy, solve
from .solver.results import Estimate, Grade, Odds, Simulation

__version__ = "0.2.0"

__all__ = [
    "Advice",
    "Contender",
    "Decision",
    "Estimate",
    "FiveDiceError",
    "Game",
    "Grade",
    "IllegalMoveError",
    "InputError",
    "Match",
    "MatchSeries",
    "Move",
    "Odds",
    "Position",
    "Review",
    "Rules",
    "Sheet",
    "Simulation",
    "Strategy",
    "action_of",
    "grade",
    "load_rules",
    "match",
    "move_of",
    "new_game",
    "new_match",
    "observation_of",
    "position_of",
    "read_position",
    "review",
    "review_match",
    "score",
    "solve",
]
