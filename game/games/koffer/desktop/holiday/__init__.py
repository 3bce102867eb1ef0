"""The seaside, where every match ends, and where all that was packed is a toy."""
