import json

import pytest

from five_dice import InputError
from five_dice.core.app.stored.practice_state import MOST_STORED, PracticeState, restored
from tests.games import ROOT

SAMPLE = (ROOT / "tests/stored/practice-1.json").read_text()


def test_the_first_format_opens_whole():
    state = PracticeState(SAMPLE)
    assert (state.due_on("0a1b2c3d4e5f"), state.due_on("f5e4d3c2b1a0")) == (20817, 20812)
    assert (state.days_in_a_row(20812), state.marks(20812)) == (2, "10")
    assert json.loads(state.text()) == json.loads(SAMPLE)


def test_a_backup_is_merged_with_what_is_newer_here():
    mine = PracticeState()
    mine.meet("f5e4d3c2b1a0", 20812, True)
    mine.meet("0a1b2c3d4e5f", 20700, False)
    mine.days = {"20812": "101", "20811": "0"}
    merged = PracticeState(restored(mine.text(), SAMPLE))
    assert merged.mistakes == {"0a1b2c3d4e5f": [20810, 2], "f5e4d3c2b1a0": [20812, 1]}
    assert merged.days == {"20810": "11011", "20811": "11111", "20812": "101"}
    for nothing in (None, "{"):
        assert json.loads(restored(nothing, SAMPLE)) == json.loads(SAMPLE)


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 2},
        {"days": None},
        {"days": {"today": "1"}},
        {"days": {"1": "111111"}},
        {"days": {"1": "1x1"}},
        {"mistakes": {"a": [1.0, 1]}},
        {"mistakes": {"a": [1, 10**400]}},
        {"drills": {"a": [1, 2]}},
    ],
)
def test_a_damaged_backup_is_refused(damage):
    with pytest.raises(InputError, match="damaged"):
        restored(SAMPLE, json.dumps(json.loads(SAMPLE) | damage))


def test_the_oldest_entries_make_room():
    state = PracticeState()
    for day in range(MOST_STORED + 5):
        state.meet(f"key{day}", day, True)
        state.days[str(day)] = "11111"
    kept = PracticeState(state.text())
    assert min(day for day, _ in kept.mistakes.values()) == min(map(int, kept.days)) == 5
