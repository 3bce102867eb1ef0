"""The faces and backs of cards, drawn at any size."""
