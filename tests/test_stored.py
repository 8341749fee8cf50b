"""What a release has stored must open in every later one. Never edit a sample: add a new one."""

import json
from pathlib import Path

import five_dice
from five_dice.core.app.pad.advisor import Advisor
from five_dice.core.app.progress import history
from five_dice.core.app.solo.solo_game import App
from five_dice.core.rulebook.fingerprint import fingerprint

SAMPLES = Path(__file__).parent / "stored"
STORED = json.loads((SAMPLES / "format-1.json").read_text())
RULES = five_dice.load_rules()


def start(*keys):
    app = App(RULES, RULES.named_levels, lambda: 1)
    return app.update({"do": "start", "stored": {key: STORED[key] for key in keys}})


def test_best_score_level_and_session():
    view = start("best", "level")
    assert (view["best"], view["level"], view["notices"]) == (43, "hard", [])
    assert start("session")["say"] == "Round 3 of 13. Dice: 1, 1 held, 6, 5, 1. 1 roll left."


def test_a_finished_game_and_its_record():
    (game,) = history.summarise([["key", STORED["game"]]], RULES)["games"]
    assert (game["total"], game["outcome"], game["lost"] > 0) == (43, "Lost, Hard", True)
    (imported,) = history.import_games((SAMPLES / "record-1.txt").read_text(), RULES)["games"]
    assert imported["played"] == "2026-12-25 18:30:00 UTC"
    assert (
        five_dice.review(imported["record"]).total == five_dice.review(game["record"]).total == 43
    )


def test_the_advisors_sheet():
    view = Advisor(RULES, STORED["advisor"]).update({"do": "start"}, None)
    assert (view["total"], view["dice"], view["can_undo"]) == (15, [4], True)


def test_rule_files_and_the_names_that_best_scores_are_kept_under():
    assert fingerprint(five_dice.load_rules(SAMPLES / "rules-1.toml")) == "3545783623af0ebb65ba"
    assert fingerprint(RULES) == "3ebddcbdf248b6777161"
