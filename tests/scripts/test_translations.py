import ast

import pytest
from babel.messages import Catalog

from five_dice.site.languages import LOCALE
from scripts import translations

GAMES = ("{count} game", "{count} games")


@pytest.fixture(scope="module")
def template():
    return translations.source_messages()


@pytest.mark.parametrize(
    "tag", sorted({"de", "es", "sv", *(po.stem for po in LOCALE.glob("*.po"))})
)
def test_each_catalogue_is_whole_and_up_to_date(tag, template):
    path = LOCALE / f"{tag}.po"
    assert list(translations.faults(translations.read(path), template)) == []


@pytest.mark.parametrize(
    ("english", "german", "fault"),
    [
        ("Hold {dice}", "{dice} halten", None),
        ("Hold {dice}", "", "missing"),
        ("Hold {dice}", "{würfel} halten", "slots differ"),
        ("Hold {dice}", "{dice} halten }", "slots differ"),
        ("<b>Roll</b>", "<i>Würfeln</i>", "slots differ"),
        (GAMES, ("ein Spiel", "{count} Spiele"), None),
        (GAMES, ("{count} Spiel", "Spiele"), "slots differ"),
        (GAMES, ("{count} Spiel", ""), "missing"),
    ],
)
def test_a_fault_in_a_translation_is_found(english, german, fault):
    template, catalogue = Catalog(), Catalog("de")
    template.add(english)
    catalogue.add(english, german)
    found = [line.partition(":")[0] for line in translations.faults(catalogue, template)]
    assert found == ([fault] if fault else [])


def test_a_message_that_the_source_has_changed_is_stale_and_missing():
    template, catalogue = Catalog(), Catalog("de")
    template.add("Roll again")
    catalogue.add("Roll", "Würfeln")
    assert list(translations.faults(catalogue, template)) == [
        "stale: 'Roll'",
        "missing: 'Roll again'",
    ]


def test_no_module_translates_as_it_is_imported():
    """The site is built in every language by one process."""

    def calls(node):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("tr", "trn", "trc"):
            yield ast.unparse(node)
        functions = (ast.FunctionDef, ast.Lambda)
        for child in [node.args] if isinstance(node, functions) else ast.iter_child_nodes(node):
            yield from calls(child)

    sources = [path.read_text("utf-8") for path in LOCALE.parent.rglob("*.py")]
    assert [call for source in sources for call in calls(ast.parse(source))] == []
