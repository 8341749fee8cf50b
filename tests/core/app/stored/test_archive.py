import json
import random

import pytest

from five_dice.core.app.stored.archive import Archive
from five_dice.core.app.stored.finished_game import dump_game, mistake_key, read_game
from five_dice.core.coach.work import finish
from tests.core.app.progress.device import Device
from tests.games import ROOT
from tests.harness import WorkerStorage

SAMPLES = ROOT / "tests/stored"
MATCHES = json.loads((SAMPLES / "together-1.json").read_text())["matches"]


def game(number):
    pick = random.Random(number)
    record = f"Five Dice record, format 2\nrules: five-dice\n{number}\n"
    return dump_game(record, pick.randrange(150, 300), pick.choice([170, 210, None]), False)


def old_device(count):
    games = {f"game:{number:014}-x": game(number) for number in range(count)}
    return Device(games | {"matches": MATCHES})


def emptying(device):
    return Archive(SlowStorage(device.storage)).empty_inbox()


class SlowStorage:
    """Takes a step over each call, so that work can be stopped or overtaken between any two."""

    def __init__(self, storage):
        self._storage = WorkerStorage(storage)

    def __getattr__(self, name):
        return lambda *given: Later(lambda: getattr(self._storage, name)(*given))


class Later:
    def __init__(self, call):
        self._call, self._looks = call, 0

    @property
    def settled(self):
        self._looks += 1
        if self._looks == 2:
            done = self._call()
            self.value, self.trouble = done.value, done.trouble
        return self._looks > 1


def loaded(texts):
    return {key: json.loads(text) if text[0] == "{" else text for key, text in texts.items()}


def test_a_migration_that_is_stopped_anywhere_loses_nothing():
    whole = old_device(3)
    steps = len(list(emptying(whole)))
    assert (whole.storage.texts, len(whole.items)) == ({}, 4)
    for stop in range(steps):
        device = old_device(3)
        work = emptying(device)
        for _ in range(stop):
            next(work)
        finish(emptying(device))
        assert device.storage.texts == {}
        assert loaded(device.storage.archived) == loaded(whole.storage.archived)


def test_tabs_that_move_the_inbox_at_once_while_an_older_one_writes_count_each_game_once():
    corrected, expected = MATCHES.replace('"total": 32', '"total": 320'), old_device(5)
    expected.storage.write("matches", corrected)
    finish(emptying(expected))
    for seed in range(200):
        pick, device = random.Random(seed), old_device(3)
        writes = [("matches", corrected), *((f"game:{n:014}-x", game(n)) for n in (3, 4))]
        tabs = [emptying(device), emptying(device)]
        while tabs or writes:
            if writes and pick.random() < 0.07:
                device.storage.write(*writes.pop())
                tabs.append(emptying(device))
            elif tabs and next(tab := pick.choice(tabs), None) is None:
                tabs.remove(tab)
        assert loaded(device.storage.archived) == loaded(expected.storage.archived)


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_what_the_database_refuses_stays_in_the_inbox_and_still_shows(trouble):
    device, working = old_device(120), old_device(120)
    before, device.storage.archive_is = dict(device.storage.texts), trouble
    view = device.view()
    assert trouble in view["trouble"]
    assert view | {"trouble": ""} == working.view()
    assert device.export()["text"] == working.export()["text"]
    assert len(device.ask("together.past_matches", most=5)["results"]) == 1
    assert device.storage.texts == before
    device.storage.archive_is = "working"
    assert (device.view(), device.storage.texts) == (working.view(), {})


def test_progress_counts_all_games_but_reads_only_the_newest(monkeypatch):
    device = old_device(260)
    gone = [f"game:{number:014}-x" for number in range(0, 260, 7)]
    device.view()
    device.ask("progress.remove", keys=gone)
    games = {key: read_game(text) for key, text in device.items.items() if key[:5] == "game:"}
    totals, standing = [game.total for game in games.values()], device.view()["standing"]
    assert (standing["count"], standing["highest"]) == (222, max(totals))
    assert standing["mean_total"] == pytest.approx(sum(totals) / 222)
    normal = [game.total >= 210 for game in games.values() if game.target == 210]
    assert standing["levels"][1] == {
        "label": "Normal 210",
        "played": len(normal),
        "won": sum(normal),
    }

    pages = [device.view()]
    while pages[-1]["older"]:
        pages.append(device.view(before=pages[-1]["older"]))
    assert [row["key"] for page in pages for row in page["games"]] == sorted(games, reverse=True)

    scan, read = WorkerStorage.scan, []

    def watched(*given):
        found = scan(*given)
        read.append(found.value.count('"record"'))
        return found

    monkeypatch.setattr(WorkerStorage, "scan", watched)
    device.view()
    assert 100 <= sum(read) <= 101  # the newest games, and perhaps the one match


def test_a_mistake_leads_to_its_game_however_old():
    fields = json.loads(game(0)) | {"summary": {"mistakes": [{"position": "here"}]}}
    device = Device({"game:1": json.dumps(fields), "game:2": game(2)})
    finish(emptying(device))
    key = mistake_key(read_game(game(0)).fingerprint, "here")
    found = finish(Archive(WorkerStorage(device.storage)).games_with_mistakes([key, "other"]))
    assert [key for key, _ in found] == ["game:1"]


def test_a_result_under_the_former_forced_yatzy_calls_for_its_rules():
    device = Device({"matches": MATCHES})
    device.view()
    assert device.storage.texts == {}
    device.storage.write("matches", MATCHES.replace("rules: five-dice", "rules: yatzy-forced"))
    device.view()
    assert loaded(device.storage.texts) == {"former-yatzy": {"due": True, "version": 1}}


def test_the_database_opens_and_its_indexes_and_tallies_go_with_their_texts():
    device = Device()
    device.storage.archived |= json.loads((SAMPLES / "archive-1.json").read_text())
    assert [game["outcome"] for game in device.view()["games"]] == ["Lost, Easy", "Lost, Normal"]
    wins = device.ask("together.past_matches", most=0)["wins"]
    assert wins[0] == {"name": "Club", "wins": 1, "played": 1}
    restored = Device()
    assert restored.notes_on((SAMPLES / "backup-with-checks-1.txt").read_text()) == []
    assert restored.view() == device.view()
    device.ask("progress.remove", keys=list(device.items))
    assert device.storage.archived == {}


def test_backups_from_before_the_corrected_rules_keep_their_totals():
    samples = json.loads((SAMPLES / "before-correction-1.json").read_text())
    for rules, name, total in (("kniffel", "Classic", 170), ("yatzy-forced", "Forced Yatzy", 176)):
        device = Device()
        outcome = device.bring_in(samples[rules]["backup"])
        view = device.view(*outcome["fingerprints"])
        (played,) = [known for known in view["rule_sets"] if known["games"]]
        assert (outcome["notes"], view["standing"]["highest"]) == ([], total)
        assert played["name"].startswith(name)
        assert ("former-yatzy" in device.items) == (rules == "yatzy-forced")
