"""Super-snap in play: its live referee, and what its slaps add up to."""
