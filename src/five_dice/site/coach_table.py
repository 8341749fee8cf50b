"""Makes the table that the page's coach reads; `core.small_table` has its layout.

Run as a module, it writes the table to standard output.
"""

import json
import sys

from ..core.coach.endgame import last_round_chances
from ..core.coach.small_table import FORMAT, STEPS_PER_POINT
from ..core.rulebook.fingerprint import fingerprint
from ..library.rule_sets import load_rules
from ..solver.reporting import Progress, quiet
from ..solver.store import cache
from ..solver.tables import MEANS, Tables


def name() -> str:
    """Known before the table is made, and different whenever its meaning is."""
    return f"table-{fingerprint(load_rules())[:10]}-{cache.FORMAT}-{FORMAT}.bin"


def make(progress: Progress) -> bytes:
    import numpy as np  # here, because `serve` needs only the name to start

    rules = load_rules()
    solved = Tables(rules, True, progress).table(MEANS)
    means, first_state, lane_of = (
        np.asarray(solved.whole(array)) for array in ("means", "first_state", "lane_of")
    )
    lanes = lane_of.reshape(-1, rules.threshold + 1)[
        np.arange(len(first_state)) & rules.upper_boxes
    ]
    steps = np.rint(means[first_state[:, None] + lanes] * STEPS_PER_POINT)
    chances = json.dumps(last_round_chances(rules), sort_keys=True)
    return bytes(steps.astype("<u2").tobytes()) + chances.encode()


if __name__ == "__main__":
    sys.stdout.buffer.write(make(quiet))
