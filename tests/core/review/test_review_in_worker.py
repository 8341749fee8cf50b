"""MicroPython fails on some Python only when it meets it, so every kind of sentence is tried."""

import re
from pathlib import Path

import five_dice
from five_dice.core.text.sentence import plain
from five_dice.site.python_bundles import built_in
from tests.core.review.careless import careless_game
from tests.core.review.test_match_review import FORCED_GAMBLE
from tests.core.review.test_reasons import rules_called
from tests.games import record_text, written
from tests.solver.wasm.in_worker import run_in_worker
from tests.workers import new_worker


def words(report, steps):
    """Figures aside: the two solvers round their last digits differently."""
    texts = [f"{view['answer']} {view['lesson']['words']}" for view in report["views"]]
    texts += [f"{step['mark']} {step['cost']} {plain(step['reason'])}" for step in steps]
    return [re.sub(r"\d+(\.\d)?", "#", text) for text in texts]


def test_the_page_words_a_review_as_the_library_does(tmp_path):
    rules = five_dice.load_rules()
    games = [{"record": record_text(careless_game(rules, seed))} for seed in range(6)]
    for name in ("stepped", 0, 1, 2, 3):
        house = rules_called(name)
        mean = five_dice.solve(house).expected_total
        games += [
            {"record": record_text(careless_game(house, n), round((0.6 + n / 12) * mean))}
            for n in range(0, 8, 2)
        ]
    games += [{"record": written(FORCED_GAMBLE), "seat": 1}, {"record": written("11235 keep all")}]
    script = Path(__file__).with_name("review_in_worker.py")
    in_page = run_in_worker(script, {"built_in": built_in(), "games": games}, tmp_path)
    ask, pairs = new_worker(), []
    for game, (report, steps) in zip(games, in_page, strict=True):
        expected = ask("review.report", **game)
        its_steps = [
            ask("review.step", **game, number=number, winning=view > 0)
            for view in range(len(expected["views"]))
            for number in range(expected["steps"])
        ]
        pairs += zip(words(report, steps), words(expected, its_steps), strict=True)
    differing = [pair for pair in pairs if pair[0] != pair[1]]
    assert len(pairs) > 500
    # Moves that tie exactly may be put in another order by that rounding.
    assert len(differing) <= len(pairs) // 100, differing
