import json
import re

import pytest
from playwright.sync_api import expect

import five_dice
from five_dice.core.app.stored.finished_game import dump_game
from five_dice.core.rulebook.fingerprint import fingerprint
from tests.core.app.progress.device import Device
from tests.games import ROOT, fair_game, random_game, record_text

OLD = json.loads((ROOT / "tests/stored/format-1.json").read_text())
TOGETHER = json.loads((ROOT / "tests/stored/together-1.json").read_text())
ASK = "(asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)))"
REFUSE_GAMES = """
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (key.includes("game:")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
"""
FAULTY = "target: 210\n44413 fours\n23456 lrage run\n55512 fives"


def press(player, name):
    player.button(name).press("Enter")


def opened(player, device=None):
    if device:
        player.visit("icon.svg").store({f"five-dice:{k}": v for k, v in device.items.items()})
    expect(player.visit("progress.html").page.locator("#summary p").first).not_to_contain_text(
        "Loading"
    )
    return player.page


def outcome(player):
    said = player.page.locator("#outcome > p")
    expect(said).to_contain_text(re.compile("mported|Restored"))
    expect(said).to_be_in_viewport()
    return player.text("outcome")


def choose_file(player, data):
    player.page.evaluate("document.querySelector('#outcome').textContent = ''")
    data = data if isinstance(data, bytes) else data.encode()
    file = {"name": "games.txt", "mimeType": "text/plain", "buffer": data}
    player.page.set_input_files("#file", file)


def bring_in(player, data):
    choose_file(player, data)
    return outcome(player)


def selected(page):
    script = "(box) => box.value.slice(box.selectionStart, box.selectionEnd)"
    return page.locator("#typed:focus").evaluate(script)


def test_strength_habits_and_games_under_each_rule_set(player, strategy):
    device = Device()
    for seed in range(3):
        device.summarise(device.finish(fair_game(strategy, seed)))
    device.summarise(device.finish(random_game(1, "yatzy")))
    device.keep("{x")
    old = device.keep(OLD["game"])
    page = opened(player, device)
    expect(page.locator("#waiting")).to_have_text("Could not read 1 game.")
    device.summarise(old)
    view = device.view()["standing"]
    expect(page.locator("#summary h2").first).to_have_text(view["strength"]["headline"])
    expect(page.locator("#strength")).to_be_in_viewport()
    small = [habit[part] for habit in view["habits"] for part in ("cost", "taught_in")]
    expect(page.locator(".habits small")).to_have_text(small)
    expect(page.get_by_role("row", name="Hard 250")).to_have_text("Hard 25010")
    expect(page.locator(".chart rect")).to_have_count(4)
    assert (player.violations(), player.overflow()[0]) == ([], 0)

    press(player, re.compile("Delete .* total 43$"))
    press(player, re.compile("^Delete$"))
    expect(page.locator(".games li")).to_have_count(3)
    assert f"five-dice:{old}" not in player.stored()
    expect(page.locator(".games button").first).to_be_focused()

    page.get_by_label("Rules", exact=True).select_option(label="Yatzy (1)")
    expect(page.locator(".games li")).to_have_count(1)
    press(player, "Review the game")
    expect(page.locator("dialog.review")).to_contain_text(str(random_game(1, "yatzy").total))
    page.go_back()
    yatzy = fingerprint(five_dice.load_rules("yatzy"))
    link = page.get_by_role("link", name="Practise").first
    expect(link).to_have_attribute("href", re.compile(f"set={yatzy}#"))


@pytest.mark.offline
def test_export_erase_and_import_bring_back_all_that_was_there_offline(player, host):
    player.win().wait_until_ended().wait_until_cached()
    player.store({f"five-dice:{key}": OLD[key] for key in ("level", "advisor")})
    host.blocked.add("/")
    player.page.context.set_offline(True)
    page = opened(player)
    expect(page.locator("#strength")).to_be_visible()
    before = {key: text for key, text in player.stored().items() if "last-view" not in key}
    with page.expect_download() as download:
        press(player, "Export")

    press(player, "Erase")
    page.get_by_label("best score too").check()
    page.get_by_label("settings too").check()
    assert player.violations() == []
    press(player, "Erase games")
    expect(page.locator("#summary")).to_contain_text("No solo games yet")
    erased = {key.split(":")[1] for key in set(before) - set(player.stored())}
    assert erased == {"game", "best", "level", "advisor"}
    assert page.evaluate("sessionStorage['five-dice:session']") is None
    assert [name for name in page.evaluate("caches.keys()") if "chances" in name] == []

    exported = download.value.path().read_text()
    said = bring_in(player, exported)
    assert said.startswith("Imported 1 game. Restored: best scores, settings and games in")
    assert {key: json.loads(player.stored()[key]) for key in before} == {
        key: json.loads(text) for key, text in before.items()
    }
    assert "already here" in bring_in(player, exported)


def test_files_are_read_as_saved_and_set_no_best_score(player):
    page = opened(player)
    for seed, encoding in enumerate(("utf-16", "utf-16-be", "utf-8-sig", "cp1252")):
        game = random_game(seed, "kniffel")
        text = (
            record_text(game).replace("large run", "Gro\u00dfe Stra\u00dfe").replace("\n", "\r\n")
        )
        text = text.replace("fives", "F\u00dcNFER")
        assert bring_in(player, text.encode(encoding)).startswith("Imported 1 game.")
    expect(page.locator(".games li .badge")).to_have_count(4)
    assert player.stored("best") == {}

    assert "1 MB" in bring_in(player, "x" * 1_000_001)
    assert "not a text file" in bring_in(player, b"PK\x03\x04\0\0")
    markup = "12344 <img src=x onerror=alert(1)>"
    assert markup in bring_in(player, markup)
    assert page.locator("#outcome img").count() == 0
    assert "Line 2: " in bring_in(player, "44413 fours\n23456 smell run")
    press(player, "Edit line 2")
    assert selected(page) == "23456 smell run"


def test_a_typed_game_shows_its_faulty_line_and_outlives_a_reload(player):
    page = opened(player)
    expect(page.locator("#typing summary")).to_be_in_viewport()
    player.visit("progress.html#typing")
    page.fill("#typed", "Ones 3\nTwos 6")
    press(player, "Import this game")
    expect(page.locator("#entering #outcome a")).to_have_attribute("href", "pad.html")
    page.fill("#typed", FAULTY)
    press(player, "Import this game")
    assert "Line 3: Five Dice has no box 'lrage run'" in outcome(player)
    assert selected(page) == page.text_content("#outcome code") == "23456 lrage run"
    assert player.violations() == []

    page.keyboard.type("23456 large run")
    page.reload()
    expect(page.locator("#typed")).to_have_value(FAULTY.replace("lrage", "large"))
    expect(page.locator("#summary")).to_contain_text("No solo games yet")
    press(player, "Import this game")
    assert "It lacks Ones, Twos, Threes, Sixes, Three of a kind," in outcome(player)

    page.fill("#typed", "Ana: 44413 fours\nBen: 23456 large run")
    press(player, "Import this game")
    press(player, "Review Ben")
    expect(page.get_by_role("heading", name="Review: Ben")).to_be_visible()
    page.go_back()

    lines = record_text(random_game(1), 210).splitlines(True)
    corrected = "".join([*lines[:5], "11111 keep none, ", lines[5].split(", ")[-1], *lines[6:]])
    for text in ("".join(lines), corrected):
        page.fill("#typed", text)
        press(player, "Import this game")
        expect(page.locator(".games li")).to_have_count(1)
    expect(page.locator("dialog dd")).to_have_count(2)
    assert player.violations() == []
    press(player, "Cancel")
    expect(page.locator("#outcome")).to_contain_text("Cancelled")
    assert len(player.stored("game")) == 1
    press(player, "Import this game")
    press(player, "Replace that game")
    expect(page.locator("#outcome")).to_contain_text("Updated 1 game.")
    (kept,) = player.stored("game").values()
    assert ("11111 keep none" in kept, player.stored("typed-game")) == (True, {})
    assert "already here" in bring_in(player, corrected)
    expect(page.locator("#backup #outcome")).to_be_visible()


def test_what_an_earlier_release_stored_moves_to_the_database_unless_that_is_blocked(player):
    device = Device({"matches": TOGETHER["matches"]})
    first = device.finish(random_game(1))
    device.summarise(first)
    old = {f"game:{n:014}-old": device.items[first] for n in range(120)}
    old = {f"five-dice:{k}": text for k, text in (old | {"matches": TOGETHER["matches"]}).items()}
    page = player.visit("icon.svg").page
    player.store(old)
    # A database of a later version cannot be opened, just as a blocked one cannot.
    page.evaluate(f"({ASK})(indexedDB.open('five-dice', 2)).then((base) => base.close())")
    opened(player)
    expect(page.locator("#waiting")).to_contain_text("blocked")
    expect(page.locator(".figures dd").first).to_have_text("120")
    assert old.items() <= page.evaluate("({ ...localStorage })").items()

    page.evaluate(f"({ASK})(indexedDB.deleteDatabase('five-dice'))")
    opened(player)
    assert not old.keys() & page.evaluate("({ ...localStorage })").keys()
    assert (len(player.stored("game")), len(player.stored("past-match"))) == (120, 1)
    for label, rows in (("Older", 50), ("Older", 20), ("Newer", 50)):
        top = page.locator(".games li").first.element_handle()
        press(player, f"{label} games")
        top.wait_for_element_state("hidden")
        expect(page.locator(".games li")).to_have_count(rows)
    expect(player.visit("together.html").page.locator(".past li")).to_contain_text("Club wins")


def test_a_game_that_ends_while_local_storage_is_full_goes_straight_to_the_database(new_player):
    player = new_player(REFUSE_GAMES)
    player.win().wait_until_ended().wait_until(
        "!sessionStorage['five-dice:session'].includes('game:')"
    )
    assert len(player.stored("game")) == 1


def test_progress_in_the_other_engines(visitor):
    game = random_game(1)
    stored = dump_game(record_text(random_game(2)), random_game(2).total, None, False)
    visitor.visit("icon.svg").run(
        "(text) => localStorage['five-dice:game:00000000000001-x'] = text", stored
    )
    visitor.visit("progress.html").text("#strength", "Your strength is")
    rounds = record_text(game).split("\n", 2)[2]
    visitor.press("Type in a game").type("#typed", rounds).reload().text("#strength")
    visitor.press("Import this game").text("#outcome", "Imported 1 game.")
    assert visitor.texts(".games strong") == [str(game.total), str(random_game(2).total)]
