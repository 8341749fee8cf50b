"""Every figure, example and rule of thumb in the guide, against the solver."""

import html
import re
from fractions import Fraction
from itertools import product

import pytest

import five_dice
from five_dice import Move
from five_dice.core.coach.ranking import rank
from five_dice.core.coach.work import finish
from five_dice.core.game.lattice import ROLLS
from five_dice.core.game.outcomes import possible_scores
from five_dice.core.game.position import Position
from five_dice.core.game.sheet import Sheet
from five_dice.core.review.habits import HABITS, habit_of, practice_address
from five_dice.core.review.verdict import Verdict
from five_dice.core.text.notation import read_dice, read_move, read_sheet
from five_dice.site.assembly import site_files
from five_dice.solver.tables import Tables
from tests.games import BOXES

FIGURE = r'<span data-figure="(.*?)">(.*?)</span>'
RULE = r"<span data-rule>(.*?)</span>"
EXAMPLE = (
    r'<figure class="example card" data-dice="(\d+)" data-left="(\d)" data-sheet="(.*?)"'
    r' data-target="(\d*)">((?s:.*?))</figure>'
)
HABIT = r'<section class="habit" id="(.*?)">((?s:.*?))</section>'
RULES = five_dice.load_rules()
EMPTY = Sheet.empty(RULES)
ONLY_CHANCE = read_sheet(RULES, ", ".join(f"{box}=0" for box in BOXES[:-1]))


def main_of(page):
    return html.unescape(page.decode().partition("<main")[2].partition("</main>")[0])


@pytest.fixture(scope="module")
def guide():
    return main_of(site_files()["guide.html"])


@pytest.fixture(scope="module")
def tables():
    return Tables(RULES)


def test_it_is_about_five_dice_on_any_site(guide):
    assert "This guide is about Five Dice." in guide
    assert main_of(site_files(five_dice.load_rules("yatzy"))["guide.html"]) == guide


def test_no_number_escapes_these_tests(guide):
    assert len(re.findall(EXAMPLE, guide)) == guide.count("<figure") > 20
    rest = re.sub(r"<.*?>", "", re.sub(f"{FIGURE}|{EXAMPLE}|{RULE}", "", guide))
    assert not re.findall(r"\d", rest)


def test_figures(guide, strategy):
    odds = strategy.odds()

    def large_run(held, rolls):
        made = [
            any(five_dice.score((*held, face), "large-run") for face in throws)
            for throws in product(range(1, 7), repeat=rolls)
        ]
        hits, tries = Fraction(sum(made), len(made)).as_integer_ratio()
        return f"{hits} time{'s' * (hits > 1)} in {tries}"

    assert dict(re.findall(FIGURE, guide)) == {
        "mean": f"{strategy.expected_total:.1f}",
        "pace": str(RULES.threshold),
        "bonus": str(RULES.bonus),
        "bonus-chance": f"{odds.bonus:.0%}",
        "run-in-one": large_run((2, 3, 4, 5), 1),
        "run-in-two": large_run((2, 3, 4, 5), 2),
        "end-run-in-one": large_run((1, 2, 3, 4), 1),
        "five-of-a-kind-zeros": f"{odds.boxes['five-of-a-kind'].zeros:.0%}",
        "four-of-a-kind-zeros": f"{odds.boxes['four-of-a-kind'].zeros:.0%}",
        "chance-alone": f"{strategy.odds(sheet=ONLY_CHANCE).mean:.1f}",
        "hard-by-mean": f"{odds.chance('hard'):.1%}",
        "hard-by-target": f"{strategy.win_chance('hard'):.1%}",
        "three-of-a-kind-most": str(possible_scores(RULES, RULES.number_of["three-of-a-kind"])[-1]),
        "three-of-a-kind-mean": f"{odds.boxes['three-of-a-kind'].mean:.1f}",
    }


def test_examples(guide, strategy):
    for dice, left, sheet, target, inside in re.findall(EXAMPLE, guide):
        ranked = strategy.advise(dice, int(left), sheet, target or None)
        shown = re.findall(r'data-move="(.*?)".*?<dd>(.*?)</dd>', inside)
        best, other = (ranked[ranked.index(read_move(RULES, move))] for move, _ in shown)
        assert best is ranked[0], dice
        form = "wins {:.2%}" if target else "{:.2f}"
        assert [text for _, text in shown] == [form.format(a.value) for a in (best, other)]
        assert (other.expected_total - best.expected_total > 0.1) == bool(target)


def test_each_habit_has_an_example_of_itself_and_a_link_to_its_drill(guide, tables):
    sections = dict(re.findall(HABIT, guide))
    assert sorted(sections) == sorted(habit for habit, _ in HABITS)
    for habit, section in sections.items():
        assert f'href="{practice_address(habit)}"' in section
        named = set()
        for dice, left, sheet, target, inside in re.findall(EXAMPLE, section):
            position = Position(read_sheet(RULES, sheet), read_dice(dice), int(left))
            chances = finish(tables.chances(int(target), [position.sheet])) if target else None
            move = read_move(RULES, re.findall(r'data-move="(.*?)"', inside)[1])
            named.add(habit_of(Verdict(position, move, tables, chances)))
        assert named == {habit}


class Throw:
    """Five dice on a sheet, with the solver's move, in the terms that the rules of thumb use."""

    def __init__(self, tables, sheet, dice, left):
        self.sheet, self.dice, self.left, self.total = sheet, dice, left, sum(dice)
        self.count, self.face = max((dice.count(face), face) for face in dice)
        self.pairs = sorted({face for face in dice if dice.count(face) == 2})
        self.pays = five_dice.score(dice)
        self.house = self.count == 3 and bool(self.pairs)
        self.run = bool(self.pays["small-run"])
        self.four_in_a_row = self.run and not self.pays["large-run"]
        self.fits_nothing = self.count < 3 and not self.run
        self.open_run = self.four_in_a_row and {2, 3, 4, 5} <= set(dice)
        best = rank(Position(sheet, dice, left), tables.points)[0]
        self.box, self.kept = best.box, best.keep or ()
        self.keeps_its_set = best == Move(keep=[self.face] * self.count)
        self.in_its_box = best.box == BOXES[self.face - 1]


def low_number_filled():
    return [EMPTY.written(n, points) for n in range(3) for points in possible_scores(RULES, n)]


def covers(left, where, holds, sheets=(EMPTY,)):
    return left, where, holds, sheets


def any_throw(_):
    return True


# Each sentence with the rolls left and the throws that it covers, and what it says of them.
RULES_OF_THUMB = {
    "On the first throw of a game, keep only the higher pair.": covers(
        [2], lambda t: len(t.pairs) == 2, lambda t: t.keeps_its_set
    ),
    "With one roll left in that round, keep both only if they are Ones with Twos or"
    " Threes.": covers(
        [1], lambda t: len(t.pairs) == 2, lambda t: (len(t.kept) == 4) == (t.pairs < [1, 4])
    ),
    "In the first round, never keep an odd die beside dice that match.": covers(
        [1, 2],
        lambda t: len(set(t.kept)) < len(t.kept),
        lambda t: all(t.kept.count(face) > 1 for face in t.kept),
    ),
    "If the first round filled Ones, Twos or Threes, never keep just a pair of that number from"
    " the next throw.": covers(
        [2],
        lambda t: t.sheet.filled.bit_length() in t.pairs,
        lambda t: t.kept != (t.sheet.filled.bit_length(),) * 2,
        low_number_filled(),
    ),
    "On the first throw of a game, never keep a pair of Ones.": covers(
        [2], lambda t: 1 in t.pairs, lambda t: t.kept.count(1) < 2
    ),
    "When Chance is the last box, keep Fives and Sixes with two rolls left; with one left, keep"
    " Fours too.": covers(
        [1, 2],
        any_throw,
        lambda t: (t.dice if t.box else t.kept) == tuple(f for f in t.dice if f >= 3 + t.left),
        [ONLY_CHANCE],
    ),
    "On the first throw of a game, keep a pair of Threes or higher over any part of a run but"
    " 2 3 4 5.": covers(
        [2], lambda t: t.count == 2 and t.face >= 3 and not t.open_run, lambda t: t.keeps_its_set
    ),
    "In the first round, always keep 2 3 4 5, even from a pair.": covers(
        [1, 2], lambda t: t.open_run, lambda t: t.kept == (2, 3, 4, 5)
    ),
    "With one roll left in that round, keep any four in a row.": covers(
        [1],
        lambda t: t.four_in_a_row,
        lambda t: t.kept == tuple(range(t.kept[0], t.kept[0] + 4)),
    ),
    "In the first round, write Five of a kind, a Large run, or a Full house with three Ones at"
    " once.": covers(
        [1, 2],
        lambda t: t.count == 5 or t.pays["large-run"] or (t.house and t.face == 1),
        lambda t: t.box == max(t.pays, key=t.pays.get),
    ),
    "With one roll left, write a Full house with three Twos or Threes too.": covers(
        [1], lambda t: t.house and t.face in (2, 3), lambda t: t.box == "full-house"
    ),
    "At the end of the first round, four alike belong in their upper box, whatever Four of a kind"
    " would pay.": covers([0], lambda t: t.count == 4, lambda t: t.in_its_box),
    "At the end of the first round, three alike belong in their upper box if the dice add up to"
    " less than 24 and make no Full house.": covers(
        [0], lambda t: t.count == 3 and t.total < 24 and not t.house, lambda t: t.in_its_box
    ),
    "In the first round, never spend it on less than 19.": covers(
        [0, 1, 2], lambda t: t.total < 19, lambda t: t.box != "chance"
    ),
    "Even at the end of the first round, 22 or more that fit no other box belong in"
    " Chance.": covers(
        [0], lambda t: t.fits_nothing and t.total >= 22, lambda t: t.box == "chance"
    ),
    "If the first round ends under 19 and fits no box, write the lowest pair of Ones, Twos or"
    " Threes that you have; without one, take Ones.": covers(
        [0],
        lambda t: t.fits_nothing and t.total < 19,
        lambda t: t.box == BOXES[min([face for face in t.pairs if face <= 3], default=1) - 1],
    ),
    "In the first round, never give up a box with three alike or a run on the table.": covers(
        [0],
        lambda t: not t.fits_nothing,
        lambda t: t.in_its_box if t.box in BOXES[:6] else t.pays[t.box] > 0,
    ),
    "In the first round, never write less than 24 there.": covers(
        [0, 1, 2], lambda t: t.total < 24, lambda t: t.box != "three-of-a-kind"
    ),
    "On the first throw of a game, break up a Full house and keep the three alike, unless they are"
    " Ones.": covers([2], lambda t: t.house, lambda t: t.keeps_its_set == (t.face != 1)),
    "With one roll left in that round, do so only for Fours, Fives or Sixes.": covers(
        [1], lambda t: t.house, lambda t: t.keeps_its_set == (t.face >= 4)
    ),
    "In the first round, stop early only for Five of a kind, a Large run or a Full house.": covers(
        [1, 2], any_throw, lambda t: t.box in (None, "five-of-a-kind", "large-run", "full-house")
    ),
}
# For any sheet: the harder box, the easier one, and how much more the harder one pays.
HARDER_BOX_FIRST = {
    "On any sheet where both are open, four alike do no worse in Four of a kind than in Three of"
    " a kind.": ("four-of-a-kind", "three-of-a-kind", 0),
    "Likewise, five in a row do better in Large run than in Small run.": (
        "large-run",
        "small-run",
        10,
    ),
}


def test_no_rule_of_thumb_escapes_these_tests(guide):
    assert sorted(re.findall(RULE, guide)) == sorted([*RULES_OF_THUMB, *HARDER_BOX_FIRST])


@pytest.mark.parametrize("sentence", RULES_OF_THUMB, ids=lambda sentence: sentence[:60])
def test_a_rule_of_thumb_holds_in_every_position_that_it_covers(tables, sentence):
    lefts, where, holds, sheets = RULES_OF_THUMB[sentence]
    throws = (Throw(tables, *position) for position in product(sheets, ROLLS, lefts))
    covered = [throw for throw in throws if where(throw)]
    assert covered
    assert [(str(t.sheet), t.dice, t.left) for t in covered if not holds(t)] == []


@pytest.mark.parametrize(("harder", "easier", "more"), HARDER_BOX_FIRST.values())
def test_the_harder_box_comes_first_on_every_sheet(tables, harder, easier, more):
    uppers = {(0, 0)}
    for number in range(6):
        pays = possible_scores(RULES, number)
        uppers |= {(m | 1 << number, min(63, total + p)) for m, total in uppers for p in pays}
    hard, easy = (1 << RULES.number_of[box] for box in (harder, easier))

    def to_come(filled, upper):
        return tables.expected_total(Sheet(RULES, (), filled, upper))

    gains = [
        more + to_come(mask | lower | hard, upper) - to_come(mask | lower | easy, upper)
        for lower in range(0, 1 << 13, 64)
        if not lower & (hard | easy)
        for mask, upper in uppers
    ]
    assert len(gains) > 80_000
    assert min(gains) > 0
