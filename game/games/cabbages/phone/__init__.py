"""Cabbages on a phone."""
