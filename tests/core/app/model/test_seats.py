import pytest

from five_dice.core.app.model.seats import line_up, read_line_up, rotated
from five_dice.core.errors import InputError
from tests.core.app.together.devices import seats


def names(line):
    return [(seat.name, seat.computer) for seat in line]


@pytest.mark.parametrize(
    "text",
    [
        "Ana, Ben, champion",
        " Ana,Ben ;  CHAMPION, ",
        "Ana\nBen\uff0c\u00a0Champion",
        "Ana,,Ben,champion",
    ],
)
def test_a_line_up_reads_as_people_type_it(text):
    assert names(read_line_up(text)) == [("Ana", None), ("Ben", None), ("Champion", "champion")]


def test_computers_and_unnamed_people_get_names_of_their_own():
    wanted = [*seats("club", "", "club", "Player 2"), {"name": "club", "computer": None}]
    found = [seat.name for seat in line_up(wanted)]
    assert found == ["Club 2", "Player 3", "Club 3", "Player 2", "club"]


def test_a_name_is_any_short_text_without_control_characters():
    family = "\U0001f469\u200d\U0001f467"
    line = line_up(seats("<b>Ana</b>: #1", family, "B\x1b[2Jen\u202e"))
    assert [seat.name for seat in line] == ["<b>Ana</b>: #1", family, "B [2Jen"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" , ", "1 to 12 players, not 0"),
        (",".join("abcdefghijklm"), "1 to 12 players, not 13"),
        ("Émile, émile", "two players are called 'émile'"),
        ("x" * 31, "up to 30"),
        ("a," * 600, "too long"),
    ],
)
def test_what_is_no_line_up_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_line_up(text)


def test_the_first_seat_rotates():
    assert [seat.name for seat in rotated(read_line_up("Ana, Ben, Cy"))] == ["Ben", "Cy", "Ana"]
