"""One timed job in a process of its own, for `processes.py`: python jobs.py NAME RULES RUNS."""

import json
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

_GAMES, _PEER_GAMES = 4_000_000, 40_000
_VECTOR_GAMES = 1024

Job = Callable[[], float]  # returns a figure that shows what was computed


def solve(rules: str) -> Job:
    import five_dice

    return lambda: five_dice.solve(rules, cache=False).expected_total


def targets(rules: str) -> Job:
    import five_dice

    five_dice.solve("yacht-1938", cache=False).win_chance(100)  # loads the kernel
    return lambda: five_dice.solve(rules, cache=False).win_chance("hard")


def odds(rules: str) -> Job:
    import five_dice

    strategy = five_dice.solve(rules)
    return lambda: strategy.odds().sd


def simulate(rules: str) -> Job:
    import five_dice

    strategy = five_dice.solve(rules)
    return lambda: strategy.simulate(_GAMES, seed=1).games


def advise(rules: str) -> Job:
    """A thousand calls, each from a sheet that the strategy no longer remembers."""
    import five_dice

    strategy = five_dice.solve(rules)
    sheets = [f"chance={total}, ones={ones}" for total in range(5, 30) for ones in range(4)] * 10
    return lambda: len([strategy.advise("12344", sheet=sheet) for sheet in sheets])


def single_steps(rules: str) -> Job:
    """Random legal actions, which are found beforehand and so are not timed."""
    from five_dice.gym import FiveDiceEnv

    env = FiveDiceEnv(rules)
    env.action_space.seed(1)
    games: list[list[Any]] = []
    for seed in range(200):
        info, over, actions = env.reset(seed=seed)[1], False, []
        while not over:
            actions.append(env.action_space.sample(info["action_mask"]))
            _, _, over, _, info = env.step(actions[-1])
        games.append(actions)

    def play() -> float:
        for seed, actions in enumerate(games):
            env.reset(seed=seed)
            for action in actions:
                env.step(action)
        return sum(map(len, games))

    return play


def vector_steps(rules: str) -> Job:
    """The same way."""
    import numpy as np

    from five_dice.gym import FiveDiceVectorEnv

    env, random = FiveDiceVectorEnv(_VECTOR_GAMES, rules), np.random.default_rng(1)
    mask, steps = env.reset(seed=1)[0]["action_mask"], []
    for _ in range(1000):
        steps.append((random.random(mask.shape) * mask).argmax(axis=1))
        mask = env.step(steps[-1])[0]["action_mask"]

    def play() -> float:
        env.reset(seed=1)
        return sum(len(env.step(actions)[1]) for actions in steps)

    return play


def peer_solve(variant: str) -> Job:
    from yatzy_solver import Solver, Variant

    start = "upper 0 | filled -"
    return lambda: float(Solver.build(Variant(variant)).state_value(start))


def peer_simulate(variant: str) -> Job:
    from yatzy_solver import Solver, Variant

    solver = Solver.build(Variant(variant))
    return lambda: len(solver.simulate(_PEER_GAMES, seed=1)["scores"])


def main(name: str, rules: str, runs: str) -> None:
    job: Job = globals()[name](rules)
    if int(runs) > 1 and not name.startswith("peer"):
        job()  # loads the kernel, which the whole-command times cover
    walls, cpus = [], []
    for _ in range(int(runs)):
        wall, cpu = time.perf_counter(), time.process_time()
        figure = job()
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    print(json.dumps([statistics.median(walls), statistics.median(cpus), figure]))


if __name__ == "__main__":
    main(*sys.argv[1:])
