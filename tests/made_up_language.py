"""A language with longer words and no plain letter, so that untranslated text stands out."""

import re

from babel.messages import Catalog

from scripts import translations

TAG = "eo"
_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ",
)
_SLOT_OR_TAG = re.compile(r"(\{\w+\}|</?[a-z][^>]*>)")


def made_up(english):
    """A word gains a letter for each three that it has."""
    parts = _SLOT_OR_TAG.split(english)
    parts[::2] = [
        re.sub("[A-Za-z]+", lambda word: word[0] + "i" * (len(word[0]) // 3), part).translate(
            _LETTERS
        )
        for part in parts[::2]
    ]
    return "".join(parts)


def write_catalogue(folder):
    catalogue = Catalog(TAG)
    for message in list(translations.source_messages())[1:]:
        text = tuple(map(made_up, message.id)) if message.pluralizable else made_up(message.id)
        catalogue.add(message.id, text, context=message.context)
    folder.mkdir(exist_ok=True)
    translations.write(folder / f"{TAG}.po", catalogue)
    return folder
