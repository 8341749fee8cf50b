"""Every figure, example and rule of thumb in the guide, against the solver."""

import re
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

import five_dice
from five_dice.core.coach.pattern_odds import odds_of
from five_dice.core.game.outcomes import possible_scores
from five_dice.core.text.notation import read_move
from five_dice.site.assembly import site_files
from tests.games import BOXES

GUIDE = site_files()["guide.html"].decode().partition("<main")[2]
FIGURE = r'<span data-figure="(.*?)">(.*?)</span>'
EXAMPLE = (
    r'<figure class="example" data-dice="(\d+)" data-left="(\d)" data-sheet="(.*?)"'
    r' data-target="(\d*)">((?s:.*?))</figure>'
)
ROLLS = list(combinations_with_replacement(range(1, 7), 5))
ONLY_CHANCE = dict.fromkeys(BOXES[:-1], 0)


def test_no_number_escapes_these_tests():
    assert len(re.findall(EXAMPLE, GUIDE)) == GUIDE.count("<figure") > 10
    rest = re.sub(r"<.*?>", "", re.sub(f"{FIGURE}|{EXAMPLE}", "", GUIDE))
    assert not re.findall(r"\d", rest)


def test_figures(strategy):
    odds, rules = strategy.odds(), strategy.rules

    def large_run(rolls_left):
        chance = odds_of(rules, rules.number_of["large-run"], (2, 3, 4, 5), rolls_left)
        hits, tries = Fraction(chance).limit_denominator(50).as_integer_ratio()
        return f"{hits} time{'s' * (hits > 1)} in {tries}"

    chance_alone = strategy.odds(sheet=ONLY_CHANCE).mean
    assert dict(re.findall(FIGURE, GUIDE)) == {
        "mean": f"{strategy.expected_total:.1f}",
        "pace": str(rules.threshold),
        "bonus": str(rules.bonus),
        "bonus-chance": f"{odds.bonus:.0%}",
        "run-in-one": large_run(1),
        "run-in-two": large_run(2),
        "five-of-a-kind-zeros": f"{odds.boxes['five-of-a-kind'].zeros:.0%}",
        "four-of-a-kind-zeros": f"{odds.boxes['four-of-a-kind'].zeros:.0%}",
        "chance-alone": f"{chance_alone:.1f}",
        "hard-by-mean": f"{odds.chance('hard'):.1%}",
        "hard-by-target": f"{strategy.win_chance('hard'):.1%}",
        "three-of-a-kind-most": str(possible_scores(rules, rules.number_of["three-of-a-kind"])[-1]),
        "three-of-a-kind-mean": f"{odds.boxes['three-of-a-kind'].mean:.1f}",
    }


@pytest.mark.parametrize("example", re.findall(EXAMPLE, GUIDE), ids=lambda example: example[0])
def test_examples(strategy, example):
    dice, left, sheet, target, inside = example
    ranked = strategy.advise(dice, int(left), sheet, target or None)
    shown = re.findall(r'data-move="(.*?)".*?<dd>(.*?)</dd>', inside)
    best, other = (ranked[ranked.index(read_move(strategy.rules, move))] for move, _ in shown)
    assert best is ranked[0]
    form = "wins {:.2%}" if target else "{:.2f}"
    assert [text for _, text in shown] == [form.format(a.value) for a in (best, other)]
    assert (other.expected_total - best.expected_total > 0.1) == bool(target)


def test_rules_of_thumb(strategy):
    for roll in ROLLS:
        count, face = max((roll.count(face), face) for face in roll)
        pays = five_dice.score(roll)
        excepted = count in (1, 5) or (count, face) == (2, 1) or pays["small-run"]
        if not (excepted or (face == 1 and pays["full-house"]) or roll == (2, 2, 3, 4, 6)):
            assert strategy.advise(roll)[0].keep == (face,) * count
        if count == 4:
            assert strategy.advise(roll, 0)[0].box == BOXES[face - 1]
        for left, lowest in ((2, 5), (1, 4)):
            best = strategy.advise(roll, left, ONLY_CHANCE)[0]
            assert (roll if best.box else best.keep) == tuple(f for f in roll if f >= lowest)
