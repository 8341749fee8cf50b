"""Reasons are results too: ten thousand of them are held against the position."""

import itertools
import re

import pytest

import five_dice
from five_dice.core.coach.ranking import rank
from five_dice.core.coach.work import finish
from five_dice.core.game.position import Move
from five_dice.core.review.habits import habit_of
from five_dice.core.review.verdict import Verdict, best_reason
from five_dice.core.review.wording import MOST_WORDS
from five_dice.core.text.notation import read_move
from five_dice.core.text.position_text import read_position
from five_dice.library.asking import as_position
from five_dice.library.rule_sets import RULE_SETS
from tests.core.review.careless import careless_game, mistakes, tables_of
from tests.games import small_rules

STEPPED = """
[bonus]
steps = { 30 = 15, 40 = 30, 48 = 50 }
[boxes]
fours = { pattern = "face 4", pay = "matching dice" }
fives = { pattern = "face 5", pay = "matching dice" }
sixes = { pattern = "face 6", pay = "matching dice" }
run = { pattern = "run 4", pay = 20 }
any = { pattern = "anything", pay = "all dice" }
"""
COUNTS = ["no", "one", "two", "three", "four", "five"]
FIGURE = r"(?:under |over )?([\d.]*\d)"
LONGEST_SENTENCE = 32  # words, each die among them
# Rules, whether there is a target, and how many mistakes.
SAMPLES = [
    ("five-dice", False, 1600),
    ("five-dice", True, 2000),
    ("yahtzee", False, 900),
    ("yatzy", False, 900),
    ("yacht-1938", False, 300),
    ("yatzy-forced", False, 300),
    ("yatzy-forced", True, 400),
    ("stepped", False, 300),
    ("stepped", True, 300),
    *[(seed, aimed, 250) for seed in range(6) for aimed in (False, True)],
]


def rules_called(name):
    if isinstance(name, int):
        return small_rules(name)
    return RULE_SETS.from_text(STEPPED) if name == "stepped" else five_dice.load_rules(name)


def name_of(position, move):
    if move.keep is not None:
        return "keeping " + " ".join(map(str, move.keep)) if move.keep else "throwing all five"
    rules = position.sheet.rules
    label = rules.boxes[rules.number_of[move.box]].label
    return ("taking " if position.pays()[move.box] else "giving up ") + label.lower()


def check_parts(verdict):
    totals = {advice: advice.value for advice in rank(verdict.position, verdict.solved.points)}
    parts = verdict.parts()
    assert sum(parts.values()) == pytest.approx(
        totals[verdict.best] - totals[verdict.move], abs=1e-6
    )
    if verdict.target is None:
        assert sum(parts.values()) == pytest.approx(verdict.lost, abs=1e-6)
    sheet = verdict.position.sheet
    if verdict.best.box and verdict.move.box:
        pays = verdict.position.pays()
        assert parts["now"] == pays[verdict.best.box] - pays[verdict.move.box]
    if sheet.upper_total >= sheet.rules.threshold:
        assert parts["bonus"] == pytest.approx(0, abs=1e-3)
    if sheet.rounds_left == 1:
        assert parts["later"] == 0


def check_lead_in_points(verdict, opening):
    parts = verdict.parts()
    largest = max(parts.values())
    assert opening.lower().startswith(name_of(verdict.position, verdict.best))
    if pair := re.search(
        rf"scores (?:a sure )?{FIGURE}(?: now, against|, against an average of) {FIGURE}", opening
    ):
        part, figure = "now", float(pair[1]) - float(pair[2])
    elif more := re.search(rf"{FIGURE} more points? (this round|towards the bonus|than)", opening):
        part = {"this round": "now", "towards the bonus": "bonus"}.get(more[2], "later")
        figure = float(more[1])
    else:
        assert re.search("(earns|raises|keeps) the .*bonus", opening)
        part, figure = "bonus", parts["bonus"]
    if offset := re.search(rf", but \D+{FIGURE} (less|in bonus)", opening):
        assert float(offset[1]) == pytest.approx(-min(parts.values()), abs=0.051)
    assert figure > 0
    assert parts[part] == pytest.approx(largest)
    assert figure == pytest.approx(largest, abs=0.101)


def check_lead_in_chance(verdict, opening, rest):
    position = verdict.position
    need, _, comparison = opening.rpartition(": ")
    assert comparison.lower().startswith(name_of(position, verdict.best))
    assert name_of(position, verdict.move) in comparison.lower()
    comparison = comparison.replace("a sure win", "100%").replace("cannot win", "0%")
    best, played = map(float, re.findall(FIGURE + "%", comparison))
    assert (best, played) == pytest.approx(
        (100 * verdict.best_chance, 100 * verdict.chance), abs=0.501
    )
    assert best > played or "under" in comparison or "over" in comparison
    assert need.startswith("You needed ") or (not need and position.sheet.rounds_left > 4)
    if short := re.fullmatch(r"You needed (\d+) (more in|from) (?!.*the bonus).*", need):
        assert int(short[1]) == verdict.target - position.sheet.total
    given_up = verdict.total - verdict.best_move_total
    if given_up >= 0.05:
        admitted = re.fullmatch(
            rf"It gives up {FIGURE} points? on average, but .*(safer|gamble).*", rest
        )
        assert float(admitted[1]) == pytest.approx(given_up, abs=0.051)
    else:
        assert "gives up" not in rest


def check_counts(sheet, reason):
    for word, face, verb in re.findall(r"(\w+) (\d)s? (earn|raise)s? the bonus", reason):
        if word.lower() not in COUNTS:
            continue
        count, face = COUNTS.index(word.lower()), int(face)
        (number,) = [n for n in sheet.open_numbers() if sheet.rules.boxes[n].face == face]
        assert sheet.written(number, count * face).bonus_points > sheet.bonus_points
        assert sheet.written(number, (count - 1) * face).bonus_points == sheet.bonus_points
        assert (verb == "raise") == sheet.bonus_earned


def check_free_roll(verdict, reason):
    if sure := re.search(r"is still sure to score (\d+)", reason):
        keep, sheet = verdict.best.keep, verdict.position.sheet
        number = sheet.rules.number_of[verdict.move.box]
        for thrown in itertools.combinations_with_replacement(range(1, 7), 5 - len(keep)):
            assert dict(sheet.options(keep + thrown))[number] >= int(sure[1])


@pytest.mark.parametrize(("name", "aimed", "count"), SAMPLES)
def test_the_reasons_for_a_careless_players_mistakes_are_true(name, aimed, count):
    rules = rules_called(name)
    target = round(0.9 * five_dice.solve(rules).expected_total) if aimed else None
    for verdict in mistakes(rules, target, count):
        reason = verdict.reason()
        try:
            sentences = reason.removesuffix(".").split(". ")
            assert len(sentences) <= 2
            assert max(len(sentence.split()) for sentence in sentences) <= LONGEST_SENTENCE
            check_parts(verdict)
            if verdict.threw_chance:
                check_lead_in_chance(verdict, sentences[0], "".join(sentences[1:]))
            else:
                check_lead_in_points(verdict, sentences[0])
            assert not re.search(r"(?<![\d.])0(\.0)?%|[\u2212-]\d", reason)
            for ours, theirs in re.findall(
                r"scores \D+([\d.]+)% of the time, against ([\d.]+)%", reason
            ):
                assert float(ours) > float(theirs)
            check_counts(verdict.position.sheet, reason)
            check_free_roll(verdict, reason)
        except (AssertionError, TypeError, ValueError) as failure:
            failure.add_note(f"{verdict.position}, {verdict.move} for {verdict.best}: {reason}")
            raise


def test_the_samples_hold_ten_thousand_mistakes():
    assert sum(count for _, _, count in SAMPLES) >= 10_000


UPPER = "ones=2, twos=6, threes=9, fives=15, sixes=18"
LOWER = "three of a kind=20, four of a kind=0, full house=25, small run=30, large run=40"


def judged(dice, rolls_left, sheet, move, short=None):
    rules = five_dice.load_rules()
    position, tables = as_position(rules, dice, rolls_left, sheet), tables_of(rules)
    chances = short and finish(tables.chances(position.sheet.total + short, [position.sheet], True))
    return Verdict(position, move, tables, chances)


def test_it_says_how_many_this_sheet_needs_for_the_bonus():
    sheet = f"{UPPER}, {LOWER}, five of a kind=0, chance=22"
    assert (
        judged("14555", 2, sheet, Move(keep=[5, 5, 5])).reason().endswith("Four 4s earn the bonus.")
    )


def test_throwing_the_bonus_away_is_what_it_leads_with():
    sheet = f"{UPPER.replace('ones=2', 'ones=3')}, {LOWER}, chance=22"
    assert judged("12446", 0, sheet, Move(box="fours")).reason() == (
        "Giving up Five of a kind keeps the 35-point bonus alive, and taking Fours loses it."
        " Three 4s earn the bonus, so Fours should stay open."
    )


def test_it_says_that_only_a_high_total_wins():
    sheet = f"{UPPER}, fours=8, {LOWER}, five of a kind=0"
    reason = judged("34466", 1, sheet, Move(keep=[4, 4, 6, 6]), short=28).reason()
    assert reason == (
        "You needed 28 from Chance: keeping 6 6 wins 5% of the time, and keeping 4 4 6 6"
        " cannot win. It gives up 1 point on average, but is the better gamble."
    )


def test_a_lead_is_guarded():
    sheet = f"{UPPER}, fours=8, {LOWER}, five of a kind=0"
    assert judged("33466", 1, sheet, Move(keep=[4, 6, 6]), short=22).reason() == (
        "You needed 22 from Chance: taking Chance is a sure win, against 72% for keeping 4 6 6."
        " It gives up 1 point on average, but is safer."
    )


def test_a_needless_stop_is_called_a_free_roll():
    reason = judged("12346", 1, "", Move(box="small-run")).reason()
    assert reason.endswith(
        "It is a free roll for Large run, as Small run is still sure to score 30."
    )


def judged_at(text, move, target=None, name="five-dice"):
    rules = five_dice.load_rules(name)
    position, tables = read_position(rules, text), tables_of(rules)
    chances = target and finish(tables.chances(target, [position.sheet], True))
    return Verdict(position, read_move(rules, move), tables, chances)


@pytest.mark.parametrize(
    ("position", "move", "target", "words"),
    [
        ("66332:0:-,0,-,4,-,18,-,26,25,30,40,0,-", "threes", 250, "keeping Threes open for later"),
        ("53643:1:4,-,-,-,-,-,-,-,-,-,-,-,-", "keep 345", 250, "makes sure of Small run"),
        ("33425:1:-,-,-,-,-,-,-,-,-,-,-,-,-", "twos", None, "a free roll for Large run"),
        ("42224:2:2,8,9,12,15,-,20,17,25,30,40,-,22", "keep 222", 210, "three 6s earn the bonus"),
        (
            "36324:2:-,-,-,12,-,-,-,-,25,-,-,-,-",
            "keep 234",
            None,
            "1.5 in bonus, but averages 12.7",
        ),
        ("62531:1:-,4,-,-,-,-,-,22,-,-,-,-,-", "keep 6", 170, "scores higher in Chance"),
        ("13635:2:0,0,6,-,5,-,27,-,-,-,40,0,25", "keep 3", None, "Threes is already filled"),
    ],
)
def test_it_names_the_point_of_the_move(position, move, target, words):
    assert words in judged_at(position, move, target).reason()


def test_a_box_that_earns_the_bonus_is_not_given_up():
    verdict = judged_at("31663:0:1,6,12,12,20,-,12,-,-,-,0,20,26,24,-", "sixes", name="yatzy")
    assert verdict.reason().endswith("Taking Sixes earns the bonus now, but that can wait.")
    assert habit_of(verdict) == "easier-box"


def test_few_reasons_are_long():
    lengths = [len(v.reason().split()) for v in mistakes(five_dice.load_rules(), 210, 300)]
    assert sum(length > MOST_WORDS for length in lengths) < 0.04 * len(lengths)


def test_standing_pat_is_explained():
    assert (
        "spends a roll for nothing" in judged("11235", 2, "", Move(keep=[1, 1, 2, 3, 5])).reason()
    )


@pytest.mark.parametrize("target", [None, 170, 290])
def test_the_advisor_speaks_of_the_move_that_it_puts_first(target):
    rules = five_dice.load_rules()
    tables = tables_of(rules)
    for position, _ in [step for seed in range(6) for step in careless_game(rules, seed).log]:
        chances = target and finish(tables.chances(target, [position.sheet], True))
        ranked, reason = (
            rank(position, tables.points, chances),
            best_reason(position, tables, chances),
        )
        if len(ranked) == 1:
            assert reason == "It is the only move."
        else:
            opening = reason.split(": ")[1] if reason.startswith("You need ") else reason
            assert opening.lower().startswith(name_of(position, ranked[0])), reason
        check_counts(position.sheet, reason)
