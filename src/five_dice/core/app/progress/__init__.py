"""Past games: what they add up to, and their way in and out."""
