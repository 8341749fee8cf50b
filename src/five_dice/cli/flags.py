"""The flags that several commands share, and the readers of their values."""

import argparse
import errno
from collections.abc import Callable
from pathlib import Path

from ..core.errors import InputError
from ..core.text.targets import read_target
from ..core.text.words import quote
from ..files import describe, expanded
from ..library.rule_sets import DEFAULT


def whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            number = float(text) if "e" in text.lower() else int(text.replace(",", "_"))
        except ValueError:
            number = low - 1
        if not (low <= number <= high and number == int(number)):
            raise argparse.ArgumentTypeError(
                f"{quote(text)} is not a whole number from {low} to {high}"
            )
        return int(number)

    return read


def path(text: str) -> Path:
    if text in ("", "-"):
        raise argparse.ArgumentTypeError(f"{quote(text)} names nothing; give a path")
    named = expanded(text)
    try:
        named.stat()
    except OSError as error:
        if error.errno in (errno.ELOOP, errno.ENAMETOOLONG):
            raise argparse.ArgumentTypeError(f"{quote(text)}: {describe(error)}") from None
    return named


def _target(text: str) -> int | str:
    try:
        return read_target(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_rules(parser: argparse.ArgumentParser, default: str | None = DEFAULT) -> None:
    text = "a rule set from 'five-dice rules', or a TOML file"
    parser.add_argument("--rules", default=default, metavar="ID|FILE", help=text)


def add_target(parser: argparse.ArgumentParser) -> None:
    text = "a total, or easy, normal or hard"
    parser.add_argument("--target", type=_target, metavar="N", help=text)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_dice(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "dice", nargs="+", metavar="DICE", help="five dice, like 55521 or 5 5 5 2 1"
    )


def add_sheet(parser: argparse.ArgumentParser) -> None:
    text = 'the filled boxes, like "ones=3, full house=25, extra bonuses=1"'
    parser.add_argument("--sheet", action="append", default=[], help=text)


def add_seed(parser: argparse.ArgumentParser) -> None:
    text = "the same seed gives the same games"
    parser.add_argument("--seed", type=whole(-(2**64), 2**64), metavar="S", help=text)
