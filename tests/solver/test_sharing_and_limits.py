import dataclasses
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

import five_dice
from five_dice.library.rule_sets import RULE_SETS
from five_dice.solver import kernels
from five_dice.solver.kernels import digest
from five_dice.solver.native import making, native_machine
from five_dice.solver.native.memory import available_bytes
from five_dice.solver.tables import Tables
from tests.games import random_game, small_rules

EIGHTEEN = 'base = "yahtzee"\n' + "".join(
    f'boxes.x{n} = {{ pattern = "sum at least {15 + n}", pay = 500 }}\n' for n in range(5)
)


def test_threads_that_share_a_strategy_get_right_advice_from_one_solve(monkeypatch):
    rules = small_rules(3)
    asked = [(at, target) for at, _ in random_game(1, rules).log for target in (None, 40, 70)]

    def values(strategy, position, target):
        return {advice: advice.value for advice in strategy.advise(position, target=target)}

    alone = five_dice.solve(rules)
    right = [values(alone, *question) for question in asked]
    made, make = [], making.make_chances
    monkeypatch.setattr(making, "make_chances", lambda *given: made.append(1) or make(*given))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        shared = five_dice.solve(rules, cache=False)
        with ThreadPoolExecutor(8) as threads:
            list(threads.map(lambda _: shared.odds(40), range(4)))
            repeated = [question for question in asked for _ in range(8)]
            answers = list(threads.map(lambda question: values(shared, *question), repeated))
    finally:
        sys.setswitchinterval(interval)
    assert answers == [pytest.approx(each, abs=1e-6) for each in right for _ in range(8)]
    assert made == [1]


def test_shared_rules_cannot_be_changed():
    rules = five_dice.load_rules("yacht")
    for value, name in ((rules, "throws"), (rules, "boxes"), (rules.boxes[0], "label")):
        with pytest.raises(AttributeError, match="rule file"):
            setattr(value, name, 9)
        with pytest.raises(AttributeError):
            delattr(value, name)


def test_results_are_plain_data_and_print_readably(strategy):
    game = random_game(1)
    review, advice = five_dice.review(game), strategy.advise("12344")[0]
    results = [strategy.simulate(10, seed=1), strategy.odds(sheet=game.log[-1][0].sheet)]
    results += [
        five_dice.grade(lambda at: at.moves()[0], 2, seed=1),
        five_dice.match(["best", "random"], 2),
    ]
    for result in results:
        assert json.loads(json.dumps(dataclasses.asdict(result)))
    results += [strategy, game, game.sheet, game.position, game.log[0][1], advice, review]
    results += [
        review.decisions[0],
        strategy.rules,
        strategy.rules.boxes[0],
        results[0].mean_interval,
    ]
    assert [
        repr(result) for result in results if " at 0x" in repr(result) or len(repr(result)) > 400
    ] == []


def test_a_notebook_shows_odds_as_a_chart(strategy):
    picture = strategy.odds(sheet=random_game(1).log[-4][0].sheet)._repr_svg_()
    assert picture.startswith("<svg")
    assert "Mean" in picture


def test_a_distribution_that_cannot_fit_is_refused_before_any_solve(monkeypatch):
    monkeypatch.setattr(native_machine, "available_bytes", lambda: 2 * 10**9)
    monkeypatch.setattr(making, "make_means", lambda *_: pytest.fail("solved in vain"))
    rules = RULE_SETS.from_text(EIGHTEEN)
    with pytest.raises(five_dice.FiveDiceError, match=r"distribution needs \d+\.\d\d GB"):
        Tables(rules, use_cache=False).odds(five_dice.Sheet.empty(rules), None)


@pytest.mark.parametrize("constant", ["ties.py", "lattice.py", "shapes.py", "lanes.py"])
def test_compiled_code_is_named_after_all_that_it_was_made_from(monkeypatch, constant):
    games, source = Path(kernels.__file__).with_name("games.py"), digest._source
    before = digest.digest(games)
    monkeypatch.setattr(
        digest, "_source", lambda path: source(path) + b" " * (path.name == constant)
    )
    assert digest.digest(games) != before


@pytest.mark.parametrize("threads", ["0", "-2"])
def test_a_bad_number_of_threads_is_refused_in_a_line(threads):
    command = [sys.executable, "-m", "five_dice", "solve", "--no-cache"]
    done = subprocess.run(
        command, env=os.environ | {"NUMBA_NUM_THREADS": threads}, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "NUMBA_NUM_THREADS" in done.stderr


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_AS"), reason="this system sets no such limit")
def test_a_limit_on_the_process_counts_as_less_memory(monkeypatch):
    limit = psutil.Process().memory_info().vms + 100_000_000
    monkeypatch.setattr(psutil.Process, "rlimit", lambda *_: (limit, limit))
    assert 50_000_000 < available_bytes() < 150_000_000
