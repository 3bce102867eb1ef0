"""What a lesson adds to a table."""
