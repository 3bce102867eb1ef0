"""Koffer packen in the rule book."""
