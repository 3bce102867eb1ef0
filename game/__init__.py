"""Kitchen Table: three card games for a family around one screen."""

__version__ = "0.2.0"
