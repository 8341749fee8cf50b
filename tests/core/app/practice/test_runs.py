import json
import re

import pytest

import five_dice
from five_dice import FiveDiceError
from five_dice.core.app.practice.runs import TodaysFive
from five_dice.core.app.stored.finished_game import read_game
from five_dice.core.coach.lessons import LESSONS
from five_dice.core.coach.work import finish
from five_dice.core.game.rules import Rules
from five_dice.core.rulebook.fingerprint import fingerprint
from tests.core.app.practice.learner import DAY, Learner, finished, summarised
from tests.games import TINY
from tests.workers import new_context


def solve_all(learner, answers, **wanted):
    view = learner.ask("start", **wanted)
    for _, best in answers:
        assert learner.make(view, best)["puzzle"]["answer"]["right"]
        view = learner.act("next")
    return view["score"]


def boards(answers):
    return [view["puzzle"]["board"] for view, _ in answers]


def test_todays_five_depend_on_the_day_alone():
    today = boards(Learner().answers(kind="today"))
    assert len(today) == 5
    assert boards(Learner(rules="yatzy").answers(kind="today")) == today
    tomorrow = boards(Learner(day=DAY + 1).answers(kind="today"))
    assert not any(board in today for board in tomorrow)


def test_only_the_first_try_counts_and_a_reload_gives_no_other():
    answers = Learner().answers(kind="today")
    first = Learner()
    view = first.ask("start", kind="today")
    assert first.act("next")["heading"] == view["heading"]
    assert not first.act("roll")["puzzle"]["answer"]["right"]
    assert first.make(view, answers[0][1])["puzzle"]["answer"]["right"]
    again = Learner(stored=first.stored)
    assert again.ask("home")["today"] == {"text": "1 of 5 answered.", "start": "Go on"}
    score = solve_all(again, answers[1:], kind="today")
    assert (score["score"], score["marks"]) == ("4 of 5", [False, True, True, True, True])
    assert score["share"] == "Five Dice: Today\u2019s five, 2026-12-25\n✗ ✓ ✓ ✓ ✓  4 of 5"
    assert Learner(stored=again.stored).ask("start", kind="today")["score"] == score


def test_another_tab_cannot_improve_a_mark():
    best = Learner().answers(kind="today")[0][1]
    here, there = Learner(), Learner()
    view = here.ask("start", kind="today")
    there.answers(kind="today")
    here.stored = there.stored
    here.make(view, best)
    assert here.state["days"] == {str(DAY): "00000"}


def test_days_in_a_row_are_counted_until_one_is_left_out():
    learner = Learner()
    for learner.day in (DAY, DAY + 1):
        learner.answers(kind="today")
    assert learner.ask("start", kind="today")["score"]["share"].endswith("\n2 days in a row")
    learner.day += 1
    assert learner.ask("home")["today"]["text"].endswith("Make it 3 days in a row.")
    learner.day += 1
    assert "in a row" not in learner.ask("home")["today"]["text"]


def test_a_habits_drill_ends_with_its_score_which_the_list_remembers():
    wanted = {"kind": "drill", "topic": "two-pairs"}
    answers, learner = Learner().answers(**wanted), Learner()
    assert solve_all(learner, answers, **wanted)["score"] == "5 of 5"
    home = learner.ask("home")
    assert {topic: last for topic, last in home["drills"].items() if last} == {
        "two-pairs": "Last: 5 of 5"
    }
    assert (len(home["drills"]), home["passed"]) == (20 + len(LESSONS), [])
    assert boards(Learner().answers(**wanted, seed="another")) != boards(answers)


def test_four_of_five_earn_a_lessons_tick_which_stays():
    wanted = {"kind": "drill", "topic": "bonus"}
    answers, learner = Learner().answers(**wanted), Learner()
    assert learner.ask("home")["suggestion"]["text"] == "Begin with “Make a good roll count”."
    for missed, passed in ((2, []), (1, ["bonus"]), (5, ["bonus"])):
        view = learner.ask("start", **wanted)
        for at, (_, best) in enumerate(answers):
            _ = learner.act("best") if at < missed else learner.make(view, best)
            view = learner.act("next")
        assert view["score"]["passed"] == (missed == 1)
        assert view["score"]["next_lesson"] == (LESSONS[1].id if missed == 1 else "")
        assert Learner(stored=learner.stored).ask("home")["passed"] == passed
    assert learner.ask("home")["suggested"] == LESSONS[1].id


def test_the_lesson_that_would_gain_most_is_named_from_games_under_these_rules():
    game = json.loads(summarised(finished(1)))
    games = []
    for habits in ({"two-pairs": 5, "low-dice": 4}, {"four-alike-low": 8, "stray-die": 3}):
        game["summary"]["habits"] = habits
        games.append(json.dumps(game))
    early = Learner(games).ask("home")["suggestion"]["text"]
    assert early == "So far, “Hold matching dice” could gain you most."
    home = Learner(games * 3).ask("home")
    assert (home["suggested"], home["note"]) == ("one-number", "")
    assert home["suggestion"]["text"].endswith("gain you most: about 6 points a game.")
    elsewhere = Learner(games, rules="yatzy").ask("home")
    assert elsewhere["suggested"] == "bonus"
    assert "rules of Yatzy" in elsewhere["note"]


def test_a_link_finds_built_in_rules_and_those_of_a_stored_game(tmp_path):
    (tmp_path / "tiny.toml").write_text(TINY)
    tiny, yatzy = five_dice.load_rules(tmp_path / "tiny.toml"), five_dice.load_rules("yatzy")
    learner = Learner([finished(1, tiny, choose=lambda at: at.moves()[0])])
    for rules in (tiny, yatzy):
        found = learner.ask("find_rules", wanted=fingerprint(rules))
        assert fingerprint(Rules(found)) == fingerprint(rules)
    assert learner.ask("find_rules", wanted="nonsense") is None


def test_a_drill_that_cannot_be_had_says_why():
    forced = Learner(rules="yatzy-forced")
    assert not {"bad-rolls", "wrong-box-given-up"} & set(forced.ask("home")["drills"])
    with pytest.raises(FiveDiceError, match="never arises in"):
        forced.ask("start", kind="drill", topic="wrong-box-given-up")
    with pytest.raises(FiveDiceError, match="no such drill"):
        forced.ask("start", kind="drill", topic="<b>")


def test_a_mistake_stays_away_longer_each_time_it_is_solved_and_returns_after_a_miss():
    games = [summarised(finished(1))]
    answers, learner = Learner(games).answers(kind="mistakes"), Learner(games)
    assert len(answers) == 3
    gaps = []
    for _ in range(3):
        text = solve_all(learner, answers, kind="mistakes")["text"]
        gaps.append(int(re.fullmatch(r"None is due .* comes back in (\d+) days.", text)[1]))
        learner.day += gaps[-1] - 1
        with pytest.raises(FiveDiceError, match="none of your mistakes is due"):
            learner.ask("start", kind="mistakes")
        learner.day += 1
    assert gaps == [3, 7, 15]
    learner.answers(kind="mistakes")
    assert learner.ask("home")["mistakes"]["text"].endswith("comes back tomorrow.")


def test_mistakes_keep_their_rules_and_are_practised_for_points():
    games = [summarised(finished(4, target=210)), summarised(finished(2, "yatzy"))]
    learner = Learner(games + games, rules="yacht")
    assert learner.ask("home")["mistakes"]["text"].endswith("Due now: 6.")
    puzzles = [view["puzzle"] for view, _ in learner.answers(kind="mistakes")]
    assert [len(puzzle["board"]["boxes"]) for puzzle in puzzles] == [15, 15, 15, 13, 13]
    aims = [puzzle["goal"] for puzzle in puzzles]
    assert aims == ["Play for the highest average."] * 5


def test_damaged_and_unreviewed_games_are_passed_over():
    game = json.loads(summarised(finished(1)))
    sound = read_game(json.dumps(game)).summary["mistakes"][0]
    damaged = [7, {}, sound | {"target": "high"}, sound | {"position": "123"}]
    damaged.append(sound | {"position": "12345:0:" + ",".join("-" * 13), "move": "keep 6"})
    game["summary"]["mistakes"] = [*damaged, sound]
    learner = Learner(["{", finished(3), json.dumps(game)], stored="{")
    assert learner.unreviewed == ["1"]
    assert len(learner.answers(kind="mistakes")) == 1


def test_work_that_is_stopped_half_way_changes_no_puzzle():
    whole, stopped = TodaysFive(new_context(), DAY), TodaysFive(new_context(), DAY)
    finish(whole.made_up_to(4))
    left, waiting = stopped.made_up_to(4), stopped.made_up_to(4)
    for work in (left, waiting, left):
        next(work)
    left.close()
    finish(waiting)
    made = [[p.position for p in run.series.puzzles.values()] for run in (whole, stopped)]
    assert made[0] == made[1]
    assert len(made[0]) == 5
