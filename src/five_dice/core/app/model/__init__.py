"""What is being played: a hand, seats, a match, a pad. It knows no storage and no view."""
