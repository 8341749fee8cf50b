"""The manual's examples run, and its figures are the solver's."""

import doctest
import re
import shlex

import pytest

import five_dice
from five_dice.library.rule_sets import BUILT_IN, from_text
from tests.games import ROOT


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_python_examples(page):
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert failed == 0 < attempted


def test_the_readmes_commands(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = re.findall(r"^five-dice (.*)", "".join(blocks("README.md", "sh")), re.MULTILINE)
    assert [command(*shlex.split(line)).status for line in lines] == [0, 0, 0]


def test_the_rule_file_and_the_means():
    assert five_dice.score("11355", "all odd", from_text(blocks("docs/rules.md", "toml")[0])) == 30
    means = re.findall(
        r"\| `(.*?)` \|.*\| ([\d.]{6}) \|", (ROOT / "docs/rules.md").read_text("utf-8")
    )
    assert means == [(name, f"{five_dice.solve(name).expected_total:.2f}") for name in BUILT_IN]


def test_the_record():
    review = five_dice.review(blocks("docs/records.md", "text")[0])
    assert (review.total, review.target, len(review.decisions)) == (52, 210, 6)


def test_every_public_name_is_documented():
    page = (ROOT / "docs/library.md").read_text("utf-8")
    assert [name for name in five_dice.__all__ if not re.search(rf"`{name}\b", page)] == []
