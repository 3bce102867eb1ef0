"""What can be pressed on a screen, and the cursor that moves among those things. No pygame."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.desktop.graphics.geometry import Box, Point

DRAG_DISTANCE = 8


class Control(NamedTuple):
    id: str
    box: Box
    label: str
    """What it is, in words that could be read aloud."""
    press: Callable[[], object]
    default: bool = False
    """Takes the focus when that has nowhere else to be."""
    refusal: str | None = None
    """Why it cannot be used now; pressing it says so."""
    drop: Callable[[Point], object] | None = None
    """Makes it draggable, and is told where it was let go."""
    sound: str | None = "click"
    tip: bool = False
    """Shows the label on hover and focus, for a control without words of its own."""
    focusable: bool = True
    tip_lift: float = 0
    """How much higher a tip above it stands, to leave something in sight."""
    types_into: object = None
    """Pressing it opens the letter board on this `TextField`."""
    touch: Callable[[float], object] | None = None
    """Takes the stamp of every finger that lands on it. Other controls get only the first."""
    spells: object = None
    """A finger has no keys beside it, so its press opens the letter board on this `TextField`."""


class Feel(NamedTuple):
    hovered: bool = False
    focused: bool = False
    pressed: bool = False
    dragged_by: Point | None = None


class Cursor:
    """A scene's focus and pointer. Controls are known by id, as they are made anew each frame."""

    def __init__(self) -> None:
        self.focus: str | None = None
        self.hover: str | None = None
        self.held: str | None = None
        self.held_at: Point = (0, 0)
        self.dragged_by: Point | None = None
        self.controls: Sequence[Control] = ()

    def feel(self, control_id: str, show_focus: bool) -> Feel:
        held = self.held == control_id
        return Feel(
            self.hover == control_id,
            show_focus and self.focus == control_id,
            held,
            self.dragged_by if held else None,
        )

    def named(self, control_id: str | None) -> Control | None:
        return next((control for control in self.controls if control.id == control_id), None)

    def at(self, point: Point) -> Control | None:
        return next((c for c in reversed(self.controls) if c.box.contains(point)), None)

    @property
    def pointed(self) -> list[str]:
        """What is likely to be pressed next, the likelier first."""
        return [name for name in dict.fromkeys((self.hover, self.focus)) if name]

    def settle(self, controls: Sequence[Control], pointer: Point | None) -> bool:
        """Takes a new frame's controls, and says whether focus, hover or a drag had to move."""
        focus = self.focus
        self.controls = controls
        if self.named(self.focus) is None:
            stops = self._stops()
            preferred = [control for control in stops if control.default] or stops
            self.focus = preferred[0].id if preferred else None
        return self.point(pointer) or focus != self.focus

    def point(self, pointer: Point | None) -> bool:
        """Follows the pointer, and says whether that changes the picture."""
        before = self.hover, self.dragged_by
        under = self.at(pointer) if pointer else None
        self.hover = under.id if under else None
        held = self.named(self.held)
        if pointer and held and held.drop:
            dx, dy = pointer[0] - self.held_at[0], pointer[1] - self.held_at[1]
            if self.dragged_by or abs(dx) + abs(dy) > DRAG_DISTANCE:
                self.dragged_by, self.hover = (dx, dy), None
        return before != (self.hover, self.dragged_by)

    def release(self) -> None:
        self.held = self.dragged_by = None

    def step(self, by: int) -> None:
        """Moves the focus in the order in which the controls were drawn."""
        ids = [control.id for control in self._stops()]
        if self.focus in ids:
            self.focus = ids[(ids.index(self.focus) + by) % len(ids)]

    def move(self, dx: int, dy: int) -> None:
        """Moves the focus to the nearest control in a direction; sideways it wraps round."""
        current = self.named(self.focus)
        if current is None:
            return
        if target := self._neighbour(current, dx, dy):
            self.focus = target.id
        elif stranded := self._out_of_reach(current):
            # An odd layout can hide a control from the arrows; the top or bottom edge leads to it.
            self.focus = stranded[0 if dy < 0 else -1].id

    def _neighbour(self, current: Control, dx: int, dy: int) -> Control | None:
        stops = self._stops()
        costs = [
            (cost, control)
            for control in stops
            if (cost := _distance(current.box, control.box, dx, dy)) is not None
        ]
        if costs:
            return min(costs, key=lambda entry: entry[0])[1]
        if dx and current in stops:
            return stops[(stops.index(current) + dx) % len(stops)]
        return None

    def _out_of_reach(self, start: Control) -> list[Control]:
        unseen = {control.id: control for control in self._stops() if control is not start}
        waiting = [start]
        while waiting and unseen:
            current = waiting.pop()
            for direction in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                target = self._neighbour(current, *direction)
                if target and unseen.pop(target.id, None):
                    waiting.append(target)
        return list(unseen.values())

    def _stops(self) -> list[Control]:
        return [control for control in self.controls if control.focusable]


def _distance(start: Box, end: Box, dx: int, dy: int) -> float | None:
    """Looking for what is out of reach asks this thousands of times, so it makes no boxes."""
    (x, y, w, h), (end_x, end_y, end_w, end_h) = start, end
    if dy:
        x, y, w, h = y, x, h, w
        end_x, end_y, end_w, end_h = end_y, end_x, end_h, end_w
    middle = x + w / 2
    ahead = (end_x + end_w / 2 - middle) * (dx + dy)
    # Up and down leave the row; left and right keep to it where they can.
    if ahead <= (min(w, end_w) / 2 if dy else 1):
        return None
    aside = max(0.0, end_y - (y + h), y - (end_y + end_h))
    # A wide control above or below is not beside this one, wherever its centre lies.
    if dx and aside and end_x < middle < end_x + end_w:
        return None
    return ahead + aside * (1.5 if dy else 12) + abs(end_y + end_h / 2 - (y + h / 2)) / 10
