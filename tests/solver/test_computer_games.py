"""The kernels play the computers as the portable code does, on the same dice and draws."""

from itertools import pairwise

import numpy as np
import pytest

import five_dice
from five_dice.core.coach.champion import champion_rounds, win_shares
from five_dice.core.coach.computers import choose
from five_dice.core.coach.ranking import rank
from five_dice.core.coach.ties import CHANCE_TIE
from five_dice.core.coach.work import finish
from five_dice.core.game.position import Position
from five_dice.core.game.sheet import Sheet
from five_dice.library.rule_sets import RULE_SETS
from five_dice.solver.jobs.mean_table import state_of
from five_dice.solver.jobs.planning import make_plan
from five_dice.solver.jobs.sampling import new_game_work
from five_dice.solver.jobs.shapes import NUMBER, SHEET
from five_dice.solver.kernels.computer_games import SLIP_DRAWS
from five_dice.solver.strategies import draws_of, faces_of, sampler_for
from five_dice.solver.tables import Tables

HOUSE = """
throws = 5
joker = "forced"
extra-bonus = 40
[bonus]
steps = { 20 = 10, 32 = 25 }
[boxes]
five = { pattern = "groups 5", pay = 30 }
fours = { pattern = "face 4", pay = "matching dice" }
sixes = { pattern = "face 6", pay = "matching dice" }
run = { pattern = "run 4", pay = 20 }
chance = { pattern = "anything", pay = "all dice" }
"""
RULES = {
    "house": HOUSE,
    "forced": 'order = "forced"\n' + HOUSE,
    "highest": HOUSE.replace("forced", "highest"),
}
GAMES = 25


def portable_round(tables, name, sheet, rivals, faces, draws):
    """The sheet after the round, and whether a tie, which a rounding may break, came into it."""
    keep, tied = (), False
    for left in reversed(range(sheet.rules.throws)):
        position = Position(sheet, (*keep, *faces[left])[:5], left)
        move = finish(choose(name, position, rivals, tables, [draws[left][1] / SLIP_DRAWS].pop))
        shares = None
        if name == "champion" and sheet.rounds_left <= champion_rounds(sheet.rules):
            shares = finish(win_shares(sheet, rivals, tables))
        ranked = rank(position, tables.points, shares)
        near = ranked[: ranked.index(move) + 2]
        tied |= any(abs(a.expected_total - b.expected_total) < 1e-4 for a, b in pairwise(near))
        tied |= shares is not None and any(0.5 < a.loss / CHANCE_TIE < 2 for a in ranked)
        if move.keep is None:
            break
        keep = move.keep
    return position.take(move.box), tied


@pytest.mark.parametrize("rules", ["five-dice", *RULES])
def test_each_round_ends_alike_unless_moves_tie(rules):
    tables = Tables(
        RULE_SETS.from_text(RULES[rules]) if rules in RULES else five_dice.load_rules(rules)
    )
    names, machine = ["casual", "champion", "club", "strong"], tables.machine()
    plan, no_scores = make_plan(tables.rules, machine), np.zeros((0, 0), np.int16)
    samplers = [sampler_for(tables, plan, machine, name, None, n) for n, name in enumerate(names)]
    batches = [each.start(0, GAMES, new_game_work(plan, machine), no_scores) for each in samplers]
    sheets = [[Sheet.empty(tables.rules)] * len(names) for _ in range(GAMES)]

    def standing(sheet):
        number, lane = state_of(sheet, tables.mean_table.bucket_of)
        return [number, plan.first_state[number] + lane, sheet.total]

    compared = 0
    for played in range(plan.boxes):
        for seat, batch in enumerate(batches):
            rivals = [table[:seat] + table[seat + 1 :] for table in sheets]
            batch.rivals = np.array([list(map(standing, each)) for each in rivals])
            batch.games[:, SHEET:] = [standing(sheets[n][seat]) for n in batch.games[:, NUMBER]]
            list(samplers[seat].play_round(batch, played))
            for game, *native in batch.games.tolist():
                faces = faces_of(machine, seat, game)[played]
                draws = draws_of(machine, seat, game, SLIP_DRAWS)[played].tolist()
                given = names[seat], sheets[game][seat], rivals[game], faces, draws
                sheets[game][seat], tied = portable_round(tables, *given)
                assert tied or standing(sheets[game][seat]) == native, given
                compared += not tied
    assert compared > GAMES * len(names) * plan.boxes / 2
