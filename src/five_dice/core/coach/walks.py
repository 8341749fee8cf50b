"""Walks over the lattice of handfuls: one throw, forwards and backwards."""

from ..game.dice import DICE
from ..game.lattice import GROWN, HANDFULS, PLACE


def average(rolls: list[float]) -> list[list[float]]:
    """What each keep is worth, by size, given what each roll is worth after the throw."""
    sizes = []
    v = rolls
    for size in range(DICE - 1, -1, -1):
        v = [(v[a] + v[b] + v[c] + v[d] + v[e] + v[f]) / 6 for a, b, c, d, e, f in GROWN[size]]
        sizes.append(v)
    sizes.reverse()
    return sizes


def best_keeps(
    keeps: list[list[float]], stop: list[float]
) -> tuple[list[float], list[tuple[int, ...]]]:
    """What each roll is worth with a throw to come, and the dice to keep (all five: stop)."""
    best, chosen = keeps[0], HANDFULS[0]
    for size in range(1, DICE + 1):
        smaller, smaller_chosen = best, chosen
        best, chosen = list(stop if size == DICE else keeps[size]), list(HANDFULS[size])
        for place, grown in enumerate(GROWN[size - 1]):
            value = smaller[place]
            for larger in grown:
                if value > best[larger]:
                    best[larger] = value
                    chosen[larger] = smaller_chosen[place]
    return best, chosen


def throw(keeps: dict[tuple[int, ...], float]) -> list[float]:
    """The chance of each roll, given the chance that each handful is kept."""
    sizes = [[0.0] * len(handfuls) for handfuls in HANDFULS]
    for keep, chance in keeps.items():
        sizes[len(keep)][PLACE[keep]] = chance
    for size in range(DICE):
        larger = sizes[size + 1]
        for place, chance in enumerate(sizes[size]):
            if chance:
                share = chance / 6
                for grown in GROWN[size][place]:
                    larger[grown] += share
    return sizes[DICE]
