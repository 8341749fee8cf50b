import pytest

from five_dice import FiveDiceError
from five_dice.core.review import game_review
from tests.games import fair_game, record_text, written
from tests.workers import new_worker


@pytest.fixture
def record(strategy):
    return record_text(fair_game(strategy, 3), 210)


def test_an_older_game_shows_its_points_before_it_is_judged(record):
    ask = new_worker()
    first, whole = ask("review.first_look", record=record), ask("review.report", record=record)
    assert (first["complete"], first["report"]["cards"]) == (False, [])
    assert first["report"]["headline"]["parts"][:2] == whole["headline"]["parts"][:2]
    assert len(whole["cards"]) == 3
    assert ask("review.first_look", record=record) == {"report": whole, "complete": True}


def test_a_game_prepared_in_play_leaves_only_its_last_round_to_judge(record, monkeypatch):
    ask, lines = new_worker(), record.splitlines(keepends=True)
    whole = new_worker()("review.report", record=record)
    for left in range(12, 0, -1):
        assert ask("review.prepare", record="".join(lines[:-left])) is None
    rounds, judge = [], game_review.Review.judge

    def counted(review, position, move):
        rounds.append(position.sheet.round)
        return judge(review, position, move)

    monkeypatch.setattr(game_review.Review, "judge", counted)
    assert ask("review.first_look", record=record) == {"report": whole, "complete": True}
    assert set(rounds) == {13}


def test_what_was_prepared_for_another_target_is_not_used(record):
    ask, harder = new_worker(), record.replace("target: 210", "target: 250")
    ask("review.prepare", record=record)
    assert ask("review.report", record=harder) == new_worker()("review.report", record=harder)
    assert "target 250" in ask("review.report", record=harder)["outcome"]


def test_a_card_is_made_on_demand(record):
    ask = new_worker()
    report = ask("review.report", record=record)
    assert ask("review.card", record=record, number=report["mistakes"][0]) == report["cards"][0]


def test_a_match_is_reviewed_by_seat():
    ask, match = new_worker(), "Ana: 23456 large run\nBen: 23456 chance"
    reports = [
        ask("review.first_look", record=written(match), seat=seat)["report"] for seat in (0, 1)
    ]
    assert [(report["name"], len(report["cards"])) for report in reports] == [
        ("Ana", 0),
        ("Ben", 1),
    ]
    with pytest.raises(FiveDiceError, match="choose whose game"):
        ask("review.report", record=written(match))
