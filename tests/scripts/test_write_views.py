import pytest

from scripts.write_views import Views

SOURCE = """
Face = Literal[1, 2]
class Helper: ...
if TYPE_CHECKING:
    class Row(Cell, total=False):
        "A docstring."
        cells: "list[Cell | None]"
        pair: Required[tuple[str, float]]

    class Cell(TypedDict):
        faces: tuple[Face, ...]
        by_name: NotRequired[dict[str, bool]]
"""
TYPES = """\
export interface Cell {
  faces: Array<1 | 2>;
  by_name?: Record<string, boolean>;
}

export interface Row extends Cell {
  cells?: Array<Cell | null>;
  pair: [string, number];
}
"""


def test_each_view_becomes_an_interface():
    assert Views([SOURCE]).as_typescript() == TYPES


def a_request(_context, cells: "list[Cell]", patient: bool = False) -> "Work[Row | None]": ...  # noqa: F821


def test_a_request_is_typed_by_its_signature():
    line = Views([SOURCE]).requests({"a.request": a_request}).splitlines()[1]
    fields = "{ cells: Array<Cell>, patient?: boolean }"
    assert line == f'  "a.request": {{ fields: {fields}, answer: Row | null }};'


@pytest.mark.parametrize(
    ("other", "why"),
    [
        ("class Cell(TypedDict): ...", "two views are called Cell"),
        ("class Card(TypedDict):\n  by: Helper", "Card.by: Helper has no form in JSON"),
    ],
)
def test_a_view_that_scripts_could_not_use_is_named(other, why):
    with pytest.raises(ValueError, match=why):
        Views([SOURCE, other]).as_typescript()
