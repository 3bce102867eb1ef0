"""Who is playing, and who each of them is."""
