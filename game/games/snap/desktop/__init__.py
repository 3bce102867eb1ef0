"""Super-snap in the window."""
