"""Words in and out: what people type, and what a screen says of a position."""
