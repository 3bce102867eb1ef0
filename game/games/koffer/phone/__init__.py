"""Koffer packen on a phone or a tablet."""
