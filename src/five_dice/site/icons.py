"""Draws the app's icons: a die that shows five."""

import functools
import io

from PIL import Image, ImageDraw

ACCENT = "#3348b0"
PIPS = [(27, 27), (73, 27), (50, 50), (27, 73), (73, 73)]  # on a die that is 100 wide
_CANVAS, _MARGIN, _SCALE = 1024, 212, 6  # the margin is what a launcher may crop


@functools.cache
def draw() -> dict[str, bytes]:
    image = Image.new("RGB", (_CANVAS, _CANVAS), ACCENT)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((_MARGIN, _MARGIN, _CANVAS - _MARGIN, _CANVAS - _MARGIN), 130, "white")
    for x, y in PIPS:
        pen.circle((_MARGIN + x * _SCALE, _MARGIN + y * _SCALE), 10 * _SCALE, ACCENT)
    files = {}
    for size in (192, 512):
        file = io.BytesIO()
        image.resize((size, size), Image.Resampling.BOX).save(file, "PNG")
        files[f"icon-{size}.png"] = file.getvalue()
    return files
