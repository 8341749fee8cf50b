"""Rows for people who train bots, beside the peer. All is CPU time."""

from goals import report
from processes import job

_RULES, _PEERS_RULES = "yahtzee-free-joker", "american"


def rate(name: str, rules: str) -> float:
    timing = job(name, rules, 5)
    return timing.figure / timing.cpu


def main() -> None:
    peer = rate("peer_action_values", _PEERS_RULES)
    report("The peer's option_values_batch", peer, "rows/s")
    for name, least in (("action_values", 4), ("decisions", 8)):
        ours = rate(name, _RULES)
        report(name, ours, "rows/s")
        report("  against the peer", ours / peer, "times", least=least)
    report("action_values, 1,000 rows a call", rate("few_action_values", _RULES), "rows/s")

    single, many = (rate(name, "five-dice") for name in ("single_steps", "vector_steps"))
    report("The single environment", single, "steps/s")
    report("The vector environment, 1,024 games", many, "steps/s")
    report("  against the single one", many / single, "times", least=100)


if __name__ == "__main__":
    main()
