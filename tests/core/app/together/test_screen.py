import contextlib
import json

import pytest

from five_dice.core.app.stored import last_line_up, match_in_play
from five_dice.core.errors import InputError
from five_dice.library.rule_sets import RULE_SETS
from tests.core.app.together.devices import Device, damaged_copies
from tests.games import TINY
from tests.harness import export_with, import_with
from tests.workers import new_worker

SHORT = RULE_SETS.from_text(TINY)


def names(players):
    return [player["name"] for player in players]


def test_a_match_resumes_in_mid_turn_under_its_own_rules():
    device = Device()
    tab = device.match().start("Ana", "Ben", rules="yatzy")
    tab.take_any()
    tab.do("hold", die=1)
    before = tab.do("roll")
    again = device.match(seed=9)
    assert again.reply["rules"]["id"] == "yatzy"
    for part in ("board", "players", "heading", "last"):
        assert again.view[part] == before[part]


def test_a_tab_that_was_overtaken_catches_up_and_does_not_play():
    device = Device()
    first = device.match().start("Ana", "Ben")
    second = device.match(seed=1)
    first.take_any()
    stored = dict(device.stored)
    assert second.do("take", box="chance")["board"] == first.view["board"]
    assert device.stored == stored
    second.take_any()
    first.start("Cy", replace=True)
    assert (names(first.view["players"]), first.view["board"]["round"]) == (["Ana", "Ben"], 2)


def test_a_move_that_was_worked_out_for_an_earlier_step_is_dropped():
    tab = Device().match().start("club", "strong")
    step = tab.reply["step"]
    assert tab.do("decide", box="ones", step=step)["seat"] == 1
    assert tab.do("decide", box="ones", step=step)["seat"] == 1


def test_a_match_touches_only_its_own_keys_and_is_counted_once():
    device = Device()
    tab = device.match().start("Ana", "Ben", rules=SHORT).play_out()
    totals, standings = tab.totals, tab.reply["result"]["standings"]
    assert [player["total"] for player in standings] == sorted(totals, reverse=True)
    assert names(tab.reply["rematch"]) == ["Ben", "Ana"]
    assert names(device.match().lobby["seats"]) == ["Ben", "Ana"]
    assert len(tab.lobby["results"]) == 1
    assert set(device.stored) == device.keys_read == {"match", "line-up"}


def test_all_matches_are_kept_and_count_for_the_wins_by_name():
    device, played = Device(), []
    tab = device.match()
    for number in range(53):
        tab.start("ana" if number < 9 else "Ana", "club", rules=SHORT).play_out()
        played.append(tab.totals)
    first = device.past(50)
    rest = device.past(50, first["older"])
    results = first["results"] + rest["results"]
    assert [r["standings"][0]["total"] for r in results] == [*map(max, played[::-1])]
    assert {row["name"]: (row["wins"], row["played"]) for row in first["wins"]} == {
        "Ana": (sum(ana >= club for ana, club in played), 53),
        "Club": (sum(club >= ana for ana, club in played), 53),
    }
    assert (rest["older"], any(ana == club for ana, club in played)) == ("", True)


@pytest.mark.parametrize("way", ["space is freed", "the archive has room"])
def test_a_match_that_ends_while_storage_is_full_is_kept_after_all(way):
    device = Device()
    tab = device.match().start("Ana", "Ben", rules=SHORT)
    device.full = True
    unsaved = tab.play_out().start("Cy", "Di").reply["unsaved"]
    if way == "space is freed":
        device.full = False
        tab.do("look")
    else:
        new_worker(storage=device)("together.take_in", texts=unsaved)
        tab.do("archived", texts=unsaved)
    assert (tab.reply["unsaved"], sorted(names(device.past()["wins"]))) == ({}, ["Ana", "Ben"])


def test_a_player_alone_wins_nothing():
    tab = Device().match().start("Ana", rules=SHORT).play_out()
    assert tab.reply["result"]["result"] == f"Ana scored {tab.totals[0]}"
    assert tab.lobby["wins"] == []


def test_a_match_in_play_is_replaced_only_when_asked():
    tab = Device().match().start("Ana", "Ben")
    assert names(tab.start("Cy").view["players"]) == ["Ana", "Ben"]
    assert names(tab.start("Cy", replace=True).view["players"]) == ["Cy"]


def test_a_bad_line_up_leaves_the_match_as_it_is():
    device = Device()
    tab = device.match().start("Ana", "Ben")
    stored = dict(device.stored)
    assert "two players" in tab.start("Cy", "cy", replace=True).reply["error"]
    assert device.stored == stored


def test_with_a_full_store_the_match_still_plays_and_says_so():
    device = Device()
    device.full = True
    tab = device.match().start("Ana", "Ben", rules=SHORT)
    assert tab.reply["notices"] == ["Storage is blocked or full, so this match is not stored."]
    assert len(tab.play_out().reply["result"]["standings"]) == 2


def test_a_backup_merges_matches_and_never_replaces_one_in_play():
    here, there = Device(), Device()
    there.clock = iter(range(1000, 9999))
    here.match().start("Ana", "Ben", rules=SHORT).play_out().start("Ana", "Ben")
    there.match().start("Cy", "Di", rules=SHORT).play_out()
    there.pad().start("Eve", "Flo")
    for kind in (match_in_play, last_line_up) * 2:
        assert json.loads(kind.restored(None, there.stored[kind.KEY])) == json.loads(
            there.stored[kind.KEY]
        )
        here.stored[kind.KEY] = kind.restored(here.stored[kind.KEY], there.stored[kind.KEY])
    backup = export_with(new_worker(storage=there))["text"]
    for said in ("Imported 1 match. Restored: games in progress.", "Nothing new was imported."):
        assert import_with(new_worker(storage=here), backup, SHORT.spec)["said"] == said
    tab = here.match()
    assert names(tab.view["players"]) == ["Ana", "Ben"]
    assert sorted(names(tab.lobby["wins"])) == ["Ana", "Ben", "Cy", "Di"]
    assert len(tab.lobby["results"]) == 2
    assert names(here.pad().lobby["seats"]) == ["Flo", "Eve"]


@pytest.mark.parametrize("kind", [match_in_play, last_line_up])
def test_damage_anywhere_is_refused_or_harmless(kind):
    device = Device()
    device.match().start("Ana", "club", rules=SHORT).play_out().start("Ana", "Ben", rules=SHORT)
    device.match().take_any()
    refused = 0
    for text in ["{", *damaged_copies(device.stored[kind.KEY])]:
        with contextlib.suppress(InputError):
            kind.restored(device.stored[kind.KEY], text)
        tab = Device(**device.stored | {kind.KEY: text}).match()
        notices = tab.reply["notices"]
        assert tab.lobby["seats"]
        refused += any("could not be read" in notice for notice in notices + tab.reply["notices"])
        if tab.do("look"):
            assert tab.play_out().reply["result"]
    assert refused > 20


def test_damage_in_a_past_match_costs_no_other():
    device = Device()
    device.match().start("Ana", "club", rules=SHORT).play_out()
    (whole,) = [text for key, text in device.stored.items() if "past-" in key]
    for damaged in damaged_copies(whole):
        old = {"matches": [json.loads(damaged), json.loads(whole) | {"id": "other"}], "version": 1}
        past = Device(matches=json.dumps(old)).past()
        assert len(past["results"]) + bool(past["trouble"]) == 2
    assert Device(matches="{").past()["trouble"] == "Some past matches could not be read."


def test_two_players_with_dice_cannot_occur():
    device = Device()
    device.match().start("Ana", "Ben").take_any()
    fields = json.loads(device.stored["match"])
    fields["turns"][0] = fields["turns"][1]
    with pytest.raises(InputError, match="damaged"):
        match_in_play.restored(None, json.dumps(fields))
