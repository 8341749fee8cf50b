"""How many games are kept."""

from ..stored.finished_game import GAMES_KEPT as GAMES_KEPT
