import pytest
from playwright.sync_api import expect

from tests.games import BOXES, PERFECT


def best(player):
    return player.page.locator("#moves button").first


def test_moves_are_ranked_as_the_solver_ranks_them(player, strategy):
    page = player.visit("advisor.html").page
    expect(page.locator("main")).to_contain_text("rules of Five Dice")
    page.get_by_label("Fours").select_option("8")
    page.get_by_label("Full house").select_option("25")
    for face in "12344":
        player.button(f"Add a {face}").click()
    player.button("1 roll left").click()
    exact = {
        str(a).rpartition(" ")[0]: a.value
        for a in strategy.advise("12344", 1, "fours=8, full house=25")
    }
    expect(player.button("1 roll left")).to_have_attribute("aria-pressed", "true")
    player.button("Show all moves").click()
    moves = page.locator("#moves button")
    shown = dict(
        moves.evaluate_all("(all) => all.map((b) => [b.dataset.move, +b.children[2].innerText])")
    )
    assert shown == pytest.approx(exact, abs=0.01)
    assert list(shown.values()) == sorted(shown.values(), reverse=True)


def test_a_whole_game_with_undo_and_a_reload(player):
    page = player.visit("advisor.html").page
    page.keyboard.type("12344")
    expect(best(player)).to_contain_text("Keep 4 4")
    best(player).press("Enter")
    expect(page.locator("#prompt")).to_have_text("Round 1: tap in 3 more.")
    assert player.focused
    page.reload()
    expect(player.button("1 roll left")).to_have_attribute("aria-pressed", "true")
    player.button("Undo").click()
    expect(best(player)).to_contain_text("Keep 4 4")
    player.button("Clear dice").click()
    for number, box in enumerate(BOXES):
        expect(page.locator("#prompt")).to_contain_text(f"Round {number + 1}: tap in the five")
        page.keyboard.type(PERFECT[box])
        if not number:
            player.button("Show all moves").press("Enter")
        page.locator(f'[data-move="{box}"]').press("Enter")
    expect(page.locator("#prompt")).to_contain_text("Final total: 375")
    assert player.stored("game") | player.stored("best") == {}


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
    expect(page.locator("#prompt")).to_have_text("Round 1: tap in the five dice.")
    expect(page.locator(".notice")).to_contain_text("could not be read")
    assert set(page.evaluate("read")) == {"five-dice:advisor", "five-dice:said"}
    assert player.visit("").ready().text("total") == "15"
