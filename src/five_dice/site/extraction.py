"""Finds the messages in Python and in scripts, for Babel.

Its own extractors lose a call that stands among another's slots, or in an f-string. As
they do, these give each call's line, name, texts and comments.
"""

import ast
import re
from collections.abc import Iterator
from typing import Any

# The calls that hold messages, and in which of their arguments.
KEYWORDS: dict[str, Any] = {
    "tr": None,
    "trn": (1, 2),
    "trc": ((1, "c"), 2),
    "N_": None,
    "NC_": ((1, "c"), 2),
    "Sentence": None,
}
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_TEXT = rf"{_STRING}(?:\s*\+\s*{_STRING})*"
_CALL = re.compile(rf"\b(tr[nc]?)\(\s*({_TEXT})(?:,\s*({_TEXT}))?")


def in_python(file: Any, *_: object, **_options: object) -> Iterator[Any]:
    calls = [node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in KEYWORDS:
            texts = [str(arg.value) if isinstance(arg, ast.Constant) else None for arg in call.args]
            yield call.lineno, call.func.id, tuple(texts), []


def in_script(file: Any, *_: object, **_options: object) -> Iterator[Any]:
    for name, *texts in _CALL.findall(file.read().decode()):
        strings = [map(ast.literal_eval, re.findall(_STRING, text)) for text in texts]
        yield 0, name, tuple("".join(parts) or None for parts in strings), []
