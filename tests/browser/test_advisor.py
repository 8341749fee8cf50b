import json

import pytest
from playwright.sync_api import expect

import five_dice
from five_dice.core.text.phrases import move_text
from tests.browser.seated import Table
from tests.games import BOXES, PERFECT, ROOT


@pytest.fixture
def advisor(new_player):
    return Table.of(new_player(has_touch=True), "advisor.html").expect_turn("Total 0")


def best(advisor):
    return advisor.page.locator("#moves button").first


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_moves_are_ranked_as_the_solver_ranks_them_for_points_and_for_a_target(advisor, strategy):
    page = advisor.page
    advisor.write("fours", 8)
    advisor.write("full-house", 25)
    for face in "12344":
        advisor.button(f"Add a {face}").tap()
    advisor.button("1 roll left").tap()
    position = five_dice.read_position("12344:1:-,-,-,8,-,-,-,-,25,-,-,-,-")

    def shown():
        rows = page.locator("#moves button")
        return dict(
            rows.evaluate_all("(all) => all.map((b) => [b.dataset.move, b.children[2].innerText])")
        )

    exact = strategy.advise(position)
    expect(best(advisor)).to_contain_text(f"{exact[0].value:.2f}")
    values = {move: float(value) for move, value in shown().items()}
    assert values == pytest.approx({move_text(position, a): a.value for a in exact}, abs=0.011)
    assert list(values.values()) == sorted(values.values(), reverse=True)
    assert (advisor.overflow(), advisor.violations()) == ([0, 0], [])

    advisor.button("Aim").tap()
    advisor.button("Normal 210").press("Enter")
    expect(page.locator("#advice")).to_contain_text("Chance of 210", timeout=60_000)
    top = strategy.advise(position, target=210)[0]
    assert float(shown()[move_text(position, top)][:-1]) == pytest.approx(100 * top.value, abs=0.02)


def test_a_whole_game_on_the_keys_with_undo_and_a_reload(advisor):
    page = advisor.page
    page.keyboard.type("12345")
    page.keyboard.press("Backspace")
    page.keyboard.type("4")
    expect(best(advisor)).to_contain_text("Hold 4 4")
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_have_text("Tap in 3 more.")
    assert advisor.focused
    page.reload()
    expect(advisor.button("1 roll left")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("u")
    expect(best(advisor)).to_contain_text("Hold 4 4")
    advisor.button("Clear dice").press("Enter")
    for number, box in enumerate(BOXES):
        expect(page.locator("#round")).to_have_text(f"Round {number + 1} of 13")
        page.keyboard.type(PERFECT[box])
        advisor.box(box).press("Enter")
    expect(page.locator(".result")).to_have_text("You scored 375")
    expect(page.locator(".shares")).to_contain_text("Dice +")
    page.keyboard.type("1")
    advisor.button("Undo").click()
    assert advisor.entered == PERFECT["chance"]
    assert advisor.stored("game") | advisor.stored("best") | advisor.stored("match") == {}


def test_typing_dice_never_changes_a_box_and_writing_one_starts_a_new_round(advisor):
    advisor.write("twos", 4)
    advisor.box("twos").focus()
    advisor.page.keyboard.type("626")
    advisor.expect_turn("Total 4")
    assert advisor.entered == "626"
    advisor.button("0 rolls left").click()
    advisor.write("fives", 15)
    assert advisor.entered == ""
    expect(advisor.button("2 rolls left")).to_have_attribute("aria-pressed", "true")


def test_a_double_tap_does_one_thing(advisor):
    page = advisor.page
    page.keyboard.type("12344")
    expect(best(advisor)).to_be_visible()
    sheet = page.locator(".sheet").bounding_box()
    page.mouse.dblclick(*centre(advisor.die(1)))
    assert advisor.entered == "2344"
    advisor.pause()
    page.mouse.dblclick(*centre(advisor.button("Add a 4")), delay=100)
    expect(best(advisor)).to_be_visible()
    assert advisor.entered == "23444"
    advisor.pause()
    row = page.locator('[data-move="Hold 4 4"]')
    row.evaluate("(row) => row.scrollIntoView({ block: 'end' })")
    page.mouse.dblclick(*centre(row))
    assert (advisor.entered, page.locator(".sheet").bounding_box()) == ("44", sheet)
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_the_first_formats_sheet_keeps_its_rules_until_a_new_one_is_asked_for(advisor):
    page = advisor.page
    stored = json.loads((ROOT / "tests/stored/format-1.json").read_text())
    advisor.store({"five-dice:advisor": stored["advisor"]})
    advisor.visit("advisor.html?rules=yatzy").expect_turn("Total 15")
    expect(page.locator(".notice")).to_contain_text("keeps its rules, Five Dice")
    advisor.button("Rules").press("Enter")
    page.locator(".rule-choice select").select_option("Yatzy")
    advisor.button("Start").press("Enter")
    advisor.button("Keep it").press("Enter")
    assert advisor.entered == "4"
    advisor.button("Start").press("Enter")
    advisor.button("Start anew").press("Enter")
    expect(advisor.box("two-pairs")).to_be_visible()
    assert advisor.visit("advisor.html?rules=kniffel").box("ones").inner_text().strip() == "Einser"


def test_it_never_reads_the_game_in_progress(new_player):
    spy = """window.read = [];
        const getItem = Storage.prototype.getItem;
        Storage.prototype.getItem = function (key) {
            read.push(key);
            return getItem.call(this, key);
        };"""
    player = new_player(spy).start("55521")
    player.take("fives")
    player.store({"five-dice:advisor": '{"version": 1, "steps": [[1]]}'})
    page = player.visit("advisor.html").page
    expect(page.locator("#prompt")).to_have_text("Tap in the five dice.")
    expect(page.locator(".notice")).to_contain_text("could not be read")
    assert "five-dice:advisor" in page.evaluate("read")
    assert not [key for key in page.evaluate("read") if "session" in key or "game" in key]
    assert player.visit("").ready().text("total") == "15"


def test_early_chances_that_take_long_are_offered_and_can_be_stopped(advisor):
    page = advisor.page
    advisor.button("Aim").click()
    page.get_by_label("Another target").fill("28o")
    page.keyboard.press("Enter")
    expect(page.locator(".trouble")).to_contain_text("whole number")
    page.get_by_label("Another target").fill("280")
    page.keyboard.press("Enter")
    page.keyboard.type("12344")
    expect(page.locator("#advice")).to_contain_text("so this advice is for points")
    expect(page.locator("#aim")).to_have_text("Aim: points")
    advisor.button("Work them out").press("Enter")
    expect(page.locator("#advice progress")).to_be_visible()
    advisor.button("Stop").press("Enter")
    expect(best(advisor)).to_contain_text("244.09")
    expect(advisor.button("Work them out")).to_be_visible()
