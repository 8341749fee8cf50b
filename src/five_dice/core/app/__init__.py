"""One state for each screen, what is stored, and the page's two doors into the core."""
