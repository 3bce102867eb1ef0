"""The players, and where they last sat."""
