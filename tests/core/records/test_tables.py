import csv
import io
import random

import pytest

import five_dice
from five_dice.core.game.dice import spell
from five_dice.core.records import write_record
from five_dice.core.records.record import read_record
from five_dice.core.records.split_games import split_entries
from five_dice.library.rule_sets import RULE_SETS
from tests.core.records.reading import read
from tests.games import random_game

CLEAN = "12344 keep 44, 44256 keep 44, 44413 fours\n23456 large run\n"
HEADINGS = "Round,Roll 1,Keep 1,Roll 2,Keep 2,Roll 3,Box,Points"
TABLE = f"{HEADINGS}\n1,12344,44,44256,44,44413,Fours,12\n2,23456,,,,,Large run,40\n"


def rows_of(game, between):
    rows, cells, total = [], [], 0
    for position, move in game.log:
        cells.append(spell(position.dice, between))
        if move.keep is not None:
            cells.append(spell(move.keep, between) or "-")
            continue
        label = position.sheet.rules.boxes[position.sheet.rules.number_of[move.box]].label
        total = position.take(move.box).total
        points = position.pays()[move.box]
        rows.append([len(rows) + 1, *(cells + [""] * 4)[:5], label, points, total, "no. #1, 12345"])
        cells = []
    return rows


@pytest.mark.parametrize("seed", range(40))
def test_a_game_in_a_spreadsheet_with_rows_and_columns_in_any_order(seed):
    pick = random.Random(seed)
    rules = pick.choice(["five-dice", "yatzy", "kniffel", "yahtzee"])
    game = random_game(seed, rules)
    rows = rows_of(game, pick.choice(["", " ", ",", "-"]))
    pick.shuffle(rows)
    order = pick.sample(range(10), 10)
    out = io.StringIO()
    writer = csv.writer(out, delimiter=pick.choice(",;\t|"), quoting=pick.choice([0, 1]))
    for row in [[*HEADINGS.split(","), "Running total", "Notes"], *rows]:
        writer.writerow([row[at] for at in order])
    text = f"Sunday\n{out.getvalue()}Total,{game.total}\n"
    assert read(text, rules) == write_record.rounds(game.log, None)


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "sep=;\n" + TABLE.replace(",", ";") + ";;;;;;;\n3;;;;;;;0\nTotal;;;;;;;52\n",
        TABLE.replace("Round", "#").replace(",12\n", ",12.0\n").replace(",44,", ",44.0,"),
        TABLE.replace("Keep 1", "Kepp 1").replace("Points", "Ponits").replace("Box", "Catgory"),
        TABLE.replace("Box", "Where"),
        TABLE.replace("2,23456,,,,,", "2,23456,,,,65432,"),
        TABLE.replace("\n2,", f"\n{HEADINGS}\n2,"),
        TABLE.replace(HEADINGS, "Turn,1st throw,Held,2nd throw,Held,Final dice,Category,Score"),
        TABLE.replace(HEADINGS, "Runde,Wurf 1,Behalten,Wurf 2,Behalten,Wurf 3,Feld,Punkte"),
        TABLE.replace(HEADINGS, "round_no,roll_1,keep_1,roll_2,keep_2,roll_3,box_name,box_score"),
        TABLE.replace(HEADINGS, "Rd,R1,K1,R2,K2,R3,Scored in,Pts"),
        "| Box | Roll 1 | Keep | Roll 2 | Keep | Roll 3 |\n|---|:-:|---|---|---|---|\n"
        "| **Fours** | `12344` | 4s | 44256 | keep 44 | 44413 |\n| Large run | 23456 | | | | |",
        "Round,Roll,Dice,Keep,Box\n1,1,12344,44,\n1,2,44256,44,\n1,3,44413,,fours\n"
        "2,1,23456,,large run",
        "Round,Roll,D1,D2,D3,D4,D5,Held,Box\n1,1,1,2,3,4,4,44,\n1,2,4,4,2,5,6,4 4,\n"
        "1,3,4,4,4,1,3,all,fours\n2,1,2,3,4,5,6,,large run",
        "Date,Player,Throws,Box\n3.11.2025,Ana,12344 keep 44 44256 keep 44 44413,fours\n"
        "4.11.2025,Ana,23456,large run",
        "Box,Points\n12344 keep 44 44256 keep 44 44413 fours,12\n23456,large run,40",
    ],
)
def test_tables_read_like_plain_rounds(text):
    assert read(text) == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        "Round,D1,D2,D3,D4,D5,Box\n1,2,3,4,5,6,large run",
        "Round,1,2,3,4,5,Box\n1,2,3,4,5,6,large run",
        "Die 1;Die 2;Die 3;Die 4;Die 5;Score;Box;Round\n2;3;4;5;6;40;large run;1",
        "Round  Dice 1  Dice 2  Dice 3  Dice 4  Dice 5  Box\n1  2  3  4  5  6  large run",
    ],
)
def test_a_column_for_each_die(text):
    assert read(text) == "23456 large run\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TABLE.replace(",12\n", ",16\n"), "line 2: .*pays 12 in Fours, not 16"),
        (TABLE.replace("44256", "256"), "line 2: a roll is five dice, not 3"),
        (TABLE.replace("Fours", "Fuors"), "line 2: .*nearest is Fours"),
        (TABLE.replace("\n2,", "\n3,"), "line 3: this is round 2, not round 3"),
        (TABLE.replace("Fours,12", ","), "line 2: the round has no box"),
        (TABLE.replace("23456", ""), "line 3: it holds scores, but no dice"),
        ("Dice,Box,Total\n44413,fours,12\n23456,large run,53", "line 3: .*add up to 52, not 53"),
        ("Roll 1,Roll 2,Box\n12344,44413,fours", "line 2: two rolls in a row"),
        ("Dice,Then,Box\n12344,44413,fours", "line 2: .*'Then' holds; head it Roll, Hold or Notes"),
        ("match,who,box,points,sum\n1,ana,ones,12,231\n2,bo,ones,3,9", "line 2: .*but no dice"),
        ("Name,Ones,Twos,Threes,Fours,Fives,Sixes\nAna,3,6,3,4,5,6", "line 1: .*but no dice"),
        ("Category;Ana;Ben\nOnes;3;4", "line 2: it holds scores, but no dice"),
    ],
)
def test_faulty_tables_name_the_line_and_cause(text, message):
    with pytest.raises(five_dice.InputError, match=message):
        read(text)


def test_a_column_tells_games_apart():
    text = (
        "rules: yatzy\nGame,Target,Dice,Box\n1,200,11345,pair\n1,200,44413,fours\n2,hard,11345,ones"
    )
    records = [read_record(entry, RULE_SETS) for entry in split_entries(text)]
    assert [(r.rules.id, r.level or r.target, r.turn.sheet.total) for r in records] == [
        ("yatzy", 200, 14),
        ("yatzy", "hard", 2),
    ]
