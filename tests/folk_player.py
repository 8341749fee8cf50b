"""A player who follows the advice that is passed round a kitchen table, and nothing else.

Go for what you have most of. Four in a row is a run, so keep it. Two pairs want a Full house.
Take a made hand at once. Write the most points, three alike at the top, and keep Chance for
a throw that fits nowhere. When nothing fits, cross out the box that is worth least.
"""

from five_dice import Move

MADE_HANDS = ("five-of-a-kind", "large-run", "full-house")
GIVEN_UP_FIRST = ("ones", "twos", "five-of-a-kind", "four-of-a-kind", "threes", "large-run")
FACE_BOXES = ("ones", "twos", "threes", "fours", "fives", "sixes")
ALIKE_BOXES = ("three-of-a-kind", "four-of-a-kind", "five-of-a-kind")


def folk_move(position):
    pays = position.pays()
    for box in MADE_HANDS:
        if pays.get(box):
            return Move(box=box)
    keep = _keep(position.dice, pays) if position.rolls_left else position.dice
    return Move(keep=keep) if len(keep) < 5 else Move(box=_box(position.dice, pays))


def _keep(dice, pays):
    counts = {face: dice.count(face) for face in dice}
    pairs = [face for face in dice if counts[face] == 2]
    if "small-run" in pays or "large-run" in pays:
        if len(run := _longest_run(dice)) >= 4:
            return run if "large-run" in pays else dice
        if len(run) == 3 and max(counts.values()) == 1:
            return run
    if len(pairs) == 4 and "full-house" in pays:
        return pairs
    useful = [f for f in counts if FACE_BOXES[f - 1] in pays or pays.keys() & ALIKE_BOXES]
    if useful:
        count, face = max((counts[face], face) for face in useful)
        return [face] * count
    if "small-run" in pays or "large-run" in pays:
        return _longest_run(dice)
    if "full-house" in pays:
        return [face for face in dice if counts[face] > 1]
    return [face for face in dice if face >= 4 and "chance" in pays]


def _longest_run(dice):
    runs = [range(low, high + 1) for low in range(1, 7) for high in range(low, 7)]
    return list(max((run for run in runs if set(run) <= set(dice)), key=len))


def _box(dice, pays):
    lower = {box: p for box, p in pays.items() if p and box not in (*FACE_BOXES, "chance")}
    upper = [FACE_BOXES[f - 1] for f in dice if dice.count(f) >= 3 and FACE_BOXES[f - 1] in pays]
    if upper and max(lower.values(), default=0) < 20:
        return upper[0]
    if lower:
        return max(lower, key=lower.get)
    if "chance" in pays:
        return "chance"
    return next((box for box in GIVEN_UP_FIRST if box in pays), max(pays, key=pays.get))
