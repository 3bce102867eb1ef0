"""Reading what players may have edited: text, JSON and what their fields mean."""
