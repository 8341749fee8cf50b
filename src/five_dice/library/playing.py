"""Scoring and playing from Python, under any rules. Neither needs the solver."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import overload

from ..core.errors import InputError
from ..core.game.dice import fair_die
from ..core.game.match import MOST_SEATS
from ..core.text.notation import faces_of, read_box, read_dice
from ..core.text.words import squeeze
from .game import Die, Game, Match
from .rule_sets import DEFAULT, RulesLike, load_rules

Dice = str | int | Iterable[int]
DiceSource = Die | Iterable[int] | str


@overload
def score(dice: Dice, box: None = None, rules: RulesLike = DEFAULT) -> dict[str, int]: ...
@overload
def score(dice: Dice, box: str, rules: RulesLike = DEFAULT) -> int: ...
def score(dice: Dice, box: str | None = None, rules: RulesLike = DEFAULT) -> int | dict[str, int]:
    """What the dice pay on an empty sheet: in one box, or in each by its id."""
    loaded, faces = load_rules(rules), read_dice(dice)
    if box is None:
        return {each.id: each.pays(faces) for each in loaded.boxes}
    if not isinstance(box, str):
        raise InputError(f'a box is an id or label such as "full house", not {type(box).__name__}')
    return loaded.boxes[read_box(loaded, box)].pays(faces)


def system_die() -> int:
    return fair_die(lambda: os.urandom(1)[0])


def new_game(rules: RulesLike = DEFAULT, dice: DiceSource = system_die) -> Game:
    """Start a game. `dice` gives one face at a time: a function, or faces in order."""
    return Game.start(load_rules(rules), _die_of(dice))


def new_match(
    names: Sequence[str], rules: RulesLike = DEFAULT, dice: DiceSource = system_die
) -> Match:
    """Start a match of these players, in seat order. They share the `dice`, as at a table."""
    from ..core.app.model.seats import line_up

    listed = isinstance(names, list | tuple) and 1 <= len(names) <= MOST_SEATS
    if not listed or not all(isinstance(name, str) for name in names):
        raise InputError(f'a match takes a list of 1 to {MOST_SEATS} names, like ["Ana", "Ben"]')
    seats = line_up([{"name": name, "computer": None} for name in names])
    return Match.start(load_rules(rules), tuple(seat.name for seat in seats), _die_of(dice))


def _die_of(dice: DiceSource) -> Die:
    if callable(dice):
        return dice
    if not isinstance(dice, Iterable):
        raise InputError(f"dice come from a function or a list of faces, not {type(dice).__name__}")
    faces = faces_of(squeeze(dice)) if isinstance(dice, str) else dice
    return partial(_next_face, iter(faces))


def _next_face(faces: Iterator[int]) -> int:
    face = next(faces, None)
    if face is None:
        raise InputError("the dice source has run out; give more faces")
    return face
