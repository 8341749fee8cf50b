import pytest

import five_dice
from five_dice.core.app.stored import best_score, last_level
from five_dice.core.app.stored.best_score import best_key, dump_best
from five_dice.core.app.stored.last_level import dump_level
from five_dice.core.rulebook.fingerprint import fingerprint


def test_each_set_has_its_best_score_and_five_dice_has_the_bare_key():
    names = ("five-dice", "classic", "kniffel", "yatzy")
    ours, classic, kniffel, yatzy = (best_key(fingerprint(five_dice.load_rules(n))) for n in names)
    assert ours == "best"
    assert len({classic, kniffel, yatzy}) == 3
    assert yatzy.startswith("best:")


@pytest.mark.parametrize(
    ("mine", "kept"), [(None, 200), ("{", 200), (dump_best(150), 200), (dump_best(250), 250)]
)
def test_restoring_keeps_the_higher_best_score(mine, kept):
    assert best_score.restored(mine, dump_best(200)) == dump_best(kept)


@pytest.mark.parametrize("best", ["1.0", "true", "-1", '"9"', "1" + "0" * 400, "1e400", "null"])
def test_a_best_score_that_is_no_score_is_refused(best):
    with pytest.raises(five_dice.InputError):
        best_score.restored(dump_best(1), f'{{"version": 1, "best": {best}}}')


def test_restoring_sets_the_level_only_where_none_was_picked():
    assert last_level.restored(None, dump_level("hard")) == dump_level("hard")
    assert last_level.restored(dump_level("easy"), dump_level("hard")) == dump_level("easy")
    with pytest.raises(five_dice.InputError):
        last_level.restored(None, dump_level("heroic"))
