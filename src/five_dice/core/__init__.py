"""The portable core: no I/O, clock or global randomness; runs on CPython and MicroPython."""
