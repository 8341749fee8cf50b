import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import five_dice
from five_dice.core.app.progress import history
from five_dice.core.records import write_record
from five_dice.core.records.read_rounds import read_rounds
from five_dice.core.records.split_games import split_entries
from five_dice.library.rule_sets import BUILT_IN
from tests.games import random_game, record_text

CLEAN = "12344 keep 44, 44256 keep 44, 44413 fours\n23456 large run\n"


def read(text, rules="five-dice"):
    record = read_rounds(split_entries(text)[0], five_dice.load_rules(rules))
    return write_record.rounds(record.log, record.position)


@given(st.integers(0, 10**6), st.sampled_from(BUILT_IN))
def test_a_written_game_reads_back(seed, rules):
    game = random_game(seed, rules)
    assert read(record_text(game, 200), rules) == write_record.rounds(game.log, None)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.upper(),
        "\ufeff" + CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("\n", "\r"),
        "Game 2, Sunday 25.12.2026\n# a comment\n" + CLEAN,
        CLEAN.replace(",", ""),
        CLEAN.replace(" ", "\t").replace(",", ";"),
        "1 2 3 4 4 keep 4 4 4 4 2 5 6 keep 4 4 4 4 4 1 3 Fours\n2-3-4-5-6: large-run",
        "1. 12344 hold 44 -> 44256 hold 44 -> 44413 = Fours (12)\nRound 2: 23456 Large straight 40",
        '"1,2,3,4,4","keep 4,4","4,4,2,5,6","keep 4,4","4,4,4,1,3",fours\n23456,large run,,,\n,,,',
        CLEAN + "Total: 52 points",
        CLEAN + "Final score: 52",
        *[
            f"{title}\nformat 1\n{CLEAN}"
            for title in (
                "Date: 3/11/25",
                "Game 2, 11:45",
                "1.12.26",
                "2026-12-25 Yatzy",
                "Record 2",
            )
        ],
        "25 Dec Yahtzee\nRound 1\n" + CLEAN.replace("\n2", " # hoped for 44444\nRound 2\n2"),
        "Turn 1: 12344 keep 44, 44256 keep 44, 44413 fours\n#2: 2 3 4 5 6 large run",
        "Target practice, 2026\nFive Dice record, format 1\n" + CLEAN,
        "\uff08\u65e5\u66dc\u65e5\uff09\n"
        + CLEAN.replace("44413", "\u2683\u2683\u2683\u2680\u2682"),
        "1) 12344 keep 44 roll 44256 keep 44 then 44413 in fours for 12 # lucky\n"
        "#2 23456 large run",
    ],
)
def test_typed_forms_read_alike(text):
    assert read(text) == CLEAN


@pytest.mark.parametrize(
    "text", ["12344\n", "12344 keep 44, ", "12344 keep none, 66612\n", "12344 keep 12344, 12344\n"]
)
def test_unfinished_rounds(text):
    assert read(text) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("12344 keep 44, 41256 fours", "line 1: 4 4 was kept"),
        ("12344 keep 55, 55123 fives", "line 1: cannot keep 5 5"),
        ("12344 keep 4, 41111 keep 4, 42222 keep 4, 43333 fours", "line 1: no throw is left"),
        ("12344 fours\n\n12344 fours", "line 3: Fours is already filled"),
        ("12344 fuors", "line 1: .*nearest is Fours"),
        ("1234 fours\n23456 large run", "line 1: a throw is five dice"),
        ("12347 fours", "line 1: '7' is not a face"),
        ("12344 44256 fours", "line 1: two throws in a row"),
        ("12344\n23456 large run", "line 1: the round has no box"),
        ("12344 fours 9", "line 1: 1 2 3 4 4 pays 8"),
        ("My game 12344\n23456 large run", "line 1: "),
        ("format 2\n" + CLEAN, "line 1: .*upgrade"),
        ("1) 2344 chance", "line 1: a throw is five dice, not 4"),
        ("1. 2 3 4 5 chance", "line 1: a throw is five dice, not 4"),
        ("1) 12344 fours\n3) 12344 ones", "line 2: this is round 2"),
        ("12344 keep 4s, 44256 fours", "line 1: 's' has no place here"),
        ("Target: high\n" + CLEAN, "line 1: the target is a plain number"),
        ("Target: 1,000\n" + CLEAN, "line 1: the target is a plain number"),
        ("1,1,2,3,4,4,fours", "line 1: a throw is five dice, not 6"),
        *[
            (first + "\n23456 large run", "line 1: ")
            for first in ("1 2 3 4 7 chanse", "1234 forus", "Rolled 1234 fours", "fours 4441")
        ],
        ("four four four one three fours\n23456 large run", "line 1: .*in digits"),
        ("title only", "no round found"),
        ("words\n" * 500, "line 101: a game has 100 lines at most"),
        (record_text(random_game(1)) + "12344 ones", "line 16: the game ended"),
    ],
)
def test_impossible_games_name_the_line_and_cause(text, message):
    with pytest.raises(five_dice.InputError, match=message):
        read(text)


@pytest.mark.parametrize(
    "header",
    [
        "Target: 250 points\nRuleset: yatzy",
        "Target 250 (hard)\nRule set: Yatzy",
        "Target score: 250\nrules yatzy",
        "format: 1; target: 250, rules: yatzy",
        "Sunday's game, target 250\nRULES = yatzy",
    ],
)
def test_a_header_in_natural_words(header):
    (entry,) = split_entries(header + "\n" + CLEAN)
    assert (entry.target, entry.rules_id, entry.fault) == (250, "yatzy", "")


def test_what_is_not_a_header_or_a_date():
    assert split_entries("Level 2\n" + CLEAN)[0].target is None
    assert read("12-3-44 fours") == read("1.2.3.4.4 fours") == "12344 fours\n"
    first, _ = split_entries("1. 1 2 3 4 4 fours\nformat 1\n" + CLEAN)
    assert len(first.lines) == 1


@pytest.mark.parametrize("total", ["Total", "Total score", "Final score", "Final total"])
def test_a_total_is_checked_when_another_game_follows(total):
    with pytest.raises(five_dice.InputError, match="line 3: the rounds add up to 52, not 53"):
        read(f"{CLEAN}{total}: 53 points\nformat 1\n{CLEAN}")


WORDS = ["12344", "44", "4", "keep", "none", "all", "fours", "\n", ",", "total", "round", "1"]
WORDS += ["target", "rules", "rule:", "format", "points", "²", "é", "#", "played", "0"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(WORDS), max_size=12))
def test_any_text_is_read_or_refused(words):
    with contextlib.suppress(five_dice.InputError):
        clean = read(" ".join(words))
        assert read(clean) == clean


@pytest.mark.parametrize("faulty", ["12344 fuors", "target: 99999\n12344 fours"])
def test_one_faulty_game_costs_no_other(faulty):
    texts = [record_text(random_game(1)), f"format 1\n{faulty}\n", record_text(random_game(2))]
    result = history.import_games("A title\n".join(texts), five_dice.load_rules())
    assert [game["record"] for game in result["games"]] == texts[::2]
    assert [fault[:8] for fault in result["faults"]] == ["line 18:"]
