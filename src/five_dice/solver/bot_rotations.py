"""The same deals as in `rotations`, for matches in which a bot sits.

They are played one at a time, on the calling thread, since a bot may remember its game so far.
The strategies' rounds that do not depend on their rivals are still played ahead, in batches.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from ..core.game.sheet import Sheet
from .jobs.sampling import Sampler
from .jobs.shapes import NUMBER, SHEET, TOTAL, GameWork
from .kernels.arrays import Ints
from .rotations import Rotations
from .strategies import Computer, Faces, faces_of
from .tables import Tables

# One seat of one match. Given its rivals' sheets, it plays its next round and gives its own.
Rounds = Callable[[tuple[Sheet, ...]], Sheet]
# A player that no kernel plays. It is given a game's dice.
Outsider = Callable[[Faces], Rounds]

_BATCH = 1 << 9


class BotRotations(Rotations):
    def __init__(
        self, tables: Tables, players: Sequence[str | Outsider], target: int | None, seed: int
    ) -> None:
        super().__init__(tables, players, target, seed)
        self._players = players

    def play(self, deals: int) -> Iterator[Ints]:
        for first in range(0, deals, _BATCH):
            batch = range(first, min(deals, first + _BATCH))
            share = len(batch) / deals / self._seats
            works = self._crew.works[0]
            yield np.stack(
                [self._rotation(batch, by, works, share) for by in range(self._seats)], 1
            )

    def _rotation(self, deals: range, by: int, works: list[GameWork], share: float) -> Ints:
        starters = [
            self._starter(player, seat, deals, works[seat])
            for seat, player in enumerate(self._seated(by))
        ]
        totals = []
        for deal in deals:
            sheets = (Sheet.empty(self._tables.rules),) * self._seats
            for play_round in [start(deal) for start in starters] * self._plan.boxes:
                rivals = sheets[1:]
                sheets = (*rivals, play_round(rivals))  # whoever has moved waits longest
            totals.append([sheet.total for sheet in sheets])
            self._crew.done += share / len(deals)
            self._tables.progress("Playing", min(self._crew.done, 1.0))
        return np.roll(np.array(totals, np.int64), by, axis=1)

    def _starter(
        self, player: int, seat: int, deals: range, work: GameWork
    ) -> Callable[[int], Rounds]:
        """Starts this player's game of a deal."""
        bot, empty = self._players[player], Sheet.empty(self._tables.rules)
        if not isinstance(bot, str):
            return lambda deal: bot(faces_of(self._machine, self._streams[seat], deal))
        games = _KernelGames(self._samplers[player, seat], deals, work, empty, self._standing)
        return games.start


class _KernelGames:
    """A built-in strategy's games in one seat, told as sheets."""

    def __init__(
        self,
        sampler: Sampler,
        deals: range,
        work: GameWork,
        empty: Sheet,
        standing: Callable[[Sheet], tuple[int, int, int]],
    ) -> None:
        self._sampler, self._empty, self._standing = sampler, empty, standing
        scores = np.zeros((len(deals), len(empty.scores)), np.int16)
        self._batch = batch = sampler.start(deals.start, len(deals), work, scores)
        self._ahead: list[list[list[int]]] = []  # by round and game
        for played in range(len(empty.scores)):
            if isinstance(sampler, Computer) and sampler.plays_to_win(played):
                break
            sum(sampler.play_round(batch, played))
            batch.games = batch.games[np.argsort(batch.games[:, NUMBER])]
            self._ahead.append(batch.games.tolist())
        self._sheet = empty

    def start(self, deal: int) -> Rounds:
        self._sheet = self._empty
        return partial(self._play_round, deal - self._batch.first)

    def _play_round(self, number: int, rivals: tuple[Sheet, ...]) -> Sheet:
        batch, before = self._batch, self._sheet
        played = before.round - 1
        if isinstance(self._sampler, Computer) and self._sampler.plays_to_win(played):
            self._sampler.play_one(batch, number, played, [*map(self._standing, rivals)])
            game = batch.games[number].tolist()
        else:
            game = self._ahead[played][number]
        box = (game[SHEET] & before.rules.all_boxes & ~before.filled).bit_length() - 1
        points = int(batch.scores[number, box])
        self._sheet = before.written(box, points)
        if self._sheet.total != game[TOTAL]:  # which only an extra bonus explains
            self._sheet = before.written(box, points, 1)
        return self._sheet
