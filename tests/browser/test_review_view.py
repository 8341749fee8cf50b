from playwright.sync_api import expect

import five_dice
from five_dice.core.review.report import report
from tests.games import fair_game, random_game, record_text, written

OPEN = """async ([record, seat]) => {
    const script = document.querySelector("script[type=module]").src;
    const { openReview } = await import(new URL("../../review/review-view.js", script));
    openReview(record, { seat: seat ?? undefined });
}"""
# One box more than can be judged at once, and cheap to work out.
ELEVEN_BOXES = ["throws = 2", "[boxes]"]
ELEVEN_BOXES += [f'box{n} = {{ pattern = "sum {n + 12} to 30", pay = 3 }}' for n in range(11)]


def reviewing(player, record, seat=None):
    player.start().page.evaluate(OPEN, [written(record), seat])
    return player.page.locator("dialog.review")


def test_the_first_phone_screen_answers_and_the_rest_is_a_tap_away(player, strategy):
    game = fair_game(strategy, 2)
    expected = report(five_dice.review(record_text(game, 210)))
    player.play(game).button("Review").click()
    dialog = player.page.locator("dialog.review")
    expect(dialog.locator(".answer")).to_have_text(expected["answer"])
    expect(dialog.locator(".sum dd")).to_have_text([f for _, f in expected["headline"]["parts"]])
    expect(dialog.locator("figcaption")).to_have_text("Chance of winning, round by round")
    for part in (".answer", ".sum", ".chart"):
        expect(dialog.locator(part)).to_be_in_viewport(ratio=1)
    expect(dialog.locator(".reason")).to_have_text([c["reason"] for c in expected["cards"]])
    expect(dialog.locator(".grade")).to_have_text([c["grade"] for c in expected["cards"]])

    dialog.locator(".moment a").first.click()
    expect(player.page.locator("dialog .habit .example").first).to_be_visible()
    player.page.go_back()
    expect(player.page.locator("dialog .habit")).to_have_count(0)

    for title in ("More mistakes", "The chart in points", "All decisions"):
        dialog.get_by_text(title).click()
    smaller, *_, every = dialog.locator(".fold").all()
    expect(smaller.locator(".moment")).to_have_count(len(expected["mistakes"]) - 3)
    expect(every.locator(".moment")).to_have_count(len(game.log))
    expect(dialog.locator(".chart")).to_have_count(2)
    smaller.locator(".moment summary").first.press("Enter")
    expect(smaller.locator(".reason")).to_be_visible()
    assert player.violations() == []
    assert dialog.evaluate("(node) => node.scrollWidth - node.clientWidth") == 0

    player.page.go_back()
    expect(dialog).to_have_count(0)
    assert player.focused == "Review"


def test_rounds_that_take_long_are_judged_when_asked_for_and_then_remembered(player):
    header = "".join(f"rule: {line}\n" for line in ELEVEN_BOXES) + "target: 24\n"
    record = header + "".join(f"66655 keep none, 33444 box{n}\n" for n in range(11))
    dialog = reviewing(player, record)
    expect(dialog.locator(".method")).to_contain_text("Rounds 2 to 11 are judged")
    expect(dialog.locator(".sum")).to_contain_text("Choices before round 2")
    expect(dialog.get_by_text("Points given up, with no verdict (")).to_be_visible()
    assert player.violations() == []
    player.button("Judge the other rounds").click()
    answer = report(five_dice.review(record))["answer"]
    expect(dialog.locator(".answer")).to_have_text(answer)
    expect(dialog.locator(".method")).to_contain_text(
        "Every round is judged by the chance of reaching 24,"
    )

    player.reload().page.evaluate(OPEN, [written(record), None])
    expect(dialog.locator(".answer")).to_have_text(answer)


def test_the_long_work_can_be_stopped(player):
    dialog = reviewing(player, record_text(random_game(1, "yacht"), 150))
    player.button("Judge the other rounds").click()
    dialog.get_by_role("button", name="Stop").press("Enter")
    expect(player.button("Judge the other rounds")).to_be_focused()
    expect(dialog.locator(".method")).to_contain_text("Rounds 3 to 12 are judged")


def test_a_seat_of_a_match_is_reviewed_in_points_under_its_name(new_player):
    name = "<img src=x>Ben"
    player = new_player(viewport={"width": 1280, "height": 800}, color_scheme="dark")
    dialog = reviewing(
        player, f"players: Ana, {name}\nAna: 23456 large run\n{name}: 23456 chance", 1
    )
    expect(dialog.locator("h2")).to_have_text(f"Review: {name}")
    expect(dialog.locator(".sum")).to_contain_text(f"{name}'s choices")
    expect(dialog.locator(".method")).to_contain_text("A match is reviewed in points.")
    overview, moments = (dialog.locator(part).bounding_box() for part in (".overview", ".moments"))
    assert moments["x"] > overview["x"] + overview["width"]
    assert player.violations() == []
