"""Gymnasium environments with an action mask. They need the extra: pip install ".[gym]"."""

try:
    import gymnasium
except ImportError:
    raise ImportError("five_dice.gym needs Gymnasium: pip install gymnasium") from None

from .single_env import FiveDiceEnv
from .vector_env import FiveDiceVectorEnv

__all__ = ["FiveDiceEnv", "FiveDiceVectorEnv"]

gymnasium.register(
    "FiveDice-v0",
    entry_point="five_dice.gym:FiveDiceEnv",
    vector_entry_point="five_dice.gym:FiveDiceVectorEnv",
)
