"""The distribution of the final total as a picture, for a file or a notebook."""

import contextlib
import io
import math
import unicodedata
from collections.abc import Mapping
from html import escape
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont, ImageFont

_TAIL = 0.0005
_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 800, 450, 72, 776, 80, 396
_INK, _GRID, _BARS, _TARGET = "#222222", "#dddddd", "#5b7fc7", "#b4432b"
_MOST_TICKS = 8
_PNG_SCALE = 2
# Two for Linux, then as macOS and Windows spell theirs.
_FONTS = ("DejaVuSans.ttf", "NotoSans-Regular.ttf", "Arial.ttf", "arial.ttf")


class _Area(NamedTuple):
    corners: list[tuple[float, float]]
    colour: str


class _Text(NamedTuple):
    """Centred on `x`, with its baseline at `y`."""

    words: str
    x: float
    y: float
    colour: str = _INK
    size: int = 14


def body_of(distribution: Mapping[int, float]) -> tuple[int, int]:
    """The totals between the two thin tails."""
    totals, below = [], 0.0
    for total, chance in distribution.items():
        if below + chance > _TAIL and below < 1 - _TAIL:
            totals.append(total)
        below += chance
    return totals[0], totals[-1]


class OddsPicture:
    """`marks` label the mean, and then a target if there is one."""

    def __init__(
        self, distribution: Mapping[int, float], title: str, marks: Mapping[str, float]
    ) -> None:
        low, high = body_of(distribution)
        chances = {total: distribution.get(total, 0.0) for total in range(low, high + 1)}
        top = max(chances.values())

        def x(total: float) -> float:
            return _LEFT + (total - low + 0.5) / len(chances) * (_RIGHT - _LEFT)

        def y(chance: float) -> float:
            return _BOTTOM - chance / top * (_BOTTOM - _TOP)

        self._title, self._areas = title, []
        self._texts = [
            _Text(title, _WIDTH / 2, 26, size=min(17, _WIDTH * 5 // 4 // len(title))),
            _Text("Chance", _LEFT / 2, _TOP - 18),
            _Text("Final total", (_LEFT + _RIGHT) / 2, _HEIGHT - 10),
        ]
        for percent in _ticks(0, 100 * top):
            at = y(percent / 100)
            self._areas.append(_line(_LEFT, at, _RIGHT, at, _GRID))
            self._texts.append(_Text(f"{percent:g}%", _LEFT / 2, at + 5))
        steps = [(x(t + side), y(chance)) for t, chance in chances.items() for side in (-0.5, 0.5)]
        self._areas.append(_Area([(_LEFT, _BOTTOM), *steps, (_RIGHT, _BOTTOM)], _BARS))
        self._areas.append(_line(_LEFT, _BOTTOM, _RIGHT, _BOTTOM, _INK))
        for total in _ticks(low, high, 1):
            self._areas.append(_line(x(total), _BOTTOM, x(total), _BOTTOM + 5, _INK))
            self._texts.append(_Text(f"{total:.0f}", x(total), _BOTTOM + 21))
        for row, (label, total) in enumerate(marks.items()):
            if low - 0.5 <= total <= high + 0.5:
                colour, middle = _TARGET if row else _INK, min(max(x(total), 140), _WIDTH - 85)
                self._areas.append(_line(x(total), _TOP - 8, x(total), _BOTTOM, colour))
                self._texts.append(_Text(label, middle, _TOP - 13 - 17 * row, colour))

    def svg(self) -> str:
        shapes = [f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="white"/>']
        for corners, colour in self._areas:
            points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
            shapes.append(f'<polygon points="{points}" fill="{colour}"/>')
        shapes += [
            f'<text x="{x:.1f}" y="{y:.1f}" fill="{colour}" font-size="{size}">'
            f"{escape(words)}</text>"
            for words, x, y, colour, size in self._texts
        ]
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}"'
            f' width="{_WIDTH}" role="img" aria-label="{escape(self._title)}"'
            f' font-family="sans-serif" text-anchor="middle">{"".join(shapes)}</svg>'
        )

    def png(self) -> bytes:
        from PIL import Image, ImageDraw

        image = Image.new("RGB", (_WIDTH * _PNG_SCALE, _HEIGHT * _PNG_SCALE), "white")
        pen, file = ImageDraw.Draw(image), io.BytesIO()
        for corners, colour in self._areas:
            pen.polygon([(x * _PNG_SCALE, y * _PNG_SCALE) for x, y in corners], colour)
        for words, x, y, colour, size in self._texts:
            shown, font = _in_a_font(words, size * _PNG_SCALE)
            pen.text((x * _PNG_SCALE, y * _PNG_SCALE), shown, colour, font, anchor="ms")
        image.save(file, "PNG")
        return file.getvalue()


def _ticks(low: float, high: float, finest: float = 0) -> list[float]:
    """Round numbers in this range."""
    least = max(finest, (high - low) / _MOST_TICKS)
    power = 10.0 ** math.floor(math.log10(least))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)
    return [number * step for number in range(math.ceil(low / step), int(high / step) + 1)]


def _line(left: float, top: float, right: float, bottom: float, colour: str) -> _Area:
    """Level or upright."""
    left, top, right, bottom = left - 0.5, top - 0.5, right + 0.5, bottom + 0.5
    return _Area([(left, top), (right, top), (right, bottom), (left, bottom)], colour)


def _in_a_font(words: str, size: int) -> "tuple[str, FreeTypeFont | ImageFont]":
    """One of the system's. Pillow's own, the last resort, has no accents."""
    from PIL import ImageFont

    for name in _FONTS:
        with contextlib.suppress(OSError):
            return words, ImageFont.truetype(name, size)
    letters = unicodedata.normalize("NFKD", words.replace("ß", "ss"))
    return "".join(c for c in letters if not unicodedata.combining(c)), ImageFont.load_default(size)
