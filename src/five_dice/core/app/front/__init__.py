"""The front page, beside its game."""
