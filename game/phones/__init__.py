"""Phones as seats. Nothing here is imported until someone asks for phones."""
