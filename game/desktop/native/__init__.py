"""Ways round the limits of pygame and of the C libraries beneath it."""
