"""A challenge: games played apart, which travel in a link."""
