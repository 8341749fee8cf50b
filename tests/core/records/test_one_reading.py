"""A text is read if it has one sensible reading, and is otherwise refused."""

import pytest

import five_dice
from five_dice.core.records.lines import LineError
from five_dice.core.records.record import read_record
from five_dice.core.records.split_games import split_entries
from five_dice.library.rule_sets import RULE_SETS
from tests.core.records.reading import record_of
from tests.games import TINY

RUN = "23456 large run\n"
TWO = "12344 keep 44, 44413 fours\n" + RUN
SIXES = "66666 yahtzee\n66666 sixes\n"
LONE = "".join(f"12356 {box}\n" for box in ("ones", "twos", "threes", "fives"))


@pytest.mark.parametrize(
    ("text", "total"),
    [
        *[
            (f"{comment}\n{RUN}{comment}", 40)
            for comment in (
                *("# 66666 chance", "#66666 chance", "#1 2 3 4 5 chance", "  // 66666 chance"),
                *("~~66666 chance~~", "<!-- 66666 chance -->", "/*\n66666 chance\n*/"),
                *("// rules: yatzy", "# players: Ana, Ben", "# rule: throws = 1", "// format 9"),
                *("# should have played 44413 fours", '"# 66666 chance",,', "#rule: throws = 1"),
            )
        ],
        ("23456 large run // not 44413 fours", 40),
        ("12344 // keep 44 // 44413 // fours", 12),
        ("#1 44413 fours\n#2 2 3 4 5 6 large run #3 in a row", 52),
        ("Roll 1: [2, 2, 2, 4, 6]\nkeep [2, 2, 2]\nRoll 2: [2, 2, 2, 2, 5]\ntwos", 8),
        ("Roll #1 (2,2,2,4,6) hold (2,2,2) roll #2 (2,2,2,2,5) twos", 8),
        ("12344 keep 44, 44 413 fours\n22 333 full house", 37),
        ("12344 keep all, fours\n" + RUN, 48),
        ('Roll 1,Box,Note\n23456,Large run,"next time\n44413 fours"\n55513,Fives,', 55),
        ('Note;Dice;Box\n"a ""b"";\n\nformat 2";23456;Large run\n5" dice;55513;Fives', 55),
        ("rules: kniffel\n22245 3er-Pasch\n12344 keep 44 44413 4er\n12344 Kl. Str.", 57),
        ("format 2\n" + LONE, 11),
        ("Tour 1: 44413 fours\nTour 2: " + RUN, 52),
        ("Dice,Rolls left,Tries,Box\n44413,2,1,fours", 12),
        *[
            (f"12344 {keep} 44, 44413 fours 12 {points}\n12345 yahtzee {scratched}", 12)
            for keep, points, scratched in (
                ("behalte", "Punkte", "gestrichen"),
                ("guardo", "puntos", "tachado"),
                ("beh\u00e5ller", "po\u00e4ng", "struken"),
            )
        ],
        ("Goal: have fun\nUsual rules\nMove 1: 44413 fours on the first roll", 12),
        ("12344 keep 44, 44413 fours on the second roll\n\uff03 55555 fives", 12),
        ("1-2-3-4-4 hold 1-4 1-4-4-4-2 fours\n12345 scratch yahtzee", 12),
        ("Played 3 games\nLarge run, 40 points, 23456", 40),
        ("ID,Dice,Box\na,44413,fours\nb,23456,large run\nc,,chance", 52),
        ("Score: 52\n" + TWO + "Good game!", 52),
        *[
            (f"{title}\n{SIXES}", 180)
            for title in ("Yahtzee game", "Game: Yahtzee", "Sunday Yahtzee with Ana", "Yahtzee 2")
        ],
        ("Variant,Dice,Box\nYahtzee,66666,Yahtzee\nYahtzee,66666,Sixes", 180),
        ("Yacht club night\nrules: five-dice\n" + SIXES, 80),
        ("rules: yatzy\nrules: Yatzy\n" + RUN, 20),
        ("format 1\nrules: kniffel\n" + SIXES, 80),
        ("rules: kniffel\n" + SIXES, 130),
        *[
            (f"{name} {tail}\n{TWO}", 52)
            for name in ("Second chance", "Full house", "Dice, game", "Hold on")
            for tail in ("12/25", "25.12.", "3/11/25", "1 of 3", "11:45", "2026")
        ],
    ],
)
def test_one_reading(text, total):
    assert record_of(text).turn.sheet.total == total


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        *[
            (f"{title}\n{TWO}", 1, "# for Five Dice, or write 'rules:' and one of")
            for title in (
                *("Yacht club night", "Maxi Yatzy", "Yatzee", "rules yatsy", "Variant: x"),
                *("House rules", "Game: Generala", "Joker: forced"),
            )
        ],
        ("Kniffelabend\n" + TWO, 1, "in doubt"),
        ("Yatzy\nKniffel\n" + TWO, 2, "in doubt"),
        (TWO + "We played Yatzy", 3, "in doubt"),
        ("Score: 52\nYacht club\n" + TWO, 2, "in doubt"),
        ("Ana vs Ben\n" + TWO, 1, "do not name these players"),
        *[(f"{title} 250\n{TWO}", 1, "'target: 250'") for title in ("Playing to", "First to")],
        *[
            (f"{label}1: 44413 fours\n{label}2: {RUN}", 1, "write 'Round 1:'")
            for label in ("Go ", "T", "Frame ")
        ],
        ("ID,Dice,Box\nAna,44413,fours\nBen,23456,large run", 2, "head it Player"),
        *[
            (f"Set,Dice,Box\n{name},44413,fours", 2, "in doubt")
            for name in ("classic", "yatzy-forced")
        ],
        ("Dice,Rolls left,Box\n44413,0,fours", 2, "every roll"),
        ("Dice,Tries,Box\n44413,3,fours", 2, "every roll"),
        ("Date: 2026-03-01\nDatum: 2.3.2026\n" + TWO, 2, "give only one"),
        ("66123 keep 66, 6635 keep 666, 66661 sixes", 1, "'6635' is not five dice"),
        ("rulez: yatzy\n" + TWO, 1, "write 'rules:'"),
        *[(f"{h}\n{TWO}", 1, "write 'target:'") for h in ("traget: 250", "Taget 250", "Goal = 9")],
        ("Aiming for 250\n" + TWO, 1, "write 'target:'"),
        ("rules: yatzy\nrules: classic\n" + TWO, 2, "give only one"),
        ("target: 200\ntarget: 250\n" + TWO, 2, "give only one"),
        ("target: 200\nlevel: hard\n" + TWO, 2, "not as both"),
        *[
            (f"target: {target}\n{TWO}", 1, "number")
            for target in ("-250", "250.7", "250,5", "~250", "250\u00bd", "200-250", "200 or 250")
        ],
        *[
            (f"44413 fours {points}", 1, "whole number")
            for points in ("-12", "\u221212", "12\u00bd", "(~12)", "12%", "12.5")
        ],
        ("Dice,Box,Points\n44413,Fours,-12", 2, "whole number"),
        (TWO + "Total: -52", 3, "whole number"),
        (TWO + "Totl: 53", 3, "Totl"),
        ("Score: 231\n" + TWO, 1, "add up to 52"),
        ("target: 200\nAna: 44413 fours\nBen: " + RUN, 1, "take out the target"),
        *[
            (f"{first}\n{RUN}", 1, "")
            for first in (
                *("fours 444", "444 12 fours", "Full house", "Large runn 40", "Ana: fours"),
                *("three fours and two ones", "Ana rolled 444 something", "1 2344 chance"),
                *("-- 44413 fours", "(44413 fours)", "12-3-4 fours"),
                "11256 keep 1 1 1 1 3 4 2 pair\nrules: yatzy",
            )
        ],
        *[
            (f"12344 keep {rest} chance", 1, "all five dice")
            for rest in ("4 4, 4 4 2 5", "4 4 1 2 3", "4 4, 4425", "44123")
        ],
        ("12344 keep 44 reroll 13, 44413 fours", 1, "five dice"),
        ("12344 keep all fours\n44413 chance", 1, "which dice were held"),
        ("12344 keep 1-4, 12345 large run", 1, "which dice were held"),
        ("12344 keep the last 4, 23445 small run", 1, "which dice were held"),
        ("44413 scratch fours", 1, "pays 12 in Fours, not 0"),
        ("Note: 44413 fours", 1, "start a note with #"),
        ("Round one: " + RUN + "Round two: 44413 fours", 1, "in digits"),
        ("23456 large run (should have been chance)", 1, "'should' has no place"),
        ("23456 large run /*\n44413 fours\n*/", 1, "start it with #"),
        *[(RUN + aside, 2, "with #") for aside in (";44413 fours", "[44413 fours]")],
        *[
            (f"{names}\n{TWO}", 1, "write each like")
            for names in ("players: Ana, Ben", "Names: Ana and Ben", "2 players")
        ],
        ("Anna: 44413 fours\nBen: 44413 fours\nAna: " + RUN, 3, "'players: "),
        ("Ana: 44413 fours\nBen: 44413 fours\nAna: " + RUN + "Bem: " + RUN, 4, "'players: "),
        ("Kid,Dice,Box\nAna,44413,fours\nBen,23456,large run", 2, "head it Player"),
        *[
            (text, text.count("\n") + 1, "every roll")
            for text in (
                *("Roll 3: 44413 fours", "third roll 44413 fours", "Final dice: 44413 fours"),
                *("44413 fours on the third roll", "44413 (last roll) fours", "Wurf 3: 44413 4s"),
                *("Roll 1: 12344 keep 44, roll 3: 44413 fours", "Roll 2:\n44413 fours"),
                *("Roll 1,Roll 2,Roll 3,Box\n,,44413,Fours", "Roll,Dice,Box\n3,44413,Fours"),
            )
        ],
        (LONE, 1, "start with the line 'format 2'"),
        ("Roll 1,Keep 1,Roll 2,Box\n14443,,44412,fours", 2, "which dice were held"),
        ("Roll 1,Keep 1,Roll 2,Box\n14443,NA,44412,fours", 2, "which dice were held"),
        ("Roll 1,Keep 1,Roll 2,Box\n12344,?,44556,fours", 2, "fill it in"),
        ("Dice,Box\n?,fours\n23456,large run", 2, "fill it in"),
        ("Dice,Box\n44413,fours\n#REF!,chance", 3, "fill it in"),
        ("Round,D1,D2,D3,D4,D5,Box\n1,2,3,4,5,,chance", 2, "five dice"),
        ('Dice,Box,Note\n44413,fours,"open\n23456,large run,', 2, 'close it with "'),
        (
            "".join(f"{n}s: {n}{n}{n}12\n" for n in range(1, 7)),
            6,
            "number them in the order of play",
        ),
        ("rules: kniffel\n22245 7er-Pasch", 2, "no box '7er-Pasch'"),
        *[
            (f"played: {when}\n{TWO}", 1, "like 2026-03-25")
            for when in ("03/01/2026", "2026-02-30", "2026-03-01 18:30 CST", "Sunday", "1.3.26")
        ],
        ("played: 2026-03-01 10:30-11:00\n" + TWO, 1, "like 2026-03-25"),
        ("Date: 3/11/25\n" + TWO, 1, "'3/11/25' is no sure date"),
        ("Date,Dice,Box\n46082,44413,fours", 2, "'46082' is no sure date"),
        pytest.param(("a b " * 245 + "\n") * 490, 31, "30,000 characters", id="junk"),
    ],
)
def test_anything_else_is_refused_with_the_line_and_the_fix(text, line, fix):
    with pytest.raises(LineError) as refused:
        record_of(text)
    assert (refused.value.line, refused.value.scores_only) == (line, False)
    assert fix in refused.value.cause


@pytest.mark.parametrize("text", ["Ones 3\nTwos 6", "Box,Points\nOnes,3", "ones=3, twos=6"])
def test_scores_alone_are_known_as_such(text):
    with pytest.raises(LineError) as refused:
        record_of(text)
    assert refused.value.scores_only


@pytest.mark.parametrize(
    ("line", "played"),
    [
        ("played: 2026-03-01", "2026-03-01"),
        ("Date: Sunday, 1st March 2026", "2026-03-01"),
        ("played: 1.3.2026 6:30 pm", "2026-03-01 18:30:00"),
        ("played: 2026-03-01 18:30:05 CET", "2026-03-01 17:30:05 UTC"),
        ("played: 2026-03-01T00:30:00+02:00", "2026-02-28 22:30:00 UTC"),
        ("played: 12/31/2026 23:00 UTC-5", "2027-01-01 04:00:00 UTC"),
        ("Datum: 1.3.2026", "2026-03-01"),
        ("Game night, March 1, 2026", "2026-03-01"),
        ("Date night", ""),
        ("27.12.2026: Kniffel bei Oma\nrules: classic", "2026-12-27"),
        ("Sonntag, 27. Dezember 2026, Spiel 2", "2026-12-27"),
        ("Fecha: 27 de diciembre de 2026", "2026-12-27"),
        ("Game 2 March 1, 2026", "2026-03-01"),
        ("Club of 1.1.2020\nDate: 2026-03-01", "2026-03-01"),
    ],
)
def test_when_it_was_played(line, played):
    assert record_of(f"{line}\n{TWO}").played == played


@pytest.mark.parametrize(
    "text",
    [
        "Person,Roll 1,Box\nAna,22666,Full house\nBen,44413,Fours",
        "Played by,Dice,Box\nAna,22666,Full house\nBen,44413,Fours",
        "Player ID,Dice,Box\nAna,22666,Full house\nBen,44413,Fours",
        "Ana, round 1: 22666 full house\nBen, round 1: 44413 fours",
        '"Ana: 22666, full house"\n"Ben: 44413, fours"',
    ],
)
def test_two_people_make_a_match(text):
    match = record_of(text).match
    assert (match.names, [turn.sheet.total for turn in match.turns]) == (("Ana", "Ben"), [25, 12])


def test_rules_that_are_asked_for_overrule_a_title_and_follow_the_format():
    def total(text, rules):
        record = read_record(split_entries(text)[0], RULE_SETS, five_dice.load_rules(rules))
        return record.turn.sheet.total

    assert total("Yahtzee game\n" + SIXES, "five-dice") == 80
    assert total(SIXES, "kniffel") == 130
    assert total("format 1\n" + SIXES, "kniffel") == 80
    assert total("format 1\nrules: kniffel\n" + SIXES, "kniffel") == 80


def test_a_title_beside_the_rules_in_force():
    assert record_of("Yatzy\n11123 ones", "yatzy-forced").rules.id == "yatzy-forced"
    assert record_of("Kniffel\n11123 ones", "yatzy-forced").rules.id == "kniffel"
    with pytest.raises(LineError, match="in doubt"):
        record_of("Yatzy\n44413 fours", RULE_SETS.from_text(TINY))


def test_a_title_between_games_belongs_to_the_second():
    entries = split_entries(TWO + "Total: 52\n\nYahtzee game\nformat 2\n" + SIXES)
    assert [read_record(entry, RULE_SETS).turn.sheet.total for entry in entries] == [52, 180]
