"""The Help page: the rules in force, in words."""
