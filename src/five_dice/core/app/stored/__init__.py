"""What a device keeps between visits: a module for each kind, as versioned JSON text."""
