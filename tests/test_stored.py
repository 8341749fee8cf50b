"""What a release has stored must open in every later one. Never edit a sample: add a new one."""

import json
from datetime import UTC, datetime
from pathlib import Path

import five_dice
from five_dice.core.rulebook.fingerprint import fingerprint
from tests.core.app.progress.device import Device
from tests.core.app.solo import test_solo_screen

SAMPLES = Path(__file__).parent / "stored"
STORED = json.loads((SAMPLES / "format-1.json").read_text())
RULES = five_dice.load_rules()


def start(*keys):
    return test_solo_screen.Device(**{key: STORED[key] for key in keys}).view


def test_best_score_level_and_session():
    view = start("best", "level")
    assert (view["best"], view["level"], view["notices"]) == (43, "hard", [])
    assert start("session")["say"] == "Round 3 of 13. Dice: 1, 1 held, 6, 5, 1. 1 roll left."


def test_a_finished_game_and_its_record():
    device = Device({"game:00000000000001-x": STORED["game"]})
    (game,) = device.view()["games"]
    assert (game["total"], game["outcome"], round(game["lost"])) == (43, "Lost, Hard", 229)
    other = Device()
    other.bring_in((SAMPLES / "record-1.txt").read_text())
    (imported,) = other.view()["games"]
    assert imported["time"] == datetime(2026, 12, 25, 18, 30, tzinfo=UTC).timestamp() * 1000
    assert imported["record"].splitlines()[1:] == game["record"].splitlines()[1:]
    device.summarise(game["key"])
    assert device.view()["standing"]["strength"]["headline"] == "Your strength is 17"


def test_a_backup_with_a_summarised_game_and_a_draft():
    device = Device(rules="yatzy")
    assert device.notes_on((SAMPLES / "backup-1.txt").read_text()) == []
    view = device.view()
    (game,) = view["games"]
    assert (game["imported"], game["total"]) == (False, 60)
    assert json.loads(device.items[game["key"]])["summary"]["wasted"] == 199.802
    assert json.loads(device.items["typed-game"])["text"] == "12344 keep 44"


def test_a_match_record():
    reviews = five_dice.review_match((SAMPLES / "match-record-1.txt").read_text())
    assert [(review.name, review.total) for review in reviews] == [("Ana", 27), ('Bo "B", Jr', 40)]


def test_rule_files_and_the_names_that_best_scores_are_kept_under():
    assert fingerprint(five_dice.load_rules(SAMPLES / "rules-1.toml")) == "3545783623af0ebb65ba"
    assert fingerprint(RULES) == "3ebddcbdf248b6777161"
