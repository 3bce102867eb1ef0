"""What is shown and said after each move, in which order and for how long."""
