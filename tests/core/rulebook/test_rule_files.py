import random

import pytest

import five_dice
from five_dice.core.game.turn import Turn
from five_dice.core.records import write_record
from five_dice.core.records.record import read_record
from five_dice.core.records.split_games import split_entries
from five_dice.core.rulebook.fingerprint import fingerprint
from five_dice.core.rulebook.pattern_text import read_pattern
from five_dice.core.rulebook.rule_sets import house_text
from five_dice.core.rulebook.write_rules import write_spec
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS
from tests.core.rulebook.odd_rules import odd_rule_file
from tests.games import TINY

BASE = 'base = "five-dice"\n'
HOUSE = BASE + 'throws = 4\n[boxes.full-house]\npay = "all dice"\n'


@pytest.mark.parametrize(
    "rules",
    [
        *map(five_dice.load_rules, BUILT_IN),
        *(RULE_SETS.from_text(odd_rule_file(n)) for n in range(20)),
    ],
)
def test_a_printed_rule_set_reads_back(rules):
    assert RULE_SETS.from_text(write_spec(rules.spec, comments=True)).spec == rules.spec | {
        "id": "house"
    }


@pytest.mark.parametrize(
    "data",
    [
        HOUSE.upper().encode(),
        HOUSE.replace("\n", "\r\n").encode("utf-8-sig"),
        HOUSE.encode("utf-16"),
        f"```toml\n{HOUSE}```\n".encode(),
        HOUSE.replace("full-house", '"Full House"').replace("4", '"4"').encode(),
        HOUSE.replace('"all dice"', "\u201call_dice\u201d").encode("cp1252"),
    ],
)
def test_saved_forms_read_alike(data, tmp_path):
    (tmp_path / "house.toml").write_bytes(data)
    assert fingerprint(five_dice.load_rules(tmp_path / "house.toml")) == fingerprint(
        RULE_SETS.from_text(HOUSE)
    )


@pytest.mark.parametrize(
    ("pattern", "pay", "hit", "points", "miss"),
    [
        ("face 3", '"matching dice", factor = 2', "33312", 18, "12456"),
        ("groups 2+2", '"matching dice"', "22555", 14, "55551"),
        ("groups 2", '"matching dice"', "22661", 12, "12345"),
        ("run 3", '"matching dice"', "12345", 12, "12455"),
        ("faces 6 6 1", '"all dice", add = 5', "66123", 23, "61123"),
        ("among 2 4 6", "17", "22446", 17, "22445"),
        ("sum 5 to 10", '"all dice"', "11224", 10, "11225"),
        ("run 5 or groups 5", "9", "33333", 9, "33334"),
    ],
)
def test_a_box_is_built_from_parts(pattern, pay, hit, points, miss):
    rules = RULE_SETS.from_text(f'boxes.own = {{ pattern = "{pattern}", pay = {pay} }}')
    assert [five_dice.score(dice, "own", rules) for dice in (hit, miss)] == [points, 0]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        *[(f"among {text}", "among 1 2 3") for text in ("1 to 3", "1-3", "1..3", "1, 2 and 3")],
        *[(f"faces {text}", "faces 1 2 3 4 5") for text in ("1-5", "1-2-3-4-5", "12345")],
        *[
            (f"sum {text}", "sum 22 to 30")
            for text in (">= 22", "> 21", "22+", "22 or more", "from 22")
        ],
        *[
            (f"sum {text}", "sum 5 to 10")
            for text in ("<= 10", "< 11", "to 10", "at most 10", "5-10")
        ],
        ("sum between 10 and 15", "sum 10 to 15"),
        ("sum more than 20 or sum 6 or lower", "sum 21 to 30 or sum 5 to 6"),
        ("faces 6-6", "faces 6 6"),
        ("Groups of 2 + 3", "groups 3+2"),
    ],
)
def test_signs_and_ranges_in_a_pattern_are_understood(typed, plain):
    assert read_pattern(typed, "") == read_pattern(plain, "")


@pytest.mark.parametrize(
    "typed",
    [
        "sum != 7",
        "sum 7 11",
        "face > 3",
        "among 3-1",
        "run 4+",
        "faces !1",
        "among 1-3, 6",
        "faces 1-3 5-6",
    ],
)
def test_no_sign_in_a_pattern_is_dropped(typed):
    with pytest.raises(five_dice.InputError, match="takes"):
        read_pattern(typed, "")


def test_a_base_box_answers_to_its_usual_names():
    rules = RULE_SETS.from_text(BASE + 'remove = ["3 of a kind"]\nboxes.yahtzee.pay = 100')
    assert (len(rules.boxes), five_dice.score("11111", "five-of-a-kind", rules)) == (12, 100)


def test_levels_that_are_worked_out_never_cross_named_ones():
    levels = five_dice.solve(RULE_SETS.from_text(TINY + "[levels]\nnormal = 5")).levels
    assert levels["easy"] < levels["normal"] == 5 < levels["hard"]


MANY = "".join(f'boxes.b{n} = {{ pattern = "anything", pay = 1 }}\n' for n in range(6))
MISTAKES = [
    ("throw = 3", "'throw'.*nearest valid key is throws"),
    ("bonus.treshold = 3", "'bonus.treshold'.*bonus.threshold"),
    ("boxes.chance.patern = 3", "'boxes.chance.patern'.*boxes.chance.pattern"),
    ("boxes.chanse.pay = 3", "boxes.chanse.*nearest is chance"),
    ('boxes.chance.pattern = "grups 3"', 'boxes.chance.pattern.*"groups"'),
    ('boxes.chance.pattern = "groups 3+3"', "five or less"),
    ("boxes.chance.pay = \"__import__('os')\"", "boxes.chance.pay cannot be"),
    ("boxes.chance.factor = 100", "limit is 500"),
    ('joker = "forsed"', 'joker.*"forced"'),
    ('remove = ["fulhouse"]', "remove.*full-house"),
    ('remove = ["five of a kind"]\njoker = "free"', "joker needs a box"),
    ("throws = 0", "throws must be a whole number from 1 to 6"),
    ("throws = true", "throws must be a whole number"),
    ("levels = { easy = 300, hard = 100 }", "levels must rise"),
    ("[bonus]\nthrows = 4", "move it above the first"),
    ("threshold = 60", "nearest valid key is bonus.threshold"),
    ("dice = 6", "five six-sided dice"),
    ('boxes.chance.pattern = "sum 7 or 11"', "sum 7 or sum 11"),
    ("format = 3", "upgrade"),
    ("throws = ", "not valid TOML.*line 2"),
    (MANY, "limit is 18"),
    ("#" * 70_000, "64 kB"),
    ("order = 'fixed'", 'order.*"forced"'),
    ("bonus.steps = 63", "like steps = { 63 = 35"),
    ("bonus.steps = {}", "like steps = { 63 = 35"),
    ("bonus = { points = 35, steps = { 63 = 35 } }", "takes the place of points"),
    ("bonus.steps = { 63 = 35, 71 = 20 }", "63 pays 35 and 71 pays 20.*do not add up"),
    ("bonus.steps = { 63 = 35, 063 = 55 }", "steps.63 is given twice"),
    ("bonus.steps = { top = 35 }", "upper total must be a whole number from 1 to 200"),
    ("bonus.steps = { 63 = 0 }", "steps.63 must be a whole number from 1 to 500"),
    ("[bonus.steps]\n" + "".join(f"{n} = {n}\n" for n in range(1, 10)), "limit is 8"),
    ("steps = { 63 = 35 }", "nearest valid key is bonus.steps"),
    ("throws = 3\nthrows = 4", "'throws' is given twice .at line 3"),
    ("[[boxes]]", "boxes must be a table"),
]


@pytest.mark.parametrize(("text", "message"), MISTAKES, ids=lambda text: text[:30])
def test_a_mistake_names_the_key_and_the_fix(text, message):
    with pytest.raises(five_dice.InputError, match=message):
        RULE_SETS.from_text(BASE + text + "\n")


def test_the_fingerprint_follows_play_and_not_names():
    plain = fingerprint(five_dice.load_rules())
    assert (
        fingerprint(RULE_SETS.from_text(BASE + 'name = "Ours"\nboxes.chance.label = "Luck"'))
        == plain
    )
    assert fingerprint(RULE_SETS.from_text(BASE + "bonus.threshold = 62")) != plain


FORCED = 'order = "forced"\n'
STEPS = "bonus.steps = { 63 = 35, 71 = 55, 78 = 75 }"


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ('base = "classic"', 'format = 1\nbase = "kniffel"', True),
        ('base = "classic"', 'base = "kniffel"', False),
        ('base = "kniffel"', 'format = 2\nbase = "kniffel"', True),
        (FORCED + 'base = "kniffel"', FORCED + 'base = "kniffel"\njoker = "forced"', False),
        (BASE, BASE + 'order = "free"', True),
        (BASE, BASE + "bonus.steps = { 63 = 35 }", True),
        (BASE + STEPS, BASE + '[bonus.steps]\n78 = 75\n"63" = 35\n71 = 55', True),
        (FORCED + 'base = "yahtzee"', FORCED + 'base = "yahtzee-free-joker"', True),
        ('base = "yatzy"', 'base = "yatzy-forced"\norder = "free"\nbonus.threshold = 63', True),
        ('base = "yatzy"', 'base = "yatzy-forced"', False),
        (BASE + STEPS, BASE + "bonus = { points = 75, threshold = 78 }", False),
        (BASE + STEPS, BASE + STEPS.replace("55", "56"), False),
    ],
)
def test_sets_share_a_fingerprint_exactly_when_they_play_alike(one, other, alike):
    assert (
        fingerprint(RULE_SETS.from_text(one)) == fingerprint(RULE_SETS.from_text(other))
    ) == alike


def test_steps_and_order_are_read_and_void_the_levels_of_the_base():
    stepped, forced = RULE_SETS.from_text(BASE + STEPS), RULE_SETS.from_text(BASE + FORCED)
    assert [stepped.bonus_at(total) for total in (62, 63, 77, 78)] == [0, 35, 55, 75]
    assert (forced.forced_order, stepped.forced_order) == (True, False)
    assert stepped.named_levels == forced.named_levels == {}


@pytest.mark.parametrize("seed", range(40))
def test_a_game_under_any_names_reads_back_from_its_record(seed):
    rules = RULE_SETS.from_text(odd_rule_file(seed))
    turn, dice = Turn.start(rules), random.Random(seed)
    while not turn.sheet.full:
        turn = turn.throw(tuple(dice.choices(range(1, 7), k=5)))
        turn = turn.play(dice.choice([move for move in turn.position.moves() if move.box]))
    text = write_record.header(None, rules.id, house_text(rules)) + write_record.rounds(
        turn.log, None
    )
    assert read_record(split_entries(text)[0], RULE_SETS).turn.sheet == turn.sheet
