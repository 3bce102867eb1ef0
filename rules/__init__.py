"""The rules of the three games: standard library only, with no clock and no display text."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["new_match", "open_match", "read_record", "write_record"]

if TYPE_CHECKING:
    from rules.catalog import new_match, open_match
    from rules.record_file import read_record, write_record
else:
    # The menu reads its settings with `rules.files`, and should not wait for matches and records.
    _MODULES = {
        "new_match": "catalog",
        "open_match": "catalog",
        "read_record": "record_file",
        "write_record": "record_file",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'rules' has no attribute {name!r}")
        return getattr(import_module(f"rules.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
