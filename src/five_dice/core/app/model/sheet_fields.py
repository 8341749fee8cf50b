"""A sheet on its way from the page to the coach."""

from ...game.rules import Rules
from ...game.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class SheetFields(TypedDict):
        scores: tuple[int | None, ...]
        extra_bonuses: int


def sheet_fields(sheet: Sheet) -> "SheetFields":
    return {"scores": sheet.scores, "extra_bonuses": sheet.extra_bonuses}


def sheet_from(rules: Rules, fields: "SheetFields") -> Sheet:
    sheet, extras = Sheet.empty(rules), fields["extra_bonuses"]
    for number, points in enumerate(fields["scores"]):
        if points is not None:
            sheet, extras = sheet.written(number, points, extras), 0
    return sheet
