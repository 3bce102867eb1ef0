"""Colours, geometry, tweens and pictures: what all drawing is built on."""
