"""Drives the pages as a person does. The dice are set by replacing the browser's random source."""

import json
import time

from playwright.sync_api import expect

from tests.games import BOXES, PERFECT, ROOT, faces

STORED = """async () => {
    const items = { ...localStorage };
    if (!(await indexedDB.databases()).length) return items;
    const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const database = await answer(indexedDB.open("five-dice"));
    const texts = database.transaction("texts").objectStore("texts");
    const [keys, values] = await Promise.all([texts.getAllKeys(), texts.getAll()].map(answer));
    database.close();
    for (const [at, key] of keys.entries()) {
        if (/^(game|past-match):/.test(key)) items[`five-dice:${key}`] ??= values[at];
    }
    return items;
}"""
RANDOM_SOURCE = """
    const realRandom = crypto.getRandomValues.bind(crypto);
    window.coming = JSON.parse(window.name || "[]");
    window.name = "";
    crypto.getRandomValues = (bytes) =>
      window.coming.length ? bytes.fill(window.coming.shift()) : realRandom(bytes);
"""
WATCH_FLOURISHES = """() => {
    window.flourishes = [];
    new MutationObserver((changes) => {
      for (const node of changes.flatMap((change) => [...change.addedNodes])) {
        if (node.className === "stage") flourishes.push(node.firstChild.dataset.kind);
      }
    }).observe(document.body, { childList: true, subtree: true });
}"""
# A second tap is dropped if it comes too soon. Tests move the page's clock instead of waiting.
PAUSE = """() => {
    if (window.ahead === undefined) {
      const realNow = performance.now.bind(performance);
      performance.now = () => realNow() + ahead;
      const restamp = (tap) =>
        Object.defineProperty(tap, "timeStamp", { value: tap.timeStamp + ahead });
      addEventListener("click", restamp, { capture: true });
    }
    window.ahead = (window.ahead ?? 0) + 1000;
}"""


class Player:
    def __init__(self, page, address, faults):
        self.page, self.address, self.faults = page, address, faults

    @staticmethod
    def in_new_context(context, address, script):
        faults = []
        context.add_init_script(RANDOM_SOURCE + script)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
        own = (address, "blob:")
        context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        return Player(context.new_page(), address, faults)

    def other_tab(self):
        return Player(self.page.context.new_page(), self.address, self.faults)

    def duplicate(self):
        """A tab that starts with a copy of this one's session storage."""
        with self.page.context.expect_page() as opened:
            self.page.evaluate("void window.open(location.href)")
        return Player(opened.value, self.address, self.faults)

    def visit(self, name):
        self.page.goto(self.address + name)
        return self

    def go_to(self, label):
        """By the menu, or by the link on the page where it stands."""
        if label == "Rules":
            if not self.page.locator("#rules-name").count():
                self.go_to("Play")
            link = self.page.locator("#rules-name")
        elif label in ("Advisor", "Help"):
            if label == "Advisor":
                self.go_to("Score pad")
            link = self.page.locator("main .bar").get_by_role("link", name=label)
        else:
            self.page.get_by_role("button", name="Menu").click()
            link = self.page.locator("#menu").get_by_role("link", name=label, exact=True)
        with self.page.expect_event("load"):
            link.click()
        return self

    def start(self, *throws, rules=None):
        """Open the game, with these throws to come."""
        self.visit("icon.svg")
        self.page.evaluate("(bytes) => { window.name = bytes }", json.dumps(bytes_for(throws)))
        with self.page.expect_event("load"):
            self.page.evaluate("(to) => { location = to }", f"./?rules={rules}" if rules else "./")
        return self.ready()

    def ready(self):
        expect(self.page.locator("#new")).to_be_enabled()
        return self

    def wait_until_ended(self):
        expect(self.page.get_by_role("region", name="Game over")).to_be_visible()
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def button(self, name):
        return self.page.get_by_role("button", name=name).last

    def die(self, number):
        return self.page.locator(f'#game [data-die="{number - 1}"]')

    def box(self, box_id):
        return self.page.locator(f'#game [data-box="{box_id}"]')

    def take(self, *box_ids):
        for box_id in box_ids:
            self.box(box_id).click()

    def pause(self):
        """As long as a person takes between two deliberate taps."""
        self.page.evaluate(PAUSE)
        return self

    def roll(self):
        self.pause().page.click("#roll")

    def text(self, name):
        return self.page.text_content(f"#{name}")

    @property
    def dice(self):
        return "".join(self.die(n).get_attribute("aria-label")[-1] for n in range(1, 6))

    @property
    def held(self):
        return [n for n in range(1, 6) if self.die(n).get_attribute("aria-pressed") == "true"]

    @property
    def focused(self):
        return self.page.evaluate(
            "document.activeElement === document.body ? null"
            " : document.activeElement.ariaLabel ?? document.activeElement.textContent"
        )

    def stored(self, start=""):
        """Local storage, and the games and matches that have moved on from it to the database."""
        items = self.page.evaluate(STORED)
        return {key: items[key] for key in sorted(items) if key.startswith("five-dice:" + start)}

    def store(self, items):
        self.page.evaluate("(items) => Object.assign(localStorage, items)", items)

    def win(self):
        self.start(*PERFECT.values()).take(*BOXES)
        return self

    def lose(self):
        """Scores 110."""
        self.start(*["23456"] * 13).take(*BOXES)
        return self

    def play(self, game):
        """Plays a game of the library again, move by move, on the keys."""
        dice = [game.log[0][0].dice]
        steps = list(zip(game.log, [p for p, _ in game.log[1:]] + [game.position], strict=True))
        holds = []
        for (before, move), after in steps:
            kept = move.keep or ()
            holds.append(
                [before.dice[:at].count(f) < kept.count(f) for at, f in enumerate(before.dice)]
            )
            dice.append(
                [face for face, held in zip(after.dice, holds[-1], strict=True) if not held]
            )
        self.start(*dice[:-1])
        held = [False] * 5
        for (_, move), wanted in zip(game.log, holds, strict=True):
            if move.keep is None:
                self.box(move.box).press("Enter")
            else:
                self.page.keyboard.type(
                    "".join(str(n + 1) for n in range(5) if held[n] != wanted[n]) + "r"
                )
            held = wanted
        return self

    def wait_until(self, script):
        for _ in range(300):
            if self.page.evaluate(script):
                return
            time.sleep(0.1)
        raise AssertionError(f"never true: {script}")

    def wait_until_cached(self):
        self.wait_until("document.documentElement.dataset.offline === 'ready'")

    def violations(self):
        self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
        found = self.page.evaluate("axe.run().then((results) => results.violations)")
        return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]

    def overflow(self):
        """How far the page scrolls: sideways, and down."""
        return self.page.evaluate(
            "[document.documentElement.scrollWidth - innerWidth,"
            " document.documentElement.scrollHeight - innerHeight]"
        )


def bytes_for(throws):
    return [face - 1 for face in faces(*throws)]
