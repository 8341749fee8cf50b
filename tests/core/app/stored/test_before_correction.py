"""Kniffel and forced Yatzy, as the release before their correction stored them."""

import json
from pathlib import Path

import pytest

import five_dice
from five_dice.core.app.stored import former_yatzy, rules_form
from five_dice.core.records.read_written import read_written
from five_dice.core.rulebook.fingerprint import fingerprint
from five_dice.core.rulebook.former_sets import FORMER, former
from five_dice.library.rule_sets import RULE_SETS
from five_dice.site.python_bundles import PACKAGE
from tests.core.app.progress.device import Device as Progress
from tests.core.app.solo import test_solo_screen
from tests.core.app.together.devices import Device
from tests.workers import new_worker

STORED = json.loads((Path(__file__).parents[3] / "stored/before-correction-1.json").read_text())
# The total, and the last box, which takes five sixes. The corrected rules would give more.
GAMES = {"kniffel": (170, "chance"), "yatzy-forced": (176, "five-of-a-kind")}
each_set = pytest.mark.parametrize("name", GAMES)


def old_fingerprint(name):
    return STORED[name]["best key"].removeprefix("best:")


@each_set
def test_format_1_means_the_old_set_and_any_other_the_corrected_one(name):
    old, corrected = RULE_SETS.named(name, 1), five_dice.load_rules(name)
    stored = json.loads(STORED[name]["match"])["rules"]["spec"]
    assert old.spec == stored | {"id": "house", "name": old.name}
    assert fingerprint(old) == FORMER[name][0] == old_fingerprint(name) != fingerprint(corrected)
    assert RULE_SETS.from_text(former(corrected.spec)["text"]).spec == old.spec
    assert fingerprint(RULE_SETS.from_text(f'base = "{name}"')) == fingerprint(corrected)


def test_the_old_kniffel_has_the_best_score_of_classic():
    assert old_fingerprint("kniffel") == fingerprint(five_dice.load_rules("classic"))


def test_progress_tells_the_old_forced_yatzy_from_the_corrected_one():
    device = Progress(rules="yatzy-forced")
    device.keep(STORED["yatzy-forced"]["game"])
    listed = [(rules["name"], rules["games"]) for rules in device.view()["rule_sets"]]
    assert listed == [("Forced Yatzy, bonus at 63", 1), ("Yatzy, forced order", 0)]


@each_set
def test_finished_games_and_matches_keep_their_totals(name):
    record = json.loads(STORED[name]["game"])["record"]
    assert read_written(record, RULE_SETS).turn.sheet.total == GAMES[name][0]
    (match,) = json.loads(STORED[name]["matches"])["matches"]
    played = read_written(match["record"], RULE_SETS)
    assert fingerprint(played.rules) == old_fingerprint(name)
    assert [t.sheet.total for t in played.match.turns] == [p["total"] for p in match["players"]]


@each_set
def test_a_solo_game_ends_under_its_own_rules_and_the_next_has_the_corrected_ones(name):
    total, box = GAMES[name]
    device = test_solo_screen.Device(rules=name, session=STORED[name]["session"])
    assert ("offer" in device.view, device.view["notices"]) == (False, [])
    device = test_solo_screen.Device(rules=name, **device.texts)  # a reload
    assert "offer" not in device.view
    device.take(box)
    record = read_written(device.app.record(), RULE_SETS)
    assert (record.turn.sheet.total, fingerprint(record.rules)) == (total, old_fingerprint(name))
    assert json.loads(device.texts[STORED[name]["best key"]])["best"] == total
    device.do("new")
    record = device.app.record()
    assert record.startswith("Five Dice record, format 2\n")
    assert read_written(record, RULE_SETS).rules is five_dice.load_rules(name)


@each_set
@pytest.mark.parametrize("kind", ["match", "pad", "advisor"])
def test_a_match_or_sheet_ends_under_its_own_rules_and_its_record_means_them(name, kind):
    total, box = GAMES[name]
    tab = getattr(Device(**{kind: STORED[name][kind]}), kind)()
    assert fingerprint(five_dice.Rules(tab.reply["rules"])) == old_fingerprint(name)
    if kind == "match":
        tab.play_out()
        record = read_written(tab.reply["result"]["record"], RULE_SETS)
        assert fingerprint(record.rules) == old_fingerprint(name)
        assert [turn.sheet.total for turn in record.match.turns] == tab.totals
    else:
        tab.tap_in("66666")
        tab.do("box", box=box)
        assert tab.totals == [total]


@pytest.mark.parametrize("sign", ["best", "mark"])
def test_a_device_with_old_results_gets_the_old_forced_yatzy_once(sign):
    stored = STORED["yatzy-forced"]
    best, mark = {stored["best key"]: stored["best"]}, former_yatzy.dump_mark(True)
    texts = best if sign == "best" else {former_yatzy.KEY: mark}
    assert new_worker({})("rules.saved") == []
    ask = new_worker(texts)
    (card,) = ask("rules.saved")
    assert card["rules"]["fingerprint"] == old_fingerprint("yatzy-forced")
    assert ask("rules.saved") == [card]
    del texts[card["key"]]
    assert ask("rules.saved") == []
    assert stored["best key"] in (PACKAGE / "site/static/device/rule-choice.js").read_text()


@each_set
def test_a_record_is_reviewed_under_the_rules_that_its_format_means(name):
    record = json.loads(STORED[name]["game"])["record"]
    assert five_dice.review(record, rules=name).total == GAMES[name][0]
    assert five_dice.review(record.replace("format 1", "format 2")).total > GAMES[name][0]


def test_what_is_stored_since_the_correction_means_the_corrected_rules():
    stored = json.loads((Path(__file__).parents[3] / "stored/after-correction-2.json").read_text())
    resumed = test_solo_screen.Device(rules="kniffel", session=stored["session"]).app.turn
    assert resumed.sheet.total == read_written(stored["record"], RULE_SETS).turn.sheet.total == 140
    assert not former_yatzy.is_due(stored["former-yatzy"], True)
    (form,) = json.loads(rules_form.restored(None, stored["rules-form"]))["forms"]
    assert new_worker()("rules.check", draft=form["draft"])["fault"] is None
