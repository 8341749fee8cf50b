import json
import random

import pytest

import five_dice
from five_dice.core import language
from five_dice.core.app import screen
from five_dice.core.app.solo.screen import SoloScreen
from five_dice.core.app.stored.best_score import dump_best
from five_dice.core.rulebook.playable import playable, with_levels
from five_dice.library.rule_sets import BUILT_IN
from tests.games import BOXES, PERFECT, faces, seeded_die, small_rules
from tests.harness import Storage

RULES = five_dice.load_rules()
TARGETS = {"easy": 170, "normal": 210, "hard": 250}
LOSING = ["23456"] * 13  # scores 110
EVENTS = ("say", "thrown", "flourishes", "saved", "notices")


def levelled(rules):
    return playable(with_levels(five_dice.load_rules(rules), TARGETS))


class Device:
    """Holds what the game stores, as a page does."""

    def __init__(self, *throws, rules=RULES, **texts):
        coming, otherwise = iter(faces(*throws)), seeded_die(1)
        self.texts, self.storage = texts, Storage(texts)
        device = screen.Device(self.storage, lambda: next(coming, None) or otherwise(), levelled)
        self.app = SoloScreen(device)
        self.do("start", rules=levelled(rules))

    def do(self, what, **details):
        self.view = self.app.update({"do": what, "time": len(self.texts), "id": "x"} | details)
        return self.view

    def take(self, *boxes):
        return [self.do("take", box=box) for box in boxes][-1]

    def hold(self, *places):
        return [self.do("hold", die=place) for place in places][-1]


def state(view):
    return {key: value for key, value in view.items() if key not in EVENTS}


def dice(view):
    return "".join(str(die["face"]) for die in view["dice"])


def test_the_first_dice_are_thrown_on_normal():
    view = Device("41426").view
    assert (dice(view), view["level"], view["begun"]) == ("41426", "normal", False)
    assert view["say"] == "New game, target 210. Round 1 of 13. Dice: 4, 1, 4, 2, 6. 2 rolls left."


def test_held_dice_keep_their_places_and_holds_end_with_the_round():
    device = Device("41426", "555", "33321")
    assert device.hold(0, 1, 2, 1)["say"] == "Die 2: 1, released."
    view = device.do("roll")
    assert (dice(view), view["thrown"], view["begun"]) == ("45455", [1, 3, 4], True)
    view = device.take("full-house")
    assert not any(die["held"] for die in view["dice"])
    assert view["say"].startswith("Full house, 25 points. Total 25. Round 2 of 13. Dice: 3, 3, 3,")


@pytest.mark.parametrize(
    ("before", "what", "details"),
    [
        ([("hold", {"die": place}) for place in range(5)], "roll", {}),
        ([("roll", {})] * 2, "roll", {}),
        ([("roll", {})] * 2, "hold", {"die": 0}),
        ([("take", {"box": "ones"})], "take", {"box": "ones"}),
        ([], "take", {"box": "sevens"}),
        ([], "hold", {"die": 5}),
        ([("roll", {})], "level", {"level": "normal"}),
        ([("roll", {})], "level", {"level": "heroic"}),
        ([("take", {"box": box}) for box in BOXES], "roll", {}),
        ([("take", {"box": box}) for box in BOXES], "take", {"box": "chance"}),
    ],
)
def test_what_is_not_possible_changes_nothing(before, what, details):
    device = Device()
    for earlier, its_details in before:
        device.do(earlier, **its_details)
    was = state(device.view)
    view = device.do(what, **details)
    assert (state(view), view["say"], view["saved"]) == (was, "", [])


def test_another_level_starts_again_and_is_remembered():
    device = Device()
    device.take("chance")
    view = device.do("level", level="hard")
    assert (view["total"], view["round"], view["target"]) == (0, 1, 250)
    assert Device(level=device.texts["level"]).view["target"] == 250


def test_the_end_comes_once_with_its_verdict_and_best_score():
    device = Device(*PERFECT.values())
    device.take(*BOXES[:-1])
    assert list(device.texts) == ["session"]
    view = device.take("chance")
    assert (len(view["saved"]), view["won"], view["new_best"], view["best"]) == (1, True, True, 375)
    assert view["say"].endswith("Game over. You won: total 375, target 210. New best score.")
    again = Device(**device.texts).view
    assert (again["saved"], again["flourishes"], state(again)) == ([], [], state(view))
    assert five_dice.review(device.app.record()).total == 375


def test_flourishes_mark_five_alike_the_bonus_and_a_win():
    device = Device("12345", "66666", "55555", "44412", "12345")
    assert device.do("roll")["flourishes"] == ["five-alike"]
    assert device.hold(0)["flourishes"] == []
    device.take("sixes", "fives")
    assert device.take("fours")["flourishes"] == ["bonus"]
    assert Device(*PERFECT.values()).take(*BOXES)["flourishes"] == ["win"]
    assert Device(*LOSING).take(*BOXES)["flourishes"] == []


@pytest.mark.parametrize(("other_tab", "best"), [(109, 110), (110, 110), (300, 300)])
def test_a_best_score_set_meanwhile_is_only_beaten_by_a_higher_one(other_tab, best):
    device = Device(*LOSING)
    device.take(*BOXES[:-1])
    device.texts["best"] = dump_best(other_tab)
    view = device.take("chance")
    assert (view["best"], view["new_best"]) == (best, other_tab < 110)
    assert json.loads(device.texts["best"])["best"] == best


def test_a_best_score_erased_meanwhile_goes_and_the_next_is_saved():
    device = Device(*LOSING, best=dump_best(300))
    del device.texts["best"]
    assert device.do("refresh")["best"] is None
    device.take(*BOXES)
    assert device.texts["best"] == dump_best(110)


def test_a_best_score_that_cannot_be_stored_lasts_while_the_game_is_open():
    device = Device(*LOSING)
    device.storage.full = True
    device.take(*BOXES)
    assert device.do("new")["best"] == 110


def test_a_game_that_storage_refused_is_stored_once_there_is_room():
    device = Device(*LOSING)
    device.storage.full = True
    assert device.take(*BOXES)["saved"] == device.do("new")["saved"] == []
    device.storage.full = False
    (key,) = device.hold(0)["saved"]
    assert (json.loads(device.texts[key])["total"], device.hold(0)["saved"]) == (110, [])


def test_a_begun_game_keeps_its_rules_and_offers_the_chosen_ones_once():
    device = Device(rules="yatzy")
    assert Device(**device.texts).view["name"] == "Five Dice"
    device.take("chance")
    later = Device(**device.texts)
    assert (later.view["name"], later.view["offer"][0]) == ("Yatzy", "Start a game of Five Dice?")
    later.do("decline")
    assert "offer" not in Device(**later.texts).view
    assert later.do("new")["name"] == "Five Dice"


@pytest.mark.parametrize("junk", ["", "{x", "[]", '{"version": 2}', '{"version": 1}', "[" * 10**5])
def test_damaged_texts_are_named_once(junk):
    device = Device(best=junk, level=junk, session=junk)
    assert [notice.split()[2] for notice in device.view["notices"]] == ["level", "game", "best"]
    assert (device.view["round"], device.do("roll")["notices"]) == (1, [])


@pytest.mark.parametrize(
    "damage",
    [
        {"dice": [[5, 5, 5, 2, 7], [1, 2, 3, 4, 5]]},
        {"dice": [[5, 5, 5, 2, 1.0], [1, 2, 3, 4, 5]]},
        {"dice": [[5, 5, 5, 2, 1]]},
        {"dice": 5},
        {"moves": [[6]]},
        {"moves": ["sevens"]},
        {"moves": [None]},
        {"held": [True]},
        {"level": ["hard"]},
        {"rules": "chess"},
        {"rules": {"spec": 1}},
        {"unsaved": 1},
    ],
)
def test_a_session_that_cannot_occur_is_refused(damage):
    device = Device("55521")
    device.take("fives")
    session = json.loads(device.texts["session"]) | damage
    view = Device(session=json.dumps(session)).view
    assert (view["total"], view["notices"]) == (0, ["The saved game could not be read."])


@pytest.mark.parametrize("rules", [*BUILT_IN, *range(6)])
def test_every_state_of_a_game_resumes_under_any_rules(rules):
    rules = five_dice.load_rules(rules) if isinstance(rules, str) else small_rules(rules)
    device, choices = Device(rules=rules), random.Random(2)
    while not device.view["over"]:
        what, box = choices.choice(["hold", "roll", "take"]), choices.choice(rules.boxes).id
        view = device.do(what, die=choices.randrange(5), box=box)
        assert state(Device(rules=rules, **device.texts).view) == state(view)


def test_what_is_stored_does_not_depend_on_the_language():
    def play():
        device = Device(*LOSING, rules="classic")
        device.take(*[box["id"] for box in device.view["boxes"]])
        return device

    english = play()
    language.use(lambda key, _count: "\u00e5" + key.split(language.CONTEXT_END)[-1])
    other = play()
    assert other.view["saved"]
    assert other.view["name"] != english.view["name"]
    assert other.texts == english.texts
