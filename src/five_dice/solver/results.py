"""What the solver's questions return."""

import math
from collections.abc import Callable, Mapping
from dataclasses import InitVar, dataclass, field
from itertools import accumulate

from ..core.coach.margins import Z_95, t_95
from ..core.game.rules import wins
from .odds_picture import OddsPicture


@dataclass(frozen=True)
class Estimate:
    """A sampled figure, with its 95% confidence interval."""

    value: float
    low: float
    high: float

    def __repr__(self) -> str:
        return f"<Estimate {self.value:.4g}, 95% interval {self.low:.4g} to {self.high:.4g}>"

    @staticmethod
    def of_mean(mean: float, sd: float, count: int) -> "Estimate":
        """Student's interval, of a figure that is never negative. One sample sets no bound."""
        margin = t_95(count - 1) * sd / math.sqrt(count) if count > 1 else math.inf
        return Estimate(mean, max(0.0, mean - margin), mean + margin)

    @staticmethod
    def of_share(hits: int, count: int) -> "Estimate":
        """Wilson's interval, which holds for rare events too."""
        share, spread = hits / count, Z_95**2 / count
        centre = (share + spread / 2) / (1 + spread)
        margin = math.sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
        return Estimate(
            share, max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))
        )


@dataclass(frozen=True)
class BoxOdds:
    mean: float
    zeros: float


@dataclass(frozen=True)
class _Totals:
    # Turns the name of a level into its total. It is no field, so `asdict` holds figures only.
    total_of: InitVar[Callable[[int | str], int]] = field(default=int, kw_only=True)

    def __post_init__(self, total_of: Callable[[int | str], int]) -> None:
        object.__setattr__(self, "_total_of", total_of)

    def _total(self, target: int | str) -> int:
        total: int = vars(self)["_total_of"](target)
        return total


@dataclass(frozen=True)
class Odds(_Totals):
    """The exact distribution of the final total."""

    distribution: Mapping[int, float]
    bonus: float
    boxes: Mapping[str, BoxOdds]

    def __repr__(self) -> str:
        return f"<Odds: mean {self.mean:.2f}, sd {self.sd:.2f}, median {self.median}>"

    def _repr_svg_(self) -> str:
        """Notebooks show this chart."""
        title = f"Median {self.median}, standard deviation {self.sd:.1f}"
        return OddsPicture(self.distribution, title, {f"Mean {self.mean:.1f}": self.mean}).svg()

    @property
    def mean(self) -> float:
        return math.fsum(total * chance for total, chance in self.distribution.items())

    @property
    def sd(self) -> float:
        mean = self.mean
        return math.sqrt(math.fsum((t - mean) ** 2 * p for t, p in self.distribution.items()))

    @property
    def median(self) -> int:
        so_far = accumulate(self.distribution.values())
        return next(total for total, p in zip(self.distribution, so_far, strict=True) if p >= 0.5)

    def chance(self, target: int | str) -> float:
        """The chance that the total reaches the target."""
        target = self._total(target)
        return min(
            1.0, math.fsum(p for total, p in self.distribution.items() if wins(total, target))
        )


@dataclass(frozen=True)
class Simulation(_Totals):
    """Sampled games. `counts` maps each total to the number of games that ended on it."""

    seed: int
    counts: Mapping[int, int]

    def __repr__(self) -> str:
        return f"<Simulation of {self.games} games: mean {self.mean:.2f}, sd {self.sd:.2f}>"

    @property
    def games(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> float:
        return sum(total * count for total, count in self.counts.items()) / self.games

    @property
    def sd(self) -> float:
        mean = self.mean
        squares = math.fsum((total - mean) ** 2 * count for total, count in self.counts.items())
        return math.sqrt(squares / max(1, self.games - 1))

    @property
    def mean_interval(self) -> Estimate:
        return Estimate.of_mean(self.mean, self.sd, self.games)

    def win_rate(self, target: int | str) -> Estimate:
        target = self._total(target)
        won = sum(count for total, count in self.counts.items() if wins(total, target))
        return Estimate.of_share(won, self.games)


@dataclass(frozen=True)
class Grade(Simulation):
    """A bot's games. `points_lost` is per game, against best play for the mean."""

    points_lost: Estimate
    rules_name: str

    def __repr__(self) -> str:
        lost = self.points_lost.value
        figures = f"mean {self.mean:.2f}, points lost {lost:.2f}"
        return f"<Grade of {self.games} games of {self.rules_name}: {figures}>"
