"""Trains a small network to imitate best play, with NumPy alone, and grades it.

python examples/imitation.py [GAMES]
"""

import sys
from typing import Any

import numpy as np

import five_dice

HIDDEN, BATCH, RATE = 128, 256, 0.004
Rows = dict[str, Any]


def in_order(rows: Rows) -> tuple[Rows, Any]:
    """The dice sorted, which leaves far less to learn, and where each came from."""
    places = np.argsort(rows["dice"], axis=1, kind="stable")
    return rows | {"dice": np.take_along_axis(rows["dice"], places, axis=1)}, places


def features(rows: Rows) -> Any:
    faces = rows["dice"][:, :, None] == np.arange(1, 7)
    counts = faces.sum(axis=1)[:, :, None] > np.arange(5)
    alike = (rows["dice"][:, :, None] == rows["dice"][:, None]).sum(axis=2) / 3
    upper = rows["scores"][:, :6].clip(0).sum(axis=1) / 63
    parts = [
        faces,
        counts,
        alike,
        upper,
        rows["scores"] < 0,
        rows["rolls_left"][:, None] == [0, 1, 2],
    ]
    return np.hstack([part.reshape(len(upper), -1) for part in parts], dtype=np.float32)


def forward(net: list[Any], inputs: Any, mask: Any) -> tuple[Any, Any]:
    hidden = np.maximum(inputs @ net[0], 0)
    return hidden, np.where(mask, hidden @ net[1], -np.inf)


def train(games: int) -> list[Any]:
    teacher, random = five_dice.solve(), np.random.default_rng(1)
    rows, _ = in_order(teacher.decisions(games, seed=1, random_moves=0.1))
    inputs, mask, values = features(rows), rows["action_mask"], teacher.action_values(rows)
    # Actions that are nearly as good as the best get a share of the label.
    labels = np.nan_to_num(np.exp(2 * (values - rows["value"][:, None])))
    labels /= labels.sum(axis=1, keepdims=True)

    shapes = (inputs.shape[1], HIDDEN), (HIDDEN, mask.shape[1])
    net = [random.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
    squares, steps = [np.zeros_like(layer) for layer in net], 2 * len(inputs) // BATCH
    for step in range(steps):
        some = random.integers(len(inputs), size=BATCH)
        hidden, scores = forward(net, inputs[some], mask[some])
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        error = chances / chances.sum(axis=1, keepdims=True) - labels[some]
        slopes = inputs[some].T @ (error @ net[1].T * (hidden > 0)), hidden.T @ error
        for layer, square, slope in zip(net, squares, slopes, strict=True):  # RMSProp
            square += 0.02 * (slope**2 - square)
            layer -= RATE * (1 - step / steps) * slope / (np.sqrt(square) + 1e-6)
    return net


def act(net: list[Any], shown: Rows) -> Any:
    rows, places = in_order(shown)
    actions = forward(net, features(rows), rows["action_mask"])[1].argmax(axis=1)
    holds = ((actions[:, None] >> np.arange(5) & 1) << places).sum(axis=1)
    return np.where(actions < 31, holds, actions)


if __name__ == "__main__":
    trained = train(int(sys.argv[1]) if sys.argv[1:] else 20_000)
    grade = five_dice.grade(lambda shown: act(trained, shown), 2000, seed=2, batched=True)
    print(grade, f"Best play averages {five_dice.solve().expected_total:.2f}.", sep="\n")
