"""What a device stores and exports is the same in every language."""

import json

import five_dice
from five_dice.core import language
from five_dice.core.app.stored import house_rules
from five_dice.core.game.rules import Rules
from five_dice.core.rulebook.playable import playable, with_levels
from five_dice.library.rule_sets import RULE_SETS
from tests.core.app.practice.learner import DAY
from tests.core.app.solo import test_solo_screen as solo
from tests.core.app.together.devices import Device
from tests.games import BOXES, ROOT, TINY, random_game, record_text
from tests.harness import export_with, import_with
from tests.made_up_language import made_up
from tests.workers import new_worker

LEVELS = {"easy": 20, "normal": 30, "hard": 40}
HOUSE = with_levels(RULE_SETS.from_text(TINY), LEVELS)  # its name and boxes are translated
MATCH = "".join(f"Ana: 44466 {box.id}\nBen: 12346 {box.id}\n" for box in HOUSE.boxes)
CHOICE = json.loads((ROOT / "tests/stored/language-1.json").read_text())


def look_up(key, _count):
    return made_up(key.split(language.CONTEXT_END)[-1])


def used_device():
    """With something of every kind, the backup that it writes, and what it then says."""
    alone = solo.Device()
    alone.take(*BOXES)
    device = Device(**alone.texts)
    device.match().start("", "club", rules=HOUSE).play_out()
    device.match().start("Ana", "", rules="classic").take_any()
    device.pad().start("Ana", "", rules=HOUSE).write("sixes", 12)
    device.advisor().start(rules=HOUSE).tap_in("123")
    device.texts["house-rules:a"] = house_rules.dump_house_rules(HOUSE, LEVELS)
    device.texts["rules"] = json.dumps({"version": 1, "id": HOUSE.id, "rules": playable(HOUSE)})

    ask = new_worker(storage=device)
    game = random_game(1, HOUSE)
    for text in (record_text(game, 30), MATCH):
        assert import_with(ask, text, HOUSE.spec)["whole"]
    ask("challenge.start", record=record_text(game, 30), name="", now=device.now())
    for key in ask("practice.read_games"):
        assert ask("progress.summarise", key=key)
    ask("practice.read_games")
    ask("practice.start", kind="mistakes", day=DAY, date="", rules=HOUSE.spec, seed="x")
    ask("practice.act", action={"do": "best"})
    return device, export_with(ask)


def restored(backup):
    """On a device that has other house rules of the same name."""
    other = Rules(HOUSE.spec | {"throws": 2})
    device = Device(**{"house-rules:a": house_rules.dump_house_rules(other, LEVELS)})
    outcome = import_with(new_worker(storage=device), backup, five_dice.load_rules().spec)
    assert [note for note in outcome["notes"] if note.get("fault")] == []
    return device


def test_storage_and_backups_do_not_depend_on_the_language():
    made = []
    for words in (language.english, look_up):
        language.use(words)
        device, backup = used_device()
        made.append((device, backup, restored(backup["text"])))
    (device, backup, copy), (other, other_backup, other_copy) = made
    assert backup["said"] != other_backup["said"]
    assert {"mistake", "past-match", "tally"} < {key.split(":")[0] for key in device.archived}
    assert {"advisor", "pad", "match", "practice"} < set(device.texts)
    assert (other.texts, other.archived) == (device.texts, device.archived)
    assert other_backup["text"] == backup["text"]
    assert (other_copy.texts, other_copy.archived) == (copy.texts, copy.archived)


def test_the_choice_of_language_is_in_no_backup_and_outlives_erasing():
    backup = export_with(new_worker({"best": '{"best": 250, "version": 1}'} | CHOICE))["text"]
    assert "language" not in backup
    ask = new_worker(dict(CHOICE))
    assert import_with(ask, backup, HOUSE.spec)["said"] == "Restored: best scores."
    ask("progress.erase", groups=["play", "best", "settings"])
    assert ask.storage.texts == CHOICE
