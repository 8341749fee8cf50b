"""Where a game in play lives. Reloads and duplicates are among the game's rules."""

import json

import pytest

from tests.games import ROOT

OLD_SESSION = json.loads((ROOT / "tests/stored/format-1.json").read_text())["session"]
TICKETS = json.loads((ROOT / "tests/stored/tickets-1.json").read_text())
INSTALLED = """
    const realMedia = matchMedia;
    window.matchMedia = (query) => realMedia(query.includes("standalone") ? "all" : query);
"""
NO_FAREWELL = "addEventListener('pagehide', (event) => event.stopImmediatePropagation());"
FIREFOX_SAVES = 2048


def open_with(player, tab, device=None):
    player.visit("icon.svg")
    for store, items in (("sessionStorage", tab), ("localStorage", device or {})):
        named = {f"five-dice:{key.removeprefix('five-dice:')}": items[key] for key in items}
        player.page.evaluate(f"(items) => Object.assign({store}, items)", named)
    return player.visit("").ready()


def tab_items(player):
    return player.page.evaluate("({ ...sessionStorage })")


def close(player):
    """Gives the next tab, once the browser has let go of this one."""
    later = player.other_tab().visit("icon.svg")
    player.visit("icon.svg").page.close()
    later.wait_until("navigator.locks.query().then((locks) => !locks.held.length)")
    return later


@pytest.mark.parametrize(
    "ticket", ["open-five-dice-a1", "closed-five-dice-a1", TICKETS["tab"]["ticket"]]
)
def test_a_stored_ticket_resumes_its_game_once(player, ticket):
    tab = {"session": OLD_SESSION, "ticket": ticket}
    assert (open_with(player, tab).dice, player.held) == ("11651", [2])
    assert open_with(player.other_tab(), tab).text("round") == "1 of 13"


@pytest.mark.parametrize(
    ("ticket", "device"),
    [
        ("closed-five-dice-a1", {"spent-tickets": "open-five-dice-a0 closed-five-dice-a1"}),
        ('{"version":1,"name":"five-dice-1798181000000-p0w8d4n1zc"}', TICKETS["device"]),
    ],
)
def test_a_ticket_stored_as_spent_stays_so(player, ticket, device):
    tab = {"session": OLD_SESSION, "ticket": ticket}
    assert open_with(player, tab, device).text("round") == "1 of 13"


@pytest.mark.parametrize("damage", ["[", "null", '{"version":1}', '{"version":1,"tickets":7}'])
def test_damaged_tickets_do_not_stop_the_game(new_player, damage):
    device = {"tickets": damage, "app-ticket": damage}
    player = open_with(new_player(INSTALLED), {}, device)
    player.take("chance")
    assert player.reload().text("round") == "2 of 13"


@pytest.mark.parametrize(("saved_after", "total"), [(2, "15"), (1, "0")])
def test_a_tab_saved_before_it_closed_resumes_unless_that_is_an_undo(player, saved_after, total):
    player.start("55521", "66666", "12345")
    saved = [player.take(box) or tab_items(player) for box in ("fives", "ones")]
    assert open_with(close(player), saved[saved_after - 1]).text("total") == total


@pytest.mark.parametrize("farewell", ["", NO_FAREWELL])
def test_an_installed_app_that_is_stopped_resumes(new_player, farewell):
    player = new_player(INSTALLED + farewell).start("55521", "12346")
    player.take("fives")
    player.die(2).click()
    again = close(player).visit("").ready()
    assert (again.text("total"), again.dice, again.held) == ("15", "12346", [2])
    assert again.other_tab().visit("").ready().text("total") == "0"
    assert again.reload().text("total") == "15"


def test_a_long_game_resumes_and_stays_within_what_firefox_saves(player):
    session = json.dumps(json.loads(OLD_SESSION), indent=40)
    assert len(session) > FIREFOX_SAVES
    player.visit("icon.svg").page.evaluate(
        "(s) => { sessionStorage['five-dice:session'] = s }", session
    )
    player.visit("help.html").wait_until("'five-dice:ticket' in sessionStorage")
    assert len(json.dumps(tab_items(player))) < FIREFOX_SAVES
    assert player.visit("").ready().dice == "11651"


def test_a_duplicated_tab_deals_anew_and_the_first_plays_on(player):
    player.start("55521").take("fives")
    assert player.duplicate().ready().text("round") == "1 of 13"
    assert player.reload().text("total") == "15"
