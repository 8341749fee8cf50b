"""Brings the catalogues up to date with the source. Name a language, such as fr, to add it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from five_dice.site.extraction import KEYWORDS, in_python, in_script
from five_dice.site.languages import LOCALE

_SOURCES: list[tuple[str, Any]] = [
    ("core/**.py", in_python),
    ("solver/jobs/*.py", in_python),
    ("solver/wasm/*.py", in_python),
    ("solver/limits.py", in_python),
    ("site/*.py", in_python),
    ("site/static/**.js", in_script),
    ("site/templates/*", "jinja2.ext:babel_extract"),
]
_OPTIONS = {"site/templates/*": {"silent": "false"}}
_SLOT_OR_TAG = re.compile(r"\{\w*\}|[{}]|</?[a-z][^>]*>")


def source_messages() -> Catalog:
    template = Catalog()
    for file, _, text, _, context in extract_from_dir(LOCALE.parent, _SOURCES, _OPTIONS, KEYWORDS):
        place = (Path(file).as_posix(), 0)  # line numbers would change with every edit
        template.add(text, locations=[place], context=context)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags.discard("python-format")  # which a percent sign looks like
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """What is missing or stale, or differs from the English in its slots or tags."""
    for message in catalogue:
        if message.id and template.get(message.id, message.context) is None:
            yield f"stale: {message.id!r}"
    for wanted in template:
        if not wanted.id:
            continue
        message = catalogue.get(wanted.id, wanted.context) or Message("")
        forms = _forms(message.string or "")
        if len(forms) != (catalogue.num_plurals if wanted.pluralizable else 1) or not all(forms):
            yield f"missing: {wanted.id!r}"
        elif message.fuzzy or _forms(message.id) != _forms(wanted.id):
            yield f"stale: {wanted.id!r}"
        elif not _slots_agree(forms, _forms(wanted.id)[-1]):
            yield f"slots differ: {wanted.id!r}"


def _forms(text: str | list[str] | tuple[str, ...]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _slots_agree(forms: list[str], english: str) -> bool:
    """A plural form may say its count in a word, but for the last."""
    wanted = set(_SLOT_OR_TAG.findall(english))
    found = [set(_SLOT_OR_TAG.findall(form)) for form in forms]
    return found[-1] == wanted and all(wanted - {"{count}"} <= one <= wanted for one in found)


def main(new: list[str]) -> None:
    template, lacking = source_messages(), False
    for path in sorted({*LOCALE.glob("*.po"), *(LOCALE / f"{name}.po" for name in new)}):
        catalogue = read(path) if path.exists() else _new_catalogue(path.stem)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalogue)
        for fault in faults(catalogue, template):
            print(f"{path.name}: {fault}")
            lacking = True
    sys.exit(lacking)


def _new_catalogue(language: str) -> Catalog:
    return Catalog(
        language,
        project="Five Dice",
        version="site",
        header_comment="# Five Dice. docs/languages.md says how to correct this file.",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


if __name__ == "__main__":
    main(sys.argv[1:])
