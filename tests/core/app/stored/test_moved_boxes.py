"""Under a free order, the places of the boxes do not bear on the best score."""

import pytest

import five_dice
from five_dice.core.app.rules.draft import draft_of
from five_dice.core.app.stored.best_score import best_key, dump_best
from five_dice.core.app.stored.house_rules import dump_house_rules
from five_dice.core.game.rules import Rules
from five_dice.core.rulebook.fingerprint import fingerprint, score_fingerprint
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS
from five_dice.terminal.saves import Saves
from tests.core.app.progress.device import Device as Progress
from tests.core.app.solo.test_solo_screen import TARGETS, Device
from tests.games import random_game
from tests.workers import new_worker

OURS = RULE_SETS.from_text(
    'base = "yacht"\nthrows = 2\nlevels = { easy = 1, normal = 2, hard = 3 }'
)


def moved(rules):
    *others, one, last = rules.spec["boxes"]
    return Rules(rules.spec | {"id": "house", "boxes": [*others, last, one]})


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_set_shares_its_best_score_unless_its_order_is_forced(name):
    rules = five_dice.load_rules(name)
    assert score_fingerprint(rules) == fingerprint(rules)
    view = Device(rules=moved(rules), **{best_key(fingerprint(rules)): dump_best(99)}).view
    assert view["best"] == (None if rules.forced_order else 99)


def test_the_order_counts_where_it_decides_which_box_earns_the_extra_bonus():
    rules = RULE_SETS.from_text(
        'extra-bonus = 9\nboxes.x = { pattern = "groups 5", pay = 5 }\n'
        'boxes.y = { pattern = "groups 5", pay = 50 }'
    )
    assert score_fingerprint(rules) != score_fingerprint(moved(rules))


def test_a_best_score_under_the_earlier_key_is_found_and_shared():
    device = Device(rules=OURS, **{best_key(fingerprint(OURS)): dump_best(99)})
    assert device.view["best"] == Device(rules=moved(OURS), **device.texts).view["best"] == 99


def test_damage_under_the_earlier_key_is_told_of_once():
    device = Device(rules=OURS, **{best_key(fingerprint(OURS)): "{"})
    assert device.view["notices"] == ["The saved best score could not be read."]
    assert Device(rules=OURS, **device.texts).view["notices"] == []


def test_it_is_also_shared_when_the_form_moves_a_box_first():
    texts = {"house-rules:a": dump_house_rules(OURS, TARGETS)}
    texts[best_key(fingerprint(OURS))] = dump_best(99)
    ask = new_worker(texts)
    (card,) = ask("rules.saved")
    ask("rules.save", draft=draft_of(moved(OURS)), key=card["key"], was=card["text"], unique="b")
    assert Device(rules=moved(OURS), **texts).view["best"] == 99


@pytest.mark.parametrize("in_force", [OURS, moved(OURS), "five-dice"])
def test_progress_lists_the_games_of_both_orders_as_one_set(in_force):
    device, other = Progress(rules=in_force), Rules(OURS.spec | {"throws": 4})
    games = [
        random_game(seed, rules) for seed, rules in enumerate([OURS, moved(OURS), OURS, other])
    ]
    keys = [device.finish(game) for game in games]
    for rules in (OURS, moved(OURS)):
        view = device.view(fingerprint(rules))
        assert sorted(s["games"] for s in view["rule_sets"] if s["name"] == OURS.name) == [1, 3]
        assert [game["key"] for game in view["games"]] == keys[2::-1]
        assert view["standing"]["mean_total"] == sum(game.total for game in games[:3]) / 3
        assert [game["key"] for game in device.view(view["shown"], keys[2])["games"]] == keys[1::-1]


def test_the_terminal_shares_it_too(tmp_path, monkeypatch):
    monkeypatch.setattr("five_dice.terminal.saves.data_folder", lambda: tmp_path)
    key = best_key(score_fingerprint(OURS))
    assert Saves(OURS).write(key, dump_best(99))
    assert Saves(moved(OURS)).read(key) == dump_best(99)
