import pytest

import five_dice
from five_dice import FiveDiceError
from five_dice.core.app.stored.pad_sheet import read_pad
from five_dice.core.review import game_review
from tests.games import fair_game, play, random_game, record_text, written
from tests.workers import new_worker


@pytest.fixture
def record(strategy):
    return record_text(fair_game(strategy, 3), 210)


def test_an_older_game_shows_its_points_before_it_is_judged(record):
    ask = new_worker()
    first, whole = ask("review.first_look", record=record), ask("review.report", record=record)
    (points,) = first["report"]["views"]
    assert (first["complete"], points["marked"]) == (False, [])
    assert points["sum"] == whole["views"][0]["sum"]
    assert [view["name"] for view in whole["views"]] == ["Points", "Winning"]
    assert ask("review.first_look", record=record) == {"report": whole, "complete": True}


def test_a_game_prepared_in_play_leaves_only_its_last_round_to_judge(record, monkeypatch):
    ask, lines = new_worker(), record.splitlines(keepends=True)
    whole = new_worker()("review.report", record=record)
    for left in range(12, 0, -1):
        assert ask("review.prepare", record="".join(lines[:-left])) is None
    rounds, judge = [], game_review.Verdict

    def counted(position, *more):
        rounds.append(position.sheet.round)
        return judge(position, *more)

    monkeypatch.setattr(game_review, "Verdict", counted)
    assert ask("review.first_look", record=record) == {"report": whole, "complete": True}
    assert set(rounds) == {13}


def test_what_was_prepared_for_another_target_is_not_used(record):
    ask, harder = new_worker(), record.replace("target: 210", "target: 250")
    ask("review.prepare", record=record)
    assert ask("review.report", record=harder) == new_worker()("review.report", record=harder)
    assert "target 250" in ask("review.report", record=harder)["outcome"]


def test_the_ending_agrees_with_the_review(record, strategy):
    ask, review = new_worker(), five_dice.review(record)
    ending = ask("review.ending", record=record)
    luck, choices = (
        int(ending[key + "_figure"].replace("\u2212", "-")) for key in ("luck", "choices")
    )
    assert (round(review.start) + luck + choices, choices) == (review.total, -round(review.lost))
    assert f" {abs(luck)} points." in ending["luck"]
    assert ending["choices"] == f"Your choices cost {-choices} points."
    link = ask("review.report", record=record)["views"][0]["lesson"]["link"]
    assert (link["title"] in ending["lesson"], ending["lesson_address"]) == (True, link["address"])
    perfect = record_text(play(lambda at: strategy.advise(at)[0], 1), 210)
    assert (ending["well_played"], ask("review.ending", record=perfect)["well_played"]) == (
        False,
        True,
    )


@pytest.mark.parametrize("rules", ["five-dice", "yahtzee", "yatzy-forced"])
def test_any_step_goes_on_in_the_advisor(rules):
    game, texts = random_game(2, rules), {}
    ask, record = new_worker(texts), record_text(game)
    for number, (position, _) in enumerate(game.log):
        assert ask("review.to_advisor", record=record, number=number, replace=True)
        pad = read_pad(texts["advisor"])
        assert (pad.position, pad.advice, pad.target) == (position, True, None)


def test_the_advisors_sheet_in_progress_is_not_replaced_unasked(record):
    texts = {}
    ask = new_worker(texts)
    assert ask("review.to_advisor", record=record, number=9, winning=True)
    before = texts["advisor"]
    assert read_pad(before).target == 210
    assert not ask("review.to_advisor", record=record, number=20)
    assert texts["advisor"] == before


def test_a_match_is_reviewed_by_seat():
    ask, match = new_worker(), "Ana: 23456 large run\nBen: 23456 chance"
    reports = [
        ask("review.first_look", record=written(match), seat=seat)["report"] for seat in (0, 1)
    ]
    assert [(report["name"], len(report["views"][0]["marked"])) for report in reports] == [
        ("Ana", 0),
        ("Ben", 1),
    ]
    with pytest.raises(FiveDiceError, match="choose whose game"):
        ask("review.report", record=written(match))
