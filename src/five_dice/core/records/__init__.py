"""A game as text: split, read and written. docs/records.md has the grammar."""
