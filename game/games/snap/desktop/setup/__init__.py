"""Before a match of Super-snap."""
