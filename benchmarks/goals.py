"""Prints each measured figure beside its goal."""

import math


def report(
    what: str, value: float, unit: str, *, most: float = math.inf, least: float = -math.inf
) -> None:
    goal = f"at most {most:g}" if most < math.inf else f"at least {least:g}" if least > 0 else ""
    verdict = "" if not goal else ": met" if least <= value <= most else ": MISSED"
    digits = 0 if value >= 100 else 1 if value >= 10 else 2
    print(f"{what:<62}{value:>10,.{digits}f} {unit:<8}{goal}{verdict}".rstrip(), flush=True)
