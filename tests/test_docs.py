"""The manual's examples run, and its figures are the solver's."""

import doctest
import re
import shlex

import pytest

import five_dice
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS
from tests.games import ROOT


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


PAGES = ["README.md", *(f"docs/{path.name}" for path in sorted(ROOT.glob("docs/*.md")))]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_python_examples(page):
    examples = "\n".join(blocks(page, "python"))
    test = doctest.DocTestParser().get_doctest(examples, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert failed == 0 < attempted


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings(page):
    text = (ROOT / page).read_text("utf-8")
    for name, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), name
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_the_readmes_commands(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = re.findall(r"^five-dice (.*)", "".join(blocks("README.md", "sh")), re.MULTILINE)
    assert [command(*shlex.split(line)).status for line in lines] == [0, 0, 0, 0]


def test_the_rule_file_and_the_means():
    assert (
        five_dice.score("11355", "all odd", RULE_SETS.from_text(blocks("docs/rules.md", "toml")[0]))
        == 30
    )
    means = re.findall(
        r"\| `(.*?)` \|.*\| ([\d.]{6}) \|", (ROOT / "docs/rules.md").read_text("utf-8")
    )
    assert means == [(name, f"{five_dice.solve(name).expected_total:.2f}") for name in BUILT_IN]


def test_the_record():
    review = five_dice.review(blocks("docs/records.md", "text")[0])
    assert (review.total, review.target, len(review.decisions)) == (52, 210, 6)


def test_every_public_name_is_documented():
    page = "".join((ROOT / f"docs/{name}.md").read_text("utf-8") for name in ("library", "bots"))
    assert [name for name in five_dice.__all__ if not re.search(rf"`{name}\b", page)] == []
