"""Practice: puzzles to learn from, which never touch a score."""
