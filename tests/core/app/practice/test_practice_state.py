import json

import pytest

from five_dice import InputError
from five_dice.core.app.stored.practice_state import PracticeState, restored
from tests.games import ROOT

SAMPLE = (ROOT / "tests/stored/practice-1.json").read_text()
WHOLE = json.loads(SAMPLE) | {"passed": {}}
WITH_TICKS = (ROOT / "tests/stored/practice-1-passed.json").read_text()


def test_the_first_format_opens_whole():
    state = PracticeState(SAMPLE)
    assert (state.due_on("0a1b2c3d4e5f"), state.due_on("f5e4d3c2b1a0")) == (20817, 20812)
    assert (state.days_in_a_row(20812), state.marks(20812)) == (2, "10")
    assert json.loads(state.text()) == WHOLE
    assert json.loads(PracticeState(WITH_TICKS).text()) == json.loads(WITH_TICKS)


def test_a_backup_is_merged_with_what_is_newer_here():
    mine = PracticeState()
    mine.meet("f5e4d3c2b1a0", 20812, True)
    mine.meet("0a1b2c3d4e5f", 20700, False)
    mine.days = {"20812": "101", "20811": "0"}
    merged = PracticeState(restored(mine.text(), SAMPLE))
    assert merged.mistakes == {"0a1b2c3d4e5f": [20810, 2], "f5e4d3c2b1a0": [20812, 1]}
    assert merged.days == {"20810": "11011", "20811": "11111", "20812": "101"}
    for nothing in (None, "{"):
        assert json.loads(restored(nothing, SAMPLE)) == WHOLE
    for texts in ((SAMPLE, WITH_TICKS), (WITH_TICKS, SAMPLE)):
        assert PracticeState(restored(*texts)).passed == {"bonus": 20814}


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        ("days", {"today": "1", "1": "111111", "2": "1x1"}),
        ("mistakes", {"a": [1.0, 1], "b": [1, 10**400]}),
        ("drills", {"a": [1, 2]}),
        ("passed", {"a": "yes"}),
    ],
)
def test_a_damaged_entry_costs_only_itself(part, damage):
    state = PracticeState(json.dumps(WHOLE | {part: WHOLE[part] | damage}))
    assert json.loads(state.text()) == WHOLE


def test_a_backup_that_cannot_be_read_is_refused():
    with pytest.raises(InputError, match="damaged"):
        restored(SAMPLE, json.dumps(WHOLE | {"version": 2}))


def test_a_run_of_days_is_never_cut():
    state = PracticeState()
    state.days = {str(day): "11111" for day in range(1, 1501)}
    assert PracticeState(state.text()).days_in_a_row(1500) == 1500
