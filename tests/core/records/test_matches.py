import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import five_dice
from five_dice.core.game.match import Match
from five_dice.core.records import write_record
from five_dice.core.rulebook.rule_sets import house_text
from tests.core.records.reading import record_of
from tests.games import seeded_die, small_rules

ODD_NAMES = ["Roll", "12344", "1", "A, b", 'Jo "Ace"', "#1", "x: y", "Target", "Players", "rule"]
ODD_NAMES += ["format 1", "Fours", "keep", "Ana and Ben", "\U0001f3b2", "Total", "ana", "Ana", "R"]
ROUNDS = "Ana: 12344 keep 44, 44413 fours\nBen: 23456 large run\nAna: 55512 fives\n"


def played(rules, names, seed, moves):
    pick, die = random.Random(seed), seeded_die(seed)
    match = Match.start(rules, tuple(names))
    for _ in range(moves):
        if match.over:
            break
        turn = match.turn
        if turn.position:
            match = match.after(turn.play(pick.choice(turn.position.moves())))
        else:
            kept = turn.kept or ()
            match = match.after(turn.throw(kept + tuple(die() for _ in range(5 - len(kept)))))
    return match


def totals(text):
    record = record_of(text)
    return {n: t.sheet.total for n, t in zip(record.match.names, record.match.turns, strict=True)}


@settings(max_examples=120, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(ODD_NAMES) | st.text(min_size=1, max_size=30).filter(str.isprintable),
        min_size=1,
        max_size=6,
    ),
    st.integers(0, 20),
    st.integers(1, 200),
)
def test_a_written_match_reads_back_whatever_the_names(names, seed, moves):
    rules = small_rules(seed) if seed % 2 else five_dice.load_rules("yahtzee")
    text = write_record.match(played(rules, names, seed, moves), house_text(rules))
    record = record_of(text)
    assert record.match.names == tuple(names)
    assert write_record.match(record.match, house_text(record.rules)) == text


@pytest.mark.parametrize(
    "text",
    [
        ROUNDS,
        "Sunday: a rematch\n" + ROUNDS.replace("\nAna", "\nANA "),
        "Round 1\n" + ROUNDS.replace("\nAna", "\nRound 2\nAna"),
        "1. Ana: 44413 fours\n1. Ben: 23456 large run\nRound 2: Ana: 55512 fives",
        "- **Ana:** 44413 fours\n- **Ben**: 23456 large run\n- **Ana:** Fives 15: 55512",
        "Ana: 12344 keep 44\n44413 fours\nBen: 23456\nBen: large run\nAna: 55512 fives",
        "Players: Ana and Ben\n" + ROUNDS.replace(":", ""),
        ROUNDS + "Ana: total 27\nBen: 40\nTotal: Ana 27, Ben 40",
        "Round,Player,Dice,Box\n1,Ana,44413,fours\n2,Ana,55512,fives\n1,Ben,23456,large run",
    ],
)
def test_typed_matches(text):
    assert totals(text) == {"Ana": 27, "Ben": 40}


@pytest.mark.parametrize("prefix", ["Roll:", "Throw:", "Then:", "First roll:", "I rolled:"])
def test_a_label_is_no_name(prefix):
    record = record_of(f"{prefix} 44413 fours\n{prefix} 23456 large run")
    assert (record.match, record.turn.sheet.total) == (None, 52)


def test_names_that_look_like_other_words():
    rounds = "Roll: 44413 fours\nTake: 23456 large run"
    assert record_of(rounds).turn.sheet.total == 52
    assert totals("players: Roll, Take\n" + rounds) == {"Roll": 12, "Take": 40}
    numbered = rounds.replace("Roll", "Player #1").replace("Take", "Player #2")
    assert totals(numbered) == {"Player #1": 12, "Player #2": 40}
    assert totals("A: 44413 fours\nI: 23456 large run") == {"A": 12, "I": 40}
    assert totals("Ana: 44413 fours") == {"Ana": 12}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROUNDS + "11123 ones", "line 4: this round has no name; start it like 'Ben: 12344'"),
        (ROUNDS + "Ana: 11123 ones", "line 4: 'Ana' plays out of turn: a round of 'Ben' is"),
        (ROUNDS + "Ben: 11123 large run", "line 4: Large run is already filled"),
        (ROUNDS + "Ben: 1112 ones", "line 4: a roll is five dice"),
        (ROUNDS + "Total: Ana 28, Ben 40", "line 4: the rounds of 'Ana' add up to 27, not 28"),
        (ROUNDS + "Ben: total 41", "line 4: the rounds add up to 40, not 41"),
        ("Ana: 12344 keep 44\nBen: 44413 fours", "line 1: the round has no box"),
        ("players: Ana, Bo\n" + ROUNDS, "line 3: 'Ben' is not playing"),
        ("players: Ben, Ana\nAna: 44413 fours", "line 2: .*a round of 'Ben' is missing"),
        (
            "".join(f"P{n}: 44413 fours\n" for n in range(13)),
            "line 13: a match has 12 players at most",
        ),
        ("Ana: 444 fours\nBen: 44413 fours", "line 1: "),
    ],
)
def test_impossible_matches_name_the_line_and_cause(text, message):
    with pytest.raises(five_dice.InputError, match=message):
        record_of(text)


def test_numbered_turns_with_names_that_come_round_are_no_solo_game():
    rows = "1,Ana,23456,Large run\n2,Ben,44413,Fours\n3,Ana,55513,Fives\n"
    with pytest.raises(five_dice.InputError, match="head it Player or Notes"):
        five_dice.review("Turn,Kid,Dice,Box\n" + rows)
