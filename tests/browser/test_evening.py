"""Nine people and three games on the score pad, offline."""

import pytest
from playwright.sync_api import expect

from five_dice.core.app.stored.house_rules import dump_house_rules
from five_dice.library.rule_sets import RULE_SETS
from tests.browser.seated import Table
from tests.games import TINY

NAMES = ["Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Omma"]
SHORT = RULE_SETS.from_text(TINY)
LEVELS = {"easy": 20, "normal": 30, "hard": 40}
PRINTS = "window.printed = 0; window.print = () => { printed += 1 };"


@pytest.mark.offline
def test_an_evening_with_one_late_one_leaving_and_corrections(new_player, host):
    pad = Table.of(new_player(PRINTS, has_touch=True), "pad.html")
    page = pad.page
    pad.store({"five-dice:house-rules:x": dump_house_rules(SHORT, LEVELS)})
    pad.wait_until_cached()
    host.stop()
    page.reload()
    page.locator(".rule-choice select").select_option(SHORT.name)
    pad.seat(*NAMES)

    def tap(control):
        pad.pause()
        control.tap()

    def round_of(names, box, scores=(), by_touch=False):
        for name in names:
            pad.expect_turn(f"{name}'s turn")
            points = str(dict(scores).get(name, 0))
            if by_touch:
                tap(pad.box(box))
                tap(pad.points(points))
            else:
                pad.box(box).press("Enter")
                page.keyboard.type(points + "\n")

    round_of(NAMES, "fours", {"Ana": 4, "Ben": 8, "Omma": 4}, by_touch=True)
    tap(pad.button("Players"))
    assert pad.violations() == []
    tap(pad.button("Add a player"))
    page.keyboard.type("Ida")
    tap(pad.button("Save"))
    round_of(["Ida"], "fours", by_touch=True)
    for face in (6, 1, 2):
        tap(pad.button(f"Add a {face}"))
    tap(page.locator("#totals button").nth(1))
    assert (pad.expect_turn("Ben's sheet").overflow(), pad.violations()) == ([0, 0], [])
    tap(pad.box("fours"))
    tap(pad.points("4"))
    pad.expect_turn("Ana's turn").page.keyboard.type("11")
    tap(pad.box("sixes"))
    assert pad.totals == [10, 4, 0, 0, 0, 0, 0, 4, 0]
    names = [*NAMES, "Ida"]
    round_of(names[1:], "sixes")
    round_of(names, "run")
    expect(page.locator(".result")).to_have_text("Ana wins with 10")
    pad.button("Rematch").press("Enter")

    names = [*names[1:], "Ana"]
    round_of(names, "fours", {"Ben": 8, "Cy": 20})
    page.keyboard.press("p")
    pad.button("Rename Omma").press("Enter")
    page.keyboard.type("Oma\n")
    pad.button("Rename there too").press("Enter")
    pad.button("Leave: Cy").press("Enter")
    names = [name.replace("Omma", "Oma") for name in names if name != "Cy"]
    for box in ("sixes", "run"):
        round_of(names, box)
    expect(page.locator(".result")).to_have_text("Ben wins with 8")
    expect(page.locator(".standings li").last).to_contain_text("Not ranked: 1 of 3 rounds")
    assert pad.violations() == []
    tap(pad.button("Rematch"))

    names = [*names[1:], "Ben"]
    round_of(names, "fours", {"Ben": 4, "Oma": 8})
    page.keyboard.press("t")
    expect(page.locator("dialog .past li")).to_have_count(2)
    page.keyboard.press("Escape")
    for box in ("sixes", "run"):
        round_of(names, box)
    tap(pad.button("Print blank sheets"))
    expect(page.locator("#paper thead th")).to_have_count(1 + len(names))
    tap(pad.button("Tonight"))
    tally = page.locator("dialog .wins tbody tr")
    expect(tally).to_have_count(9)
    assert [row.split() for row in tally.all_inner_texts()[:3]] == [
        ["Ben", "3", "1", "16"],
        ["Oma", "3", "1", "12"],
        ["Ana", "3", "1", "10"],
    ]
    assert pad.violations() == []

    tap(pad.button("Ana wins with 10"))
    expect(page.locator("dialog .past li").last).to_contain_text("Ana: 10 · Ben: 4 · Oma: 4")
    expect(page.locator("dialog thead").last).to_contain_text("OmaIda")
    assert pad.violations() == []
    tap(pad.button("Print"))
    pad.wait_until("printed === 2")
    for paper in ("A4", "Letter"):
        assert page.pdf(format=paper).count(b"/Type /Page\n") == 1
    tap(pad.button("Delete"))
    tap(page.get_by_role("alertdialog").get_by_role("button", name="Delete"))
    expect(page.locator("dialog .past li")).to_have_count(2)
