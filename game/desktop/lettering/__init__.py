"""Fonts, and lines of text in any script."""
