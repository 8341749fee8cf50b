"""A position posed as a puzzle: for retry in the page and the terminal, and for practice."""
