"""When two moves count as equally good. The coach and the kernels share it."""

CHANCE_TIE = 0.000001
