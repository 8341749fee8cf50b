import io
from xml.etree import ElementTree

import pytest
from PIL import Image

from five_dice.solver import odds_picture
from five_dice.solver.odds_picture import OddsPicture

CHANCES = {10: 0.25, 11: 0.5, 13: 0.25}


def words_of(picture):
    return [text.text for text in ElementTree.fromstring(picture.svg()).findall("{*}text")]


def test_a_title_stays_text_and_only_marks_in_view_are_drawn():
    title = 'Würfel & <"Spaß">'
    words = words_of(OddsPicture(CHANCES, title, {"Mean": 11.25, "Target": 99.5}))
    assert {title, "Mean", "10", "13", "0%", "50%"} < set(words)
    assert "Target" not in words


def test_a_certain_total_is_one_bar():
    words = words_of(OddsPicture({7: 1.0}, "Over", {"Mean": 7}))
    assert [word for word in words if word.isdigit()] == ["7"]
    assert "100%" in words


def test_bars_are_as_high_as_their_chances():
    with Image.open(io.BytesIO(OddsPicture(CHANCES, "Odds", {}).png())) as image:
        columns = [image.crop((x, 0, x + 1, image.height)) for x in (250, 600, 950, 1300)]
    bars = [{rgb: n for n, rgb in each.getcolors(1000)}.get((91, 127, 199), 0) for each in columns]
    assert [bar / max(bars) for bar in bars] == pytest.approx([0.5, 1, 0, 0.5], abs=0.01)


def test_with_no_font_installed_letters_lose_only_their_accents(monkeypatch):
    monkeypatch.setattr(odds_picture, "_FONTS", ("no such font.ttf",))
    accented, plain, other = (OddsPicture(CHANCES, t, {}).png() for t in ("Süß", "Suss", "Soss"))
    assert accented == plain != other
