import pytest

from tests.games import written
from tests.workers import new_worker

RECORD = "11666 full house\n22566 keep 2266, 22661 sixes"


@pytest.fixture
def act():
    ask = new_worker()
    first = ask("retry.start", record=written(RECORD), numbers=[0, 1], first=0)
    assert first["heading"] == "Retry 1 of 2"
    assert first["puzzle"]["prompt"] == "Round 1, 2 rolls left. Total 0."
    return lambda do, **more: ask("retry.act", action={"do": do, **more})


def keep(act, *places):
    for place in places:
        act("hold", die=place)
    return act("roll")["puzzle"]["answer"]


def test_a_wrong_try_is_priced_without_giving_the_answer_away(act):
    answer = act("take", box="full-house")["puzzle"]["answer"]
    assert answer["outcome"] == "Full house for 25: 8.2 points lost"
    assert (answer["right"], answer["reason"], answer["habit"]) == (False, "", "")
    assert act("again")["puzzle"]["answer"] is None


def test_a_right_try_is_explained_against_the_move_that_was_played(act):
    answer = keep(act, 2, 3, 4)
    assert (answer["right"], answer["outcome"]) == (True, "Keep 6 6 6: Best move")
    assert "Full house" in answer["reason"]
    assert answer["guide"] == "guide.html#full-house-at-once"


def test_the_best_move_is_explained_against_the_last_wrong_try(act):
    keep(act, 0, 1, 2, 3)
    puzzle = act("best")["puzzle"]
    answer = puzzle["answer"]
    assert [die["face"] for die in puzzle["board"]["dice"] if die["held"]] == [6, 6, 6]
    assert (answer["outcome"], answer["habit"]) == ("Best: Keep 6 6 6", "Keeping two pairs")
    assert "1 1 6 6" in answer["reason"]


@pytest.mark.parametrize(("played", "right"), [("chance", True), ("keep 456, 45612 ones", False)])
def test_a_near_tie_is_close_enough_where_it_mends_nearly_all_of_the_mistake(played, right):
    ask = new_worker()
    ask("retry.start", record=written(f"12456 {played}"), numbers=[0], first=0)
    answer = keep(lambda do, **more: ask("retry.act", action={"do": do, **more}), 3, 4)
    assert answer["right"] == answer["outcome"].startswith("Close enough. Keep 5 6: 0.") == right


def test_what_the_rules_forbid_is_ignored(act):
    assert keep(act, 0, 1, 2, 3, 4) is None
    second = act("next")
    assert (second["heading"], second["last"]) == ("Retry 2 of 2", True)
    assert not any(die["held"] for die in second["puzzle"]["board"]["dice"])
    assert act("take", box="full-house")["puzzle"]["answer"] is None
    assert act("next")["puzzle"] is None
    assert act("roll")["puzzle"] is None


def test_a_retry_keeps_the_rules_and_the_target_of_its_game():
    ask = new_worker()
    rules = 'rule: [boxes]\nrule: run = { pattern = "run 4", pay = 20 }\n'
    rules += 'rule: all = { pattern = "anything", pay = "all dice" }\n'
    record = rules + "target: 18\n11111 run\n33345 keep 5, 51111 all"
    puzzle = ask("retry.start", record=written(record), numbers=[1], first=0)["puzzle"]
    assert puzzle["goal"] == "Play to reach 18."
    assert [box["id"] for box in puzzle["board"]["boxes"]] == ["run", "all"]
    answer = ask("retry.act", action={"do": "take", "box": "all"})["puzzle"]["answer"]
    assert answer["right"]
    assert "sure win" in answer["reason"]
