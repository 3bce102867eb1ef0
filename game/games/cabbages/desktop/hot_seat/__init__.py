"""Several people at one screen: the curtain, and who may do without it."""
