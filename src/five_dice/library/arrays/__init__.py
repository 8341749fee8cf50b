"""Positions and moves as arrays, for people who train bots. Its modules load NumPy."""
