import importlib
import json
import pkgutil

import pytest

import five_dice
from five_dice.core.app import stored
from five_dice.core.app.stored import finished_game, session
from five_dice.core.app.stored.kinds import KINDS
from five_dice.core.records.record import read_record
from five_dice.core.records.split_games import split_entries
from five_dice.core.rulebook.fingerprint import fingerprint
from five_dice.library.rule_sets import RULE_SETS
from tests.core.app.progress.device import Device
from tests.games import ROOT, random_game, record_text, small_rules

OLD = json.loads((ROOT / "tests/stored/format-1.json").read_text())
OTHERS = {key: OLD[key] for key in ("best", "level", "advisor")}
OTHERS["best:0123456789abcdef0123"] = '{"best": 300, "version": 1}'
OTHERS["typed-game"] = json.dumps({"text": "12344 fours\nformat 1\n" * 200, "version": 1})


def loaded(items):
    return {key: json.loads(text) for key, text in items.items()}


@pytest.fixture
def full():
    device = Device(OTHERS)
    device.keep(OLD["game"])
    device.summarise(device.finish(random_game(1)))
    device.finish(random_game(1))  # the same dice again, and still a game of its own
    device.finish(random_game(2, "yatzy"), 220)
    device.finish(random_game(3, small_rules(2)), 40)
    device.bring_in(record_text(random_game(4)))
    return device


def test_a_backup_restores_all_that_was_there(full):
    exported, new = full.export(), Device()
    assert exported["said"].startswith("Exported 6 games, best scores, the level,")
    plan = new.bring_in(exported["text"].replace("\n", "\r\n"))
    assert (plan["notes"], loaded(new.items)) == ([], loaded(full.items))
    again = new.bring_in(exported["text"])
    assert (again["games"], again["writes"], len(again["notes"])) == ([], [], 6)


def test_a_backup_is_a_file_of_records(full):
    records = [read_record(entry, RULE_SETS) for entry in split_entries(full.export()["text"])]
    games = [json.loads(text) for key, text in sorted(full.items.items()) if key[:5] == "game:"]
    assert [r.turn.sheet.total for r in records] == [g["total"] for g in games]


def test_a_backup_without_games_and_a_higher_best_score():
    text = Device(OTHERS).export()["text"]
    new = Device({"best": '{"best": 250, "version": 1}'})
    assert new.notes_on(text) == []
    assert loaded(new.items) == loaded(OTHERS) | {"best": {"best": 250, "version": 1}}
    assert Device({"tickets": "{}"}).export() == {
        "text": "",
        "said": "There is nothing to export yet.",
    }


@pytest.mark.parametrize(
    "line",
    [
        '{"key": "best", "text": "{\\"best\\": 1.0, \\"version\\": 1}", "version": 1}',
        '{"key": "tickets", "text": "{}", "version": 1}',
        '{"key": "best", "text": 5, "version": 1}',
        '{"key": "best", "te',
    ],
)
def test_a_damaged_line_of_a_backup_costs_no_other(line):
    new = Device()
    (note,) = new.notes_on(f"device: {line}\n" + Device({"level": OLD["level"]}).export()["text"])
    assert (note[:20], list(new.items)) == ("Line 1 was left out:", ["level"])


def test_every_stored_kind_is_exported_and_erased():
    names = [found.name for found in pkgutil.iter_modules(stored.__path__)]
    modules = [importlib.import_module(f"{stored.__name__}.{name}") for name in names]
    keys = sorted(module.KEY for module in modules if hasattr(module, "KEY"))
    assert keys == sorted([finished_game.KEY, session.KEY] + [kind.key for kind in KINDS])

    device = Device(
        dict.fromkeys([f"{key}:x" for key in keys if key != "session"] + ["tickets"], "{}")
    )
    device.ask("progress.erase", groups=["play"])
    assert set(device.items) == {"best:x", "house-rules:x", "level:x", "rules:x", "tickets"}
    device.ask("progress.erase", groups=["best", "settings"])
    assert set(device.items) == {"tickets"}


def test_a_game_saved_as_text_and_later_exported_comes_in_once_as_the_players_own():
    home, new = Device(), Device()
    home.finish(random_game(1), 210)
    saved = record_text(random_game(1), 210)
    new.bring_in(saved)
    assert [game["imported"] for game in new.view()["games"]] == [True]
    new.bring_in(home.export()["text"])
    assert [game["imported"] for game in new.view()["games"]] == [False]
    assert new.notes_on(saved) == home.notes_on(saved) == ["The game is already here."]
    assert len(Device().bring_in(saved + saved)["games"]) == 1


def test_a_game_imported_again_with_its_target_gains_it():
    device = Device()
    (hint,) = device.notes_on(record_text(random_game(1)))
    assert "\u201ctarget: 210\u201d" in hint
    device.bring_in("target: hard\n" + record_text(random_game(1)))
    assert [game["outcome"] for game in device.view()["games"]] == ["Lost, Hard"]


def test_every_game_that_is_left_out_is_named():
    texts = [
        record_text(random_game(1)),
        "format 1\n12344 fuors\n",
        "format 1\ntarget: 99999\n11111 ones\n",
    ]
    texts += [
        "".join(record_text(random_game(2)).splitlines(True)[:-2]),
        record_text(random_game(3)),
    ]
    plan = Device().bring_in("A title\n".join(texts))
    lacking = [move.box for _, move in random_game(2).log if move.box][-2:]
    assert [game["name"] for game in plan["games"]] == ["Game 1 (line 1)", "Game 5 (line 38)"]
    assert [(note["text"][:29], note.get("line")) for note in plan["notes"]] == [
        ("Game 2 was left out: line 18:", 18),
        ("Game 3 was left out: line 21:", 21),
        ("Game 4 (line 24) is unfinishe", None),
    ]
    assert all(box.replace("-", " ") in plan["notes"][2]["text"].lower() for box in lacking)


def test_a_game_is_filed_under_the_rules_that_it_names_or_else_those_in_force():
    device, yatzy = Device(rules="yatzy"), random_game(1, "yatzy")
    bare = record_text(yatzy).split("\n", 2)[2]
    games = device.bring_in(f"target: easy\n{bare}{record_text(random_game(1))}")["games"]
    sets = [fingerprint(five_dice.load_rules(name)) for name in ("yatzy", "five-dice")]
    assert [game["fingerprint"] for game in games] == sets
    assert json.loads(games[0]["store"])["record"] == record_text(yatzy, 160)


def test_a_match_is_offered_for_review_and_is_not_kept():
    device = Device()
    plan = device.bring_in("Ana: 44413 fours\nBen: 23456 large run")
    assert [(offer["label"], offer["seat"]) for offer in plan["reviews"]] == [
        ("Review Ana", 0),
        ("Review Ben", 1),
    ]
    report = device.ask("review.report", record=plan["reviews"][1]["record"], seat=1)
    assert (report["name"], device.items) == ("Ben", {})
