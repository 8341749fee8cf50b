"""The score pad for real dice, and the advisor."""
