"""What outlasts a match: the evening's crowns, the Cup and the stickers."""
