"""Environments with an action mask. They need the extra: pip install ".[gym]"."""

from collections.abc import Sequence
from typing import Any

try:
    import gymnasium
except ImportError:
    raise ImportError("five_dice.gym needs Gymnasium: pip install gymnasium") from None

from ..library.bot_games import Bot
from ..library.rule_sets import DEFAULT, RulesLike, load_rules
from .match_terms import match_observation
from .single_env import FiveDiceEnv
from .vector_env import FiveDiceVectorEnv

__all__ = ["FiveDiceEnv", "FiveDiceVectorEnv", "match_env", "match_observation"]

gymnasium.register(
    "FiveDice-v0",
    entry_point="five_dice.gym:FiveDiceEnv",
    vector_entry_point="five_dice.gym:FiveDiceVectorEnv",
)


def match_env(
    players: int | Sequence[str | Bot | None] = 2,
    rules: RulesLike = DEFAULT,
    render_mode: str | None = None,
) -> Any:
    """A match as a PettingZoo `AECEnv`.

    `players` is the number of agents, or a list of seats: None for an agent, the name of a
    computer, or a bot.
    """
    try:  # here, so that Gymnasium alone is enough for the other environments
        from pettingzoo.utils.wrappers import OrderEnforcingWrapper
    except ImportError:
        raise ImportError("match_env needs PettingZoo: pip install pettingzoo") from None
    from .aec_env import MatchEnv

    return OrderEnforcingWrapper(MatchEnv(players, load_rules(rules), render_mode))
