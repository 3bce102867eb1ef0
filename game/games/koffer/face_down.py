"""The face-down cards of Koffer packen, which a replay may show once the match is over."""

from typing import Any, NamedTuple

from game.host.timeline import Timeline
from rules.koffer.state import KofferState


class FaceDown(NamedTuple):
    table: tuple[str | None, ...]
    suitcases: tuple[tuple[str, ...], ...]


def face_down(timeline: Timeline[Any], position: int) -> FaceDown | None:
    """None for a match that may still go on."""
    if not timeline.finished:
        return None
    state: KofferState = timeline.state(position)
    return FaceDown(state.position.table, state.position.suitcases)
