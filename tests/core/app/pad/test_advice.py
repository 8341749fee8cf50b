import random

import pytest

import five_dice
from five_dice.core.app.pad.requests import describe_advice
from five_dice.core.coach.solved import Chances
from five_dice.core.game.position import Position
from five_dice.core.game.sheet import Sheet
from five_dice.solver.tables import Tables
from tests.core.app.together.devices import Device
from tests.games import random_game, small_rules
from tests.workers import new_worker


@pytest.fixture(scope="module")
def ask():
    return new_worker()


def advice_in(ask, position, target=None):
    sheet = position.sheet
    question = {
        "sheet": {"scores": sheet.scores, "extra_bonuses": sheet.extra_bonuses},
        "dice": position.dice,
        "rolls_left": position.rolls_left,
        "target": target,
    }
    return ask("pad.advise", rules=sheet.rules.spec, question=question)


def test_the_pads_question_is_answered_as_the_library_would(ask):
    tab = Device().advisor().start(rules="yahtzee")
    tab.write("five-of-a-kind", 50)
    tab.write("ones", 5, joker=True)
    assert ask("pad.advise", rules=tab.rules.spec, question=tab.view["question"])["moves"] == []
    tab.tap_in("12344")
    advice = ask("pad.advise", rules=tab.rules.spec, question=tab.view["question"])
    exact = five_dice.solve("yahtzee").advise("12344", 2, "yahtzee=50, ones=5, extra bonuses=1")
    assert [five_dice.Move(move["keep"], move["box"]) for move in advice["moves"]] == exact
    assert [move["value"] for move in advice["moves"]] == [f"{a.value:.2f}" for a in exact]
    assert advice["best"] == f"Best: {advice['moves'][0]['text']}."


@pytest.mark.parametrize("seed", range(4))
def test_advice_for_a_target_follows_the_library_and_no_tie_shows_as_a_loss(ask, seed):
    rules = small_rules(seed)
    strategy, pick, ties = five_dice.solve(rules), random.Random(seed), 0
    for game in range(12):
        for position, _ in random_game(game, rules).log:
            target = pick.choice([None, 40, 70])
            advice = advice_in(ask, position, target)
            exact = strategy.advise(position, target=target)
            assert five_dice.Move(advice["moves"][0]["keep"], advice["moves"][0]["box"]) == exact[0]
            assert advice["reason"]
            assert advice["unit"].startswith("Chance") == bool(target and not advice["note"])
            losses = [move["loss"] for move in advice["moves"]]
            assert not [loss for loss in losses if loss.startswith("\u22120.00")]
            ties += "as good" in losses
    assert ties


@pytest.mark.parametrize(("further", "why"), [(True, "not worked out yet"), (False, "memory")])
def test_a_round_without_chances_falls_back_to_points_and_says_so(further, why):
    rules = small_rules(0)
    position = Position(Sheet.empty(rules), (1, 2, 3, 4, 4), 2)
    advice = describe_advice(position, Tables(rules), Chances(None, 60, 3, further))
    assert (advice["unit"], advice["can_go_further"]) == ("Final total to expect", further)
    assert why in advice["note"]
