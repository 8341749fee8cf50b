from playwright.sync_api import expect

import five_dice
from five_dice.core.review.report import describe_view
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
    player.visit("progress.html").page.evaluate(OPEN, [written(record), seat])
    return player.page.locator("dialog.review")


def test_the_first_phone_screen_answers_and_the_game_is_stepped_through(player, strategy):
    game, page = fair_game(strategy, 2), player.page
    review = five_dice.review(record_text(game, 210))
    points, winning = map(describe_view, review.views())
    player.play(game).button("Review").click()
    dialog = page.locator("dialog.review")
    expect(dialog.locator(".answer")).to_have_text(points["answer"])
    expect(dialog.locator(".sum dd")).to_have_text([figure for _, figure in points["sum"]])
    expect(dialog.locator(".lesson strong")).to_have_text(points["lesson"]["words"])
    for part in (".answer", ".sum", ".chart", ".lesson .primary"):
        expect(dialog.locator(part)).to_be_in_viewport(ratio=1)
    assert player.violations() == []

    def shows(number):
        position = game.log[number][0]
        title = f"Round {position.sheet.round}, {position.rolls_left or 'no'} roll"
        expect(dialog.locator(".table h3")).to_contain_text(title)
        faces = dialog.locator(".table .dice .die").evaluate_all(
            "(all) => all.map((d) => d.dataset.face)"
        )
        assert tuple(map(int, faces)) == position.dice

    dialog.locator(".drop").nth(2).click(force=True)
    marks = sorted(points["marked"])
    shows(marks[2])
    expect(dialog.locator(".mine dt")).to_contain_text(f"{review.decisions[marks[2]].lost:.1f}")
    assert dialog.evaluate("(d) => [d.scrollWidth - innerWidth, d.scrollHeight - innerHeight]") == [
        0,
        0,
    ]
    assert player.violations() == []
    for key, number in (("ArrowDown", marks[3]), ("ArrowLeft", marks[3] - 1), ("End", -1)):
        page.keyboard.press(key)
        shows(number)
    player.pause().button("Previous marked move").click()
    number = [mark for mark in marks if mark < len(game.log) - 1][-1]
    shows(number)

    player.button("All moves").press("Enter")
    expect(page.locator(".ranking tbody tr")).to_have_count(len(game.log[number][0].moves()))
    page.go_back()
    player.button("Try again").press("Enter")
    expect(page.locator(".puzzles .top strong")).to_have_text("Play for the highest average.")
    page.go_back()
    player.button("Winning").press("Enter")
    player.button("Summary").press("Enter")
    expect(dialog.locator(".answer")).to_have_text(winning["answer"])
    player.button("Show me").press("Enter")
    shows(winning["lesson"]["number"])
    player.button("Go on in the advisor").press("Enter")
    expect(page.locator(".move-heading")).to_contain_text("Chance of 210")


def test_rounds_that_take_long_are_judged_when_asked_for_and_then_remembered(player):
    header = "".join(f"rule: {line}\n" for line in ELEVEN_BOXES) + "target: 24\n"
    record = header + "".join(f"66655 keep none, 33444 box{n}\n" for n in range(11))
    dialog = reviewing(player, record)
    expect(dialog.locator(".lesson")).to_contain_text("Moves before round 2 are not judged")
    player.button("Judge the other rounds").click()
    lesson = describe_view(five_dice.review(record))["lesson"]["words"]
    expect(dialog.locator(".lesson strong")).to_have_text(lesson)
    expect(dialog.locator(".lesson")).not_to_contain_text("Moves before")

    reviewing(player, record)
    expect(dialog.locator(".lesson strong")).to_have_text(lesson)
    expect(dialog.locator(".lesson")).not_to_contain_text("Moves before")


def test_the_long_work_can_be_stopped(player):
    dialog = reviewing(player, record_text(random_game(1, "yacht"), 150))
    expect(player.button("Judge the other rounds")).to_be_in_viewport(ratio=1, timeout=30_000)
    player.button("Judge the other rounds").click()
    dialog.get_by_role("button", name="Stop").press("Enter")
    expect(player.button("Judge the other rounds")).to_be_focused()
    expect(dialog.locator(".lesson")).to_contain_text("Moves before round 3")


def test_a_seat_of_a_match_is_reviewed_in_points_under_its_name(new_player):
    name = "<img src=x>Ben"
    player = new_player(viewport={"width": 1280, "height": 800}, color_scheme="dark")
    dialog = reviewing(
        player, f"players: Ana, {name}\nAna: 23456 large run\n{name}: 23456 chance", 1
    )
    expect(dialog.locator("h2")).to_have_text(f"Review: {name}")
    expect(dialog.locator(".played dd")).to_have_text(["Chance for 20", "Large run for 40"])
    for part in (".sum", ".chart", ".sheet", ".reason"):
        expect(dialog.locator(part)).to_be_in_viewport(ratio=1)
    assert player.violations() == []
