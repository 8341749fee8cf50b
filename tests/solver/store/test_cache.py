import json
import os
import subprocess
import sys

import pytest

import five_dice
from five_dice.core.rulebook.fingerprint import fingerprint
from five_dice.library.rule_sets import RULE_SETS
from five_dice.solver.store import cache
from five_dice.solver.tables import Tables
from tests.games import small_rules


def from_cache(rules):
    return five_dice.solve(rules)._tables.table("means").from_cache


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 0x55]) + data[at:][1:]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data + b"x",
        lambda data: flipped(data, 30),
        lambda data: flipped(data, len(data) // 2),
        lambda data: flipped(data, -1),
    ],
)
def test_a_damaged_table_is_solved_again(empty_cache, damage):
    mean = five_dice.solve("yacht").expected_total
    (path,) = empty_cache.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert not from_cache("yacht")
    assert from_cache("yacht")
    assert five_dice.solve("yacht").expected_total == mean


def test_damage_found_late_in_a_table_of_chances(empty_cache):
    rules = small_rules(1)
    Tables(rules).all_chances()
    advice = [a.value for a in five_dice.solve(rules).advise("12344", target=60)]
    (path,) = empty_cache.glob("*chances*")
    data = path.read_bytes()
    path.write_bytes(data[:1000] + bytes(len(data) - 1000))
    assert [a.value for a in five_dice.solve(rules).advise("12344", target=60)] == advice


def test_an_unwritable_cache_is_done_without(empty_cache):
    empty_cache.parent.write_text("a file where the folder should be")
    assert five_dice.solve("yacht").expected_total == pytest.approx(191.7744, abs=1e-3)


def test_no_cache_leaves_no_file(empty_cache):
    five_dice.solve("yacht", cache=False)
    assert not empty_cache.exists()


def test_the_least_recently_used_table_is_dropped(empty_cache, monkeypatch):
    first, second, third = (RULE_SETS.from_text(f'base="yacht"\nbonus={n}') for n in "123")
    for age, rules in enumerate((first, second)):
        five_dice.solve(rules)
        (path,) = empty_cache.glob(fingerprint(rules) + "*")
        os.utime(path, (age, age))
    monkeypatch.setattr(cache, "MOST_BYTES", 2.5 * path.stat().st_size)
    assert from_cache(first)
    five_dice.solve(third)
    kept = {path.name.split("-")[0] for path in empty_cache.iterdir()}
    assert kept == {fingerprint(first), fingerprint(third)}


def test_two_processes_at_once(empty_cache):
    command = [sys.executable, "-m", "five_dice", "solve", "--json"]
    both = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
    means = [json.loads(process.communicate()[0])["expected_total"] for process in both]
    assert means == pytest.approx([245.9047] * 2, abs=1e-3)
    assert len(list(empty_cache.iterdir())) == 1
    assert from_cache("five-dice")


def test_scoring_and_cached_advice_load_no_numba(strategy):
    strategy.win_chance(250)
    code = """if True:
        import sys, five_dice.cli
        for line in ("score 55521", "advise 12344", "advise 12344 --target hard"):
            assert five_dice.cli.main(line.split()) == 0
        sys.exit("numba" in sys.modules or "numpy" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_damaged_compiled_code_is_compiled_again(tmp_path):
    def solve():
        command = [sys.executable, "-m", "five_dice", "solve", "--no-cache"]
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert "245.90" in done.stdout, done.stderr
        return "Compiling" in done.stderr

    assert solve()
    for path in tmp_path.rglob("*.nbc"):
        path.write_bytes(path.read_bytes()[:100])
    assert [solve(), solve()] == [True, False]
