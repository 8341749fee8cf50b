import copy
import pickle
from xml.etree import ElementTree

import pytest

import five_dice
from five_dice.core.review.report import describe_view
from five_dice.core.review.steps import describe_step
from tests.games import fair_game, record_text


@pytest.mark.parametrize("judged_by", [None, 250])
def test_a_review_and_its_decisions_survive_pickling(strategy, judged_by):
    text = record_text(fair_game(strategy, 3), 210)
    data = pickle.dumps(five_dice.review(text, judged_by))
    review, again = five_dice.review(text, judged_by), pickle.loads(data)
    assert len(data) < 100_000
    assert isinstance(again, five_dice.Review)
    for other in (again, copy.deepcopy(review)):
        assert describe_view(other) == describe_view(review)
        assert describe_step(other, 5) == describe_step(review, 5)
    worst = review.mistakes()[0]
    alone = pickle.loads(pickle.dumps(worst))
    assert (alone.reason(), alone.parts, alone.habit) == (worst.reason(), worst.parts, worst.habit)


def test_they_print_readably():
    review = five_dice.review("55521 keep 555, 55512 keep 555, 55521 three of a kind")
    assert repr(review) == "<Review 245.90 -3.04 - 5.96 = 236.90>"
    assert repr(review.decisions[-1]) == (
        "<Decision round 1, 5 5 5 2 1: Three of a kind for 18, lost 5.96, best Fives for 15>"
    )


def shown_in_notebook(review):
    return ElementTree.fromstring(review._repr_html_().replace("<br>", "\n"))


def test_a_notebook_gets_the_chart_and_the_moments(strategy):
    review = five_dice.review(record_text(fair_game(strategy, 3), 210))
    page = shown_in_notebook(review)
    *_, line, drops = page.findall(".//{*}path")
    assert line.get("d").count("L") == len(review.decisions)
    assert drops.get("d").count("M") == len(review.mistakes())
    assert review.mistakes()[0].reason() in page.find("ol/li").text


def test_in_a_notebook_names_stay_text():
    header = 'rule: base = "classic"\nrule: boxes.chance.label = "<i>&</i>"\nplayers: <b>Ana, Ben\n'
    ana, _ = five_dice.review_match(header + "<b>Ana: 23456 chance")
    page = shown_in_notebook(ana)
    assert page.find("p/b").text.startswith("<b>Ana: ")
    assert "<i>&</i> for 20" in page.find("ol/li").text


def test_a_match_and_a_solo_game_each_point_to_the_right_call():
    with pytest.raises(five_dice.InputError, match="review_match"):
        five_dice.review("Ana: 23456 large run\nBen: 23456 chance")
    with pytest.raises(five_dice.InputError, match="names no players"):
        five_dice.review_match("23456 large run")
