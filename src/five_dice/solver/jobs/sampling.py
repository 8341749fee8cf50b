"""Plays a batch of games in lockstep, round by round, so that games in one state share work."""

from .chance_table import no_rows
from .planning import layers_of, new_scratch, new_values
from .shapes import FOR_MEAN, MOST_KEEPS, ROLL_COUNT, STATE, TOTAL, ChanceRows, GameWork, Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from .machine import Machine

_DRAWS_PER_GAME = 256
_DRAWS_PER_ROUND = 12
_GAMES_AT_A_TIME = 20000


def new_game_work(plan: Plan, machine: "Machine") -> GameWork:
    return GameWork(
        scratch=new_scratch(plan, machine),
        mean_values=new_values(plan, machine),
        chance_values=new_values(plan, machine),
        moves=machine.zeros("H", ROLL_COUNT, MOST_KEEPS + plan.boxes),
        move_counts=machine.zeros("q", ROLL_COUNT),
        chosen=machine.zeros("q", plan.throws, ROLL_COUNT, 2),
    )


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

        Returns the games, and for each total how many ended on it or below. `scores` gets each
        game's boxes, unless it is empty.
        """
        call, zeros = self._machine.call, self._machine.zeros
        now, spare, totals = zeros("i", count, 4), zeros("i", count, 4), zeros("i", self._totals)
        states = zeros("i", max([states for _, _, states in self._layers]))
        call("games.start_games", now, work, self._plan)
        for played, (_, first_state, state_count) in enumerate(self._layers):
            if self._aim >= 0:
                call("games.regroup", now, spare, TOTAL, 0, totals)
                now, spare = spare, now
            call("games.regroup", now, spare, STATE, first_state, states[:state_count])
            now, spare = spare, now
            draw = first * _DRAWS_PER_GAME + played * _DRAWS_PER_ROUND
            for at in range(0, max(count, 1), _GAMES_AT_A_TIME):
                some = now[at : at + _GAMES_AT_A_TIME]
                call("games.play_games", some, work, *(self._given + (draw, scores)))
                yield len(some) / max(count, 1) / len(self._layers)
        call("games.regroup", now, spare, TOTAL, 0, totals)
        return now, totals
