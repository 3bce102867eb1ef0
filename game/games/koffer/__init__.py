"""Koffer packen."""
