import importlib
import json
import pkgutil
from datetime import UTC, datetime

import pytest

import five_dice
from five_dice.core.app import stored
from five_dice.core.app.progress import arrivals, importing
from five_dice.core.app.stored import (
    finished_game,
    former_yatzy,
    house_rules,
    past_matches,
    session,
)
from five_dice.core.app.stored.kinds import KINDS
from five_dice.core.app.stored.times import played_seconds, played_text
from five_dice.core.game.rules import Rules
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
    assert exported["said"].startswith("Exported: 6 games, best scores, settings and games in")
    outcome = new.bring_in(exported["text"].replace("\n", "\r\n"))
    assert (outcome["notes"], loaded(new.items)) == ([], loaded(full.items))
    again = new.bring_in(exported["text"])
    assert (again["said"], again["notes"]) == (
        "Nothing new was imported.",
        [{"text": "6 games are already here."}],
    )


def test_only_an_edited_game_of_a_backup_is_scored_again(monkeypatch):
    home, scored = Device(), []
    for seed in range(3):
        home.finish(random_game(seed), 210)
    text = home.export()["text"].replace("target: 210", "target: 20", 1)
    monkeypatch.setattr(
        importing, "read_record", lambda *given: scored.append(1) or read_record(*given)
    )
    new = Device()
    assert (new.bring_in(text)["said"], len(scored)) == ("Imported 3 games.", 1)
    outcomes = [game["outcome"] for game in new.view()["games"]]
    assert outcomes == ["Lost, Normal", "Lost, Normal", "Won, target 20"]


def test_a_backup_is_a_file_of_records(full):
    records = [read_record(entry, RULE_SETS) for entry in split_entries(full.export()["text"])]
    games = [json.loads(text) for key, text in sorted(full.items.items()) if key[:5] == "game:"]
    assert [record.turn.sheet.total for record in records] == [game["total"] for game in games]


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
    apart = [finished_game.KEY, past_matches.KEY, session.KEY, former_yatzy.KEY]
    assert keys == sorted(apart + [kind.key for kind in KINDS])

    left = ["session", "former-yatzy"]
    device = Device(dict.fromkeys([f"{key}:x" for key in keys if key not in left], "{}"))
    device.view()
    device.storage.texts |= dict.fromkeys(["tickets", "matches", "game:y"], "{}")
    device.ask("progress.erase", groups=["play"])
    others = {f"{kind.key}:x" for kind in KINDS if kind.group != "play"}
    assert (set(device.items), device.storage.archived) == (others | {"tickets"}, {})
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
    assert Device().bring_in(saved + saved)["said"] == "Imported 1 game."


def test_a_game_imported_again_with_its_target_gains_it():
    device = Device()
    assert device.notes_on(record_text(random_game(1))) == []
    outcome = device.bring_in("target: hard\n" + record_text(random_game(1)))
    assert outcome["said"] == "Updated 1 game."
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
    assert plan["said"] == "Imported 2 games."
    assert [(note["text"][:29], note.get("line")) for note in plan["notes"]] == [
        ("Game 2 was left out: line 18:", 18),
        ("Game 3 was left out: line 21:", 21),
        ("Game 4 (line 24) is unfinishe", None),
    ]
    assert all(box.replace("-", " ") in plan["notes"][2]["text"].lower() for box in lacking)


def test_a_game_is_filed_under_the_rules_that_it_names_or_else_those_in_force():
    device, yatzy = Device(rules="yatzy"), random_game(1, "yatzy")
    bare = record_text(yatzy).split("\n", 2)[2]
    outcome = device.bring_in(f"target: easy\n{bare}{record_text(random_game(1))}")
    sets = {fingerprint(five_dice.load_rules(name)) for name in ("yatzy", "five-dice")}
    assert set(outcome["fingerprints"]) == sets
    assert device.view()["games"][0]["record"] == record_text(yatzy, 160)


def test_a_game_typed_again_with_its_time_moves_there():
    device, first, rest = Device(), *record_text(random_game(1), 210).split("\n", 1)
    device.bring_in(f"{first}\n{rest}")
    device.bring_in(f"{first}\nplayed: 2024-02-29 23:59:59 UTC\n{rest}")
    assert [game["time"] for game in device.view()["games"]] == [1_709_251_199_000]


def test_times_agree_with_the_calendar():
    for seconds in range(0, 5_000_000_000, 3_333_331):
        text = datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%d %H:%M:%S UTC")
        assert (played_text(seconds * 1000), played_seconds(text)) == (text, seconds)
    assert played_seconds("1970-01-02") == 36 * 3600


def test_past_the_limit_or_with_the_disk_full_an_import_says_so_and_keeps_what_there_is(
    full, monkeypatch
):
    text, device = full.export()["text"], Device()
    device.finish(random_game(9))
    device.view()
    before, device.storage.archive_is = dict(device.storage.archived), "full"
    assert "storage is full" in device.notes_on(text)[0].lower()
    assert device.storage.archived == before
    device.storage.archive_is = "working"
    monkeypatch.setattr(arrivals, "MOST_GAMES", 3)
    outcome = device.bring_in(text)
    assert outcome["said"] == "Imported 2 games."
    assert outcome["notes"][0]["text"] == "The import stopped: a device takes up to 3 games."


def test_a_backups_house_rules_are_neither_dropped_nor_doubled():
    def saved(seed, name):
        rules = Rules(small_rules(seed).spec | {"name": name})
        return house_rules.dump_house_rules(rules, {"easy": 1, "normal": 2, "hard": 3})

    def names(device):
        return sorted(house_rules.read_house_rules(text)[0].name for text in device.items.values())

    here = Device({"house-rules:a": saved(1, "Ours"), "house-rules:b": saved(2, "Same")})
    there = Device({"house-rules:a": saved(3, "Ours"), "house-rules:c": saved(2, "Same")})
    text = there.export()["text"]
    (note,) = here.notes_on(text)
    assert (names(here), note[-9:]) == (["Ours", "Ours 2", "Same"], "'Ours 2'.")
    assert here.bring_in(text)["said"] == "Nothing new was imported."
    crowded = Device({f"house-rules:{n}": saved(1, f"Set {n}") for n in range(50)})
    assert ["no room" in note for note in crowded.notes_on(text)] == [True, True]
