"""The exact solver. Reading a cached table needs neither NumPy nor Numba; making one does."""
