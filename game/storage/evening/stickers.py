"""`stickers.json`: how often each person has had each award."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from game.storage.disk import Disk
from game.storage.document import Document, OpenDocuments
from game.storage.family.profiles import Profile
from game.storage.merging import by_item
from game.text import N_
from rules.files import plain
from rules.files.schema import Field, Table
from rules.files.values import Fault, Text, Usable, Value, Whole

MOST = 1_000_000


def _counts(table: Value) -> Counter[str]:
    count = Field(Whole(0, MOST), 0, lenient=True)
    counts = Counter[str]()
    for key, entry in table.entries(str).items():
        if not plain.is_note(key):
            counts[plain.squashed(key)] += count(entry)
    return counts


_PAGE = Table({"profile": Field(Text()), "stickers": Field(_counts)}, spelling=str)
_ALBUM = Table({"players": Field(Usable(_PAGE), (), lenient=True)}, spelling=str)


class _File(Document):
    title = N_("the stickers")


class Stickers:
    def __init__(self, documents: OpenDocuments, disk: Disk) -> None:
        self._document, self._doubts = documents.open("stickers", _File), disk.doubts

    def of(self, profile: Profile, keys: Iterable[str]) -> dict[str, int]:
        """How many they have of those awards that they have at all."""
        ids = profile.id, *profile.earlier_ids
        pages = (page["stickers"] for page in self._pages() if page["profile"] in ids)
        counts = sum(pages, Counter[str]())
        return {key: count for key in keys if (count := counts[plain.squashed(key)])}

    def give(self, profile_id: str, key: str) -> None:
        """All else in the file stays as it was typed."""
        stored = self._document.values.get("players")
        pages = list(stored) if isinstance(stored, list) else []
        at = next((at for at, it in enumerate(pages) if _is_of(it, profile_id)), len(pages))
        page: Any = pages[at] if at < len(pages) else {"profile": profile_id, "stickers": {}}
        before = Field(Whole(0, MOST - 1), 0, lenient=True)(Value(page["stickers"].get(key)))
        pages[at : at + 1] = [page | {"stickers": page["stickers"] | {key: before + 1}}]
        self._document.set("players", pages, by_item(_owner))

    def _pages(self) -> list[dict[str, Any]]:
        doubts: list[Fault] = []
        pages = _ALBUM(Value(self._document.values, doubts=doubts))["players"]
        self._doubts.tell(self._document.file, doubts)
        return list(pages)


def _owner(page: object) -> object:
    return page.get("profile") if isinstance(page, dict) else page


def _is_of(page: Any, profile_id: str) -> bool:
    return (
        isinstance(page, dict)
        and _owner(page) == profile_id
        and isinstance(page.get("stickers"), dict)
    )
