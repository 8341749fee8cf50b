"""Goes through every page in any language: it presses each new button once, and plays on."""

from five_dice.site.pages import PAGES
from tests.browser.player import bytes_for
from tests.core.app.challenge.friends import Friend, packed
from tests.games import BOXES

# Counts the worker's open requests, and makes the dice and the page's dialogs repeatable.
SET_UP = """
    window.print = () => {};
    window.asked = new Set();
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => data.progress || asked.delete(data.id));
        asked.add(-1);
      }
      postMessage(message) {
        asked[message.stop ? "delete" : "add"](message.id);
        super.postMessage(message);
      }
    };
    let seed = 7;
    const dealt = crypto.getRandomValues;
    crypto.getRandomValues = (bytes) =>
      coming.length ? dealt(bytes) : bytes.fill((seed = (seed * 75) % 65537) % 252);
"""
_SETTLE = """async () => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const busy = () => asked.size || document.querySelector("#loading:not([hidden])");
    let changed = true;
    const watcher = new MutationObserver(() => (changed = true));
    watcher.observe(document.body, { childList: true, subtree: true });
    while (changed || busy()) {
      changed = false;
      await frame();
      await frame();
    }
    watcher.disconnect();
}"""
# Gives what it pressed, or null when there is nothing left.
_PRESS = """(spared) => {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const all = (selector) => [...(dialog ?? document).querySelectorAll(selector)].filter(
      (one) => one.checkVisibility() && !one.disabled && one.ariaDisabled !== "true");
    const name = (one) => one.dataset.box ? "box" :
      (one.ariaLabel ?? one.textContent).replace(/[\\d\\s]+/g, " ").trim();
    const key = (one) => `${dialog?.className} ${name(one)}`;
    const pressed = (window.pressed ??= new Set());
    const fresh = all("button, summary").find(
      (one) => !pressed.has(key(one)) && !spared.includes(name(one)) && !one.matches("#new"));
    const open = ".sheet .box:not(.filled)";
    const onward = dialog ? all(".offers button, .reply .primary") : all(`#skip, ${open}`);
    const control = fresh ?? onward[0];
    if (!control) return dialog ? (dialog.close(), "closed") : null;
    pressed.add(key(control));
    control.click();
    return name(control);
}"""
# They leave the page, end what there is to see, or take long.
_SPARED = (
    "Close",
    "Cancel",
    "Menu",
    "Play again",
    "Go on in the advisor",
    "Judge the other rounds",
    "Stop",
    "Choose",
    "Save and play",
    "Finish now",
    "Rematch",
)
_MOST_PRESSES = 150


def tour(player, translate):
    """Yields the name of each state that it has reached. `translate` is the page's `tr`."""
    page, spared = player.page, [translate(label) for label in _SPARED]

    def explore(address):
        for _ in range(_MOST_PRESSES):
            page.evaluate(_SETTLE)
            pressed = page.evaluate(_PRESS, spared)
            if pressed is None:
                return
            page.evaluate(_SETTLE)
            yield f"{address}: {pressed}"

    player.start(*["23456"] * 13)
    yield "index.html"
    page.click("#open-menu")
    yield "the menu"
    page.keyboard.press("Escape")
    player.take(*BOXES)
    page.wait_for_selector(".ending")
    yield from explore("index.html")

    others = [one.file for one in PAGES[1:] if one.file != "progress.html"]
    for address in [*others, packed(Friend("Ζωή").challenge()), "progress.html"]:
        player.visit("icon.svg").visit(address)
        page.evaluate("(bytes) => { coming = bytes }", bytes_for(["12346"]))
        page.evaluate(_SETTLE)
        yield address[:20]
        yield from explore(address[:20])
