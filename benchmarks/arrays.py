"""Rows for people who train bots, beside the peer. All is CPU time."""

import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from goals import report
from processes import job
from yatzy_solver import Solver, Variant

import five_dice

_RULES, _PEERS_RULES = "yahtzee-free-joker", "american"
_GAMES, _ROWS, _RUNS = 25_000, 100_000, 7
_GOALS = {1024: 4, 20_000: 6, 100_000: 6}  # by rows in a call: times the peer

Rows = dict[str, Any]
Run = Callable[[], int]  # returns how many rows it has valued


def _calls(rows: Rows, size: int) -> list[Rows]:
    """Shuffled, and no row is in two calls."""
    order = np.random.default_rng(1).permutation(len(rows["game"]))
    parts = [order[at : at + size] for at in range(0, _ROWS, size)]
    return [{key: rows[key][part] for key in ("dice", "rolls_left", "scores")} for part in parts]


def _for_peer(rows: Rows) -> tuple[Any, ...]:
    """The peer's boxes lie in the same order."""
    scores = rows["scores"]
    return (
        ((scores >= 0) @ (1 << np.arange(scores.shape[1]))).astype(np.uint32),
        scores[:, :6].clip(0).sum(axis=1).clip(max=63).astype(np.uint16),
        scores[:, 11] > 0,
        np.sort(rows["dice"]).astype(np.uint8),
        rows["rolls_left"].astype(np.uint8),
    )


def _our_run(strategy: five_dice.Strategy, calls: list[Rows]) -> Run:
    return lambda: sum(len(strategy.action_values(rows)) for rows in calls)


def _peers_run(peer: Any, calls: list[Rows]) -> Run:
    given = [_for_peer(rows) for rows in calls]
    return lambda: sum(len(peer.option_values_batch(*rows)[2]) for rows in given)


def _rate(run: Run) -> float:
    started = time.process_time()
    return run() / (time.process_time() - started)


def _compare(what: str, ours: Run, peers: Run, least: float) -> None:
    """The two take turns, since a machine's speed drifts."""
    ours()  # loads the kernels
    turns = [(_rate(ours), _rate(peers)) for _ in range(_RUNS)]
    our_rate, peers_rate = map(statistics.median, zip(*turns, strict=True))
    report(what, our_rate, "rows/s")
    report("  the peer's option_values_batch", peers_rate, "rows/s")
    report("  against the peer", our_rate / peers_rate, "times", least=least)


def main() -> None:
    strategy, peer = five_dice.solve(_RULES), Solver.build(Variant(_PEERS_RULES))
    rows = strategy.decisions(_GAMES, seed=1)
    for size, least in _GOALS.items():
        calls = _calls(rows, size)
        what = f"action_values, {size:,} rows a call"
        _compare(what, _our_run(strategy, calls), _peers_run(peer, calls), least)
    peers = _peers_run(peer, _calls(rows, _ROWS))
    _compare("decisions", lambda: len(strategy.decisions(_GAMES, seed=1)["action"]), peers, 8)

    timings = (job(name, "five-dice", 5) for name in ("single_steps", "vector_steps"))
    single, many = (timing.figure / timing.cpu for timing in timings)
    report("The single environment", single, "steps/s")
    report("The vector environment, 1,024 games", many, "steps/s")
    report("  against the single one", many / single, "times", least=100)


if __name__ == "__main__":
    main()
