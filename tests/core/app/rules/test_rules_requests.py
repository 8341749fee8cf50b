import json
from pathlib import Path

import pytest

import five_dice
from five_dice import FiveDiceError, InputError
from five_dice.core import language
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
    twice = ask("rules.check_boxes", boxes=[*checked["boxes"], new_box(label="Zwei Augen")])
    assert twice["fault"]["field"] == "label"


@pytest.mark.parametrize(
    ("fields", "field", "text"),
    [
        ({"name": "a\x07"}, "name", "Enter a name of 1 to 40"),
        ({"extra_bonus": "lots"}, "extra-bonus", "Enter a whole number from 0 to 500."),
        ({"joker": "highest", "boxes": [new_box()]}, "joker", "This needs a box for five alike."),
        ({"steps": [["0", "35"]]}, "step.0.total", "Enter a whole number from 1 to 200."),
        ({"steps": [["63", "35"], ["71", ""]]}, "step.1.points", "Enter a whole number from 1"),
        ({"steps": [["71", "20"], ["63", "35"]]}, "step.0.points", "Steps do not add up"),
        ({"steps": [["63", "35"]] * 3}, "step.2.total", "Two steps have the upper total 63."),
        ({"levels": {"easy": "9", "normal": "", "hard": "8"}}, "levels.hard", "The targets must"),
        ({"levels": {"easy": "x", "normal": "", "hard": ""}}, "levels.easy", "Enter a whole"),
        ({"boxes": [new_box(pay="points", points="501")]}, "pay", "Enter a whole number"),
        ({"boxes": [new_box(factor="20")]}, "factor", "This box could pay 600"),
        ({"boxes": [new_box("sum", "7 or sum 11")]}, "way.0", "Enter a total from 5 to 30"),
        ({"boxes": [new_box("faces", "1 7")]}, "way.0", "Enter one to five dice"),
        ({"boxes": [new_box(label="Keep")]}, "label", "In a typed game this name"),
        ({"boxes": [new_box("face 1", label=c) for c in "lmnopqstu"]}, "section", "At most 8"),
        ({"boxes": []}, "boxes", "A sheet needs a box."),
    ],
)
def test_the_form_refuses_in_its_own_words_and_names_the_field(ask, fields, field, text):
    fault = ask("rules.check", draft=draft_of(load_rules("classic")) | fields)["fault"]
    assert (fault["field"], fault["text"][: len(text)]) == (field, text)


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

    texts[first] = STORED["house-rules"]

    def keep(key, was=ask("rules.saved")[0]["text"], **fields):  # noqa: B008
        texts[first] = STORED["house-rules"]
        texts.pop("house-rules:new", None)
        saved = ask("rules.save", draft=draft | fields, key=key, unique="new", was=was)
        return saved["key"], house_rules.read_house_rules(texts[saved["key"]])[0].name

    assert keep("") == (first, "Große Runde")
    assert keep(first, throws="2") == (first, "Große Runde")
    assert keep("", throws="2") == ("house-rules:new", "Große Runde 2")
    assert keep(first, "as it was before a later save", throws="2")[0] == "house-rules:new"
    assert keep("", name="yatzy") == ("house-rules:new", "yatzy 2")
    texts |= {f"{first}{n}": texts[first] for n in range(house_rules.MOST_STORED)}
    with pytest.raises(FiveDiceError, match="Delete one first"):
        keep("", throws="2")


def test_rules_whose_name_is_taken_are_saved_once(ask, texts):
    for number, name in enumerate(["Yatzy", "Yatzy", "x" * 40, "x" * 40]):
        for throws in "121":
            draft = ask("rules.start", text=TINY, name=name) | {"throws": throws}
            ask("rules.save", draft=draft, key="", unique=f"{number}-{len(texts)}")
    names = [card["name"] for card in ask("rules.saved")]
    assert names == ["x" * 37 + " 2", "x" * 40, "Yatzy 2", "Yatzy 3"]


def test_what_the_first_format_stored_still_opens(ask, texts):
    texts["house-rules:a"] = STORED["house-rules"]
    (kept,) = ask("rules.saved")
    assert kept["rules"]["spec"] == json.loads(STORED["rules"])["rules"]["spec"]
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


def test_drafts_and_saved_rules_are_the_same_in_any_language_and_help_is_translated():
    def made():
        texts = {}
        ask = new_worker(texts)
        draft = ask("rules.start", rules=load_rules("classic").spec)
        boxes = [*draft["boxes"][:2], new_box(), new_box("groups 2")]
        draft["boxes"] = ask("rules.check_boxes", boxes=boxes)["boxes"]
        saved = ask("rules.save", draft=draft, key="", unique="a")
        ask("rules.save", draft=draft | {"throws": "1"}, key="", unique="b")
        return (draft, texts), ask("help.explain", rules=saved["rules"]["spec"])

    in_english, _ = made()
    language.use(lambda key, _count: f"«{key.split(language.CONTEXT_END)[-1]}»")
    stored, explained = made()
    assert stored == in_english
    assert (explained["name"], explained["boxes"][-1]["label"]) == ("«House rules»", "«One pair»")
