import json

import pytest

import five_dice
from five_dice.core.review.report import describe_view
from tests.core.app.together.devices import Device
from tests.core.review.test_game_review import sample
from tests.games import ROOT, small_rules
from tests.workers import new_worker


def figure(text):
    return float(text.replace("\u2212", "-"))


@pytest.mark.parametrize("seed", range(6))
def test_the_shares_are_those_of_each_players_review_and_the_titles_follow_them(seed):
    names = ['Ana: "1", 2', "Roll", "12344"]
    tab = Device().match(seed).start(*names, rules=small_rules(seed)).play_out()
    result = tab.reply["result"]
    shares = new_worker()("match.shares", record=result["record"])["players"]
    reviews = five_dice.review_match(result["record"])
    for player in result["standings"]:
        review, share = reviews[player["review_seat"]], shares[player["review_seat"]]
        assert (review.name, review.total) == (player["name"], player["total"])
        _, (_, dice), (_, choices), _ = describe_view(review)["sum"]
        assert (share["luck"], share["choices"]) == (dice, choices)
    most, least = max(figure(share["luck"]) for share in shares), min(r.wasted for r in reviews)
    for share, review in zip(shares, reviews, strict=True):
        assert ("Best dice" in share["titles"]) == (figure(share["luck"]) == most)
        assert ("Played best" in share["titles"]) == (round(review.wasted, 1) == round(least, 1))


def test_points_spent_on_winning_show_as_in_the_review_but_cost_no_title():
    answer = new_worker()("match.shares", record=sample("only-winning-move"))
    champion, other = answer["players"]
    assert (champion["choices"], other["choices"]) == ("\u22128.8", "\u22123.3")
    assert "Played best" in champion["titles"]
    assert answer["legend"].endswith("do not count against playing best.")


@pytest.mark.parametrize("seed", range(6))
def test_the_summary_says_who_had_the_luck_and_who_played_better(seed):
    tab = Device().match(seed).start("Ana", "Ben", rules=small_rules(seed)).play_out()
    answer = new_worker()("match.shares", record=tab.reply["result"]["record"])
    (ana, ben), summary = answer["players"], answer["summary"]
    _, name = max((figure(ana["luck"]), "Ana"), (figure(ben["luck"]), "Ben"))
    assert summary.startswith(f"{name} had the best dice.")
    for name, share in (("Ana", ana), ("Ben", ben)):
        assert summary.endswith(f"{name} played best.") == ("Played best" in share["titles"])


def test_the_stored_samples_open():
    device = Device(**json.loads((ROOT / "tests/stored/together-1.json").read_text()))
    match, pad, advisor = device.match(), device.pad(), device.advisor()
    assert match.view["say"] == "Ana's turn. Round 1 of 13. Dice: 4, 1 held, 5, 2, 3. 1 roll left."
    assert (pad.totals, pad.dice, pad.do("undo")["heading"]) == ([180, 16], "25", "Ben's turn")
    assert (advisor.totals, advisor.dice, advisor.view["target"]) == ([18], "666", 240)
    lobby = match.lobby
    assert [seat["name"] for seat in lobby["seats"]] == ["Ana", "Zoë", "Club"]
    (result,) = lobby["results"]
    assert result["result"] == "Club wins with 89"
    assert five_dice.review_match(result["record"])[1].total == 89
