"""Either End in the window."""
