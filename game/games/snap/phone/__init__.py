"""Super-snap on a phone."""
