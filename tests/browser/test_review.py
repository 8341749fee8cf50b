import json
import re

import pytest
from playwright.sync_api import expect

import five_dice
from five_dice.core.app.stored.finished_game import dump_game
from five_dice.core.review.report import report
from tests.games import fair_game, random_game, record_text


def press(player, name):
    player.button(name).press("Enter")


def downloaded(player, name):
    with player.page.expect_download() as download:
        press(player, name)
    return download.value.path().read_text()


def bring_in(player, data):
    player.page.evaluate("document.querySelector('#outcome').textContent = ''")
    with player.page.expect_file_chooser() as chooser:
        player.button("Import a file").click()
    data = data if isinstance(data, bytes) else data.encode()
    chooser.value.set_files({"name": "games.txt", "mimeType": "text/plain", "buffer": data})
    expect(player.page.locator("#outcome")).to_contain_text(re.compile("mported|unfinished"))
    return player.text("outcome")


def stored_games(count, record):
    return {f"five-dice:game:{n:014}-x": dump_game(record, 100, 210, False) for n in range(count)}


def test_play_review_retry_export_and_import_offline_by_keys(player, host, strategy):
    player.visit("").ready().wait_until_cached()
    host.blocked.add("/")
    player.page.context.set_offline(True)
    player, game = player.other_tab(), fair_game(strategy, 4)
    page = player.play(game).page
    press(player, "Review")
    expect(page.locator(".headline")).to_contain_text(f"so you scored {game.total}.")

    record = downloaded(player, "Save as text")
    assert record == record_text(game, 210)
    exact = five_dice.review(record)
    shown = [float(v.replace("\u2212", "-")) for v in page.locator(".sum dd").all_text_contents()]
    assert sum(shown[:-1]) == pytest.approx(game.total)
    assert shown[:2] == pytest.approx([exact.start, exact.luck], abs=0.2)
    cards = page.locator(".mistakes > li")
    assert cards.count() == page.locator(".chart circle").count() == len(exact.mistakes())
    for text in (report(exact)["cards"][0][key] for key in ("title", "yours", "best", "cost")):
        expect(cards.first).to_contain_text(text)
    expect(page.locator("figure li")).to_have_count(13)
    page.get_by_text("All decisions").press("Enter")
    expect(page.locator(".all .card")).to_have_count(len(game.log))
    page.locator(".all .card summary").first.press("Enter")
    expect(page.locator(".all .comparison")).to_contain_text("You: ")

    worst = exact.mistakes()[0]
    press(player, "Retry mistakes")
    expect(page.locator(".puzzle")).to_be_visible()
    for move, cost in ((worst.move, report(exact)["cards"][0]["cost"]), (worst.best, "Best move")):
        choose(page, worst.position.dice, move)
        expect(page.locator(".result")).to_contain_text(cost)
    press(player, "Next")
    expect(page.get_by_role("heading", name="Retry 2 of")).to_be_focused()
    for _ in range(2):
        page.keyboard.press("Escape")
    assert (player.focused, player.text("total")) == ("Review", str(game.total))

    expect(player.visit("progress.html").page.locator(".games li")).to_contain_text("points lost")
    exported = downloaded(player, "Export")
    press(player, "Erase")
    press(player, "Erase games")
    expect(page.locator("#summary")).to_contain_text("No games yet")
    assert json.loads(player.stored()["five-dice:best"])["best"] == game.total
    assert bring_in(player, exported).startswith("Imported 1 game.")
    assert "already here" in bring_in(player, exported)
    expect(page.locator(".games li")).to_contain_text("Imported")
    press(player, "Review the game")
    expect(page.locator(".headline")).to_contain_text(f"so you scored {game.total}.")


def choose(page, dice, move):
    if move.keep is None:
        page.locator(f'.puzzle [data-box="{move.box}"]').press("Enter")
        return
    for at, face in enumerate(dice):
        held = page.locator(".puzzle .die").nth(at).get_attribute("aria-pressed") == "true"
        if held != (dice[:at].count(face) < move.keep.count(face)):
            page.keyboard.press(str(at + 1))
    page.keyboard.press("r")


def test_progress_adds_up_and_a_damaged_game_costs_no_other(player):
    player.win().other_tab().lose()
    player.store({"five-dice:game:00000000000001-x": "{x"} | stored_games(1, "12344 fuors"))
    page = player.visit("progress.html").page
    expect(page.locator("#waiting")).to_have_text("Could not read 1 game.")
    expect(page.get_by_role("row", name="Normal 210")).to_have_text("Normal 21031")
    expect(page.locator(".chart rect")).to_have_count(2)
    expect(page.locator("table").last.locator("tbody th").first).to_contain_text(
        "Which box to take"
    )
    press(player, "total 100")
    expect(page.locator(".headline")).to_contain_text("There is no review: line 1")
    assert player.visit("").ready().text("best") == "375"
    press(player.visit("progress.html"), "Erase")
    page.get_by_label("best score too").check()
    press(player, "Erase games")
    assert player.stored("game") | player.stored("best") == {}


def test_the_last_200_games_stay(player):
    old = stored_games(200, record_text(random_game(1), 210))
    player.visit("help.html").store(old)
    kept = list(player.win().stored("game"))
    assert (len(kept), kept[:-1]) == (200, list(old)[1:])
    player.visit("progress.html").page.once("dialog", lambda dialog: dialog.dismiss())
    assert "only the last 200" in bring_in(player, record_text(random_game(2)))
    assert list(player.stored("game")) == kept


def test_imports_are_read_as_saved_and_set_no_best_score(player):
    player.visit("progress.html")
    for seed, encoding in enumerate(("utf-16", "utf-16-be", "utf-8-sig", "cp1252")):
        text = "Café\r\n" + record_text(random_game(seed)).replace("\n", "\r\n").upper()
        assert bring_in(player, text.encode(encoding)).startswith("Imported 1 game.")
    assert (len(player.stored("game")), player.stored("best")) == (4, {})

    player.page.get_by_text("Type in a game").click()
    player.page.fill("#typed", "\uff08\u65e5\uff09\n12344 keep 44, 44413 fours")
    press(player, "Import this game")
    press(player, "Review it")
    expect(player.page.locator(".headline")).to_contain_text("you can now expect")


def test_refused_imports_name_the_cause_and_stay_text(player):
    player.visit("progress.html")
    assert "five-dice review FILE" in bring_in(player, "rules: yatzy\n33666 two pairs")
    assert "five-dice review FILE" in bring_in(player, "rule: throws = 4\n33666 chance")
    assert "line 2: Fours is already filled" in bring_in(player, "12344 fours\n12344 fours")
    assert "1 MB" in bring_in(player, "x" * 1_000_001)
    assert "line 1" in bring_in(player, "12344 <img src=x onerror=alert(1)>")
    assert (player.page.locator("img").count(), player.stored("game")) == (0, {})
