"""Where each card and paw belongs. No pygame."""

from math import atan2, cos, degrees, hypot, radians, sin

from game.desktop.graphics.geometry import Box, Pose

STEP = 0.3
"""How much of a card's width shows beside the next: enough for its corner index."""
BURIED = 3
PAW = (140, 224)
SLEEVE = (112, 140)
SLEEVE_STEP = 126
"""Lengths of sleeve overlap a little, so that no seam shows."""
# By a card's place in the pile, never by its face.
_TILTS = (-2.5, 2, -1, 3, -3, 1.5, -1.5, 2.5)
_SLIPS = (2, -4, 4, -1, -3, 3, 0)


def pile_poses(count: int, readable: int, place: Box) -> dict[int, Pose]:
    """By place in a pile of `count`, bottom first. The top `readable` cards show their index."""
    step = place.w * STEP
    x, y = place.centre[0] + step * (readable - 1) / 2, place.centre[1]
    return {
        index: Pose(
            x - step * min(count - 1 - index, readable - 1),
            y + _SLIPS[index % len(_SLIPS)],
            place.w,
            place.h,
            _TILTS[index % len(_TILTS)] * (-1) ** (index // len(_TILTS)),
        )
        for index in range(max(0, count - readable - BURIED), count)
    }


def fan_poses(count: int, place: Box, room: Box) -> list[Pose]:
    step = min(place.w * 0.98, (room.w - place.w) / max(1, count - 1))
    offsets = [index - (count - 1) / 2 for index in range(count)]
    x, y = place.centre
    return [Pose(x + step * at, y - 6 + 3 * at**2, place.w, place.h, 5 * at) for at in offsets]


def paw_pose(seat: Box, place: Box, short_by: float) -> Pose:
    """A paw that points from a seat at the pile, and stops `short_by` before its middle."""
    dx, dy = place.centre[0] - seat.centre[0], place.centre[1] - seat.centre[1]
    back = (short_by + PAW[1] * 0.22) / hypot(dx, dy)
    x, y = place.centre[0] - dx * back, place.centre[1] - dy * back
    return Pose(x, y, *PAW, degrees(atan2(dx, -dy)))


def along(paw: Pose, back: float, size: tuple[float, float]) -> Pose:
    """Something in line with a paw, `back` nearer to its shoulder."""
    turn = radians(paw.angle)
    return Pose(paw.x - back * sin(turn), paw.y + back * cos(turn), *size, paw.angle)


def sleeve_poses(paw: Pose, window: Box) -> list[Pose]:
    """The lengths of sleeve that join a paw to the window's edge."""
    poses: list[Pose] = []
    reach = window.inset(-SLEEVE[1] * 0.75)
    while True:
        pose = along(paw, PAW[1] * 0.68 + SLEEVE_STEP * len(poses), SLEEVE)
        if not reach.contains((pose.x, pose.y)):
            return poses
        poses.append(pose)
