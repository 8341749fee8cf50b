"""Games of a policy over batches of observations, on the dice that any bot gets from the seed."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ...core.errors import IllegalMoveError
from ...solver.row_valuer import RowValuer
from ...solver.strategies import faces_of_games, stream_of
from ...solver.tables import Tables
from .many_games import ManyGames

_BATCH = 8192


def policy_games(
    tables: Tables, policy: Callable[[dict[str, Any]], Any], games: int, seed: int
) -> Iterator[tuple[int, float]]:
    """Each game's total, and the points that its moves lost. The policy sees no finished game."""
    valuer, machine = RowValuer(tables), tables.machine()
    for first in range(0, games, _BATCH):
        count = min(_BATCH, games - first)
        faces = faces_of_games(machine, stream_of(seed), first, count)
        playing, lost, every = ManyGames(tables.rules, count), np.zeros(count), np.arange(count)
        playing.start(np.ones(count, bool))
        while not playing.over.all():
            thrown = np.arange(faces.shape[-1]) < playing.to_throw.sum(axis=1)[:, None]
            playing.throw(faces[every, playing.played, playing.rolls_left][thrown])
            going = np.flatnonzero(~playing.over)
            shown = playing.observation() | {"extra_bonuses": playing.extra_bonuses}
            rows = {key: array[going] for key, array in shown.items()}
            values = valuer.action_values(rows, None)
            actions = np.zeros(count, np.int64)
            actions[going] = chosen = playing.checked(policy(rows), len(going))
            of_chosen = values[np.arange(len(going)), chosen]
            if np.isnan(of_chosen).any():
                row = int(np.isnan(of_chosen).argmax())
                raise IllegalMoveError(
                    f"the policy chose the masked action {chosen[row]} in row {row},"
                    f" at {playing.position(going[row])}"
                )
            lost[going] += np.fmax.reduce(values, axis=1) - of_chosen
            playing.play(actions)
        yield from zip(playing.total.tolist(), lost.tolist(), strict=True)
