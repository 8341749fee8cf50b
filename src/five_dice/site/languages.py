"""The site's languages: English, and one for each gettext catalogue in `locale`."""

import contextlib
import functools
import gettext
import io
from collections.abc import Iterable, Iterator
from pathlib import Path

import babel
import babel.numbers
from babel.messages import Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po

from ..core import language as core_language
from ..core.language import CONTEXT_END
from .extraction import KEYWORDS, in_script

LOCALE = Path(__file__).parents[1] / "locale"
_PERIOD = 100  # from 100 up, a count's last two digits decide its plural form


class Language:
    def __init__(self, locale: babel.Locale, messages: Iterable[Message], plural: str) -> None:
        self.tag = str(locale).replace("_", "-")
        self.name = (locale.get_display_name() or self.tag).title()
        self.plurals = list(map(gettext.c2py(plural), range(2 * _PERIOD)))
        self.forms = {
            _key(message): [message.string] if isinstance(message.string, str) else message.string
            for message in messages
            if message.id and message.string and not message.fuzzy
        }
        self.forms["decimal" + CONTEXT_END] = [babel.numbers.get_decimal_symbol(locale)]
        self.forms["thousands" + CONTEXT_END] = [babel.numbers.get_group_symbol(locale)]

    def look_up(self, key: str, count: int) -> str:
        forms = self.forms.get(key, [""])
        place = count if count < _PERIOD else _PERIOD + count % _PERIOD
        return forms[min(self.plurals[place], len(forms) - 1)]

    @contextlib.contextmanager
    def in_use(self) -> Iterator[None]:
        core_language.use(self.look_up)
        try:
            yield
        finally:
            core_language.use(core_language.english)

    def for_scripts(self, only_of: str | None = None) -> dict[str, object]:
        """What `static/language/messages.js` reads: all, or what this script can show."""
        forms = self.forms
        if only_of is not None:
            named = _messages_in(only_of)
            forms = {key: forms[key] for key in forms if key in named or CONTEXT_END in key}
        return {"plurals": self.plurals, "forms": forms}


ENGLISH = Language(babel.Locale("en"), [], "n != 1")


def translations() -> list[Language]:
    return [_read(path, path.read_bytes()) for path in sorted(LOCALE.glob("*.po"))]


@functools.cache
def _read(path: Path, content: bytes) -> Language:
    catalogue = read_po(io.BytesIO(content), ignore_obsolete=True)
    return Language(babel.Locale.parse(path.stem), catalogue, catalogue.plural_expr)


def _key(message: Message) -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}{CONTEXT_END}{english}" if message.context else english


def _messages_in(script: str) -> set[str]:
    found = extract(in_script, io.BytesIO(script.encode()), KEYWORDS)
    return {_key(Message(message)) for _, message, _, _ in found}
