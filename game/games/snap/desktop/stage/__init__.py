"""What the table of Super-snap shows."""
