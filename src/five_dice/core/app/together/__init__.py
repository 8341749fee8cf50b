"""What a match and the score pad share: the lobby, the standings and the results."""
