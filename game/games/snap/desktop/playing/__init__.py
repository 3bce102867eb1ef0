"""The parts of the live table: its start, its clock, and the hands that play at it."""
