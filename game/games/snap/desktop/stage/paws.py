"""Slaps, as paws on long arms in the players' colours."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.motion import Motion, Tween, ease_in_out
from game.desktop.graphics.pictures import Art, tinted
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.still import still
from game.games.snap.desktop.stage.arrange import (
    PAW,
    SLEEVE,
    along,
    clear_of_the_pile,
    paw_pose,
    sleeve_poses,
)
from game.host.seats import Seat

ON_THE_PILE, BESIDE_IT, WITHDRAWN = 16, 118, 560
STAY, LEAVE, FADE = 330, 220, 300
BURST, BURST_SIZE = Art("avatars/slap-burst"), (250, 250)


@dataclass
class _Paw:
    short_by: float
    until: float
    burst: Tween
    leaving: Tween | None = None

    @property
    def gone(self) -> float:
        return ease_in_out(self.leaving.progress) if self.leaving else 0


class Paws:
    """A paw is there at once, with no wind-up; only its going is animated."""

    def __init__(self, motion: Motion, anchors: Mapping[str, Box]) -> None:
        self._motion = motion
        self._anchors = anchors
        self._paws: dict[int, _Paw] = {}

    @property
    def seats(self) -> list[int]:
        return list(self._paws)

    def pose(self, seat: int) -> Pose:
        """Where a paw that is on the table lies now."""
        paw = self._paws[seat]
        return self._pose(seat, paw.short_by + WITHDRAWN * paw.gone)

    def land(self, seat: int, short_by: float) -> None:
        self._paws.pop(seat, None)
        burst = self._motion.start(FADE if short_by == ON_THE_PILE else 0)
        self._paws[seat] = _Paw(short_by, self._motion.now + STAY, burst)

    def tap(self, seat: int) -> None:
        """A slap that decides nothing stays by its seat, so that it cannot hide the pile."""
        self.land(seat, clear_of_the_pile(self._seat(seat), self._anchors["pile"]))

    def make_way(self) -> None:
        """A card shows, so no paw may lie on the pile any longer."""
        self._paws = {seat: paw for seat, paw in self._paws.items() if paw.short_by > BESIDE_IT}

    def clear(self) -> None:
        self._paws.clear()

    def update(self, waiting: Collection[int]) -> bool:
        """Says whether the picture changes. The paws of `waiting` seats stay."""
        changed = False
        for seat, paw in list(self._paws.items()):
            if paw.leaving is None and self._motion.now >= paw.until and seat not in waiting:
                paw.leaving = self._motion.start(LEAVE)
            if paw.leaving is not None and paw.leaving.done:
                del self._paws[seat]
                changed = True
        return changed

    def prepare(self, canvas: Canvas, seats: Sequence[Seat]) -> None:
        canvas.prepare(BURST, Pose(0, 0, *BURST_SIZE))
        for seat, player in enumerate(seats):
            _prepare_arm(canvas, player.animal, self._seat(seat), self._anchors["pile"])

    def draw(self, canvas: Canvas, seats: Sequence[Seat]) -> None:
        """The arm is one short picture repeated: a long slanting one would be slow to paint."""
        for seat, paw in self._paws.items():
            palm = along(self._pose(seat, paw.short_by), -PAW[1] * 0.2, BURST_SIZE)
            canvas.image(BURST, palm._replace(angle=0), alpha=2 * (1 - paw.burst.progress))
            pose = self.pose(seat)
            for length in reversed(sleeve_poses(pose, canvas.viewport.visible)):
                canvas.image(_sleeve(seats[seat].animal), length)
            canvas.image(people.paw(seats[seat].animal), pose, shadow=4)

    def _seat(self, seat: int) -> Box:
        return self._anchors[f"stack-{seat}"]

    def _pose(self, seat: int, short_by: float) -> Pose:
        return paw_pose(self._seat(seat), self._anchors["pile"], short_by)


def _sleeve(animal: str) -> Art:
    return tinted("avatars/sleeve", people.hue_of(animal))


@still
def _prepare_arm(canvas: Canvas, animal: str, seat: Box, pile: Box) -> None:
    pose = paw_pose(seat, pile, 0)
    canvas.prepare(people.paw(animal), pose, shadow=4)
    canvas.prepare(_sleeve(animal), along(pose, 0, SLEEVE))
