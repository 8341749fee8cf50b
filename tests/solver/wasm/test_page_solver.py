"""The page's solver, on MicroPython and WebAssembly, against the library's."""

from pathlib import Path

import pytest

import five_dice
from five_dice.core.coach.work import finish
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS
from five_dice.solver.tables import Tables
from five_dice.solver.wasm.turn_taking import TurnTaking
from tests.games import random_game, small_rules
from tests.solver.jobs.test_levels import ON_THE_EDGE
from tests.solver.wasm.in_worker import run_in_worker

SCRIPT = Path(__file__).with_name("page_values.py")


def answers(games, folder):
    """For (rules, options): the library's tables, a position a round, and the page's answer."""
    rounds = [
        list({at.sheet: at for at, _ in random_game(2, rules).log[::-1]}.values())[::-1]
        for rules, _ in games
    ]
    given = [
        {"spec": rules.spec, "positions": [at.text for at in positions], **options}
        for (rules, options), positions in zip(games, rounds, strict=True)
    ]
    tables = [Tables(rules) for rules, _ in games]
    return list(zip(tables, rounds, run_in_worker(SCRIPT, given, folder), strict=True))


def assert_values(values, valuer, positions, within):
    exact = [valuer.round(at.sheet).of_moves(at) for at in positions]
    assert values == [pytest.approx(row, abs=within) for row in exact]


def assert_chances(answer, tables, positions, target):
    covered = positions[answer["first_round"] - 1 :]
    chances = finish(tables.chances(target, [at.sheet for at in covered], patient=True))
    assert_values(answer["chances"], chances, covered, 0.00001)


def test_every_built_in_set_has_the_librarys_values(tmp_path):
    games = [(five_dice.load_rules(name), {}) for name in BUILT_IN]
    for tables, positions, answer in answers(games, tmp_path):
        assert_values(answer["means"], tables.points, positions, 0.001)


def test_random_house_rules_have_the_librarys_values_chances_and_levels(tmp_path):
    games = [(small_rules(seed), {"target": 45}) for seed in range(10, 22)]
    games.append((RULE_SETS.from_text(ON_THE_EDGE), {"target": 45}))
    for tables, positions, answer in answers(games, tmp_path):
        assert_values(answer["means"], tables.points, positions, 0.001)
        assert answer["first_round"] == 1
        assert_chances(answer, tables, positions, 45)
        sheet = positions[-2].sheet
        assert answer["row"] == pytest.approx(
            list(finish(tables.chance_rows(sheet))(sheet)), abs=1e-5
        )
        assert answer["levels"] == finish(tables.levels())


def test_a_whole_games_chances_are_solved_once_and_then_recalled(tmp_path):
    games = [(small_rules(seed), {"target": 45}) for seed in range(15, 21)]
    found = answers(games + games, tmp_path)
    for (_, _, first), (_, _, again) in zip(found[: len(games)], found[len(games) :], strict=True):
        assert first["solved"] > again["solved"] == 0
        assert first["chances"] == again["chances"]


def test_the_first_rounds_are_judged_from_an_opening_shipped_or_made_once(tmp_path):
    five, eleven = (
        five_dice.load_rules(),
        RULE_SETS.from_text('base = "yacht-1938"\nremove = "chance"'),
    )
    games = [(five, {"target": 170}), (eleven, {"target": 90})]
    games += [(eleven, {"target": 90, "patient": True}), (eleven, {"target": 90})]
    found = answers(games, tmp_path)
    assert [(a["first_round"], a["further"]) for _, _, a in found] == [
        (1, False),
        (2, True),
        (1, False),
        (1, False),
    ]
    for (tables, positions, answer), (_, options) in zip(found, games, strict=True):
        assert_chances(answer, tables, positions, options["target"])


def test_work_that_would_not_fit_is_refused_with_its_size(tmp_path):
    boxes = "".join(f'boxes.x{n} = {{ pattern = "sum {10 + n}", pay = 9 }}\n' for n in range(5))
    rules = RULE_SETS.from_text(
        'base = "yahtzee"\nbonus.threshold = 90\nboxes.chance.section = "upper"\n' + boxes
    )
    ((_, _, answer),) = answers([(rules, {"limit": 30_000_000})], tmp_path)
    assert "solving this needs" in answer["error"]
    assert " MB of memory" in answer["error"]


def test_requests_take_turns_and_a_stopped_one_holds_up_no_other():
    done = []

    def work(name):
        yield name, 0.5
        done.append(name)
        return name

    queue = TurnTaking()
    first, second, third = (queue.in_turn(work(name)) for name in "abc")
    assert [next(each) for each in (first, second, third)] == [("a", 0.5)] * 3
    first.close()
    assert (finish(second), finish(third), done) == ("b", "c", ["b", "c"])
