"""The files that a player opens in a page."""
