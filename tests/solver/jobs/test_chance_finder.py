"""Chances without the table of all targets, and what happens where memory is short."""

import pytest

import five_dice
from five_dice.core.coach.work import finish
from five_dice.solver.jobs import chance_finder, room
from five_dice.solver.native import native_machine
from five_dice.solver.tables import CHANCES, Tables
from tests.games import fair_game, random_game, record_text, small_rules


def sheets_of(game):
    return [position.sheet for position, move in game.log if move.box]


def test_late_rounds_need_no_table_of_all_targets(strategy):
    sheets, tables = sheets_of(fair_game(strategy, 1)), Tables(strategy.rules, use_cache=False)
    chances = finish(tables.chances(230, sheets))
    assert (chances.first_round, chances.can_go_further) == (4, True)
    for sheet in sheets[3:]:
        exact = strategy._tables.win_chance(sheet, 230)
        assert chances.round(sheet).before_throwing() == pytest.approx(exact, abs=2e-6)
    solved = tables._finder.entries_solved
    assert finish(tables.chances(230, sheets[6:7], patient=True)).covers(sheets[6])
    assert (tables._finder.entries_solved, tables._set.find(CHANCES)) == (solved, None)


@pytest.fixture
def short_of_memory(monkeypatch):
    """Five boxes, of which an opening covers two rounds; and a way to say how much is free."""
    monkeypatch.setattr(chance_finder, "_QUICK_ROUNDS", 3)
    monkeypatch.setattr(room, "_ALWAYS_FITS", 0)
    rules = next(rules for rules in map(small_rules, (0, 2, 6, 8)) if len(rules.boxes) == 5)
    whole = Tables(rules, use_cache=False)
    size = whole.all_chances().chances.nbytes

    def tables_with(share):
        monkeypatch.setattr(native_machine, "available_bytes", lambda: share * size)
        return Tables(rules, use_cache=False)

    return whole, sheets_of(random_game(3, rules)), tables_with


def test_an_opening_serves_where_all_targets_do_not_fit(short_of_memory):
    whole, sheets, tables_with = short_of_memory
    tables = tables_with(0.9)
    chances = finish(tables.chances(70, sheets, patient=True))
    assert (chances.first_round, tables._set.find(CHANCES)) == (1, None)
    for sheet in sheets:
        exact = whole.win_chance(sheet, 70)
        assert chances.round(sheet).before_throwing() == pytest.approx(exact, abs=2e-6)


def test_with_still_less_memory_only_late_rounds_are_covered(short_of_memory):
    _, sheets, tables_with = short_of_memory
    chances = finish(tables_with(0.02).chances(70, sheets, patient=True))
    assert 1 < chances.first_round <= 5
    assert not chances.can_go_further
    with pytest.raises(five_dice.FiveDiceError, match=r"chances needs .* of memory"):
        five_dice.library.strategy.chances_from(tables_with(0.02), sheets[0], 70)


def test_a_review_for_a_target_that_does_not_fit_is_refused(
    short_of_memory, command, tmp_path, empty_cache
):
    whole, _, tables_with = short_of_memory
    text, file = record_text(random_game(3, whole.rules)), tmp_path / "game.txt"
    file.write_text(text)
    five_dice.solve(whole.rules)
    tables_with(0.02)
    with pytest.raises(five_dice.FiveDiceError, match=r"chances needs .* of memory"):
        five_dice.review(text, target=70)
    refused = command("review", file, "--target", 70)
    assert (refused.status > 0, refused.out, "of memory" in refused.err) == (True, "", True)


@pytest.mark.parametrize(("target", "chance"), [(0, 1), (9999, 0)])
def test_a_decided_game_is_covered(strategy, target, chance):
    sheets = sheets_of(random_game(1))[5:]
    chances = finish(Tables(strategy.rules, use_cache=False).chances(target, sheets))
    assert chances.covers(sheets[0])
    assert [chances.round(sheet).before_throwing() for sheet in sheets] == [chance] * 8
