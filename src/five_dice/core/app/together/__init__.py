"""A match on one device, and what it shares with the score pad: seats, standings, the end."""
