import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import five_dice
from five_dice.core.records import write_record
from five_dice.core.records.split_games import split_entries
from five_dice.core.rulebook.rule_sets import house_text
from five_dice.core.text.notation import read_move, read_sheet
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS
from tests.core.records.reading import read, record_of
from tests.games import TINY, random_game, record_text

CLEAN = "12344 keep 44, 44256 keep 44, 44413 fours\n23456 large run\n"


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
        *[CLEAN.replace("run", f"run{gap}40") for gap in (" - ", "-", " ->", " \u2014 ", "...")],
        *[
            f"{title}\nformat 1\n{CLEAN}"
            for title in (
                "Date: 3.11.2025",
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
        "12344 keep 44\n44256 keep 44\n44413 fours\n23456\nlarge run",
        "Round 1 of 13\n12344\nkeep 44\n44256\nkeep 44\n44413\nfours 12\nRound 2\n23456 LS",
        "Roll 1: 12344\nKeep 1: 44\nRoll 2: 44256\nKeep 2: 44\nRoll 3: 44413\nBox: Fours\n"
        "Roll: 23456 big straight",
        "I rolled 12344, keeping 4s, 44256 keeping the 4's, 44413 score 12 in fours\n"
        "Then I got 23456 and took the large straight for 40 points",
        "1st roll 12344, kept both fours, 2nd roll 4 4 2 5 6, held a pair of 4s, 3rd roll 44413,"
        " 12 points in the fours box\n2 3 4 5 6 scored 40 in lg str",
        "- 12344 k44 44256 k44 44413 four\n- 23456 L straight",
        "Fours: 12344 keep 44, 44256 keep 44, 44413 = 12\nLarge run (40): 23456",
        "| Fours | 12 12344 keep 44 44256 keep 44 44413 |\n| 2 | Large run | 2 3 4 5 6 | 40 |",
        "1,12344,44,44256,44,44413,Fours,12,12\n2,23456,,,,,Large run,40.0,52",
        "12344 keep 44, 44256 keep 44, 44413 fours +12 (total 12)\n23456 large run 40, total 52",
        "Round  Roll 1 Keep 1 Roll 2 Keep 2 Roll 3 Box Points\n"
        "1 12344 44 44256 44 44413 fours 12\n2 23456 large run 40",
        *[
            f"{title}\n{CLEAN}"
            for title in (
                *("Rules night at home", "Target 2 wins tonight", "Five Dice 2026", "Game one"),
                *("2 games at our house", "Last chance saloon", "Player: Ana"),
                *("Take 2", "Room 215", "Tournament format 2", "Players: 1", "# 3 of a kind"),
            )
        ],
        *[
            CLEAN + footer
            for footer in (
                *("Bonus: 0", "Score: 52", "Grand total: 52", "Total,,,,52.0", "**Total: 52**"),
                "Upper section: 12\nUpper bonus: 0\nLower total: 40\nYahtzee bonus: 0\nSum 52",
                *("Upper 12, bonus 0, total 52 (lost)", "Subtotal: 12", "Bonus: no", "Round 3"),
            )
        ],
    ],
)
def test_typed_forms_read_alike(text):
    assert read(text) == CLEAN
    assert record_of(text).target is None


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("| Twos | 6 \u2681\u2681\u2683\u2681\u2685 |", "22426 twos\n"),
        ("22245 two", "22245 twos\n"),
        ("2 2 2 4 5 3K", "22245 three of a kind\n"),
        ("12346 yahtzee X", "12346 five of a kind\n"),
        ("12344 reroll all, 23456 chance", "12344 keep none, 23456 chance\n"),
        ("12344 keep all\n12344 fours", "12344 keep 12344, 12344 fours\n"),
        ("12344 keep 1 2 3 4 4 fours", "12344 keep 12344, 12344 fours\n"),
        ("45541 keep 4s and 5s\n44555 fh", "45541 keep 4455, 44555 full house\n"),
    ],
)
def test_other_ways_to_write_a_round(text, clean):
    assert read(text) == clean


@pytest.mark.parametrize(
    ("footer", "message"),
    [
        ("Bonus: 35", "the upper boxes add up to 12, so the bonus is 0, not 35"),
        ("Score: 40", "the rounds add up to 52, not 40"),
        ("Grand total: 77", "the rounds add up to 52, not 77"),
        ("Upper total 13", "the upper boxes add up to 12, not 13"),
        ("Lower section: 52", "the lower boxes add up to 40, not 52"),
        ("Yahtzee bonus 100", "the extra bonuses come to 0, not 100"),
    ],
)
def test_footers_are_checked(footer, message):
    with pytest.raises(five_dice.InputError, match="line 3: " + message):
        read(CLEAN + footer)


@pytest.mark.parametrize(
    "name",
    [
        *("21-points", "Hold em", "Keep it", "total", "Bonus", "round 2", "target 20", "format 1"),
        *("roll", "x", "for", "12345 run", "pair 2", "a1b2c3d4e5f6g7h8", "Stra\u00dfe", "players"),
    ],
)
def test_a_house_box_of_any_name_reads_back(name):
    rules = RULE_SETS.from_text(f'{TINY}"{name}" = {{ pattern = "anything", pay = "all dice" }}')
    number = len(rules.boxes) - 1
    for seed in range(8):
        game = random_game(seed, rules)
        rounds = write_record.rounds(game.log, None)
        record = record_of(write_record.header(None, rules.id, house_text(rules)) + rounds)
        assert record.turn.sheet.scores == game.sheet.scores
    assert read_move(rules, name).box == rules.boxes[number].id
    assert read_sheet(rules, str(game.sheet)) == game.sheet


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
        ("12344 keep 4, 41111 keep 4, 42222 keep 4, 43333 fours", "line 1: no roll is left"),
        ("12344 fours\n\n12344 fours", "line 3: Fours is already filled"),
        ("12344 fuors", "line 1: .*nearest is Fours"),
        ("1234 fours\n23456 large run", "line 1: a roll is five dice"),
        ("12347 fours", "line 1: '7' is not a face"),
        ("12344 44256 fours", "line 1: two rolls in a row"),
        ("12344\n23456 large run", "line 1: the round has no box"),
        ("12344 fours 9", "line 1: 1 2 3 4 4 pays 8"),
        ("My game 12344\n23456 large run", "line 1: "),
        ("format 3\n" + CLEAN, "line 1: .*upgrade"),
        ("1) 2344 chance", "line 1: a roll is five dice, not 4"),
        ("1. 2 3 4 5 chance", "line 1: a roll is five dice, not 4"),
        ("1) 12344 fours\n3) 12344 ones", "line 2: this is round 2"),
        ("12344 keep 5s, 55256 fives", "line 1: cannot keep 5 from"),
        ("12344 keep 2 4s, 44256 fours", "line 1: 's' has no place here"),
        ("12344 not fours", "line 1: 'not' has no place here"),
        ("12344 fours lucky", "line 1: 'lucky' has no place here"),
        ("12344 reroll 44, 44413 fours", "line 1: give the dice that you hold"),
        ("1 2 3 4 4 rerolled 1 2 3, 4 4 4 1 3 fours", "line 1: give the dice that you hold"),
        ("rolled 444 fours\n23456 large run", "line 1: a roll is five dice, not 3 as in '444';"),
        ("5x6 yahtzee\n23456 large run", "line 1: (?!.*rules:)"),
        ("44413 fours 12.5", "line 1: give a whole number"),
        ("44413 fours\nTotal: 12,5", "line 2: the rounds add up to 12, not 5"),
        ("44413 fours\nScore: -12", "line 2: .*take the sign or fraction off"),
        ("Roll,Keep,Roll,Box,Points\n12344,44,44413,Fours,-12", "line 2: .*take the sign"),
        ("44413 fours (should have been chance)", "line 1: 'should' .*start a note with #"),
        ("44413 fours 12, hoped for 44444", "line 1: 'hoped' .*start a note with #"),
        ("11123 ones (lucky)", "line 1: 'lucky' .*start a note with #"),
        ("1. full house\n2. 23456 large run", "line 1: the round has no dice"),
        ("44413 fours\n2) chance", "line 2: the round has no dice"),
        ("50 yahtzee", "line 1: it holds scores, but no dice"),
        ("ones=3, twos=6", "line 1: it holds scores, but no dice"),
        ("12344 keep 44 fours", "line 1: .*all five dice"),
        ("12344 keep 44\n23456 large run", "line 2: 4 4 was kept"),
        ("1. 12344 keep 44\n2. 44413 fours", "line 1: the round has no box"),
        ("12344 keep 44\nfours", "line 2: .*all five dice"),
        ("44413 score 13 in fours", "line 1: 4 4 4 1 3 pays 12 in Fours, not 13"),
        ("Twos 8 22426", "line 1: 2 2 4 2 6 pays 6"),
        ("Twos 6 2 2 4 2 6", "line 1: a roll is five dice, not 6"),
        ("44413 fours 12 13", "line 1: the rounds add up to 12, not 13"),
        ("44413 fours\nLarge run 40", "line 2: it holds scores, but no dice"),
        ("44413 fours\nBen\n23456 large run", "line 2: "),
        *[
            (f"12344 keep {rest} fours", "line 1: .*all five dice")
            for rest in ("44, 123", "4 4123", "4 4, 1 2 3", "4,4 1,2,3", "4 4 roll 1 2 3", "44 256")
        ],
        ("Target: high\n" + CLEAN, "line 1: the target is a plain number"),
        ("Target: 1,000\n" + CLEAN, "line 1: the target is a plain number"),
        ("1,1,2,3,4,4,fours", "line 1: a roll is five dice, not 6"),
        *[
            (first + "\n23456 large run", "line 1: ")
            for first in (
                *("1 2 3 4 7 chanse", "1234 forus", "Rolled 1234 fours", "fours 4441"),
                *("rolled 444 fours", "5x6 yahtzee", "Large run 40", "Yahtzee 50", "222 two"),
                *("Ana got 444 fours", "3x4 fours", "12 in fours", "Ones,3,4", "I kept 44"),
                *("Round 1: fours 12", "first roll 444", "666 yahtzee", "| Chance | 22 |"),
            )
        ],
        ("four four four one three fours\n23456 large run", "line 1: .*in digits"),
        ("title only", "no round found"),
        ("words\n" * 600, "line 501: a game has 500 lines"),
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
    record = record_of(header + "\n" + CLEAN)
    assert (record.target, record.rules.id) == (250, "yatzy")


def test_what_is_not_a_header_or_a_date():
    assert record_of("Level 2\n" + CLEAN).target is None
    assert read("12-3-44 fours") == read("1.2.3.4.4 fours") == "12344 fours\n"
    first, _ = split_entries("1. 1 2 3 4 4 fours\nformat 1\n" + CLEAN)
    assert len(first.lines) == 1


@pytest.mark.parametrize("total", ["Total", "Total score", "Final score", "Final total"])
def test_a_total_is_checked_when_another_game_follows(total):
    with pytest.raises(five_dice.InputError, match="line 3: the rounds add up to 52, not 53"):
        read(f"{CLEAN}{total}: 53 points\nformat 1\n{CLEAN}")


WORDS = ["12344", "44", "4", "keep", "none", "all", "fours", "\n", ",", "total", "round", "1"]
WORDS += ["target", "rules", "rule:", "format", "points", "²", "é", "#", "played", "0"]
WORDS += ["Ana:", "players:", "Box,Roll\n", "|", "s", "of", "roll", ":", '"', "x", "."]


@settings(max_examples=500, derandomize=True)
@given(st.lists(st.sampled_from(WORDS), max_size=12))
def test_any_text_is_read_or_refused(words):
    try:
        record = record_of(" ".join(words))
    except five_dice.InputError:
        return
    for turn in record.match.turns if record.match else [record.turn]:
        clean = write_record.rounds(turn.log, turn.position)
        assert not clean or read(clean) == clean
