"""What outlasts a match: crowns, the Cup and stickers."""
