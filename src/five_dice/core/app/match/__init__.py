"""A match with the device's dice."""
