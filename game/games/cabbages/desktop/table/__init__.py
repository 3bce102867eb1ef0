"""The table of Cabbages, and the dialogs that open over it."""
