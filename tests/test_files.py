import pytest

from five_dice import InputError
from five_dice.files import decode
from tests.saved_files import BINARY, SAVED


def test_text_in_each_encoding():
    for text, data in [*SAVED, ("Åsa 🎲", "Åsa 🎲".encode("utf-32"))]:
        assert decode(data) == text, data[:40]


@pytest.mark.parametrize("data", BINARY, ids=lambda data: data[:2].hex())
def test_what_is_no_text(data):
    with pytest.raises(InputError, match="not a text file"):
        decode(data)
