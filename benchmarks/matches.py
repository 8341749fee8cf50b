"""Matches between the built-in strategies: how fast they are played, and how strong each is."""

import time

from goals import report

import five_dice

_MATCHES = 400_000
_STRENGTHS = {"casual": 195, "club": 220, "strong": 238}


def timed(players: list[str], games: int) -> tuple[five_dice.MatchSeries, float]:
    """The series, and its matches for each CPU-second."""
    five_dice.match(players, len(players))  # loads the kernels and the tables
    started = time.process_time()
    series = five_dice.match(players, games, seed=1)
    return series, series.games / (time.process_time() - started)


def main() -> None:
    series, rate = timed(["champion", "best"], _MATCHES)
    share = series.players[0].share_interval
    report("champion against best: share", 100 * share.value, "%", least=51.2)
    report("  its margin, at 95%", 100 * (share.high - share.low) / 2, "%")
    report("  matches for each CPU-second", rate, "", least=3000)
    for players in (["best", "random"], ["casual", "club", "strong", "champion"]):
        rate = timed(players, _MATCHES // 10)[1]
        report(f"{', '.join(players)}: matches for each CPU-second", rate, "", least=3000)
    strategy = five_dice.solve()
    for name, mean in _STRENGTHS.items():
        found = strategy.simulate(_MATCHES, name, seed=1).mean
        report(f"{name}: mean {found:.1f}, off {mean} by", abs(found - mean), "points", most=3)


if __name__ == "__main__":
    main()
