"""The rules and the moves: dice, boxes, sheets, positions, turns and matches."""
