import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import five_dice
from five_dice.core.coach.work import finish
from five_dice.site import app_folder, python_bundles
from five_dice.site.script_bundles import Scripts
from five_dice.solver.tables import Tables
from tests.browser.static_host import StaticHost
from tests.games import TINY
from tests.saved_files import BINARY, SAVED

FIRST_DICE = """
    new MutationObserver(() => {
      if (document.querySelector("#throw:not([hidden])")) window.firstDice ??= performance.now();
    }).observe(document, { attributes: true, subtree: true });
    const kind = window.ServiceWorkerContainer?.prototype ?? {};
    const { register } = kind;
    kind.register = function (name) { performance.mark(name); return register.call(this, name) };
"""
EARLY = """[...performance.getEntriesByType("resource"), ...performance.getEntriesByType("mark")]
    .filter((entry) => entry.startTime < firstDice).map((entry) => entry.name)"""
READ = """async (text) => {
    const { readFile } = await import(new URL("reader.js", location).href);
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    return readFile(new Blob([bytes])).catch((error) => error.message);
}"""
_ANDROID = "(Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0"
USER_AGENTS = {
    "WebView": f"{_ANDROID} Chrome/130.0.6723.58 Mobile Safari/537.36",
    "a frozen version": f"{_ANDROID} Chrome/78.0.3904.108 UCBrowser/16.3 Mobile Safari/537.36",
    "an iPad's app": "(Macintosh; Intel Mac OS X 10_13_5) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) CriOS/130 Version/11.1.1 Safari/605.1.15",
}


@pytest.mark.offline
def test_nothing_but_the_runtime_is_fetched_before_the_first_dice(new_player):
    player = new_player(FIRST_DICE).visit("")
    player.wait_until_cached()
    early = player.page.evaluate(EARLY)
    names = {address.rpartition("/")[2] for address in early} - {"icon.svg", "manifest.json"}
    assert names == {"micropython.js", "micropython.wasm"}


@pytest.mark.parametrize("app", USER_AGENTS)
def test_the_game_starts_inside_other_apps(new_player, app):
    player = new_player(user_agent="Mozilla/5.0 " + USER_AGENTS[app]).start("12344")
    assert player.dice == "12344"


def test_files_are_read_in_each_encoding_by_a_library_that_loads_only_then(new_player, host):
    player = new_player().visit("progress.html")
    script = Scripts(app_folder.read_static()).bundle("device/file-text.js")
    player.page.route(  # it shares the page's modules
        "**/reader.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    assert not [path for path in host.asked if "jschardet" in path]
    host.blocked.add("jschardet")
    assert "could not be downloaded" in player.page.evaluate(READ, "")
    host.blocked.clear()
    for text, data in SAVED:
        assert player.page.evaluate(READ, data.decode("latin-1")) == text, data[:40]
    for data in BINARY:
        assert "not a text file" in player.page.evaluate(READ, data.decode("latin-1"))


def test_the_front_page_carries_nothing_of_the_coach_or_of_other_pages():
    python = "\n".join(python_bundles.sources("five_dice.core.app.solo.screen"))
    scripts = "\n".join(Scripts(app_folder.read_static()).modules("pages/game/game-page.js"))
    later = "coach|review|solver|practice|progress|together|match|pad|advis|habit|retry"
    later += "|rulebook/(?!fingerprint|former_sets)"  # which name what is stored
    assert "solo/screen" in python
    assert "score-sheet" in scripts
    assert re.findall(f".*(?:{later}).*", python + "\n" + scripts) == []


def test_a_rule_file_becomes_the_first_choice_with_its_levels_worked_out(
    command, new_player, tmp_path
):
    (tmp_path / "tiny.toml").write_text('name = "</script> & <b>"\n' + TINY)
    assert command("build", tmp_path / "games/dice", "--rules", tmp_path / "tiny.toml").status == 0
    levels = finish(Tables(five_dice.load_rules(tmp_path / "tiny.toml")).levels())
    host = StaticHost(tmp_path)
    player = new_player(address=host.address).start("44466")
    player.take("fours")
    assert (player.text("total"), player.text("round")) == ("12", "2 of 3")
    assert player.text("target") == str(levels["normal"])
    assert player.text("rules-name") == "</script> & <b>"
    assert player.other_tab().start(rules="five-dice").text("round") == "1 of 13"
    host.stop()


@pytest.mark.parametrize(
    ("file", "why"),
    [
        ("micropython.wasm", "could not be downloaded; check the network"),
        ("micropython.js", "could not be downloaded; check the network"),
        ("together-page.js", "has not arrived"),
    ],
)
def test_a_failure_to_load_says_why(player, host, file, why):
    host.blocked.add(file)
    page = player.visit("together.html" if "together" in file else "").page
    if "together" in file:  # with no script to notice, an animation shows the notice in time
        page.evaluate("document.querySelector('.late').getAnimations().forEach((a) => a.finish())")
    expect(page.get_by_text(why)).to_be_visible()
    player.faults.clear()  # the runtime reports its own failure
    host.blocked.clear()
    page.get_by_role("link", name="Try again").click()
    expect(page.locator("#loading")).to_have_count(0)


def test_it_is_installable(player):
    page = player.visit("").ready().page
    manifest = page.request.get(
        player.address + page.get_attribute("[rel=manifest]", "href")
    ).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "index.html")
    for icon in manifest["icons"]:
        image = Image.open(io.BytesIO(page.request.get(player.address + icon["src"]).body()))
        assert "{}x{}".format(*image.size) == icon["sizes"]
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []


def test_the_policy_stops_inline_scripts(player):
    page = player.visit("").ready().page
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert page.evaluate("typeof ran") == "undefined"
    player.faults.clear()
