import base64
import json
import re
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

import five_dice
from five_dice.library.rule_sets import RULE_SETS
from tests.browser.player import PAUSE
from tests.games import TINY

STORED = json.loads((Path(__file__).parents[1] / "stored/house-rules-1.json").read_text("utf-8"))
MARKUP = "<img src=x>"
MADE = f"""
name = "{MARKUP}"
base = "yacht"
remove = ["choice"]
order = "forced"
throws = 2
bonus.steps = {{ 63 = 35, 70 = 60 }}
boxes.odd = {{ pattern = "among 1 3 5", pay = "all dice", factor = 2 }}
"""


def link_to(text):
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()
    return "rules.html#rules=1." + packed.rstrip("=")


class Fingers:
    def __init__(self, player):
        self.page = player.page

    def find(self, name, role="button"):
        top = self.page.locator("body, dialog[open]").last
        return top.get_by_role(role, name=name).last

    def press(self, name, role="button"):
        self.page.evaluate(PAUSE)
        self.find(name, role).tap()

    def fill(self, label, text):
        self.find(label, "textbox").fill(text)

    def pick(self, label, option):
        self.find(label, "combobox").select_option(label=option)


class Keys(Fingers):
    def reach(self, control):
        node = control.element_handle()
        for _ in range(80):
            if node.evaluate("(node) => node === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def press(self, name, role="button"):
        self.reach(self.find(name, role))
        self.page.keyboard.press("Enter")

    def fill(self, label, text):
        self.reach(self.find(label, "textbox"))
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)

    def pick(self, label, option):
        self.reach(self.find(label, "combobox"))
        self.page.keyboard.type(option[:7])


def chosen(player):
    return player.page.locator("#chosen")


def outcome(player):
    return player.page.locator("dialog[open] .form-foot .outcome").last


def keep(player):
    player.page.locator(".form-foot > button").press("Enter")
    expect(player.page.locator("#saved [aria-pressed=true]")).to_be_focused()


def keep_and_play(player):
    player.button("Save and play").press("Enter")
    return player.ready()


def make_house_rules(player, hands):
    hands.press("Make house rules")
    expect(player.page.get_by_role("dialog", name="Start from")).to_be_visible()
    hands.press(re.compile("^Yacht$"))
    expect(outcome(player)).to_have_text("Best play averages 191.8")
    hands.fill("Name", MARKUP)
    hands.pick("Rolls", "2")
    hands.pick("Fill the boxes", "Top to bottom")
    hands.press("Add a higher step")
    hands.fill("Upper total 2", "70")
    hands.fill("Bonus 2", "60")
    hands.press("Choice")
    hands.press("Remove this box")
    expect(player.page.locator("dialog[open]")).to_have_count(1)
    hands.press("Add a box")
    hands.fill("Name of the box", "Odd")
    hands.pick("The dice show", "Nothing but certain faces")
    hands.press("Close")
    hands.press("Go back")
    hands.fill("Times", "2")
    expect(outcome(player)).to_contain_text("pays")
    assert player.violations() == []
    hands.press("Done")
    mean = five_dice.solve(RULE_SETS.from_text(MADE)).expected_total
    expect(outcome(player)).to_have_text(f"Best play averages {mean:.1f}")
    assert player.violations() == []
    player.page.locator("dialog[open]").evaluate(
        """(form) => form.addEventListener(
            "close", () => { window.atClose = localStorage["five-dice:rules"] })"""
    )
    hands.press("Save")
    expect(chosen(player)).to_contain_text(MARKUP)
    player.wait_until("window.atClose")
    expect(player.page.locator("#saved strong")).to_contain_text(MARKUP)


@pytest.mark.parametrize("using", [Fingers, Keys])
@pytest.mark.offline
def test_house_rules_are_made_shared_played_offline_and_reviewed(new_player, host, using):
    maker = new_player(has_touch=True).visit("rules.html")
    make_house_rules(maker, using(maker))
    using(maker).press("Share")
    link = maker.page.get_by_label("Link").input_value()
    assert (maker.violations(), maker.overflow()[0]) == ([], 0)
    assert len(link) < 700

    friend = new_player(has_touch=True, color_scheme="dark")
    hands = using(friend)
    friend.page.goto(link)
    expect(friend.page.locator(".differences")).to_contain_text("Adds Odd. Leaves out Choice.")
    assert (list(friend.stored("rules")), friend.stored("house")) == (["five-dice:rules-form"], {})
    expect(friend.page.locator("dialog h3")).to_have_text(MARKUP)
    expect(friend.page.locator(".rule-form")).to_be_hidden()
    assert friend.violations() == []
    hands.press("Save and play")
    expect(friend.ready().page.locator("h1")).to_have_text(MARKUP)
    friend.wait_until_cached()
    expect(friend.page.locator("h1")).to_have_attribute("data-news", "Now works offline")
    friend.go_to("Rules")
    expect(friend.page.locator("#saved strong")).to_have_text(MARKUP)
    assert (friend.violations(), friend.page.locator("main img").count()) == ([], 0)
    played = RULE_SETS.from_text(
        json.loads(friend.stored("rules")["five-dice:rules"])["rules"]["text"]
    )
    assert played.spec == RULE_SETS.from_text(MADE).spec | {"levels": played.named_levels}
    assert played.named_levels == five_dice.solve(RULE_SETS.from_text(MADE)).levels

    host.stop()
    hands.press("How to play", "link")
    expect(friend.page.locator("#rules-help")).to_contain_text("It grows to 60 at 70")
    friend.visit("icon.svg").page.evaluate("sessionStorage.clear()")  # the dice already dealt
    friend.start(*["11355"] * len(played.boxes))
    for box in played.boxes:
        friend.box(box.id).tap() if using is Fingers else friend.box(box.id).press("Enter")
    expect(friend.page.locator(".ending .final")).to_have_text("45")
    hands.press("Review")
    expect(friend.page.locator("dialog .sum")).to_contain_text("45")


def test_a_choice_is_remembered_and_never_takes_a_game_unasked(player):
    player.start("55521").take("fives")
    player.go_to("Rules")
    expect(player.page.locator("[data-set]")).to_have_count(5)
    games = ["Five Dice", "Yahtzee", "Kniffel", "Yatzy", "Yacht"]
    expect(player.page.locator("#ready-made strong")).to_have_text(games)
    player.page.get_by_text("The German game.").click()
    assert (player.page.text_content("#chosen"), player.stored("rules")) == (
        "You play by Five Dice.",
        {},
    )
    player.button("Choose Kniffel").click()
    expect(chosen(player)).to_contain_text("Kniffel")
    assert player.violations() == []
    player.page.get_by_role("link", name="Play", exact=True).click()
    player.button("Keep playing").press("Enter")
    assert player.text("total") == "15"
    player.page.evaluate("document.querySelector('.bar > .help').rel = 'noreferrer'")
    player.go_to("Help")
    expect(player.page.locator("#rules-help")).to_contain_text("Rules: Five Dice.")
    player.go_to("Rules")
    player.page.get_by_role("link", name="Play", exact=True).click()
    player.button("Keep playing").press("Enter")
    expect(player.other_tab().start().box("large-run")).to_contain_text("Große Straße")


def test_the_address_picks_a_set_on_any_page_and_help_describes_it(player):
    help_text = player.page.locator("#rules-help")
    player.visit("help.html")
    expect(help_text).to_contain_text("Rules: Five Dice. Fill 13 boxes")
    player.visit("help.html?rules=Yatzy_Forced")
    expect(help_text.locator("tbody tr")).to_have_count(15)
    assert (player.violations(), player.overflow()[0]) == ([], 0)
    player.visit("help.html?rules=<b>")
    expect(player.page.locator("#notices")).to_contain_text("No rules are called “<b>”")
    expect(help_text).to_contain_text("from top to bottom")
    in_menu = "(links) => links.map((link) => [link.textContent.trim(), link.href])"
    menu = dict(player.page.locator("#menu a").evaluate_all(in_menu))
    explained = dict(player.page.locator(".pages a").evaluate_all(in_menu))
    assert set(menu.values()) - set(explained.values()) == {player.address + "rules.html"}


def test_back_to_an_address_with_rules_leaves_a_later_choice_alone(player):
    expect(player.visit("help.html?rules=yacht").page.locator("#rules-help")).to_contain_text(
        "Yacht"
    )
    player.visit("rules.html").button("Choose Yatzy").click()
    player.pause()
    player.button("Forced order").click()
    expect(chosen(player)).to_contain_text("Yatzy, forced order")
    player.page.go_back()
    expect(player.page.locator("#rules-help")).to_contain_text("Rules: Yatzy, forced order.")


def test_a_reload_loses_no_link_or_form_and_a_later_save_outdates_one(player):
    page = player.visit(link_to('name = "Ours"\n' + TINY)).page
    expect(page.locator("dialog h3")).to_have_text("Ours")
    page.reload()
    keep_and_play(player).visit("rules.html")
    player.button("Edit").press("Enter")
    page.get_by_label("Rolls a round").select_option("5")
    player.button("Add a box").press("Enter")
    page.get_by_label("Name of the box").fill("Half made")
    page.reload()
    expect(page.get_by_label("Name of the box")).to_have_value("Half made")
    player.button("Done").press("Enter")
    expect(page.locator(".box-list")).to_contain_text("Half made")
    expect(page.get_by_label("Rolls a round")).to_have_value("5")
    page.keyboard.press("Escape")
    expect(page.locator("#unfinished li")).to_have_count(1)
    player.button("Edit").press("Enter")
    page.get_by_label("Rolls a round").select_option("2")
    keep(player)
    expect(page.locator("#unfinished li")).to_have_count(0)


def test_a_stored_choice_plays_unless_it_is_damaged(player):
    player.visit("icon.svg").store({"five-dice:rules": STORED["rules"]})
    expect(player.start().box("straße")).to_be_visible()
    player.store({"five-dice:rules": STORED["rules"].replace('"throws":4,', "")})
    other = player.other_tab().start()
    expect(other.box("chance")).to_be_visible()
    expect(other.page.locator("#notices")).to_contain_text("could not be loaded")


def test_without_storage_the_address_carries_the_choice(new_player):
    player = new_player("Storage.prototype.setItem = () => { throw new Error('blocked') };")
    player.visit("rules.html").button("Choose Yatzy").click()
    expect(player.page.locator("#notices")).to_contain_text("will forget your choice")
    player.page.get_by_role("link", name="Play", exact=True).click()
    expect(player.box("two-pairs")).to_be_visible()


def test_a_bad_link_is_refused_and_a_good_one_replaces_nothing(player):
    player.visit("icon.svg").store({"five-dice:house-rules:mine": STORED["house-rules"]})
    before = player.stored("house")
    for link, cause in [
        (link_to(TINY)[:-6], "damaged or cut short"),
        (link_to("#" * 1_000_000), "larger than 64 kB"),
        ("rules.html#rules=1." + "A" * 9000, "limit is 8,000 characters"),
        ("rules.html#rules=2.AAAA", "newer release"),
        (link_to(f'"{MARKUP}" = 1'), f"unknown key '{MARKUP}'"),
    ]:
        expect(player.visit(link).page.locator(".notice").last).to_contain_text(cause)
    player.visit(link_to('name = "Große Runde"\n' + TINY) + ".")
    keep_and_play(player).go_to("Rules")
    expect(player.page.locator("#saved strong")).to_have_text(["Große Runde", "Große Runde 2"])
    assert before.items() < player.stored("house").items()


def test_a_rule_file_is_opened_changed_saved_and_deleted(player, tmp_path):
    (tmp_path / "Würfel.toml").write_text(TINY.replace("\n", "\r\n"), "utf-16")
    expect(chosen(player.visit("rules.html"))).to_contain_text("Five Dice")
    player.page.set_input_files("#rule-file", tmp_path / "Würfel.toml")
    keep(player)

    player.button("Edit").press("Enter")
    player.page.get_by_label("Extra bonus").fill("50")
    expect(outcome(player)).to_contain_text("This needs a box for five alike.")
    expect(player.page.get_by_label("Extra bonus")).to_have_attribute("aria-invalid", "true")
    player.page.get_by_label("Extra bonus").fill("0")
    player.page.get_by_label("Rolls a round").select_option("5")
    player.page.go_back()
    player.button("Back to the form").press("Enter")
    keep(player)
    with player.page.expect_download() as saving:
        player.button("Save as a file").press("Enter")
    assert saving.value.suggested_filename == "würfel.toml"
    saved = five_dice.load_rules(saving.value.path())
    assert saved.spec == RULE_SETS.from_text("throws = 5\n" + TINY, "Würfel").spec

    player.button("Delete").press("Enter")
    player.page.get_by_role("alertdialog").get_by_role("button", name="Delete").press("Enter")
    expect(chosen(player)).to_contain_text("Five Dice")
    assert player.stored("house") == player.stored("rules") == {}


def test_rules_too_large_to_solve_are_refused_with_their_size(new_player):
    def on_a_small_phone(route):
        small = "Object.defineProperty(navigator, 'deviceMemory', { value: 0.25 });"
        response = route.fetch()
        route.fulfill(response=response, body=small + response.text())

    player = new_player()
    player.page.context.route("**/core-worker.js", on_a_small_phone)
    upper = 'pattern = "anything", pay = "all dice", section = "upper"'
    boxes = [f"boxes.upper{n} = {{ {upper} }}" for n in range(8)]
    boxes += [f'boxes.lower{n} = {{ pattern = "groups 5", pay = 50 }}' for n in range(10)]
    player.visit(link_to("\n".join(["extra-bonus = 9", "bonus.steps = { 200 = 9 }", *boxes])))
    expect(outcome(player)).to_contain_text(re.compile(r"needs [\d.]+ [MG]B of memory"))
    player.page.locator(".form-foot > button").press("Enter")
    expect(player.button("Save")).to_be_enabled()
    expect(outcome(player)).to_contain_text(re.compile("this page has .*; use .*all three levels"))
    assert player.stored("house") == {}
    for level in ("Easy", "Normal", "Hard"):
        player.page.get_by_label(level).fill("200")
    keep_and_play(player)
    assert player.page.locator(".box.divided").count() == 0  # each section has its column


def test_a_link_is_opened_kept_shared_and_played_in_other_browsers(visitor):
    rules = RULE_SETS.from_text(json.loads(STORED["house-rules"])["text"])
    visitor.visit("rules.html" + STORED["link"])
    visitor.text(".mean", f"{five_dice.solve(rules).expected_total:.1f}")
    visitor.press("Save and play").text("#game h1", "Große Runde")
    visitor.visit("rules.html").text("#saved", "Große Runde")
    visitor.press("Share")
    link = visitor.wait_until("() => document.querySelector('[aria-label=Link]')?.value")
    packed = base64.urlsafe_b64decode(link.partition("#rules=1.")[2] + "==")
    assert RULE_SETS.from_text(zlib.decompress(packed).decode()).spec == rules.spec
    visitor.go_offline().visit("help.html").text("#rules-help", "It grows to 25 at 18")
    visitor.start("44412", "66612", "12346").take("fours", "sixes", "straße")
    assert visitor.text(".ending .final") == "75"
