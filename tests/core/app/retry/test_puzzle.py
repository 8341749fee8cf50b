import pytest

import five_dice
from five_dice.core.text.sentence import plain
from tests.core.review.test_game_review import sample
from tests.games import written
from tests.workers import new_worker

RECORD = "11666 full house\n22566 keep 2266, 22661 sixes"


@pytest.fixture
def act():
    ask = new_worker()
    first = ask("retry.start", record=written(RECORD), numbers=[0, 1], first=0)
    assert first["heading"] == "Try again: 1 of 2"
    assert first["puzzle"]["prompt"] == "Round 1, 2 rolls left. Total 0."
    return lambda do, **more: ask("retry.act", action={"do": do, **more})


def keep(act, *places):
    for place in places:
        act("hold", die=place)
    return act("roll")["puzzle"]["answer"]


def test_a_wrong_try_is_priced_without_giving_the_answer_away(act):
    answer = act("take", box="full-house")["puzzle"]["answer"]
    assert (answer["move"], answer["outcome"]) == (["Full house for 25"], "Costs 8.2 points")
    assert (answer["right"], answer["reason"], answer["lesson"]) == (False, [], None)
    assert answer["hint"] == "Another roll is better than taking a box now."
    assert act("again")["puzzle"]["answer"] is None


def test_a_wrong_hold_is_told_where_the_best_move_gains(act):
    assert keep(act, 0, 1)["hint"] == "The best move scores more this round, on average."
    assert act("best")["puzzle"]["answer"]["hint"] == ""


def test_a_right_try_is_explained_against_the_move_that_was_played(act):
    answer = keep(act, 2, 3, 4)
    assert (answer["right"], answer["outcome"]) == (True, "Best move")
    assert plain(answer["reason"]) == "Holding 6 6 6 plays for Sixes, and so for the bonus."
    assert answer["lesson"]["address"].endswith("#full-house-at-once")


def test_the_best_move_is_explained_against_the_last_wrong_try(act):
    keep(act, 0, 1, 2, 3)
    puzzle = act("best")["puzzle"]
    answer = puzzle["answer"]
    assert [die["face"] for die in puzzle["board"]["dice"] if die["held"]] == [6, 6, 6]
    assert answer["move"] == ["Hold ", [6, 6, 6]]
    assert answer["lesson"]["address"].endswith("#two-pairs")


@pytest.mark.parametrize(("played", "right"), [("chance", True), ("keep 456, 45612 ones", False)])
def test_a_near_tie_is_close_enough_where_it_mends_nearly_all_of_the_mistake(played, right):
    ask = new_worker()
    ask("retry.start", record=written(f"12456 {played}"), numbers=[0], first=0)
    answer = keep(lambda do, **more: ask("retry.act", action={"do": do, **more}), 3, 4)
    assert answer["outcome"].startswith("Costs 0.")
    assert answer["right"] == right


def test_what_the_rules_forbid_is_ignored(act):
    assert keep(act, 0, 1, 2, 3, 4) is None
    second = act("next")
    assert (second["heading"], second["last"]) == ("Try again: 2 of 2", True)
    assert not any(die["held"] for die in second["puzzle"]["board"]["dice"])
    assert act("take", box="full-house")["puzzle"]["answer"] is None
    assert act("next")["puzzle"] is None
    assert act("roll")["puzzle"] is None


def test_a_retry_keeps_the_rules_and_the_target_of_its_game():
    ask = new_worker()
    rules = 'rule: [boxes]\nrule: run = { pattern = "run 4", pay = 20 }\n'
    rules += 'rule: all = { pattern = "anything", pay = "all dice" }\n'
    record = rules + "target: 18\n11111 run\n33345 keep 5, 51111 all"
    start = {"record": written(record), "numbers": [1], "first": 0}
    assert ask("retry.start", **start)["puzzle"]["goal"] == "Play for the highest average."
    puzzle = ask("retry.start", **start, winning=True)["puzzle"]
    assert puzzle["goal"] == "Play to reach 18."
    assert [box["id"] for box in puzzle["board"]["boxes"]] == ["run", "all"]
    answer = ask("retry.act", action={"do": "take", "box": "all"})["puzzle"]["answer"]
    assert answer["right"]
    assert plain(answer["reason"]) == "Taking All reaches 18, so there is nothing to gamble for."


@pytest.mark.parametrize("winning", [False, True])
def test_every_try_is_measured_against_one_best_move_by_one_aim(winning, strategy):
    ask, record = new_worker(), written(sample("all-but-won"))
    for number, decision in list(enumerate(five_dice.review(record).decisions))[8:30:3]:
        view = ask("retry.start", record=record, numbers=[number], first=0, winning=winning)
        aimed = view["puzzle"]["goal"] == "Play to reach 170."
        ranked = strategy.advise(decision.position, target=170 if aimed else None)
        shown = set()
        for move in [move for move in ranked if move.box]:
            tried = ask("retry.act", action={"do": "take", "box": move.box})["puzzle"]["answer"]
            cost = move.loss * (100 if aimed else 1)
            if cost >= 1:
                wins = f"Wins {100 * move.value:.1f}%, not "
                assert tried["outcome"].startswith(wins if aimed else f"Costs {cost:.1f} points")
            shown.add(plain(ask("retry.act", action={"do": "best"})["puzzle"]["answer"]["move"]))
        assert len(shown) == 1
        assert winning or not aimed
