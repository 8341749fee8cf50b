"""Drives the pages in Firefox or WebKit. Everything waits for what it needs."""

from tests.browser.drivers import until
from tests.browser.player import PAUSE, bytes_for

_SHOWN = """(selector) => [...document.querySelectorAll(selector)]
    .filter((node) => node.getClientRects().length)"""
_DEAL = """(bytes) => {
    const real = Crypto.prototype.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (bytes.length ? array.fill(bytes.shift()) : real(array));
}"""


class Visitor:
    def __init__(self, driver, host):
        self.driver, self.host = driver, host
        self._last_clicked = None

    def visit(self, name=""):
        """Also offline, where a driver's own navigation reports a failure that is none."""
        if not self.run("(site) => location.href.startsWith(site)", self.host.address):
            self.driver.open(self.host.address + name)
            return self
        return self._load("(address) => location.assign(address)", self.host.address + name)

    def reload(self):
        return self._load("() => location.reload()")

    def go_offline(self):
        self.wait_until("() => document.documentElement.dataset.offline === 'ready'")
        self.host.stop()
        return self

    def leave(self):
        self.driver.open("about:blank")

    def run(self, function, *arguments):
        """Calls a JavaScript function, and awaits its result."""
        return self.driver.execute(f"return ({function})(...arguments)", list(arguments))

    def wait_until(self, function, *arguments):
        return until(lambda: self.run(function, *arguments), f"{function} {arguments}")

    def texts(self, selector):
        """Of all that match and are shown now."""
        return self.run(f"(s) => ({_SHOWN})(s).map((node) => node.textContent.trim())", selector)

    def text(self, selector, containing=""):
        """Of the first match that is shown and contains this, once there is one."""
        return until(
            lambda: [text for text in self.texts(selector) or [] if containing in text],
            f"{containing!r} in {selector}",
        )[0]

    def click(self, selector, containing=""):
        """The last match that is shown and enabled, so that a dialog goes before its page."""
        if self._last_clicked == (selector, containing):
            self.pause()
        self._last_clicked = (selector, containing)
        self.driver.click(self._find(selector, containing))
        return self

    def pause(self):
        self.run(PAUSE)
        return self

    def press(self, label):
        return self.click("button, a, summary", label)

    def type(self, selector, text):
        self.driver.type(self._find(selector, ""), text)
        return self

    def deal(self, *throws):
        """Sets the throws to come, until the next page is loaded."""
        self.run(_DEAL, bytes_for(throws))
        return self

    def start(self, *throws, rules=None):
        """A solo game with these throws."""
        self.visit(f"?rules={rules}" if rules else "").text("#roll")
        return self.deal(*throws).click("#new")

    def take(self, *box_ids):
        for box_id in box_ids:
            self.click(f'[data-box="{box_id}"]')
        return self

    def _find(self, selector, containing):
        return self.wait_until(
            f"""(selector, text) => ({_SHOWN})(selector).findLast((node) =>
                node.textContent.includes(text) &&
                !node.matches(':disabled, [aria-disabled=true]'))""",
            selector,
            containing,
        )

    def _load(self, navigate, *arguments):
        self.run(f"(...a) => {{ window.left = true; setTimeout({navigate}, 0, ...a) }}", *arguments)
        self.wait_until("() => !window.left && document.readyState === 'complete'")
        return self
