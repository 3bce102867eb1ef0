"""Where each card and paw belongs. No pygame."""

from collections.abc import Sequence
from math import atan2, cos, degrees, exp, hypot, radians, sin

from game.desktop.graphics.geometry import STAGE, Box, Pose
from rules.snap import Miss, Snapped, WrongSlap

SPREAD, WIDEST_STEP, PICTURE_STEP = 1.2, 0.7, 0.97
"""In cards' widths: how far the readable cards spread, and the most that shows of one beside the
next. Five leave each its corner index. A picture card has none, and must be seen whole."""
TALLEST_STACK, CARD_THICKNESS, THICKEST_PILE = 38, 0.75, 27
PAD_MARGIN, PAD_HEIGHT = 6, 122
BURIED = 3
PAW = (140, 224)
SLEEVE = (112, 140)
SLEEVE_STEP = 126
"""Lengths of sleeve overlap a little, so that no seam shows."""
# By a card's place in the pile, never by its face.
_TILTS = (-2.5, 2, -1, 3, -3, 1.5, -1.5, 2.5)
_SLIPS = (2, -4, 4, -1, -3, 3, 0)


def step_of(readable: int, pictures: bool) -> float:
    return min(PICTURE_STEP if pictures else WIDEST_STEP, SPREAD / max(1, readable - 1))


def stack_height(held: int, cards: int) -> float:
    """Of a hand of a deck with so many `cards`."""
    return (held - 1) * min(CARD_THICKNESS, TALLEST_STACK / cards)


def pile_thickness(buried: int) -> float:
    """The first cards count most, so that a small pile grows visibly and a huge one still fits."""
    return THICKEST_PILE * (1 - exp(-max(0, buried) / 16))


def pad_box(plate: Box) -> Box:
    """What a player slaps on a touch screen: their plate, and the table below it."""
    pad = plate.inset(-PAD_MARGIN)
    return pad._replace(h=min(PAD_HEIGHT, STAGE.h - 2 - pad.y))


def deciding(event: Snapped | WrongSlap) -> Sequence[int]:
    """The places in the pile of the cards that explain a verdict."""
    end = len(event.pile) - event.unseen
    if isinstance(event, Snapped):
        return event.found[0].places(end)
    cards, covered = event.miss.cards, event.miss.reason is Miss.TOO_LATE
    last = len(event.pile) if event.miss.reason is Miss.TOO_EARLY else end - covered
    first = last - len(cards)
    # Only the bottom card can lie apart from the others.
    oldest = first if event.pile[first:last] == cards else 0
    return [oldest, *range(first + 1, last + covered)] if cards else ()


def pile_poses(count: int, readable: int, place: Box, step: float) -> dict[int, Pose]:
    """By place in a pile of `count`, bottom first. The top `readable` cards show their index."""
    step *= place.w
    x, y = place.centre[0] + step * (readable - 1) / 2, place.centre[1]
    return {
        index: Pose(
            x - step * min(count - 1 - index, readable - 1),
            y + _SLIPS[index % len(_SLIPS)],
            place.w,
            place.h,
            _tilt(index),
        )
        for index in range(max(0, count - readable - BURIED), count)
    }


def _tilt(index: int) -> float:
    laps, at = divmod(index, len(_TILTS))
    return -_TILTS[at] if laps % 2 else _TILTS[at]


def fan_poses(places: Sequence[int], place: Box, room: Box) -> list[Pose]:
    """Each card keeps the tilt of its place in the pile, since turning one is slow to paint."""
    count = len(places)
    step = min(place.w * 0.98, (room.w - place.w) / max(1, count - 1))
    offsets = [index - (count - 1) / 2 for index in range(count)]
    x, y = place.centre
    return [
        Pose(x + step * at, y - 6 + 3 * at**2, place.w, place.h, _tilt(index))
        for index, at in zip(places, offsets, strict=True)
    ]


def paw_pose(seat: Box, place: Box, short_by: float) -> Pose:
    """A paw that points from a seat at the pile, and stops `short_by` before its middle."""
    dx, dy = place.centre[0] - seat.centre[0], place.centre[1] - seat.centre[1]
    back = (short_by + PAW[1] * 0.22) / hypot(dx, dy)
    x, y = place.centre[0] - dx * back, place.centre[1] - dy * back
    return Pose(x, y, *PAW, degrees(atan2(dx, -dy)))


def clear_of_the_pile(seat: Box, place: Box) -> float:
    """How far short a paw from this seat must stop, to touch no card of the widest pile."""
    dx, dy = abs(place.centre[0] - seat.centre[0]), abs(place.centre[1] - seat.centre[1])
    across, down = place.w * (1 + SPREAD) / 2 + 14, place.h / 2 + 14
    edge = hypot(dx, dy) * min(across / max(1, dx), down / max(1, dy))
    return max(0.76 * hypot(dx, dy), edge + PAW[1] * 0.36)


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
