"""The pad in play: an action in, a view out. Advice is asked for apart, with `question`.

The actions: "add" (face), "remove" (die, or else the last), "clear", "rolls" (left), "seat",
"box" (a tap on it), "write" (box, points, joker), "erase" (box), "move" (keep or box), "undo",
"advice" (on), "target" and "look". Those on a box may name a "seat".
"""

from ...errors import FiveDiceError, InputError
from ...game.dice import DICE, spell
from ...game.position import Move
from ...game.rules import LEVELS
from ...game.sheet import Sheet
from ...language import tr, trn
from ...text.board_view import describe_dice, describe_sheet
from ...text.phrases import level_label
from ...text.spoken import say_round, say_take
from ...text.targets import read_target
from ..model.pad import HIGHEST_TARGET, Pad
from ..model.pad_entries import accepted, can_erase, may_earn_extra, possible
from ..model.sheet_fields import sheet_fields
from ..together.standings import Card, line_text, named, turn_line, written_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, TypedDict

    from ...text.board_view import DieView, SheetView
    from ..model.sheet_fields import SheetFields
    from ..together.standings import NamedLine, PlayerView

    class PointsChoice(TypedDict):
        points: int
        joker: bool
        text: str
        written: bool
        copied: bool  # only a sheet that was filled in another order can have it

    class PointsView(TypedDict):
        seat: int
        box: str
        title: str
        choices: list[PointsChoice]
        jokers: str  # the heading of the choices that need five alike
        can_erase: bool

    class PadQuestion(TypedDict):
        sheet: SheetFields
        dice: list[int]
        rolls_left: int
        target: int | None

    class PadView(TypedDict):
        sheet: SheetView  # of the seat on show
        players: list[PlayerView]
        seat: int
        round: int  # the table's, whichever sheet is on show
        heading: str
        lines: tuple[NamedLine, NamedLine]  # the heading; the last entry, or else the rules
        away: bool  # it is not this player's turn
        prompt: str
        refused: bool  # the prompt says why a tap did nothing
        say: str
        dice: list[DieView]
        can_add: bool
        can_keep: bool
        can_undo: bool
        rolls: list[int]  # the choices of rolls left, where they count
        rolls_left: int
        every_throw: bool
        advice: bool
        target: int | None
        levels: list[tuple[str, int]]
        question: PadQuestion | None
        asking: PointsView | None  # a box was tapped, and its points are wanted
        over: bool


class PadPlay:
    def __init__(self, pad: Pad) -> None:
        self.pad = pad
        self._card = Card()

    def update(self, action: "Mapping[str, Any]") -> "PadView":
        """Raises `InputError`, and changes nothing, for a target that cannot be read."""
        pad, do = self.pad, action["do"]
        before, asking, refusal = pad.match, None, ""
        shown = pad.seat
        seat = action.get("seat", shown)
        if do == "box":
            asking, refusal = self._tap(seat, action["box"])
        elif do == "write":
            pad.write(seat, pad.rules.number_of[action["box"]], action["points"], action["joker"])
        elif do == "erase":
            pad.erase(seat, pad.rules.number_of[action["box"]])
        else:
            self._on_tray(do, action)
        view = self._view(asking)
        view["prompt"], view["refused"] = refusal or view["prompt"], bool(refusal)
        changes = [
            _say_change(
                pad.seats[number].label, before.turns[number].sheet, pad.match.turns[number].sheet
            )
            for number in range(min(len(before.turns), len(pad.seats)))
            if before is not pad.match
        ]
        said = [tr("Dice: {dice}", dice=spell(pad.dice, ", ")) + "."] if pad.dice else []
        if changes or pad.seat != shown or do in ("seat", "look"):
            now = "" if pad.match.over else say_round(pad.match.turns[pad.due].sheet)
            said = [part for part in changes + [view["heading"] + ".", now] if part] + said
        view["say"] = "" if asking else refusal or " ".join(said + [view["prompt"]]).strip()
        return view

    def _on_tray(self, do: str, action: "Mapping[str, Any]") -> None:
        pad = self.pad
        if do == "add":
            pad.add(action["face"])
        elif do == "remove":
            pad.remove(action.get("die", len(pad.dice) - 1))
        elif do == "clear":
            pad.clear()
        elif do == "rolls":
            pad.set_rolls_left(action["left"])
        elif do == "seat":
            pad.show(action["seat"])
        elif do == "move":
            pad.play(Move(action.get("keep"), action.get("box")))
        elif do == "undo":
            pad.undo()
        elif do == "advice":
            pad.advice = action["on"] is True
        elif do == "target":
            pad.target = None if action["target"] is None else self._total(action["target"])

    def _total(self, typed: int | str) -> int:
        target = read_target(typed)
        total = self.pad.rules.named_levels.get(target, 0) if isinstance(target, str) else target
        if not 1 <= total <= HIGHEST_TARGET:
            raise InputError(f"a target is a total from 1 to {HIGHEST_TARGET}")
        return total

    def _tap(self, seat: int, box: str) -> "tuple[PointsView | None, str]":
        """Five dice on the table fill an open box. Otherwise its points are asked for."""
        pad = self.pad
        number, sheet = pad.rules.number_of[box], pad.match.turns[seat].sheet
        if pad.position and seat == pad.seat and sheet.scores[number] is None:
            try:
                pad.position.take(box)
            except FiveDiceError as error:
                return None, tr("That did not work: {cause}.", cause=error)
            pad.play(Move(box=box))
            return None, ""
        if sheet.scores[number] is None and number not in sheet.next_numbers():
            label = pad.rules.boxes[sheet.next_numbers()[0]].label
            return None, tr("Boxes are filled from top to bottom: take {box}.", box=label)
        return describe_points(pad, seat, number), ""

    def _view(self, asking: "PointsView | None") -> "PadView":
        pad = self.pad
        sheet, position, levels = pad.sheet, pad.position, pad.rules.named_levels
        kept = pad.throws[-1][1] if pad.throws else ()
        held = tuple(p < len(kept) and pad.dice[: len(kept)] == kept for p in range(DICE))
        choosing = pad.counts_rolls and pad.rules.throws > 1
        lines, plays = (self._heading(), self._last()), pad.match.plays(pad.seat)
        return {
            "sheet": describe_sheet(sheet, position.pays(), pad.dice)
            if position
            else describe_sheet(sheet),
            "players": self._card.players(pad.seats, pad.match),
            "seat": pad.seat,
            "round": pad.match.turns[pad.due].sheet.round,
            "heading": line_text(lines[0], pad.seats),
            "lines": lines,
            "away": pad.seat != pad.due,
            "prompt": self._prompt(),
            "refused": False,
            "say": "",
            "dice": describe_dice(pad.dice, held),
            "can_add": len(pad.dice) < DICE and plays,
            "can_keep": choosing and position is not None and pad.rolls_left > 0,
            "can_undo": bool(pad.steps),
            "rolls": list(range(pad.rules.throws - 1, -1, -1)) if choosing else [],
            "rolls_left": pad.rolls_left,
            "every_throw": pad.every_throw,
            "advice": pad.advice,
            "target": pad.target,
            "levels": [(level_label(level), levels[level]) for level in LEVELS if level in levels],
            "question": self._question() if pad.advice and plays else None,
            "asking": asking,
            "over": pad.match.over,
        }

    def _question(self) -> "PadQuestion":
        pad = self.pad
        return {
            "sheet": sheet_fields(pad.sheet),
            "dice": list(pad.dice) if pad.position else [],
            "rolls_left": pad.rolls_left,
            "target": pad.target,
        }

    def _heading(self) -> "NamedLine":
        pad = self.pad
        if len(pad.seats) == 1:
            return named(tr("Total {total}"), total=pad.sheet.total)
        if pad.seat == pad.due or pad.match.over:
            return turn_line(pad, pad.seat)
        return named(tr("{player}'s sheet"), pad.seat)

    def _last(self) -> "NamedLine":
        """Read from the steps to undo, so that it follows an undo and outlasts a reload."""
        pad = self.pad
        if pad.seat != pad.due:
            return named(tr("It is {player}'s turn"), pad.due)
        for _, seat, before, _ in reversed(pad.steps):
            if before is None:
                continue
            whose = seat if pad.seats[1:] else None
            for number, points, joker, _ in [e for e in pad.entries[seat] if e not in before]:
                earns = joker and pad.match.turns[seat].sheet.earns_extra
                extra = pad.rules.extra_bonus if earns else 0
                return written_line(whose, pad.rules.boxes[number].label, points, extra)
            for entry in [e for e in before if e not in pad.entries[seat]]:
                sentence = ("" if whose is None else "{player}: ") + tr("{box} emptied")
                return named(sentence, whose, box=pad.rules.boxes[entry[0]].label)
        return named(tr("Rules: {rules}"), rules=pad.rules.name)

    def _prompt(self) -> str:
        pad = self.pad
        sheet, missing = pad.sheet, DICE - len(pad.dice)
        if sheet.full and len(pad.seats) == 1:
            return tr("The sheet is full. Final total: {total}.", total=sheet.total)
        if pad.match.over:
            return ""
        if sheet.full:
            return tr("This sheet is full. Tap a box to correct it.")
        if not pad.match.plays(pad.seat):
            return tr("This player has left. Tap a box to correct it.")
        if pad.dice and pad.seat != pad.roller:
            return tr("Tap a box to correct it, or a name to go back.")
        if not missing and self._may_keep():
            return tr("Tap a box, or hold some dice.")
        if not missing:
            return tr("Tap a box.")
        if missing < DICE:
            return trn("Tap in {count} more.", "Tap in {count} more.", missing)
        if pad.counts_rolls:
            return tr("Tap in the five dice.")
        return tr("Tap a box, or tap in the dice.")

    def _may_keep(self) -> bool:
        return self.pad.counts_rolls and self.pad.rolls_left > 0


def _say_change(name: str, before: Sheet, after: Sheet) -> str:
    for number, box in enumerate(after.rules.boxes):
        if before.scores[number] != after.scores[number]:
            if after.scores[number] is None:
                return name + ": " + tr("{box} is open again.", box=box.label)
            return f"{name}: {say_take(before, after, box.id)}"
    return ""


def describe_points(pad: Pad, seat: int, number: int) -> "PointsView":
    box, sheet = pad.rules.boxes[number], pad.match.turns[seat].sheet
    written = [entry[1:3] for entry in pad.entries[seat] if entry[0] == number]
    five_is_open = pad.rules.five_alike_box & ~sheet.filled
    extra = pad.rules.extra_bonus if may_earn_extra(sheet) else 0
    if not extra:  # a joker that changes nothing is not offered apart
        written += [(points, False) for points, _ in written]
    usual = possible(pad.rules, pad.entries[seat], number)
    choices: list[PointsChoice] = [
        {
            "points": points,
            "joker": joker,
            "text": f"{points} + {extra}" if joker and extra else str(points),
            "written": (points, joker) in written,
            "copied": (points, joker) not in written
            and ((points, joker) not in usual or (joker and five_is_open > 0)),
        }
        for points, joker in accepted(pad.rules, pad.entries[seat], number)
    ]
    return {
        "seat": seat,
        "box": box.id,
        "title": f"{pad.seats[seat].label}: {box.label}" if pad.seats[1:] else box.label,
        "choices": choices,
        "jokers": tr("Five alike, with the extra bonus") if extra else tr("Five alike again"),
        "can_erase": can_erase(sheet, number),
    }
