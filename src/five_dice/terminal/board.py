"""The dice, the Roll button and the sheet, for the game and for its puzzles."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Static

from ..core.game.dice import DICE

if TYPE_CHECKING:
    from ..core.text.board_view import BoardView, BoxView

Action = dict[str, Any]

_ROWS = 9
_FACES = {
    1: "     |  o  |     ",
    2: "    o|     |o    ",
    3: "    o|  o  |o    ",
    4: "o   o|     |o   o",
    5: "o   o|  o  |o   o",
    6: "o   o|o   o|o   o",
}


class Chosen(Message):
    def __init__(self, action: Action, clicked: bool = False) -> None:
        super().__init__()
        self.action, self.clicked = action, clicked


class Control(Static):
    """Plain text that stands for an action when clicked."""

    ALLOW_SELECT = False

    def __init__(self, text: str, action: Action, classes: str) -> None:
        super().__init__(text, markup=False, classes=classes)
        self.action = action

    def on_click(self) -> None:
        self.post_message(Chosen(self.action, clicked=True))


class Board(Vertical, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(place + 1), f"hold({place})", show=False) for place in range(DICE)),
        Binding("r,R", "roll", show=False),
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("left", "cross(-1)", show=False),
        Binding("right", "cross(1)", show=False),
        Binding("enter", "take", show=False),
    ]

    def __init__(self, boxes: "Sequence[BoxView]") -> None:
        super().__init__()
        self._dice = [Control("", {"do": "hold", "die": n}, "die") for n in range(DICE)]
        self._roll = Control("", {"do": "roll"}, "roll")
        self._boxes = [Control("", {"do": "take", "box": box["id"]}, "box") for box in boxes]
        self._bonus = Static(markup=False, classes="bonus")
        self._note = Static(markup=False, classes="note")
        upper = sum(box["upper"] for box in boxes)  # upper boxes come first
        lower = range(upper, len(boxes))
        columns = [range(upper), *(lower[at : at + _ROWS] for at in range(0, len(lower), _ROWS))]
        self._columns = [column for column in columns if column]
        self._cursor: int | None = None
        self._view: BoardView

    def compose(self) -> ComposeResult:
        yield Horizontal(*self._dice, self._roll, classes="dice")
        columns = [Vertical(*[self._boxes[n] for n in column]) for column in self._columns]
        yield Horizontal(*columns, classes="sheet")
        yield self._bonus
        yield self._note

    def paint(self, view: "BoardView") -> None:
        self._view = view
        for place, (widget, die) in enumerate(zip(self._dice, view["dice"], strict=True)):
            widget.update(_FACES[die["face"]].replace("|", "\n").replace("o", "●"))
            widget.set_class(die["held"], "held")
            widget.border_title = str(place + 1)
            widget.border_subtitle = "held" if die["held"] else ""
        self._roll.update(f"{view['roll']}\n{view['why_off']}".strip())
        self._roll.set_class(not view["can_roll"], "off")
        width = 24 if len(self._columns) < 3 else 17
        for number, (widget, box) in enumerate(zip(self._boxes, view["boxes"], strict=True)):
            points = "" if box["points"] is None else box["points"]
            figure = f"{points} " if box["filled"] or points == "" else f"({points})"
            mark = ">" if number == self._cursor else " "
            widget.update(f"{mark} {set_cell_size(box['label'], width)}{figure:>6}")
            widget.set_class(box["filled"], "filled")
            widget.set_class(number == self._cursor, "cursor")
        extra = f"   Extra bonuses: {view['extra_points']}" if view["extra_points"] else ""
        self._bonus.update((view["bonus"] + extra).strip())
        self._note.update(view["note"] or "")
        self._note.display = view["note"] is not None

    def drop_cursor(self) -> None:
        self._cursor = None

    def action_hold(self, place: int) -> None:
        self.post_message(Chosen(self._dice[place].action))

    def action_roll(self) -> None:
        self.post_message(Chosen(self._roll.action))

    def action_take(self) -> None:
        """The cursor stays on the box, so a second Enter fills nothing."""
        if self._cursor is not None:
            self.post_message(Chosen(self._boxes[self._cursor].action))

    def action_step(self, step: int) -> None:
        count = len(self._boxes)
        start = min(-step, 0) if self._cursor is None else self._cursor
        self._move_to([(start + step * far) % count for far in range(1, count + 1)])

    def action_cross(self, step: int) -> None:
        here = next((n for n, column in enumerate(self._columns) if self._cursor in column), None)
        if here is None or self._cursor is None:
            self.action_step(1)
            return
        row = self._columns[here].index(self._cursor)
        places = [
            ((step * (n - here) - 1) % len(self._columns), abs(at - row), number)
            for n, column in enumerate(self._columns)
            for at, number in enumerate(column)
        ]
        self._move_to([number for _, _, number in sorted(places)])

    def _move_to(self, numbers: list[int]) -> None:
        """To the first of these boxes that may be taken."""
        boxes = self._view["boxes"]
        free = [n for n in numbers if not boxes[n]["filled"] and boxes[n]["points"] is not None]
        self._cursor = free[0] if free else None
        self.paint(self._view)
