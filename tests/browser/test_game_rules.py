"""The default game, played in the page."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.games import BOXES, PERFECT


def names(player):
    return [player.box(box).get_attribute("aria-label") for box in BOXES]


def test_boxes_show_their_pay_take_one_tap_and_never_change(player):
    player.start("55521", "23456")
    pays = [int(name.split()[-2]) for name in names(player)]
    assert pays == [1, 2, 0, 0, 15, 0, 18, 0, 0, 0, 0, 0, 18]
    assert player.page.locator("#game .box .points").all_text_contents() == list(map(str, pays))
    expect(player.page.get_by_role("button", name="Fives, 15 points", exact=True)).to_be_visible()
    player.take("large-run")
    assert (player.text("round"), player.text("total"), player.dice) == ("2 of 13", "0", "23456")
    player.pause()
    player.box("large-run").click(force=True)
    assert (player.text("round"), names(player)[10]) == ("2 of 13", "Large run, 0 points, filled")
    assert "undo" not in player.page.inner_html("main").lower()


def test_a_second_five_of_a_kind_is_nothing_special(player):
    player.start("44444", "44444").take("five-of-a-kind")
    assert names(player)[8:11] == [
        "Full house, 25 points",
        "Small run, 0 points",
        "Large run, 0 points",
    ]
    player.take("chance")
    assert player.text("total") == "70"


def test_the_bonus_and_what_is_on_show(player):
    player.start("66666", "55555", "22213", "11345").take("sixes", "fives", "twos")
    assert (player.text("total"), player.text("bonus")[:12]) == ("61", "61 out of 63")
    player.take("ones")
    assert (player.text("total"), player.text("bonus")) == ("98", "Bonus earned: 35 points")
    assert "Ones, 2 points. Bonus earned" in player.text("say")
    for name in ("total", "round", "target", "best", "bonus"):
        expect(player.page.locator(f"#{name}")).to_be_in_viewport(ratio=1)
    for section, count in (("Upper section", 6), ("Lower section", 7)):
        expect(player.page.get_by_role("group", name=section).get_by_role("button")).to_have_count(
            count
        )


def test_a_round_has_three_throws_and_held_dice_stay(player):
    player.start("41426", "111", "5555", "33333")
    assert (player.dice, player.text("roll")) == ("41426", "Roll (2 left)")
    player.die(3).click()
    assert player.held == [3]
    for number in (1, 2, 4, 5):
        player.die(number).click()
    expect(player.page.locator("#roll")).to_be_disabled()
    for number in (1, 2, 4):
        player.die(number).click()
    colour = player.die(3).evaluate("(die) => getComputedStyle(die).backgroundColor")
    red, green, blue = map(int, re.findall(r"\d+", colour))
    assert green > 1.5 * max(red, blue)
    player.roll()
    assert (player.dice, player.held, player.text("roll")) == ("11416", [3, 5], "Roll (1 left)")
    assert player.text("say") == "Dice: 1, 1, 4 held, 1, 6 held. 1 roll left."
    player.die(3).click()
    player.roll()
    expect(player.page.locator("#roll")).to_be_disabled()
    player.page.keyboard.press("r")
    assert player.dice == "55556"
    player.take("fives")
    assert (player.dice, player.held, player.text("roll")) == ("33333", [], "Roll (2 left)")


def test_dice_come_from_crypto_and_large_values_are_drawn_again(player):
    player.start("11111")
    player.page.evaluate("coming.push(255, 251, 252, 0, 253, 254, 7, 128, 249)")
    player.roll()
    assert player.dice == "61234"
    deals = set()
    for _ in range(5):
        player.page.locator("#new").press("Enter")
        deals.add(player.dice)
    assert len(deals) > 2
    assert player.page.url == player.address


@pytest.mark.offline
def test_nothing_gives_advice_before_the_end(player):
    player.start(*PERFECT.values()).wait_until_cached()
    for box in BOXES:
        game = player.page.evaluate("document.querySelector('main').outerHTML").lower()
        assert not re.findall(r"advis|guide|hint|odds|expect|best move|mistake|review", game)
        assert re.findall(r'data-box="(.*?)"', game) == BOXES
        assert set(" ".join(re.findall(r'class="box(.*?)"', game)).split()) <= {"of-face", "filled"}
        if box == "fours":
            player.go_to("Advisor")
            expect(player.page.locator("[data-die][data-face='0']")).to_have_count(5)
            expect(player.page.locator(".box.filled")).to_have_count(0)
            player.go_to("Play").ready()
        player.take(box)


@pytest.mark.parametrize(("chance", "verdict"), [("12346", "You won!"), ("12345", "You lost")])
def test_reaching_the_target_exactly_wins(player, chance, verdict):
    upper = ["11123", "22223", "33456", "44456", "55123", "12345"]  # 39 points
    throws = [*upper, "66666", "66666", "22333", "12344", "11246", "11246", chance]
    player.visit("help.html").store({"five-dice:level": '{"version": 1, "level": "easy"}'})
    player.start(*throws).take(*BOXES)
    total = 170 - (verdict == "You lost")
    assert (player.text("total"), player.text("target")) == (str(total), "170")
    expect(player.page.get_by_role("region", name="Game over")).to_contain_text(verdict)
    assert f"total {total}, target 170" in player.text("say")
    expect(player.page.locator("#roll")).to_be_hidden()
    dice = player.dice
    player.page.keyboard.type("1r")
    assert (player.dice, player.held) == (dice, [])


def test_the_game_goes_on_past_the_target(player):
    player.start(*PERFECT.values()).take(*BOXES[:-1])
    assert (player.text("total"), player.text("round")) == ("345", "13 of 13")
    expect(player.page.locator("#roll")).to_be_enabled()


def test_levels_and_new_game(player):
    player.start("55521").take("fives")
    assert player.text("target") == "210"
    expect(player.page.locator("#levels")).to_be_hidden()
    player.button("Target").click()
    expect(player.page.get_by_text("Another level starts a new game")).to_be_visible()
    player.pause().button("Normal").click()
    assert player.text("total") == "15"
    for level, target in (("Easy", "170"), ("Hard", "250"), ("New game", "250")):
        player.pause().button("Target").click()
        player.pause().button(level).click()
        expect(player.page.locator("#levels")).to_be_visible()
        expect(player.page.locator("#level-warning")).to_be_hidden()
        assert [player.text(n) for n in ("total", "round", "target")] == ["0", "1 of 13", target]
        player.take("chance")
    expect(player.other_tab().start().button("Hard")).to_have_attribute("aria-pressed", "true")


def test_one_best_score_is_written_at_the_end_if_higher(player):
    player.start(*PERFECT.values()).take(*BOXES[:-1])
    player.page.click("#new")
    assert (player.stored("best"), player.stored("game"), player.text("best")) == ({}, {}, "\u2013")
    assert player.other_tab().lose().text("best") == "110"
    expect(player.other_tab().win().page.get_by_text("New best", exact=True)).to_be_visible()
    last = player.other_tab().lose().wait_until_ended()
    expect(last.page.get_by_text("New best", exact=True)).to_have_count(0)
    last.button("Sheet").click()
    last.button("Hard").click()
    assert last.text("best") == "375"
    assert json.loads(last.stored()["five-dice:best"]) == {"version": 1, "best": 375}


@pytest.mark.offline
def test_offline_after_one_visit(player, host):
    player.visit("").ready().wait_until_cached()
    host.blocked.add("/")
    player.page.context.set_offline(True)
    later = player.other_tab().win()
    expect(later.page.get_by_role("heading", name="You won!")).to_be_visible()
    assert player.page.context.cookies() == []


def test_a_reload_or_the_help_page_resumes_and_a_new_tab_does_not(player):
    player.start("55521", "12346", "666").take("fives")
    player.page.keyboard.type("13r2")
    state = ("16366", [1, 2, 3], "Roll (1 left)", "15")
    for leave in (player.reload, player.start, lambda: player.visit("help.html").page.go_back()):
        leave()
        player.ready()
        assert (player.dice, player.held, player.text("roll"), player.text("total")) == state
    assert player.other_tab().start().text("total") == "0"


def test_a_finished_game_counts_once(player):
    player.lose().wait_until_ended()
    assert player.reload().wait_until_ended().text("total") == "110"
    assert len(player.stored("game")) == 1


def test_double_taps_and_held_keys_count_once_and_quick_play_is_not_slowed(new_player):
    # The page's clock for taps stands still, so a slow machine cannot pull a double tap apart.
    player = new_player("Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 });")
    page = player.start().page
    page.dblclick("#roll")
    assert player.text("roll") == "Roll (1 left)"
    edge = player.box("twos").bounding_box()
    page.mouse.click(edge["x"] + 40, edge["y"] + 3)
    page.mouse.click(edge["x"] + 40, edge["y"] - 8)  # the finger has slipped onto Ones
    assert player.text("round") == "2 of 13"
    for key in ("r", "1", "Enter"):
        player.box("chance").focus()
        for _ in range(4):
            page.keyboard.down(key)
        page.keyboard.up(key)
        if key == "1":
            assert (player.text("roll"), player.held) == ("Roll (1 left)", [1])
    for control in ("#roll", '[data-die="2"]', "#roll"):
        page.click(control)
    assert (player.text("round"), player.text("roll")) == ("3 of 13", "Roll (0 left)")


def test_arrows_move_through_the_levels_and_only_choosing_wipes(player):
    player.start("55521").take("fives")
    player.button("Target").press("Enter")
    player.button("Normal").press("ArrowRight")
    assert (player.focused, player.text("total")) == ("Hard 250", "15")
    player.page.keyboard.press("Enter")
    assert (player.text("target"), player.text("total")) == ("250", "0")
    for key in ("ArrowDown", "Enter"):  # playing on takes a box, and not another level
        player.page.keyboard.press(key)
    assert (player.text("target"), player.text("round")) == ("250", "2 of 13")


def test_a_lower_score_never_overwrites_a_higher_one(new_player):
    # Without word from the other tab, which may come late.
    player = new_player("addEventListener('storage', (e) => e.stopImmediatePropagation());")
    player.start(*["23456"] * 13).take(*BOXES[:-1])
    player.other_tab().win()
    player.take("chance")
    assert (player.text("total"), player.text("best")) == ("110", "375")
    assert json.loads(player.stored()["five-dice:best"])["best"] == 375


@pytest.mark.parametrize(
    "trouble",
    [
        "for (const name of ['localStorage', 'sessionStorage'])"
        " Object.defineProperty(window, name, { get() { throw new DOMException('blocked') } });",
        "Storage.prototype.setItem = () => { throw new DOMException('full') };",
    ],
    ids=["blocked", "full"],
)
def test_it_plays_without_storage_and_says_so_once(new_player, trouble):
    player = new_player(trouble).start(*PERFECT.values())
    expect(player.page.locator(".notice")).to_contain_text("cannot keep your best score")
    assert player.overflow() == [0, 0]
    player.button("OK").click()
    player.take(*BOXES)
    assert (player.text("best"), player.page.locator(".notice").count()) == ("375", 0)


@pytest.mark.parametrize("junk", ["{x", "null", '{"version": 1, "best": "9", "dice": [[7]]}'])
def test_it_plays_with_corrupt_storage_and_says_so_once(player, junk):
    player.visit("help.html").store({"five-dice:best": junk, "five-dice:level": junk})
    player.page.evaluate("(junk) => sessionStorage['five-dice:session'] = junk", junk)
    assert player.start().text("notices").count("could not be read") == 3
    assert player.reload().text("notices") == ""
    player.take(*BOXES)
    assert json.loads(player.stored()["five-dice:best"])["best"] == int(player.text("total"))
