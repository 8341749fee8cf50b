"""The solver beside PyPI's yatzy-solver, on the same cores. docs/speed.md has the method."""

import os
import shlex
import statistics
import tempfile
from pathlib import Path

from goals import report
from processes import Timing, job, run

_PEERS = {"yahtzee-free-joker": "american", "yatzy": "yatzy-scandinavian"}
_ROUND_5 = "advise 12344 --target hard --sheet 'ones=3, fives=15, full house=25, chance=22'"


def show(what: str, timing: Timing) -> Timing:
    wall, cpu, figure, megabytes = timing
    print(f"{what:<36}wall {wall:7.3f} s  CPU {cpu:7.3f} s  {megabytes:5.0f} MB  -> {figure:.4f}")
    return timing


def command(line: str, runs: int = 5) -> float:
    return statistics.median(run("-m", "five_dice", *shlex.split(line))[1] for _ in range(runs))


def first_runs() -> None:
    first, again = command("solve", 1), command("solve --no-cache")
    report("First `solve`, compile included", first, "s", most=15)
    report("`solve --no-cache`, compiled, whole command", again, "s")
    report("  so compiling takes", first - again, "s")
    for line in ("solve --target hard", "odds", "simulate --games 1000"):
        report(f"First `{line}`, compile included", command(line, 1), "s")
    for line in ("advise 12344", "advise 12344 --target hard"):
        report(f"`{line}`, whole command", command(line), "s", most=0.5)


def late_advice() -> None:
    times = []
    for _ in range(6):  # the first may still compile
        with tempfile.TemporaryDirectory() as empty:
            times.append(run("-m", "five_dice", *shlex.split(_ROUND_5), XDG_CACHE_HOME=empty)[1])
    report("`advise --target` in round 5, no table cached", max(times[1:]), "s", most=2)


def means(folder: Path) -> float:
    """Returns the peer's time for the American rules."""
    ours = show("five-dice", job("solve", "five-dice", 15))
    report("Peak memory, five-dice", ours.megabytes, "MB", most=250)
    peer_seconds: dict[str, float] = {}
    for rules, variant in _PEERS.items():
        # By turns, since a shared machine's speed drifts from one minute to the next.
        pairs = [(job("solve", rules, 15), job("peer_solve", variant, 1)) for _ in range(5)]
        ours, peer = (sorted(timings)[2] for timings in zip(*pairs, strict=True))
        show(rules, ours)
        show(f"peer, {variant}", peer)
        peer_seconds[rules] = peer.wall
        report(f"Faster than the peer, {rules}, wall", peer.wall / ours.wall, "times", least=60)
        report(f"Faster than the peer, {rules}, CPU", peer.cpu / ours.cpu, "times", least=60)
    report("Peak memory, 15 boxes", ours.megabytes, "MB", most=400)
    for rules in ("five-dice", *_PEERS):
        walls = [[job("solve", rules, 9, NUMBA_NUM_THREADS=n).wall for n in "12"] for _ in range(5)]
        ratio = statistics.median(one / two for one, two in walls)
        report(f"Two threads against one, {rules}", ratio, "times", least=1.7)

    before = job("solve", "five-dice", 15).wall
    text = 'base = "five-dice"\n'
    for boxes, pattern in enumerate(("groups 2", "groups 2+2", "among 1 3 5", "sum 5 to 12"), 14):
        text += f'[boxes.box-{boxes}]\npattern = "{pattern}"\npay = "all dice"\n'
        (folder / "house.toml").write_text(text)
        seconds = job("solve", str(folder / "house.toml"), 9).wall
        report(f"{boxes} boxes ({seconds:.2f} s) against one fewer", seconds / before, "times")
        before = seconds
    advice = job("advise", "five-dice", 3)
    report("Advice from Python, a call", 1000 * advice.wall / advice.figure, "ms", most=2)
    return peer_seconds["yahtzee-free-joker"]


def chances(peer_seconds: float) -> None:
    ours = show("all targets, five-dice", job("targets", "five-dice", 1))
    report(
        "All targets against the peer's mean-only solve", ours.wall / peer_seconds, "times", most=2
    )
    report("Peak memory, all targets, five-dice", ours.megabytes, "MB", most=1000)
    for rules in _PEERS:
        ours = show(f"all targets, {rules}", job("targets", rules, 1))
        report(f"Peak memory, all targets, {rules}", ours.megabytes, "MB", most=3000)
    report("Exact distribution, five-dice", job("odds", "five-dice", 3).wall, "s", most=1)
    peer = job("peer_simulate", _PEERS["yahtzee-free-joker"], 3)
    report("Simulation by the peer, yahtzee-free-joker", peer.figure / peer.wall, "games/s")
    for rules in ("five-dice", "yahtzee-free-joker"):
        ours = job("simulate", rules, 3)
        report(f"Simulation, {rules}", ours.figure / ours.wall, "games/s")
    ratio = ours.figure / ours.wall / (peer.figure / peer.wall)
    report("Simulation against the peer, yahtzee-free-joker", ratio, "times", least=100)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_CACHE_HOME=folder, NUMBA_CACHE_DIR=folder)
        print(f"{os.cpu_count()} cores")
        first_runs()
        late_advice()
        chances(means(Path(folder)))


if __name__ == "__main__":
    main()
