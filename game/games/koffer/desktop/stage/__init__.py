"""What the table of Koffer packen shows and says."""
