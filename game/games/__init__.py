"""Each game as it is set up and played on the screen."""
