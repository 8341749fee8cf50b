"""What the pad offers when a box is tapped without dice."""

from .entries import can_erase, possible
from .score_pad import Pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class PointsChoice(TypedDict):
        points: int
        joker: bool
        text: str
        written: bool

    class PointsView(TypedDict):
        seat: int
        box: str
        title: str
        choices: list[PointsChoice]
        jokers: str  # the heading of the choices that need five alike
        can_erase: bool


def describe_points(pad: Pad, seat: int, number: int) -> "PointsView":
    box, sheet = pad.rules.boxes[number], pad.match.turns[seat].sheet
    written = [entry[1:3] for entry in pad.entries[seat] if entry[0] == number]
    extra = f" + {pad.rules.extra_bonus}" if sheet.earns_extra else ""
    if not extra:  # a joker that changes nothing is not offered apart
        written += [(points, False) for points, _ in written]
    choices: list[PointsChoice] = [
        {
            "points": points,
            "joker": joker,
            "text": f"{points}{extra * joker}",
            "written": (points, joker) in written,
        }
        for points, joker in possible(pad.rules, pad.entries[seat], number)
    ]
    whose = f"{pad.seats[seat].name}: " if len(pad.seats) > 1 else ""
    return {
        "seat": seat,
        "box": box.id,
        "title": whose + box.label,
        "choices": choices,
        "jokers": "Five alike, with the extra bonus" if extra else "Five alike again",
        "can_erase": can_erase(sheet, number),
    }
