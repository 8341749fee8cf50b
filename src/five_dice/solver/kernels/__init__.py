"""The compiled inner loops. They allocate nothing and hold no lock, so threads can share them."""
