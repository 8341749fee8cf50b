import calendar
import json
import re

import pytest
from playwright.sync_api import expect

import five_dice
from five_dice.site import languages
from five_dice.site.folder import write_site
from five_dice.solver.reporting import quiet
from tests import made_up_language
from tests.browser import tour
from tests.browser.seated import COMPUTERS
from tests.browser.static_host import StaticHost
from tests.games import BOXES

# Every text that has been in the page, even for a moment, shown or spoken.
COLLECT = """
    window.texts = new Set();
    const collect = () => {
      if (!document.body || document.documentElement.dataset.translating === "") return;
      texts.add(document.title);
      for (const node of document.body.querySelectorAll("*")) {
        if (node.closest("script, noscript, textarea, kbd, code, #language")) continue;
        for (const child of node.childNodes) if (child instanceof Text) texts.add(child.data);
        for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
          texts.add(node.getAttribute(name) ?? "");
        }
      }
    };
    new MutationObserver(collect).observe(document, { childList: true, subtree: true });
    window.collected = () => (collect(), [...texts]);
"""
# Words that reach past the edge of the screen, or of an element that hides them.
CUT = """() => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const cut = [];
    while (walker.nextNode()) {
      const node = walker.currentNode.parentElement;
      const words = walker.currentNode.data.trim();
      const seen = node.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (!/\\p{L}{2}/u.test(words) || !seen || node.closest("svg, select, .stage")) continue;
      range.selectNodeContents(walker.currentNode);
      const text = range.getBoundingClientRect();
      for (let frame = node; frame; frame = frame.parentElement) {
        const { overflowX } = getComputedStyle(frame);
        const box = frame.getBoundingClientRect();
        const scrolls = overflowX === "auto" && !frame.matches("dialog");
        if (box.width <= 1 || scrolls) break;
        if (overflowX === "visible" && !frame.matches("button, html")) continue;
        const lost = overflowX === "hidden" && text.bottom > box.bottom + 4;
        if (lost || text.right > box.right + 1 || text.left < box.left - 1) cut.push(words);
        if (frame.matches("dialog")) break;
      }
    }
    return cut;
}"""
KNIFFEL = [box.label for box in five_dice.load_rules("kniffel").boxes]
NAMES = ["Five Dice", "Yahtzee", "Yatzy", "Yacht", *KNIFFEL, *calendar.month_abbr[1:], "AM", "PM"]
# The reader of typed games knows no made-up word, so these examples stay in English.
TYPED = ["Ana: ", "hold 44, 44413 fours", "target: 210", "date: 2026", "rules: yatzy"]


def translator(tag):
    (language,) = (one for one in languages.translations() if one.tag == tag)
    return lambda message: language.look_up(message, 1) or message


def test_no_text_bypasses_the_catalogues(new_player, tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "LOCALE", made_up_language.write_catalogue(tmp_path / "locale"))
    write_site(tmp_path / "games/dice", quiet)
    host = StaticHost(tmp_path)
    player = new_player(
        tour.SET_UP + COLLECT, host.address, locale=made_up_language.TAG, reduced_motion="reduce"
    )
    texts = set()
    for _ in tour.tour(player, made_up_language.made_up):
        texts |= set(player.page.evaluate("collected()"))
    host.stop()
    assert len(texts) > 1400
    names = re.compile("|".join(sorted(NAMES + TYPED, key=len, reverse=True)))
    assert sorted(text for text in texts if re.search("[A-Za-z]{2}", names.sub("", text))) == []


def test_nothing_is_cut_off_in_german(new_player):
    player = new_player(tour.SET_UP, locale="de-DE", reduced_motion="reduce")
    cut = {}
    for state in tour.tour(player, translator("de")):
        cut |= dict.fromkeys(player.page.evaluate(CUT), state)
    assert cut == {}


@pytest.mark.offline
def test_a_player_gets_the_browsers_language_alone_and_keeps_it_offline(new_player, host):
    player, swedish = new_player(locale="sv-FI").lose(), translator("sv")
    page = player.page
    player.wait_until_cached()
    asked = re.findall(r"(?:languages/|manifest\.)(\w\w)[/.]", " ".join(host.asked))
    assert (page.get_attribute("html", "lang"), set(asked)) == ("sv", {"sv"})
    host.stop()
    player.button(swedish("Review")).click()
    expect(page.locator("dialog.review .sum")).to_contain_text("245,9")
    assert player.violations() == []
    expect(player.visit("help.html").page.locator("table")).to_contain_text("Kåk")

    page.click("#open-menu")
    page.select_option("#language", label="Deutsch")
    player.wait_until("document.querySelector('#language').validationMessage")
    assert (page.input_value("#language"), player.stored("language")) == ("sv", {})
    player.visit("help.html?lang=de")
    page.wait_for_url(player.address + "help.html")
    expect(page.locator("table")).to_contain_text("Kåk")


def test_the_address_and_the_menu_choose_a_language_and_the_game_goes_on(new_player):
    player = new_player(locale="zxx").start("55521", "12344")
    page = player.page
    player.take("fives")
    assert page.get_attribute("html", "lang") == "en"

    player.visit("?lang=de").ready()
    assert (page.url, player.text("total"), player.dice) == (player.address, "15", "12344")
    expect(player.box("small-run")).to_have_accessible_name("Kleine Straße, 30 Punkte")
    page.click("#open-menu")
    with page.expect_event("load"):
        page.select_option("#language", label="Español")
    expect(player.ready().box("four-of-a-kind")).to_contain_text("Póker")

    other = player.other_tab().start("12344", rules="kniffel")
    assert other.page.get_attribute("html", "lang") == "es"
    assert [other.box(box).get_attribute("aria-label").split(",")[0] for box in BOXES] == KNIFFEL
    assert json.loads(player.stored()["five-dice:language"]) == {"version": 1, "language": "es"}


@pytest.mark.parametrize("file", ["index.json", "messages.json"])
def test_a_translation_that_does_not_arrive_leaves_no_blank_page(new_player, host, file):
    host.blocked.add(f"de/{file}")
    page = new_player(locale="de").visit("").page
    expect(page.locator("#loading.failed, #new[aria-disabled=false]")).to_be_visible()
    assert page.get_attribute("html", "lang") == ("en" if file == "index.json" else "de")


@pytest.mark.parametrize("tag", ["en", "de", "es", "sv"])
def test_each_computers_name_is_whole_in_its_turn(new_player, tag):
    for computer in COMPUTERS:
        page = new_player(locale=tag, reduced_motion="reduce").visit("together.html").page
        page.locator("form.lobby li input").last.wait_for()
        page.get_by_role("button", name=_words(tag, "Add a computer")).click()
        page.locator(".line-up select").select_option(computer)
        for _ in range(2):
            page.locator(".line-up li").first.get_by_role("button").last.press("Enter")
        page.get_by_role("button", name=_words(tag, "Add a person")).press("Enter")
        page.locator("form.lobby .primary").press("Enter")
        page.wait_for_selector("#skip")
        assert page.evaluate(CUT) == []
        page.context.close()


def _words(tag, message):
    return message if tag == "en" else translator(tag)(message)
