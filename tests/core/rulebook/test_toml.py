import random
import tomllib
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from five_dice import InputError
from five_dice.core.rulebook.toml_tables import read_toml

KEYS = ["a", "b", "a.b", "b . c", "a.b.c", '"a"', "'b'.c", '""', "63", '"\\u00e9"', "é", "a b"]
VALUES = [
    *["1", "+0", "-17", "1_000", "01", "1__0", "0xfF", "0x_1", "0o17", "0b10", "0b2", "-0x1"],
    *["3.0", "1e2", "1.5E-03", "3.", ".5", "1e", "1_.0", "inf", "-inf", "+nan", "Inf", "+-1"],
    *["true", "false", "True", "yes", "", '""', "''", '"a\\tb\\"\\\\"', "'a\\b'", '"\\q"'],
    *['"\\U0001F3B2"', '"\\ud800"', '"\\u12"', '"\x7f"', '"a\nb"', '"""\na\n"b"""""', "'''a''''"],
    *['"""a\\  \n\n  b"""', '"""a\\ b"""', '"""a""""""', "[]", "[1, 'a',]", "[,]", "[1 2]"],
    *["[\n1, # one\n[2]\n]", "{}", "{ a = 1, b.c = 2, b.d = [] }", "{ a = 1, }", "{ a = 1\n}"],
    *["{ a = {}, a.b = 1 }", "{ a = 1, a = 2 }", "[{ a = 1 }]"],
]


def read_by(reader, error, text):
    try:
        return repr(plain(reader(text)))  # so that order, types and nan all count
    except error:
        return "refused"


def plain(value):
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else value


def agreed(text):
    ours = read_by(read_toml, InputError, text)
    assert ours == read_by(tomllib.loads, tomllib.TOMLDecodeError, text), text
    return ours


def beyond_version_one(text):
    """What a newer tomllib reads too: line breaks and a last comma within braces."""
    return read_by(read_toml, InputError, text) == "refused" and "{" in text and NEWER


NEWER = read_by(tomllib.loads, tomllib.TOMLDecodeError, "a = { b = 1, }") != "refused"


@pytest.mark.parametrize("value", VALUES)
def test_a_value_reads_as_in_tomllib(value):
    if not beyond_version_one(f"a = {value}"):
        agreed(f"a = {value} # so")


def test_tables_may_be_added_to_exactly_where_tomllib_allows():
    draw = random.Random(1)
    forms = ["[{}]", "[ {} ] # c", "[[{}]]", "{} = 1", "{}={{}}", " {} = []", "{} = {{ b.c = 1 }}"]
    results = [
        agreed("\n".join(draw.choice(forms).format(draw.choice(KEYS[:9])) for _ in range(4)))
        for _ in range(3000)
    ]
    assert 300 < results.count("refused") < 2700


@settings(max_examples=300)
@given(st.sampled_from(KEYS), st.sampled_from(VALUES), st.data())
def test_a_slip_of_the_hand_reads_as_in_tomllib(key, value, data):
    text = f"[t]\n{key} = {value}\nz = 1"
    at = data.draw(st.integers(0, len(text)))
    slip = data.draw(st.text("\"'\\[]{}=,.#\n\t _+-01enu\0é", max_size=2))
    text = text[:at] + slip + text[at + data.draw(st.integers(0, 1)) :]
    if not (NEWER and "\\e" in text) and not beyond_version_one(text):
        agreed(text)


TOO_MUCH = [
    "a." * 20_000 + "a = 1",
    "[" + "a." * 3000 + "a]",
    "a = " + "[" * 3000,
    "a = " + "{a=" * 3000,
    "a = " + "{a.a.a.a.a.a.a.a=" * 3000,
    "throws = 0x" + "f" * 5000,
    "throws = " + "9" * 5000,
    "boxes." + "b" * 5000 + ".pay = 1",
    "name = '" + "é" * 5000 + "'",
    "remove = [" + "[]," * 5000 + "]",
    "[[a]]\n" * 5000,
]


@pytest.mark.parametrize("text", TOO_MUCH, ids=lambda text: text[:14])
def test_what_is_too_deep_or_long_is_refused_in_little_memory(text):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="the limit is") as refusal:
            read_toml(text)
        assert tracemalloc.get_traced_memory()[1] < 5e6
    finally:
        tracemalloc.stop()
    assert len(str(refusal.value)) < 200
