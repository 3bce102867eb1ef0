"""The rules of the three games: standard library only, with no clock and no display text."""

from rules.catalog import new_match, open_match
from rules.record_file import read_record, write_record

__all__ = ["new_match", "open_match", "read_record", "write_record"]
