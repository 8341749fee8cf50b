import pytest

import five_dice
from five_dice.core.coach.champion import winning_share
from five_dice.core.coach.ranking import Valuer, rank
from five_dice.core.coach.work import finish
from five_dice.core.game.match import Match
from five_dice.core.game.position import Move
from five_dice.core.review.game_review import review_match
from five_dice.core.review.report import split
from five_dice.library.rule_sets import RULE_SETS
from tests.core.review.checks import check_champion, tables_of
from tests.core.review.test_game_review import sample
from tests.games import seeded_die, small_rules

SUM = '[boxes]\nchance = { pattern = "anything", pay = "all dice" }'
HEADER = "".join(f"rule: {line}\n" for line in SUM.splitlines())
FORCED_GAMBLE = HEADER + "Ana: 66665 chance\nBen: 66554 keep 66, 66611 keep 666, 66665 chance"


def test_a_gamble_that_the_rival_forces_is_not_blamed():
    ana, ben = five_dice.review_match(FORCED_GAMBLE)
    gamble = ben.decisions[0]
    assert (ana.name, ben.name, ben.unit) == ("Ana", "Ben", "points")
    assert gamble.lost > 1
    assert (gamble.mistake, gamble.verdict.spent) == (False, gamble.lost)
    assert gamble.reason().endswith("but beats the others more often.")
    assert (ben.wasted, split(ben)[1]) == (0, round(10 * ben.lost))


def test_the_same_gamble_without_need_is_a_mistake():
    _, ben = five_dice.review_match(FORCED_GAMBLE.replace("Ana: 66665", "Ana: 11123"))
    assert ben.decisions[0].mistake


def played_to_win(rules, seats, seed, tie):
    tables, die = tables_of(rules), seeded_die(seed)
    match = Match.start(rules, tuple("ABC"[:seats]))
    while not match.over:
        turn, aim = match.turn, None
        kept = turn.kept or ()
        turn = turn.throw(kept + tuple(die() for _ in range(5 - len(kept))))
        if turn.sheet.rounds_left == 1:
            share_of = finish(winning_share(match.rivals(), tables, tie))
            aim = Valuer(lambda sheet, share_of=share_of: share_of(sheet.total))
        best = rank(turn.position, tables.points, aim)[0]
        match = match.after(turn.play(Move(best.keep, best.box)))
    return match


@pytest.mark.parametrize("tie", [0.0, 0.5, 1.0])
def test_no_seat_is_blamed_for_playing_the_last_round_to_win(tie):
    rules, spent = (
        RULE_SETS.from_text(SUM + '\nmore = { pattern = "sum 5 to 30", pay = "all dice" }'),
        0,
    )
    for seed in range(30):
        for review in finish(
            review_match(played_to_win(rules, 2 + seed % 2, seed, tie), tables_of(rules))
        ):
            assert review.mistakes() == []
            spent += review.spent
    assert spent > 1


def test_the_only_way_to_win_before_the_last_round_is_no_mistake():
    champion, _ = five_dice.review_match(sample("only-winning-move"))
    assert champion.mistakes() == []
    assert max(d.verdict.spent for d in champion.decisions if d.position.sheet.round == 12) > 6


def test_the_champion_is_never_blamed():
    spent = [check_champion(small_rules(seed % 4), 2 + seed % 3, seed) for seed in range(12)]
    assert sum(spent) + check_champion(five_dice.load_rules(), 2, 1) > 5
