"""The pips of a die, and the app's icons drawn from them."""

import functools
import io

from PIL import Image, ImageDraw

ACCENT = "#3348b0"
_CENTRE = [(50, 50)]
_DIAGONAL = [(27, 73), (73, 27)]
_CORNERS = [*_DIAGONAL, (27, 27), (73, 73)]
# By face, on a die that is 100 wide.
PIPS = {
    1: _CENTRE,
    2: _DIAGONAL,
    3: _DIAGONAL + _CENTRE,
    4: _CORNERS,
    5: _CORNERS + _CENTRE,
    6: [*_CORNERS, (27, 50), (73, 50)],
}
_CANVAS, _MARGIN, _SCALE = 1024, 212, 6  # the margin is what a launcher may crop


@functools.cache
def draw() -> dict[str, bytes]:
    image = Image.new("RGB", (_CANVAS, _CANVAS), ACCENT)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((_MARGIN, _MARGIN, _CANVAS - _MARGIN, _CANVAS - _MARGIN), 130, "white")
    for x, y in PIPS[5]:
        pen.circle((_MARGIN + x * _SCALE, _MARGIN + y * _SCALE), 10 * _SCALE, ACCENT)
    files = {}
    for size in (192, 512):
        file = io.BytesIO()
        image.resize((size, size), Image.Resampling.BOX).save(file, "PNG")
        files[f"icon-{size}.png"] = file.getvalue()
    return files
