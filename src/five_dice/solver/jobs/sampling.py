"""Plays a batch of games in lockstep, round by round, so that games in one state share work."""

from .chance_table import no_rows
from .draw_layout import DRAWS_PER_GAME, DRAWS_PER_ROUND
from .planning import layers_of, new_scratch, new_values
from .shapes import FOR_MEAN, MOST_KEEPS, ROLL_COUNT, STATE, TOTAL, ChanceRows, GameWork, Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from .machine import Machine

_GAMES_AT_A_TIME = 20000


def new_game_work(plan: Plan, machine: "Machine") -> GameWork:
    return GameWork(
        scratch=new_scratch(plan, machine),
        mean_values=new_values(plan, machine),
        chance_values=new_values(plan, machine),
        moves=machine.zeros("H", ROLL_COUNT, MOST_KEEPS + plan.boxes),
        move_counts=machine.zeros("q", ROLL_COUNT),
        chosen=machine.zeros("q", plan.throws, ROLL_COUNT, 2),
        log=machine.zeros("H", 0, 0),
        random_moves=0,
    )


class Batch:
    """`count` games from number `first` on. `scores` gets their boxes, unless it is empty."""

    def __init__(
        self,
        first: int,
        count: int,
        work: GameWork,
        scores: "Any",
        machine: "Machine",
        totals: int,
        states: int,
    ) -> None:
        self.first, self.count, self.work, self.scores = first, count, work, scores
        self.games, self._spare = machine.zeros("i", count, 4), machine.zeros("i", count, 4)
        self.totals, self.states = machine.zeros("i", totals), machine.zeros("i", states)
        self.rivals: Any = None  # in a match, see `kernels.contest`
        self._machine = machine

    def sort(self, column: int, lowest: int, counts: "Any") -> None:
        self._machine.call("games.regroup", self.games, self._spare, column, lowest, counts)
        self.games, self._spare = self._spare, self.games


class Sampler:
    """Games by one strategy: `aim` is a target (with its `rows`), FOR_MEAN or AT_RANDOM."""

    def __init__(
        self,
        plan: Plan,
        machine: "Machine",
        means: "Any",
        stream: int,
        aim: int = FOR_MEAN,
        rows: ChanceRows | None = None,
    ) -> None:
        self._plan, self._machine = plan, machine
        self._aim = aim
        self._given = (plan, means, rows or no_rows(machine), aim, stream)
        self._layers = layers_of(plan, machine)[:-1]
        pays = machine.numbers(plan.highest_pay)
        self._totals = 1 + machine.numbers(plan.bonus_at)[plan.threshold]
        self._totals += sum([pays[box] + plan.extra_bonus for box in range(plan.boxes)])

    def play(
        self, first: int, count: int, work: GameWork, scores: "Any"
    ) -> "Generator[float, None, tuple[Any, Any]]":
        """Play the games from number `first` on, yielding each further share that is done.

        Returns the games, and for each total how many ended on it or below.
        """
        batch = self.start(first, count, work, scores)
        for played in range(len(self._layers)):
            yield from self.play_round(batch, played)
        batch.sort(TOTAL, 0, batch.totals)
        return batch.games, batch.totals

    def start(self, first: int, count: int, work: GameWork, scores: "Any") -> Batch:
        states = max([states for _, _, states in self._layers])
        batch = Batch(first, count, work, scores, self._machine, self._totals, states)
        self._machine.call("games.start_games", batch.games, work, self._plan)
        return batch

    def play_round(self, batch: Batch, played: int) -> "Generator[float, None, None]":
        _, first_state, state_count = self._layers[played]
        if self._aim >= 0:
            batch.sort(TOTAL, 0, batch.totals)
        batch.sort(STATE, first_state, batch.states[:state_count])
        draw = batch.first * DRAWS_PER_GAME + played * DRAWS_PER_ROUND
        for at in range(0, max(batch.count, 1), _GAMES_AT_A_TIME):
            some = batch.games[at : at + _GAMES_AT_A_TIME]
            self._play_some(some, batch, played, draw)
            yield len(some) / max(batch.count, 1) / len(self._layers)

    def _play_some(self, games: "Any", batch: Batch, played: int, draw: int) -> None:
        given = self._given + (draw, batch.scores)
        self._machine.call("games.play_games", games, batch.work, *given)
