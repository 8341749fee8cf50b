import json
from pathlib import Path

import pytest

import five_dice
from five_dice import FiveDiceError, InputError
from five_dice.core.app.rules.draft import draft_of, rules_of, way_choices
from five_dice.core.app.stored import house_rules, last_rules
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS, load_rules
from tests.core.rulebook.odd_rules import odd_rule_file
from tests.games import TINY
from tests.workers import new_worker

STORED = json.loads((Path(__file__).parents[3] / "stored/house-rules-1.json").read_text("utf-8"))
NEW_BOX = {"id": "", "label": "", "pay": "all dice", "points": "", "factor": "", "add": ""}


@pytest.fixture
def texts():
    return {}


@pytest.fixture
def ask(texts):
    return new_worker(texts)


def new_box(choice="anything", detail="", **fields):
    return NEW_BOX | {"ways": [{"choice": choice, "detail": detail}], "section": ""} | fields


def test_the_form_holds_all_of_any_rules():
    for rules in [
        *map(load_rules, BUILT_IN),
        *(RULE_SETS.from_text(odd_rule_file(n)) for n in range(60)),
    ]:
        assert rules_of(draft_of(rules), RULE_SETS).spec == rules.spec | {"id": "house"}


@pytest.mark.parametrize("way", way_choices(), ids=lambda way: way["choice"])
def test_every_choice_makes_a_box_as_it_stands(ask, way):
    checked = ask("rules.check_boxes", boxes=[new_box(way["choice"], way["example"])], shown=0)
    assert checked["example"]["points"] == sum(checked["example"]["dice"])
    assert checked["boxes"][0]["ways"][0]["choice"] == way["choice"]


def test_new_boxes_get_ids_of_their_own_and_upper_ones_go_first(ask):
    boxes = [new_box(label="🎲"), new_box(label="🍀"), new_box("face 2", label="Zwei Augen")]
    checked = ask("rules.check_boxes", boxes=boxes, shown=2)
    assert [box["id"] for box in checked["boxes"]] == ["zwei-augen", "box-1", "box-2"]
    assert checked["example"]["label"] == "Zwei Augen"
    with pytest.raises(FiveDiceError, match="share the name 'Zwei Augen'"):
        ask("rules.check_boxes", boxes=[*checked["boxes"], new_box(label="Zwei Augen")])


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"extra_bonus": "lots"}, 'extra-bonus = "lots"'),
        ({"steps": [["0", "35"]]}, "bonus.threshold = 0"),
        ({"steps": [["63", "35"], ["71", "20"]]}, "bonus.steps = { 63 = 35, 71 = 20 }"),
        ({"steps": [["63", "35"], ["63", "55"]]}, "bonus.steps = { 63 = 35, 063 = 55 }"),
        (
            {"levels": {"easy": "9", "normal": "", "hard": "8"}},
            "throws = 4\nlevels = { easy = 9, hard = 8 }",
        ),
    ],
)
def test_the_form_refuses_in_the_words_of_the_commands(ask, fields, text):
    with pytest.raises(InputError) as from_file:
        RULE_SETS.from_text(f'base = "classic"\n{text}')
    with pytest.raises(FiveDiceError) as from_form:
        ask("rules.check", draft=draft_of(load_rules("classic")) | fields)
    assert str(from_form.value) == str(from_file.value)


def test_a_set_is_kept_with_its_levels_worked_out(ask):
    draft = ask("rules.start", text=TINY, name="tiny")
    solved = five_dice.solve(RULE_SETS.from_text(TINY))
    assert float(ask("rules.mean", draft=draft)) == pytest.approx(solved.expected_total, abs=0.051)
    to_keep = ask("rules.save", draft=draft, key="", unique="a")
    (kept,) = ask("rules.saved")
    assert to_keep["rules"] == kept["rules"]
    assert kept["rules"]["spec"]["levels"] == solved.levels
    assert RULE_SETS.from_text(kept["rules"]["text"]).spec == kept["rules"]["spec"]
    assert ask("rules.start", text=kept["text"]) == ask("rules.start", text=kept["file"]) == draft


def test_levels_that_come_out_as_nothing_still_read_back(ask):
    draft = ask("rules.start", text='boxes.rare = { pattern = "groups 5", pay = 50 }')
    assert ask("rules.levels", draft=draft) == {"easy": 1, "normal": 1, "hard": 1}


def test_saving_replaces_only_the_set_that_was_being_changed(ask, texts):
    first = "house-rules:a"
    draft = ask("rules.start", text=json.loads(STORED["house-rules"])["text"])

    def keep(key, **fields):
        texts[first] = STORED["house-rules"]
        texts.pop("house-rules:new", None)
        saved = ask("rules.save", draft=draft | fields, key=key, unique="new")
        return saved["key"], house_rules.read_house_rules(texts[saved["key"]])[0].name

    assert keep("") == (first, "Große Runde")
    assert keep(first, throws="2") == (first, "Große Runde")
    assert keep("", throws="2") == ("house-rules:new", "Große Runde 2")
    assert keep("", name="yatzy") == ("house-rules:new", "yatzy 2")
    texts |= {f"{first}{n}": texts[first] for n in range(house_rules.MOST_STORED)}
    with pytest.raises(FiveDiceError, match="delete one first"):
        keep("", throws="2")


def test_what_the_first_format_stored_still_opens(ask, texts):
    texts["house-rules:a"] = STORED["house-rules"]
    (kept,) = ask("rules.saved")
    assert kept["rules"] == json.loads(STORED["rules"])["rules"]
    assert kept["rules"]["fingerprint"] == "c520152299f9af25f101"
    assert last_rules.restored(None, STORED["rules"]) == STORED["rules"]


@pytest.mark.parametrize("kind", [house_rules, last_rules], ids=["kept", "chosen"])
def test_a_backup_adds_what_is_missing_and_undoes_nothing(kind):
    theirs = STORED[kind.KEY]
    mine = theirs.replace("Runde", "Sache")
    assert (kind.restored(None, theirs), kind.restored(mine, theirs)) == (theirs, mine)
    broken = [theirs[:-9], "[]", '{"version":1}', theirs.replace("throws = 4", "throws = 9")]
    for damaged in [
        *broken,
        theirs.replace("levels", "x"),
        theirs.replace("format = 1", "base = 1"),
    ]:
        with pytest.raises(InputError):
            kind.restored(mine, damaged)


def test_a_damaged_set_is_listed_so_that_it_can_be_deleted(ask, texts):
    texts |= {"house-rules:a": "{", "house-rules:b": STORED["house-rules"]}
    cards = [(card["key"][-1], card["rules"] is None) for card in ask("rules.saved")]
    assert cards == [("b", False), ("a", True)]
