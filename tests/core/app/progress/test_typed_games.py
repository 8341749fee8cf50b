import pytest

from five_dice.core.app.stored.house_rules import dump_house_rules
from five_dice.library.rule_sets import RULE_SETS
from tests.core.app.progress.device import Device
from tests.games import random_game, record_text

OURS = "M\u00fcllers Kniffel"
TWO_KNIFFELS = "66666 Kniffel\n22222 Sechser\nSumme {}"


def rounds(seed, rules="five-dice"):
    return record_text(random_game(seed, rules)).splitlines(True)[2:]


def corrected(lines):
    return [*lines[:3], "11111 keep none, " + lines[3].split(", ")[-1], *lines[4:]]


def match(first, second):
    return "".join(f"Oma: {one}Papa: {other}" for one, other in zip(first, second, strict=True))


def with_house_rules(name, in_force):
    rules = RULE_SETS.from_text(f'name = "{name}"\nbase = "kniffel"\nextra_bonus = 100')
    saved = dump_house_rules(rules, {"easy": 1, "normal": 2, "hard": 3})
    return Device({"house-rules:a": saved, "house-rules:b": "{"}, rules if in_force else "yatzy")


def faults(device, text):
    return [note["text"] for note in device.bring_in(text)["notes"] if note.get("fault")]


@pytest.mark.parametrize("in_force", [True, False])
@pytest.mark.parametrize("name", [OURS, "House rules", "Our rules 2"])
def test_a_header_or_a_title_names_saved_house_rules(name, in_force):
    device = with_house_rules(name, in_force)
    for head in (name, f"rules: {name.lower()}", f"{name} bei Oma, 27.12.2026"):
        assert faults(device, f"{head}\n{TWO_KNIFFELS.format(180)}") == []
    assert faults(device, "rules: kniffel\n" + TWO_KNIFFELS.format(130)) == []


def test_no_message_leads_away_from_the_house_rules():
    device = with_house_rules(OURS, True)
    assert f"nearest is {OURS}" in faults(device, "rules: Muller Kniffel\n66666 Kniffel")[0]
    assert f"# for {OURS}" in faults(device, "Kniffel\n66666 Kniffel")[0]
    twin = with_house_rules("Kniffel", False)
    for head in ("Kniffel", "rules: Kniffel"):
        assert "rename" in faults(twin, head + "\n66666 Kniffel")[0]


@pytest.mark.parametrize("title", ["Game night 3/11/25", "Spiel am 25.12.", "Dec 25 at home"])
def test_a_game_is_not_filed_under_today_against_its_title(title):
    device, text = Device(), f"{title}\n{''.join(rounds(1))}"
    assert ("date is in doubt" in faults(device, text)[0], device.items) == (True, {})
    assert device.bring_in("date: 2025-12-25\n" + text)["said"] == "Imported 1 game."


def test_every_faulty_round_is_named_at_once():
    text = "1. 4441 fours\n2. 23456 large run\n3. 55512 fives 20\n4. 12344\nkeep 44\n44456 chnace"
    assert [note["line"] for note in Device().bring_in(text)["notes"]] == [1, 3, 6]


@pytest.mark.parametrize("replace", [True, False])
@pytest.mark.parametrize("typed", ["".join, lambda lines: match(lines, rounds(2))])
def test_a_correction_waits_for_the_answer(typed, replace):
    device = Device()
    device.bring_in("played: 2024-02-29 23:59:59 UTC\n" + typed(rounds(1)))
    before = device.items
    outcome = device.bring_in(typed(corrected(rounds(1))))
    (pair,) = outcome["corrections"]
    assert (pair["earlier"]["time"], pair["new"]["time"]) == (1_709_251_199_000, None)
    assert str(random_game(1).total) in pair["earlier"]["total"]
    assert (device.items, outcome["whole"]) == (before, False)
    assert device.ask("progress.settle_import", replace=replace)["whole"]
    (new,) = [item for item in device.items.items() if "11111 keep none" in item[1]]
    assert len(device.items) == 2 - replace
    assert ("1709251199" in new[0] or "2024-02-29" in new[1]) == replace


def test_a_game_under_other_rules_is_no_correction():
    device = Device()
    device.bring_in("".join(rounds(1)))
    outcome = device.bring_in("rules: classic\n" + "".join(corrected(rounds(1))))
    assert (outcome["said"], outcome["corrections"]) == ("Imported 1 game.", [])


def test_a_finished_match_joins_the_past_matches_once():
    device, text = Device(), match(rounds(1), rounds(2))
    plan = device.bring_in("Ana: 44413 fours\nBen: 23456 large run")
    assert [offer["label"] for offer in plan["reviews"]] == ["Review Ana", "Review Ben"]
    report = device.ask("review.report", record=plan["reviews"][1]["record"], seat=1)
    assert (report["name"], device.items) == ("Ben", {})

    assert device.bring_in(text)["said"] == "Imported 1 match."
    assert device.notes_on(text) == ["The game is already here."]
    assert device.bring_in("Datum: 27.12.2026\n" + text)["said"] == "Updated 1 game."
    (result,) = device.ask("together.past_matches", most=5)["results"]
    totals = {each["name"]: each["total"] for each in result["standings"]}
    assert totals == {"Oma": random_game(1).total, "Papa": random_game(2).total}
    assert result["played"][:10] == "2026-12-27"
    assert Device().bring_in(device.export()["text"])["said"] == "Imported 1 match."
