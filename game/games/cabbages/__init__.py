"""Cabbages."""
