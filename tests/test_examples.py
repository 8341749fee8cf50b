import os
import re
import subprocess
import sys

from tests.games import ROOT


def test_the_imitation_example_learns_to_beat_greedy_play(strategy):
    command = [sys.executable, ROOT / "examples/imitation.py", "8000"]
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    printed = subprocess.run(command, env=one_thread, capture_output=True, text=True, check=True)
    mean = float(re.search(r"mean ([\d.]+), points lost", printed.stdout)[1])
    assert mean > strategy.simulate(10_000, "greedy", seed=1).mean + 20
