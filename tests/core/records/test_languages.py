"""A typed game may use the words of any of the site's languages, whatever the page's is."""

import json
import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

import five_dice
from five_dice.core import language
from five_dice.core.records.examples import example_round, hold_none
from five_dice.core.records.lines import LineError
from five_dice.core.text.box_names import USUAL_NAMES
from five_dice.core.text.notation import read_box, read_move
from five_dice.core.text.other_languages import BOX_NAMES, HOLD, spellings
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS
from five_dice.site.languages import LOCALE
from five_dice.site.python_bundles import built_in
from scripts import translations
from tests.core.records.reading import read, record_of
from tests.made_up_language import made_up

ROUND = "12344 keep 44, 44413 fours\n"
NAMES = {
    "ones": "Einser, Unos, Ases, Ettor, 1:or",
    "twos": "Zweier, Doses, Tvåor, tvaor",
    "threes": "Dreier, Treses, Treor",
    "fours": "Vierer, Cuatros, Fyror",
    "fives": "FÜNFER, Fuenfer, Cincos, Femmor",
    "sixes": "Sechser, Seises, Sexor",
    "one-pair": "Ein Paar, Pareja, Ett par, 1 par",
    "two-pairs": "Zwei Paare, Doble pareja, Dos pares, Två par, 2 par",
    "three-of-a-kind": "Dreier-Pasch, Trío, Tri\u0301o, Tres iguales, Tretal, Triss",
    "four-of-a-kind": "Viererpasch, Póker, poquer, 4 iguales, Fyrtal",
    "five-of-a-kind": "Fünferpasch, Cinco iguales, Generala, Repóker, Femtal",
    "full-house": "Full, Kåk, kak",
    "small-run": "Kleine Straße, Escalera menor, escalera pequena, Liten stege, Liten straight",
    "large-run": "Grosse Strasse, Escalera mayor, Stor stege",
    "chance": "Azar, Libre, Elección, Chans",
}


def speak(look_up):
    language.use(lambda key, _count: look_up(key) or "")


def box_taken(name, rules):
    return record_of(f"12346 {name}", rules).turn.log[0][1].box


@pytest.mark.parametrize("rules", BUILT_IN)
def test_each_box_answers_in_every_language(rules):
    loaded = five_dice.load_rules(rules)
    for number, box in enumerate(loaded.boxes):
        for name in NAMES[box.id].split(", "):
            assert read_box(loaded, name) == number
            assert loaded.forced_order or box_taken(name, rules) == box.id


def test_no_name_stands_for_two_boxes():
    for box, names in BOX_NAMES.items():
        for name in spellings(names):
            assert USUAL_NAMES[name] == box_taken(name, "yatzy") == box


def test_each_word_for_hold():
    for word in ["hold", *spellings(HOLD)]:
        assert read(ROUND.replace("keep", word)) == ROUND
        assert read_move(five_dice.load_rules(), f"{word} 44").keep == (4, 4)


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("12344, 44 halten, 44413 Vierer", ROUND),
        ("12344 behalte die Vierer, 44413 Vierer für 12 Punkte", ROUND),
        ("Ronda 1: 1 2 3 4 4 guardé 4 y 4, 4 4 4 1 3 en cuatros", ROUND),
        ("Runda,Kast 1,Spara 1,Kast 2,Ruta,Poang\n1,12344,44,44413,Fyror,12", ROUND),
        ("12344 nichts halten, 23456 Chance", "12344 keep none, 23456 chance\n"),
        ("12344 spara alla fem, fyror", "12344 keep 12344, 12344 fours\n"),
        *[(f"{title}\n{ROUND}", ROUND) for title in ("Noche de póker", "Partida dos", "Par 3")],
    ],
)
def test_rounds_in_other_languages(text, clean):
    assert read(text) == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[
            (f"23456 {run}", f"'{run}' may mean Small run or Large run")
            for run in ("escalera", "Straße", "stege", "straight")
        ],
        ("44443 Pasch", "may mean Three of a kind, Four of a kind or Five of a kind"),
        ("44332 två par", "name the rules that have it"),
        *[
            (f"12344 {words}\n44413 chance", "which dice were held")
            for words in ("behalte alle Vierer", "guardo todos los cuatros", "hold all the 4s")
        ],
    ],
)
def test_words_of_two_meanings_are_refused(text, cause):
    with pytest.raises(LineError, match=cause):
        read(text)


@pytest.mark.parametrize("keys", ["Ziel Regeln", "Meta Reglas", "Mål Regler"])
def test_headers_in_other_languages(keys):
    record = record_of("{}: 210\n{}: Yatzy\n".format(*keys.split()) + ROUND)
    assert (record.target, record.rules.id) == (210, "yatzy")


def test_house_boxes_and_players_keep_their_names():
    rules = RULE_SETS.from_text(
        'base = "yatzy"\n[boxes]\nones = { label = "Póker" }\ntwos = { label = "Spara" }\n'
        'threes = { label = "Escalera" }'
    )
    moves = [read_move(rules, name).box for name in ("poker", "spara", "escalera")]
    assert moves == ["ones", "twos", "threes"]
    assert record_of(f"Azar: {ROUND}Pär: {ROUND}").match.names == ("Azar", "Pär")


def test_the_shown_and_the_english_label_work_after_a_change_of_language():
    rules = five_dice.load_rules("yacht-1938")
    assert read_box(rules, "Ones") == 0
    speak(lambda key: made_up(key.split(language.CONTEXT_END)[-1]))
    for number, box in enumerate(rules.boxes):
        assert read_box(rules, box.label) == number
        assert read_box(rules, rules.spec["boxes"][number]["label"]) == number
    assert read(example_round()) == ROUND
    with pytest.raises(LineError) as refused:
        record_of("Ones 3\nTwos 6")
    assert refused.value.scores_only
    assert "scores" not in str(refused.value)


@pytest.mark.parametrize("path", sorted(LOCALE.glob("*.po")), ids=lambda path: path.stem)
def test_what_a_catalogue_shows_can_be_typed(path):
    end = language.CONTEXT_END
    texts = {f"{m.context}{end}{m.id}": m.string for m in translations.read(path) if m.context}
    speak(texts.get)
    assert read(example_round()) == ROUND
    assert read(f"12344 {hold_none()}, 23456") == "12344 keep none, 23456\n"
    if path.stem not in ("de", "es", "sv"):
        return
    assert {example_round(), hold_none()} <= set(texts.values())
    sets = [five_dice.load_rules(rules) for rules in BUILT_IN]
    shown = [(rules, n, box.label) for rules in sets for n, box in enumerate(rules.boxes)]
    language.use(language.english)
    assert [label for rules, n, label in shown if read_box(rules, label) != n] == []


def test_the_page_reads_them_as_the_commands_do(tmp_path, monkeypatch, capsys):
    names = [*", ".join(NAMES.values()).split(", "), "Straße", "KÅK", "Fünfre"]
    games = [f"Mål: 210\nRegler: Yatzy\n12344 BEHÅLL 44, 44413 {name}" for name in names]
    given = json.dumps({"built_in": built_in(), "games": games}, ensure_ascii=False)
    (tmp_path / "input.json").write_text(given, "utf-8")
    monkeypatch.chdir(tmp_path)
    script = Path(__file__).with_name("read_everywhere.py")
    runpy.run_path(str(script))
    native = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    line = [shutil.which("node"), script.parents[1] / "micropython.mjs", script, "input.json"]
    done = subprocess.run(line, capture_output=True, encoding="utf-8")
    assert done.stderr == ""
    assert [json.loads(line) for line in done.stdout.splitlines()] == native
    assert sum(text.startswith("line 3") for text in native) == 2
