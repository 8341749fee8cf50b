"""The game page beyond the default game's rules: its endings, other rules, and what it keeps."""

import json

import pytest
from playwright.sync_api import expect

import five_dice
from five_dice.core.rulebook.playable import playable
from five_dice.library.rule_sets import RULE_SETS
from tests.browser.player import WATCH_FLOURISHES, bytes_for
from tests.browser.seated import Table
from tests.games import BOXES, PERFECT, ROOT, play

SESSIONS = ROOT / "tests/stored"
COUNT_PERSISTS = (
    "window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => asked++;"
)
SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text };"
COUNT_SOUNDS = """
    window.buzzes = window.sounds = 0;
    navigator.vibrate = () => buzzes++;
    AudioScheduledSourceNode.prototype.stop = () => sounds++;
"""
STILL_CLOCK = "Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 });"


def box_ids(rules):
    return [box.id for box in five_dice.load_rules(rules).boxes]


def question(player):
    return player.page.get_by_role("alertdialog")


def play_again(player, *throws):
    player.page.evaluate("(bytes) => coming.push(...bytes)", bytes_for(throws))
    player.button("Play again").press("Enter")
    player.take(*BOXES)
    return player.wait_until_ended()


def resume(player, session, name=""):
    player.visit("icon.svg").page.evaluate(
        "(text) => { sessionStorage.clear(); sessionStorage['five-dice:session'] = text }", session
    )
    return player.visit(name).ready()


def test_an_ending_tells_its_story_and_of_backups_at_the_fifth_game(new_player, strategy):
    look = "(end) => ['backgroundColor', 'borderColor'].map((key) => getComputedStyle(end)[key])"
    player = new_player(COUNT_PERSISTS + SHARE_SHEET).lose().wait_until_ended()
    ending, told = player.page.locator(".ending"), player.page.locator(".backup-reminder")
    expect(ending.locator(".lesson")).to_be_in_viewport(ratio=1)
    start, luck, choices = figures = ending.locator(".shares b").all_text_contents()
    assert int(start) == round(strategy.expected_total)
    assert sum(int(text.replace("\u2212", "-")) for text in figures) == 110
    assert ending.get_by_role("link", name="Learn it").get_attribute("href").startswith("learn.")
    assert (player.page.evaluate("asked"), ending.locator(".praise").text_content()) == (1, "")
    player.button("Share").click()
    assert player.page.evaluate("shared.split('\\n')")[::2] == [
        "🎲 Five Dice: I scored 110, target 210",
        f"Best play averages {start}. The dice {luck}, my choices {choices}.",
    ]
    expect(player.box("chance")).to_be_hidden()
    player.button("Sheet").click()
    expect(player.box("chance")).to_be_in_viewport(ratio=1)
    looks = [ending.evaluate(look)]
    for throws in (["23456"] * 13, PERFECT.values(), PERFECT.values()):
        looks.append(play_again(player, *throws).page.locator(".ending").evaluate(look))
    assert len(set(map(tuple, looks))) == 4
    expect(ending.locator(".lesson")).to_be_visible()
    assert player.stored("told") == {}
    play_again(player, *PERFECT.values())
    expect(told).to_contain_text("stored only in this browser")
    expect(ending.locator(".lesson")).to_be_visible()
    assert player.overflow() == [0, 0]


def test_the_ending_offers_the_levels(player):
    player.lose().wait_until_ended().button("Easy 170").click()
    expect(player.page.locator(".ending")).to_have_count(0)
    assert (player.text("target"), player.text("round")) == ("170", "1 of 13")


def test_a_loss_with_the_best_moves_is_told_that_it_was_well_played(player, strategy):
    games = (play(lambda now: strategy.advise(now)[0], seed) for seed in range(99))
    game = next(game for game in games if game.total < 200)
    player.play(game).wait_until_ended()
    expect(player.page.locator(".verdict")).to_contain_text("But you played well.")


def test_sound_waits_for_a_tap_and_its_switch_and_the_first_hold_are_remembered(new_player):
    player = new_player(COUNT_SOUNDS).start()
    hint = player.page.get_by_text("Tap dice to hold them")
    expect(hint).to_be_visible()
    assert player.page.evaluate("[buzzes, sounds]") == [0, 0]
    player.die(1).click()
    player.wait_until("buzzes === 1 && sounds === 1")
    player.button("Menu").click()
    player.page.get_by_role("switch", name="Sound and vibration").uncheck()
    stored = json.loads((SESSIONS / "board-1.json").read_text())
    assert {key: player.stored()[f"five-dice:{key}"] for key in stored} == stored
    later = player.other_tab().start()
    expect(later.page.locator(".how-to-hold")).to_be_hidden()
    later.roll()
    later.page.wait_for_timeout(100)
    assert later.page.evaluate("[buzzes, sounds]") == [0, 0]


def test_the_front_page_shows_the_run_of_days_and_a_match_under_way(player):
    Table.of(player, "together.html").seat("Ana", "Ben").expect_turn("Ana's turn")
    today = player.page.evaluate(
        "Math.floor((Date.now() / 6e4 - new Date().getTimezoneOffset()) / 1440)"
    )
    days = {today - 1: "11011", today - 2: "00000"}
    practice = {"version": 1, "mistakes": {}, "drills": {}, "days": days}
    player.store({"five-dice:practice": json.dumps(practice)})
    links = player.start().page.locator(".elsewhere a:visible")
    expect(links).to_have_text(["Today\u2019s five: day 3", "Match: round 1"])
    assert player.overflow() == [0, 0]


def test_flourishes_take_no_tap_and_pass(player):
    player.start(
        *["66666", "55555", "44412"], *["23456"] * 3, "66665", "66665", *["23456"] * 5
    ).page.evaluate(WATCH_FLOURISHES)
    player.take("sixes", "fives", "fours")
    player.wait_until("flourishes.includes('bonus')")
    assert player.page.evaluate("document.elementFromPoint(60, 460).className") != "stage"
    player.take(*[box for box in BOXES if box not in ("sixes", "fives", "fours")])
    player.wait_until("flourishes.length === 3")
    assert player.page.evaluate("flourishes") == ["five-alike", "bonus", "win"]
    expect(player.page.locator(".stage")).to_have_count(0)


@pytest.mark.parametrize("height", [0.05, 0.95])
def test_a_double_press_on_play_again_plays_nothing(new_player, height):
    player = new_player(STILL_CLOCK).lose().wait_until_ended()
    box = player.button("Play again").bounding_box()
    player.page.mouse.dblclick(box["x"] + 20, box["y"] + height * box["height"])
    assert (player.text("round"), player.text("roll")) == ("1 of 13", "Roll (2 left)")
    assert player.held == []


def test_a_best_score_erased_in_another_tab_goes_and_the_next_is_saved(player):
    player.win().wait_until_ended()
    with player.other_tab().visit("icon.svg").page as other:
        other.evaluate("localStorage.clear()")
    expect(player.page.locator("#best")).to_have_text("\u2013")
    play_again(player, *["23456"] * 13)
    assert json.loads(player.stored()["five-dice:best"])["best"] == 110


def test_a_game_whose_ending_did_not_arrive_is_counted_after_a_reload(new_player, host):
    host.blocked.add("ending.js")
    player = new_player().lose()
    expect(player.page.locator(".notice")).to_contain_text("Reload it")
    host.blocked.clear()
    assert len(player.reload().wait_until_ended().stored("game")) == 1


def test_each_rule_set_has_a_best_score_which_those_that_play_alike_share(player):
    player.start(*["23456"] * 13, rules="kniffel").take(*BOXES)
    expect(player.wait_until_ended().page.locator("h1")).to_have_text("Kniffel")
    (game,) = player.stored("game").values()
    assert "rules: kniffel" in json.loads(game)["record"]
    bests = [player.start(rules=rules).text("best") for rules in ("kniffel", "classic")]
    assert bests == ["110", "\u2013"]


def test_a_joker_and_its_extra_bonus_are_shown(player):
    player.start("44444", "44444", "12346", rules="yahtzee").take("five-of-a-kind")
    note = player.page.locator(".sheet-note")
    expect(note).to_have_text("Joker: it must go in Fours. Extra bonus: 100.")
    expect(player.page.locator(".box:not([aria-disabled=true])")).to_have_count(1)
    player.take("fours")
    expect(player.page.locator(".tally")).to_contain_text("Extra bonus100")
    assert (player.text("total"), note.text_content()) == ("170", "")


def test_a_forced_order_is_played_by_keys(player):
    player.start(*["23456"] * 15, rules="yatzy-forced")
    expect(player.page.locator(".sheet-note")).to_have_text("In order: Ones is next.")
    assert player.overflow() == [0, 0]
    for _ in box_ids("yatzy-forced"):
        player.page.keyboard.press("ArrowDown")
        player.page.keyboard.press("Enter")
    assert player.wait_until_ended().text("total") == "60"


def test_other_rules_never_drop_a_begun_game_unasked(player):
    player.start("55521").take("fives")
    player.start(rules="yatzy")
    expect(question(player)).to_contain_text("Start a game of Yatzy?")
    assert player.violations() == []
    player.page.go_back()
    player.wait_until("sessionStorage['five-dice:session'].includes('declined')")
    assert (player.reload().text("total"), player.text("round")) == ("15", "2 of 13")
    player.page.click("#new")
    assert (player.text("round"), question(player).count()) == ("1 of 15", 0)
    player.take("chance")
    player.start(rules="yacht")
    question(player).get_by_role("button", name="Start").click()
    expect(player.page.locator("#round")).to_have_text("1 of 12")
    assert player.start(rules="yatzy").text("round") == "1 of 15"


@pytest.mark.parametrize(
    ("sample", "round_"), [("format-1.json", "3 of 13"), ("session-with-rules-1.json", "2 of 3")]
)
def test_stored_sessions_resume_under_their_own_rules(player, sample, round_):
    resume(player, json.loads((SESSIONS / sample).read_text())["session"], "?rules=yatzy")
    question(player).get_by_role("button", name="Keep playing").click()
    assert (player.text("round"), player.text("notices")) == (round_, "")


@pytest.mark.parametrize("rules", ["no-such-rules", None, {"spec": {"boxes": 3}}])
def test_a_session_with_damaged_rules_gives_way_to_a_new_game(player, rules):
    resume(player, json.dumps({"version": 1, "moves": [], "rules": rules}))
    assert player.text("round") == "1 of 13"
    assert "The saved game could not be read" in player.text("notices")


@pytest.mark.parametrize(("upper", "lower"), [(0, 1), (1, 0), (6, 12), (0, 18)])
def test_any_number_of_boxes_fits_a_small_phone(player, upper, lower):
    lines = [f'u{n} = {{ pattern = "face {n + 1}", pay = "matching dice" }}' for n in range(upper)]
    label = "<b>A rather long name"
    lines += [
        f'l{n} = {{ label = "{label} {n}", pattern = "anything", pay = 5 }}' for n in range(lower)
    ]
    rules = RULE_SETS.from_text(
        "[levels]\neasy = 1\nnormal = 2\nhard = 3\n[boxes]\n" + "\n".join(lines)
    )
    session = {"version": 1, "dice": [[1] * 5] * 2, "moves": [[1]], "held": [False] * 5}
    resume(player, json.dumps(session | {"level": "easy", "rules": playable(rules)}))
    question(player).get_by_role("button", name="Keep playing").click()
    places = [box.bounding_box() for box in player.page.locator("#game .box").all()]
    assert len({(place["x"], place["y"]) for place in places}) == upper + lower
    assert min(place["height"] for place in places) >= 32
    assert (player.overflow(), player.page.locator(".box b").count()) == ([0, 0], 0)
