"""What a device stores between visits: a module for each kind, as versioned JSON text."""
