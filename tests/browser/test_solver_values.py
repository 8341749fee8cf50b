"""The worker's solver against the library's, in each engine, by the figures of a review."""

import pytest

import five_dice
from five_dice.core.review.report import describe_view
from five_dice.library.rule_sets import BUILT_IN
from five_dice.site.assembly import site_files
from tests.games import random_game, record_text, small_rules

CHARTS = """async ([address, records]) => {
    const worker = new Worker(address, { type: "module" });
    const reply = () => new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.progress || resolve(data);
    });
    await reply();
    const found = [];
    for (const record of records) {
      worker.postMessage({ id: 0, name: "review.report", fields: { record } });
      const { answer, error } = await reply();
      found.push(error ?? answer.views.map((view) => view.chart));
    }
    worker.terminate();
    return found;
}"""


def figures(chart):
    return [chart["start"], *(step[key] for step in chart["steps"] for key in ("thrown", "chosen"))]


def assert_same_values(run, address, games):
    records = [record_text(random_game(3, rules), target) for rules, target in games]
    worker = next(name for name in site_files() if name.endswith("/core-worker.js"))
    for record, in_page in zip(records, run(CHARTS, [address + worker, records]), strict=True):
        charts = [describe_view(view)["chart"] for view in five_dice.review(record).views()]
        for chart, exact in zip(in_page, charts, strict=True):
            within = 100 * 0.0001 if exact["in_chance"] else 0.001
            assert figures(chart) == pytest.approx(figures(exact), abs=within)


def test_every_built_in_set_and_random_house_rules(player):
    games = [(name, None) for name in BUILT_IN] + [(small_rules(n), 45) for n in range(10, 16)]
    assert_same_values(player.visit("help.html").page.evaluate, player.address, games)


def test_means_and_chances_in_the_other_engines(visitor):
    games = [("yahtzee", None), (small_rules(13), 45), ("five-dice", 170)]
    assert_same_values(visitor.visit("help.html").run, visitor.host.address, games)
