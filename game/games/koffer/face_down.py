"""The face-down cards of Koffer packen, which a replay may show once the match is over."""

from typing import Any

from game.host.timeline import Timeline
from rules.koffer.position import Position


def face_down(timeline: Timeline[Any], position: int) -> Position | None:
    """None for a match that may still go on."""
    return timeline.state(position).position if timeline.finished else None
