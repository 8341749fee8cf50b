import dataclasses
import pickle

import pytest

import five_dice
from five_dice import IllegalMoveError, InputError
from five_dice.library.matching import match
from five_dice.library.rule_sets import RULE_SETS
from five_dice.solver import rotations
from five_dice.solver.native import crew
from tests.games import TINY


@pytest.mark.parametrize(("name", "mean"), [("casual", 195), ("club", 220), ("strong", 238)])
def test_the_computers_strengths(strategy, name, mean):
    found = strategy.simulate(20_000, name, seed=1).mean_interval
    assert mean - 3 < found.low < found.high < mean + 3


@pytest.mark.parametrize("rules", ["yahtzee", "yacht-1938", "yatzy-forced"])
def test_they_keep_their_order_under_other_rules(rules):
    solved = five_dice.solve(rules)
    means = [
        solved.simulate(10_000, name, seed=1).mean for name in ("casual", "club", "strong", "best")
    ]
    assert means == sorted(set(means))


def test_the_champion_beats_best_play_for_the_mean_with_fewer_points():
    champion, best = match(["champion", "best"], 100_000, seed=1).players
    assert champion.share_interval.low > 0.511
    assert champion.share > 0.512
    assert champion.share + best.share == pytest.approx(1)
    assert champion.mean < best.mean


def test_equal_players_share_equally_since_each_gets_every_seats_dice():
    series = match(["club"] * 3, 100, seed=1)
    assert series.games == 102
    assert [player.share for player in series.players] == pytest.approx([1 / 3] * 3)
    assert len({player.mean for player in series.players}) == 1


def test_the_intervals_hold_the_true_share_nineteen_times_in_twenty():
    rules, players = RULE_SETS.from_text(TINY), ["best", "greedy"]
    true = match(players, 400_000, rules, seed=0).players[0].share
    found = [match(players, 600, rules, seed).players[0].share_interval for seed in range(1, 101)]
    assert sum(each.low < true < each.high for each in found) >= 92
    assert max(each.high - each.low for each in found) < 0.06


def test_a_few_lopsided_matches_prove_little():
    best, _ = match(["best", "random"], 4, seed=1).players
    assert (best.share, best.share_interval.high) == (1, 1)
    assert best.share_interval.low < 0.5


def test_threads_and_batches_change_no_result(monkeypatch):
    rules, players = RULE_SETS.from_text(TINY), ["casual", "champion", "random"]
    whole = match(players, 300, rules, seed=4)
    monkeypatch.setattr(rotations, "_BATCH", 7)
    monkeypatch.setattr(crew, "THREADS", 3)
    for one, other in zip(whole.players, match(players, 300, rules, seed=4).players, strict=True):
        assert (one.share, one.mean) == pytest.approx((other.share, other.mean))
    assert whole != match(players, 300, rules, seed=5)
    assert pickle.loads(pickle.dumps(whole)) == whole
    assert dataclasses.asdict(whole)["players"][1]["name"] == "champion"


def test_a_bot_gets_the_dice_that_a_strategy_gets_and_the_champion_sees_its_sheet():
    rules = RULE_SETS.from_text(TINY.replace("run 4", "anything").replace("20 }", '"all dice" }'))
    solved = five_dice.solve(rules)

    def copycat(position):
        return solved.advise(position)[0]

    bot, champion = match([copycat, "champion"], 200, rules, seed=2).players
    best, same = match(["best", "champion"], 200, rules, seed=2).players
    assert bot.name == "copycat"
    assert (bot.share, bot.mean, champion.mean) == (best.share, best.mean, same.mean)


def test_bots_see_the_true_sheets_of_eleven_rivals_in_the_order_of_their_moves():
    seen = []

    def watcher(position):
        seen.append(position)
        return position.moves()[0]

    players = [watcher, "champion", watcher, *["random", "club", "best"] * 3]
    series = match(players, 12, RULE_SETS.from_text(TINY), seed=1)
    assert sum(player.share for player in series.players) == pytest.approx(1)
    assert len(seen) == 12 * 2 * 3
    for position in seen:
        rounds = [rival.rounds_left for rival in position.rivals]
        assert len(rounds) == 11
        assert rounds == sorted(rounds, reverse=True)
        assert set(rounds) <= {position.sheet.rounds_left, position.sheet.rounds_left - 1}
        assert five_dice.read_position(position.text, position.sheet.rules) == position
    first, third = seen[:2]  # of the first match, whose seats are as given
    assert third.rivals[-2] == first.take(first.moves()[0].box)


def test_rivals_sheets_hold_their_extra_bonuses():
    last = []

    def watcher(position):
        last.extend(rival for rival in position.rivals if rival.full)
        return position.moves()[0]

    match(["best", watcher], 200, "yahtzee", seed=1)
    assert len(last) == 100
    assert any(sheet.extra_bonuses for sheet in last)
    for sheet in last:
        bonuses = 35 * sheet.bonus_earned + 100 * sheet.extra_bonuses
        assert sheet.total == sum(sheet.boxes.values()) + bonuses


def test_a_share_among_many_has_its_margin_on_both_sides():
    series = match(["random"] * 6 + ["greedy"] * 6, 1200, RULE_SETS.from_text(TINY), seed=1)
    for player in series.players[6:]:
        found = player.share_interval
        assert found.value - found.low > (found.high - found.value) / 2


def test_a_bots_illegal_move_names_it():
    def stubborn(_position):
        return "keep none"

    with pytest.raises(IllegalMoveError, match=r"stubborn played 'keep none' at .* no roll"):
        match([stubborn, "best"], 2)


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (["best"], "2 to 12 players"),
        ("best", "2 to 12 players"),
        (None, "2 to 12 players"),
        (["best"] * 13, "2 to 12 players"),
        (["best", "champ"], "the nearest is champion"),
        (["best", "target"], "needs a target"),
    ],
)
def test_bad_players_are_refused(players, cause):
    with pytest.raises(InputError, match=cause):
        match(players)
