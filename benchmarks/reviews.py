"""A thousand reviews under several rule sets, held to what the tests ask of a sample."""

import sys
import time
from pathlib import Path

from goals import report

import five_dice
from five_dice.core.review.reasons import SENTENCES

sys.path.append(str(Path(__file__).parents[1]))
from tests.core.review import checks

# Rules, a target, and how many times each kind of play is tried.
_SAMPLES = (
    ("five-dice", 170, 30),
    ("five-dice", 210, 40),
    ("five-dice", 250, 40),
    ("five-dice", 320, 20),
    ("classic", 230, 40),
    ("yacht", 180, 50),
    ("yacht-1938", 160, 50),
    ("yatzy-forced", 120, 50),
)
_MATCHES = {"five-dice": 10, "yahtzee": 5, "yatzy": 5}


def main() -> None:
    """It stops at the first review that breaks a rule."""
    started, games, kinds = time.process_time(), 0, set()
    for name, target, count in _SAMPLES:
        rules = five_dice.load_rules(name)
        for seed in range(count):
            checks.check_perfect_play(rules, target, seed)
            kinds |= checks.check_loose_play(rules, target, seed)
        games += 3 * count
    for name, count in _MATCHES.items():
        for seed in range(count):
            checks.check_champion(five_dice.load_rules(name), 2, seed)
        games += 2 * count
    report("Games whose reviews hold", games, "", least=1000)
    report(f"  kinds of reason given, of {len(SENTENCES)}", len(kinds), "")
    report("  CPU time", time.process_time() - started, "s")


if __name__ == "__main__":
    main()
