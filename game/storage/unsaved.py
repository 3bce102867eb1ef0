"""What has not reached the disk, in the players' words."""

from collections.abc import Sequence

from game.storage.disk import Disk, Stored, StoredMatch
from game.text import _, ngettext


def overdue_matches(disk: Disk) -> list[StoredMatch]:
    return [each for each in disk.writes.overdue if isinstance(each, StoredMatch)]


def not_saved(unsaved: Sequence[Stored], disk: Disk) -> str:
    matches = [each for each in unsaved if isinstance(each, StoredMatch)]
    things = sorted({_(each.title) for each in unsaved if each not in matches})
    if matches:
        moves = ngettext(
            "the latest moves of {game}", "the latest moves of {count} matches", len(matches)
        )
        things.insert(0, moves.format(game=_(matches[0].title), count=len(matches)))
    return _("Not saved: {things} ({cause}).").format(things=", ".join(things), cause=disk.cause)
