"""Runs a match without a screen. The window, a bot and a test are each someone in a seat."""
