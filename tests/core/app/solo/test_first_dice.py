from collections import Counter

import pytest

import five_dice
from five_dice.core.app.solo.first_dice import first_dice
from five_dice.core.rulebook.playable import playable


def tables(rules="five-dice"):
    return first_dice(playable(five_dice.load_rules(rules)))


def test_each_face_has_as_many_bytes_as_any_other():
    faces = tables()["faces"]
    assert Counter(faces) == dict.fromkeys("123456", 42) | {"0": 4}
    assert faces[:7] + faces[-5:] == "123456160000"


@pytest.mark.parametrize("rules", ["five-dice", "yatzy"])
def test_the_rows_hold_what_any_dice_pay(rules):
    found, boxes = tables(rules), five_dice.load_rules(rules).boxes
    assert len(found["rows"]) == 252
    for dice, row in found["rows"].items():
        shown = [known[int(at, 36)][0] for known, at in zip(found["offers"], row, strict=True)]
        assert shown == [box.pays(tuple(map(int, dice))) for box in boxes]
