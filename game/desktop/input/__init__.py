"""Keys, mouse and gamepads, turned into stamped presses and intentions."""
