"""All players at once: their totals, the whole card, and the standings."""

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING, ClassVar

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from ..core.app.together.standings import card_rows
from ..core.game.match import MOST_SEATS
from ..core.game.rules import Rules
from ..core.text.phrases import signed
from .board import Control

if TYPE_CHECKING:
    from ..core.app.together.standings import PlayerView

REVIEW_KEYS = "1234567890AB"  # for the rows of the standings

_WIDTH = 78
_MOST_ACROSS = 6
_LABEL, _NAME, _FIGURE = 18, 32, 9


def shortened(text: str, cells: int) -> str:
    return text if cell_len(text) <= cells else set_cell_size(text, cells - 1).rstrip() + "…"


def short_name(player: "PlayerView", cells: int) -> str:
    """With the letters that tell it from the other names."""
    start, mark, rest = player["name_parts"]
    if cell_len(player["name"]) <= cells:
        return player["name"]
    end = mark + "…" * bool(rest)
    return shortened(start, max(1, cells - cell_len(end))) + end


def _left(text: str, cells: int) -> str:
    return set_cell_size(shortened(text, cells), cells)


def _right(text: object, cells: int) -> str:
    short = shortened(str(text), cells - 1)
    return " " * (cells - cell_len(short)) + short


class Totals(Vertical):
    """In as few lines as leave room for the names."""

    def __init__(self) -> None:
        self._lines = [
            Horizontal(*[Static(markup=False, classes="total") for _ in range(_MOST_ACROSS)])
            for _ in range(ceil(MOST_SEATS / _MOST_ACROSS))
        ]
        super().__init__(*[line.add_class("line") for line in self._lines])

    def paint(self, players: "Sequence[PlayerView]", current: int | None) -> None:
        seats = [seat for seat, player in enumerate(players) if not player["gone"]]
        across = ceil(len(seats) / ceil(len(seats) / _MOST_ACROSS))
        cells = _WIDTH // across
        for row, line in enumerate(self._lines):
            shown = seats[row * across :][:across]
            line.display = bool(shown)
            for at, cell in enumerate(line.query(Static)):
                cell.display = at < len(shown)
            for seat, cell in zip(shown, line.query(Static), strict=False):
                total = f" {players[seat]['total']} "
                name = short_name(players[seat], cells - len(total) - 1)
                cell.styles.width = cells if len(seats) > across else "auto"
                cell.update((">" if seat == current else " ") + name + total)
                cell.set_class(seat == current, "chosen")


class Standings(Vertical):
    """The winner first, and unfinished sheets last. A row opens that player's review."""

    def __init__(self) -> None:
        self._rows = [Control("", {}, "box filled") for _ in range(MOST_SEATS)]
        heads = "".join(_right(head, _FIGURE) for head in ("Total", "Dice", "Choices"))
        self._about = Static(markup=False, classes="part bonus")
        super().__init__(
            Static(" " * (_NAME + 4) + heads, classes="part"), *self._rows, self._about
        )

    def paint(
        self, players: "Sequence[PlayerView]", splits: "Sequence[tuple[int, int]]", about: str
    ) -> None:
        order = sorted(range(len(players)), key=lambda seat: players[seat]["place"] or MOST_SEATS)
        for at, row in enumerate(self._rows):
            row.display = at < len(players)
        for key, row, seat in zip(REVIEW_KEYS, self._rows, order, strict=False):
            player = players[seat]
            split = ["", ""]
            if splits and player["place"]:
                split = [signed(splits[seat][0] / 10), signed(-splits[seat][1] / 10)]
            figures = "".join(_right(figure, _FIGURE) for figure in (player["total"], *split))
            line = _left(player["name"], _NAME) + figures
            if player["place"]:
                row.action = {"do": "review", "seat": seat}
                row.update(f"{player['place']:>2}. {line}   {key} Review")
            else:
                row.action = {"do": "card"}
                row.update(f"    {line}   Not ranked")
        self._about.update(about)

    def seat_in_row(self, row: int) -> int | None:
        return self._rows[row].action.get("seat") if self._rows[row].display else None


class CardScreen(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,c,C,q,Q", "dismiss")]

    def __init__(self, rules: Rules, players: "Sequence[PlayerView]") -> None:
        super().__init__()
        rows = [
            (row["label"], [player["column"][at] for player in players])
            for at, row in enumerate(card_rows(rules)[:-1])
        ]
        self._cells = min(20, (_WIDTH - _LABEL) // len(players))
        self._names = self._line("", [short_name(player, self._cells - 1) for player in players])
        self._lines = [self._line(*row) for row in rows]
        self._totals = self._line("Total", [player["total"] for player in players])

    def _line(self, label: str, cells: Sequence[object]) -> str:
        figures = [_right("·" if cell is None else cell, self._cells) for cell in cells]
        return _left(label, _LABEL) + "".join(figures)

    def compose(self) -> ComposeResult:
        yield VerticalScroll(
            Static(self._names, markup=False, classes="headline"),
            Static("\n".join(self._lines), markup=False),
            Static(self._totals, markup=False, classes="headline"),
        )
        yield Horizontal(Control("Esc Back", {"do": "back"}, "key"), classes="line keys")

    def on_chosen(self) -> None:
        if self.is_active:
            self.dismiss()
