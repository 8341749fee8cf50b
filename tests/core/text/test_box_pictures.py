import pytest

import five_dice
from five_dice.core.game.lattice import ROLLS
from five_dice.core.game.patterns import PATTERNS
from five_dice.core.text.box_pictures import box_pictures
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS

PICTURES = {
    "face 4": "4",
    "groups 2+2": "aabb-",
    "run 4": "ABCD-",
    "faces 1 2": "12---",
    "among 2 4 6": "246",
    "sum at least 22": "=22\u201330",
    "sum 21": "=21",
    "anything": "-----",
}


def test_every_kind_of_pattern_has_a_picture():
    lines = [f'b{n} = {{ pattern = "{text}", pay = 7 }}' for n, text in enumerate(PICTURES)]
    rules = RULE_SETS.from_text("[boxes]\n" + "\n".join(lines))
    assert box_pictures(rules) == [(picture, 7) for picture in PICTURES.values()]
    assert {text.split()[0] for text in PICTURES} == set(PATTERNS)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_pay_is_shown_where_all_dice_that_fit_earn_the_same(name):
    rules = five_dice.load_rules(name)
    for box, (_, pay) in zip(rules.boxes, box_pictures(rules), strict=True):
        pays = {box.pays(roll) for roll in ROLLS} - {0}
        assert pay == (pays.pop() if len(pays) == 1 else None)
