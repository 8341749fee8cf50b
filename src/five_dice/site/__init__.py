"""The game as a static site: its files, a server for them, and a folder of them."""
