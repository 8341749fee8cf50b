"""What each move is worth, given what the solver knows of each sheet."""
