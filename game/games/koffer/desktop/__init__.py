"""The Koffer packen table."""
