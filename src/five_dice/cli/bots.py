"""Loads a user's own bot, named as module:function or file.py:function."""

import contextlib
import importlib
import sys
import traceback
from pathlib import Path

from ..core.errors import FiveDiceError, InputError
from ..core.game.position import Move, Position
from ..library.bot_games import Bot


def load_bot(name: str) -> Bot:
    module, _, attribute = name.rpartition(":")
    folder = Path.cwd()
    if module.endswith(".py"):
        folder, module = Path(module).resolve().parent, Path(module).stem
    sys.path.insert(0, str(folder))
    try:
        with contextlib.redirect_stdout(sys.stderr):
            function = getattr(importlib.import_module(module), attribute, None)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and module.startswith(error.name or ""):
            raise InputError(
                f"there is no module {module!r} here; run this in its folder"
            ) from None
        raise InputError(f"cannot import {module!r}: {_describe(error)}") from None
    if not callable(function):
        raise InputError(f"{module} has no function {attribute!r}; name a bot as module:function")

    def bot(position: Position) -> Move | str:
        try:
            with contextlib.redirect_stdout(sys.stderr):  # its prints must not spoil the JSON
                return function(position)  # type: ignore[no-any-return]
        except Exception as error:
            raise FiveDiceError(f"the bot failed at {position}: {_describe(error)}") from None

    bot.__name__ = name
    return bot


def _describe(error: Exception) -> str:
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)[1:]
        if not any(part in frame.filename for part in ("importlib", "site-packages", "five_dice"))
    ]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"
