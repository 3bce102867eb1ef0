"""Reading what players may have edited: text, JSON and the fields of a deck."""
