"""Whether everyone gets an award, and a true one."""
