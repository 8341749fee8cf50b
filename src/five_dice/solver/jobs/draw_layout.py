"""How a stream's numbers are shared out among games and rounds (see `kernels.draws`)."""

DRAWS_PER_GAME = 256
DRAWS_PER_ROUND = 12
