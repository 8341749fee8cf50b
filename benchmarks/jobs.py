"""One timed job in a process of its own, for `solver.py`: python jobs.py NAME [RULES]."""

import json
import statistics
import sys
import time
from collections.abc import Callable

_GAMES, _PEER_GAMES = 4_000_000, 40_000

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
