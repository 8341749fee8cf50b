"""For people who write strategies of their own."""
