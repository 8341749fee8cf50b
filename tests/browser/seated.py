"""Drives a match, the score pad and the advisor as the people at the table do."""

from playwright.sync_api import expect

from tests.browser.player import Player, bytes_for

COMPUTERS = ("casual", "club", "strong", "champion")
LONG_NAMES = [
    "Maximiliane-Charlotte Freifrau",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "<img src=x onerror=alert(1)>",
    'Ana: "12344", keep 44 # Roll',
    "محمد عبد الرحمن الهاشمي",
    "🎲 Großmütterchen Zoë 山田",
]


class Table(Player):
    @staticmethod
    def of(player, page):
        return Table(player.page, player.address, player.faults).visit(page)

    def seat(self, *names, throws=()):
        """Fills in the line-up, and starts."""
        form = self.page.locator("form.lobby")
        expect(form).to_be_visible()
        before = form.locator("li").count()
        for _ in range(before - 1):
            form.get_by_label("Remove player 1").press("Enter")
        for number, name in enumerate(names):
            adder = "Add a computer" if name in COMPUTERS else "Add a p"
            form.get_by_role("button", name=adder).press("Enter")
            if number == 0:
                form.get_by_label("Remove player 1").press("Enter")
            field = form.locator("li").last.locator("input, select")
            field.select_option(name) if name in COMPUTERS else field.fill(name)
        self.deal(*throws)
        form.get_by_role("button", name="Start").press("Enter")
        return self

    def deal(self, *throws):
        self.page.evaluate("(bytes) => { coming = bytes }", bytes_for(throws))

    def die(self, number):
        return self.page.locator(f'#tray [data-die="{number - 1}"]').first

    def box(self, box_id):
        return self.page.locator(f'.sheet [data-box="{box_id}"]')

    def points(self, text):
        return self.page.locator("dialog .offers").get_by_role("button", name=text, exact=True)

    def write(self, box_id, text):
        self.box(box_id).press("Enter")
        self.points(str(text)).press("Enter")

    def expect_turn(self, heading):
        expect(self.page.locator("#whose")).to_have_text(heading)
        return self

    @property
    def entered(self):
        faces = self.page.locator("#entered .die").evaluate_all(
            "(d) => d.map((x) => x.dataset.face)"
        )
        return "".join(faces).strip("0")

    @property
    def totals(self):
        return [int(text) for text in self.page.locator("#totals b").all_text_contents()]
