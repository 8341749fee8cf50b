"""The Rules page: the sets to choose from, and the form for house rules."""
