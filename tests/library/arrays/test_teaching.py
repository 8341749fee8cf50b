"""The arrays, against the solver's advice for single positions."""

import csv
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import five_dice
from five_dice import InputError, action_of, move_of, observation_of, position_of
from five_dice.library.rule_sets import BUILT_IN
from five_dice.solver import deciding
from tests.games import small_rules

RULES = ["five-dice", *map(small_rules, (1, 3, 4, 5, 13, 15, 17, 21, 22))]


def row_of(rows, number):
    return {key: array[number] for key, array in rows.items()}


@pytest.fixture(scope="module", params=RULES, ids=range(len(RULES)))
def taught(request):
    """Shuffled rows of real games, with as many five alikes as there were."""
    solved = five_dice.solve(request.param)
    rows = solved.decisions(1500, seed=1, random_moves=0.1)
    rare = np.flatnonzero((np.ptp(rows["dice"], axis=1) == 0) | (rows["extra_bonuses"] > 0))
    chosen = np.random.default_rng(1).permutation([*rare[:60], *range(60)])
    return solved, rows, row_of(rows, chosen)


def check_against_the_advice(solved, rows, target):
    values, of_sheets = solved.action_values(rows, target), solved.state_values(rows, target)
    for number, row in enumerate(values):
        position = position_of(row_of(rows, number), solved.rules)
        so_far, within = (0, 3e-6) if target else (position.sheet.total, 2e-4)
        advised = {
            advice: advice.value - so_far for advice in solved.advise(position, target=target)
        }
        legal = np.flatnonzero(observation_of(position)["action_mask"])
        assert np.array_equal(np.flatnonzero(~np.isnan(row)), legal)
        assert row[legal] == pytest.approx(
            [advised[move_of(a, position)] for a in legal], abs=within
        )
        sheet = position.sheet
        whole = solved.win_chance(target, sheet) if target else solved._tables.expected_total(sheet)
        assert of_sheets[number] == pytest.approx(whole - so_far, abs=within)


def rows_with_five_alike(solved):
    """Sheets from all rounds, half of them with Five of a kind scored. Many rolls are jokers."""
    rows, pick = solved.decisions(300, seed=3, random_moves=0.1), np.random.default_rng(3)
    scored = rows["scores"][:, solved.rules.five_alike_box.bit_length() - 1] > 0
    rows = row_of(
        rows, [*pick.permutation(np.flatnonzero(scored))[:30], *pick.choice(len(scored), 30)]
    )
    rows["dice"][::2] = rows["dice"][::2, :1]
    return rows


@pytest.mark.parametrize("level", [None, "normal"])
def test_values_are_those_of_the_advice(taught, level):
    solved, _, rows = taught
    check_against_the_advice(solved, rows, level)


@pytest.mark.parametrize("name", BUILT_IN)
def test_values_are_right_under_every_built_in_rule_set(name):
    solved = five_dice.solve(name)
    check_against_the_advice(solved, rows_with_five_alike(solved), None)


@pytest.mark.parametrize("seed", range(24))
def test_values_are_right_under_every_joker_bonus_and_order(seed):
    solved = five_dice.solve(small_rules(seed))
    rows = rows_with_five_alike(solved)
    for target in (None, 1, 45, 90, 600):
        check_against_the_advice(solved, rows, target)


def test_finished_games_leave_their_neighbours_alone(strategy):
    rows = strategy.decisions(1, seed=1)
    values = strategy.action_values(rows)
    rows["scores"][::3], values[::3] = [0] * 12 + [20], np.nan
    assert np.array_equal(strategy.action_values(rows), values, equal_nan=True)


def test_small_calls_from_many_threads_agree_with_one_large_call(taught):
    solved, rows, _ = taught
    parts = np.array_split(np.random.default_rng(4).permutation(len(rows["game"]))[:6000], 12)
    asked = [(part, target) for part in parts for target in (None, "normal")]
    whole = {target: solved.action_values(rows, target) for target in (None, "normal")}
    with ThreadPoolExecutor(4) as threads:
        calls = [threads.submit(solved.action_values, row_of(rows, p), t) for p, t in asked]
    for (part, target), call in zip(asked, calls, strict=True):
        assert np.array_equal(call.result(), whole[target][part], equal_nan=True)


def test_threads_and_order_change_no_value(taught):
    solved, rows, _ = taught
    order = np.random.default_rng(2).permutation(len(rows["game"]))[:3000]
    whole, part = solved.action_values(rows), solved.action_values(row_of(rows, order))
    assert np.array_equal(whole[order], part, equal_nan=True)
    assert rows["value"] == pytest.approx(np.nanmax(whole, axis=1), abs=1e-4)
    assert np.array_equal(rows["value"], whole[np.arange(len(whole)), rows["action"]])
    assert 0.03 < (rows["action"] != rows["played"]).mean() < 0.11


def test_decisions_are_whole_games_by_the_rules(taught):
    solved, rows, _ = taught
    earned = np.unique(rows["game"][rows["extra_bonuses"] > 0])
    for number in [1, 1500, *earned[:3]]:
        mine, faces = row_of(rows, rows["game"] == number), []
        held = [0, *(action if action < 31 else 0 for action in mine["played"])]
        for dice, holds in zip(mine["dice"], held, strict=False):
            faces += [face for place, face in enumerate(dice) if not holds >> place & 1]
        game = five_dice.new_game(solved.rules, faces)
        for at, action in enumerate(mine["played"]):
            assert game.position == position_of(row_of(mine, at), solved.rules)
            game = game.play(move_of(action, game.position))
        assert game.over


def test_decisions_for_a_target_are_its_best(strategy):
    rows = strategy.decisions(3, seed=2, target="hard")
    assert np.array_equal(rows["action"], rows["played"])
    for number in range(len(rows["game"])):
        position = position_of(row_of(rows, number))
        ranked = strategy.advise(position, target="hard")
        chosen = ranked[ranked.index(move_of(rows["action"][number], position))]
        assert (rows["value"][number], chosen.expected_total) == pytest.approx(
            (ranked[0].value, ranked[0].expected_total), rel=1e-5, abs=2e-6
        )


def test_a_seed_gives_the_same_rows_in_any_batches(strategy, monkeypatch):
    whole = strategy.decisions(50, 3, random_moves=0.2)
    monkeypatch.setattr(deciding, "_BATCH", 7)
    parts = strategy.decisions(50, 3, random_moves=0.2)
    assert all(np.array_equal(whole[key], parts[key]) for key in whole)


def test_conversions_go_both_ways(taught):
    solved, _, rows = taught
    positions = [position_of(row_of(rows, n), solved.rules) for n in range(len(rows["game"]))]
    again = observation_of(positions)
    assert all(np.array_equal(again[key], rows[key]) for key in again)
    for position in positions:
        assert position_of(observation_of(position), solved.rules) == position
        assert [
            move_of(action_of(m, position), position) for m in position.moves()
        ] == position.moves()


def test_single_observations_lists_and_the_end_of_a_game(strategy):
    first = {"dice": [1, 2, 3, 4, 4], "rolls_left": 2.0, "scores": [-1] * 13}
    assert (
        np.nanargmax(strategy.action_values(first))
        == action_of("keep 44", position_of(first))
        == 24
    )
    assert strategy.state_values([-1] * 13) == pytest.approx(245.9047, abs=1e-3)
    last = {"dice": [[1] * 5], "rolls_left": [0], "scores": [[0] * 12 + [20]]}
    assert np.isnan(strategy.action_values(last)).all()
    assert [strategy.state_values(last, target)[0] for target in (None, 20, 21)] == [0, 1, 0]
    assert strategy.action_values(row_of(observation_of([position_of(first)]), slice(0))).shape == (
        0,
        44,
    )


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("dice", 7, "7 is not a face"),
        ("dice", 1.5, "dice must hold small whole numbers"),
        ("rolls_left", 3, "rolls left must be from 0 to 2"),
        ("rolls_left", np.nan, "rolls_left must hold small whole numbers"),
        ("scores", 1, "Twos cannot hold 1"),
        ("scores", -2, "Ones cannot hold -2"),
        ("scores", 10**9, "Ones cannot hold"),
        ("extra_bonuses", 1, "Five Dice has no extra bonus"),
    ],
)
def test_a_bad_row_is_named(strategy, key, value, message):
    rows = strategy.decisions(1, seed=1)
    rows[key] = rows[key].astype(type(value))
    rows[key][5] = value
    with pytest.raises(InputError, match=f"row 5: {message}"):
        strategy.action_values(rows)


def test_rows_may_be_columns_of_lists_or_none_at_all(strategy):
    rows = strategy.decisions(1, seed=1)
    framed = {key: np.fromiter(array.tolist(), object) for key, array in rows.items()}
    values = strategy.action_values(rows)
    assert np.array_equal(strategy.action_values(framed), values, equal_nan=True)
    assert strategy.state_values([]).shape == (0,)
    position = position_of(row_of(rows, 0))
    assert move_of(np.array(31), position) == move_of(31, position)


def test_chances_without_the_extra_bonuses_are_refused():
    solved = five_dice.solve(small_rules(1))
    shown = observation_of(five_dice.new_game(solved.rules, [1] * 10).play("alike").position)
    known = solved.action_values(shown)
    del shown["extra_bonuses"]
    assert np.array_equal(solved.action_values(shown), known, equal_nan=True)
    for ask in (
        lambda: solved.action_values(shown, 60),
        lambda: solved.state_values(shown["scores"], 60),
        lambda: position_of(shown, solved.rules),
    ):
        with pytest.raises(InputError, match=r"row 0: .* the key extra_bonuses"):
            ask()
    assert solved.state_values([-1] * len(solved.rules.boxes), 1) == pytest.approx(1, abs=0.1)


def test_a_box_named_like_another_column_gets_a_heading_of_its_own(command, tmp_path):
    rules, games, decisions = (tmp_path / name for name in ("r.toml", "g.csv", "d.csv"))
    box = '{ pattern = "anything", pay = "all dice" }'
    rules.write_text("".join(f"boxes.{name} = {box}\n" for name in ("game", "value", "sum")))
    files = "--rules", rules, "--csv", games, "--decisions", decisions
    assert command("simulate", "--games", 1, *files, "--json").json["rules"] == "r"
    assert games.read_text().startswith("game,box_game,value,sum,bonuses,total\n")
    assert ",box_game,box_value,sum,extra_bonuses,action,played,value\n" in decisions.read_text()


def test_bad_shapes_and_sizes_are_refused(strategy):
    rows = strategy.decisions(1, seed=1)
    for bad, message in (
        ({"dice": rows["dice"]}, "with the keys dice, rolls_left, scores"),
        (rows | {"scores": rows["scores"][:, 1:]}, r"scores has the shape \(\d+, 12\)"),
        (rows | {"rolls_left": [2]}, "rolls_left has the shape"),
        (rows | {"scores": [[-1] * 13, [None] * 13]}, "row 1: .* an open box is -1"),
        (rows | {"dice": [[1, 2, 3, 4, 5], [1, 2, 3, 4]]}, "row 1: dice must hold 5 whole"),
    ):
        with pytest.raises(InputError, match=message):
            strategy.action_values(bad)
    with pytest.raises(InputError, match="a seed is a whole number, not a Generator"):
        strategy.decisions(1, np.random.default_rng(1))
    with pytest.raises(InputError, match="position_of makes one"):
        move_of(0, row_of(rows, 0))
    with pytest.raises(InputError, match="from 0 to 1"):
        strategy.decisions(1, random_moves=10)
    with pytest.raises(five_dice.FiveDiceError, match="write them as CSV"):
        strategy.decisions(10**10)


@pytest.mark.parametrize("name", ["best", "club", "tests.library.arrays.test_teaching:first_move"])
def test_the_command_writes_the_games_that_it_sums_up(command, tmp_path, name):
    asked = ["simulate", "--games", 20, "--seed", 5, "--strategy", name, "--json"]
    plain = command(*asked, "--csv", tmp_path / "plain.csv").json
    assert (
        command(*asked, "--decisions", tmp_path / "d.npz", "--csv", tmp_path / "games.csv").json
        == plain
    )
    assert (tmp_path / "games.csv").read_text() == (tmp_path / "plain.csv").read_text()
    command(*asked, "--decisions", tmp_path / "d.CSV")
    arrays, lines = (
        np.load(tmp_path / "d.npz"),
        list(csv.DictReader((tmp_path / "d.CSV").read_text().splitlines())),
    )
    for column, array in (("die_5", arrays["dice"][:, 4]), ("chance", arrays["scores"][:, 12])):
        assert [int(line[column]) for line in lines] == array.tolist()
    for key in ("game", "action", "played", "value"):
        assert [float(line[key]) for line in lines] == pytest.approx(arrays[key], rel=1e-6)
    assert np.array_equal(arrays["action"], arrays["played"]) == (name == "best")
    assert five_dice.solve().action_values(arrays).shape == (len(lines), 44)


def test_random_moves_are_owned_up_to(command, tmp_path):
    asked = ["simulate", "--games", 2, "--decisions", tmp_path / "d.npz", "--random-moves", 0.1]
    assert "strategy best with 10% random moves" in command(*asked).out
    assert command(*asked, "--json").json["random_moves"] == 0.1


def first_move(position):
    return position.moves()[0]


def test_the_commands_refusals(command, tmp_path):
    asked = ["simulate", "--games", 1]
    assert ".npz or .csv" in command(*asked, "--decisions", tmp_path / "d.xlsx").refusal
    assert "goes with --decisions" in command(*asked, "--random-moves", "10%").refusal
    assert "from 0 to 1" in command(*asked, "--random-moves", 10).refusal
    files = ["--csv", tmp_path / "d.csv", "--decisions", tmp_path / "x" / ".." / "d.csv"]
    assert "the same file" in command(*asked, *files).refusal


def test_csv_takes_no_more_memory_for_more_games(command, tmp_path, monkeypatch):
    monkeypatch.setattr(deciding, "_BATCH", 50)
    peaks = []
    for games in (1, 100, 1000):
        tracemalloc.start()
        asked = ["--games", games, "--rules", "yacht-1938", "--decisions", tmp_path / "d.csv"]
        assert command("simulate", *asked).status == 0
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.3 * peaks[1]
