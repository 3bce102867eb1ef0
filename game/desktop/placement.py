"""How large the window opens: as it was closed, if the screen allows. No pygame."""

from typing import NamedTuple

from game.desktop.graphics.geometry import STAGE
from game.storage.settings import Setting, Settings
from rules.files.values import Whole

Size = tuple[int, int]

STAGE_SIZE = int(STAGE.w), int(STAGE.h)
# Room for any window manager's borders and title bar.
FRAME = 16, 64
# A size is stored once it has stood for so long, and so not in each frame of a drag.
SETTLED_MS = 600

_LENGTH = Whole(0, 32767)
WIDTH = Setting("window_width", 0, kind=_LENGTH)
HEIGHT = Setting("window_height", 0, kind=_LENGTH)
MAXIMISED = Setting("window_maximised", False)


class Placement(NamedTuple):
    size: Size = (0, 0)
    """When it is not maximised. Nought leaves the choice to the game."""
    maximised: bool = False

    @classmethod
    def stored(cls, settings: Settings) -> "Placement":
        return cls((settings[WIDTH], settings[HEIGHT]), settings[MAXIMISED])

    def within(self, room: Size) -> "Placement":
        """What becomes of it on a screen with so much room."""
        least = smallest(room)
        width, height = self.size if all(self.size) else _comfortable(room)
        size = max(least[0], min(width, room[0])), max(least[1], min(height, room[1]))
        # A small screen needs every pixel, and the window manager knows best how many there are.
        cramped = least != STAGE_SIZE and (width >= room[0] or height >= room[1])
        return Placement(room, True) if cramped else Placement(size, self.maximised)


def smallest(room: Size) -> Size:
    """A pixel for each unit of the stage, unless the screen has fewer."""
    width, height = (min(STAGE_SIZE[side], room[side] - FRAME[side]) for side in (0, 1))
    return max(1, width), max(1, height)


def _comfortable(room: Size) -> Size:
    width, height = room
    scale = max(
        1,
        min(width / STAGE.w, height / STAGE.h) * 2 / 3,
        min(4 / 3, (height - 90) / STAGE.h, width / STAGE.w),
    )
    return round(STAGE.w * scale), round(STAGE.h * scale)


class PlacementMemory:
    """Stores only changes, so a visit to a smaller screen does not cost the larger one's size."""

    def __init__(self, settings: Settings, opened: Placement) -> None:
        self._settings = settings
        self._kept = self._seen = opened
        self._since = 0.0
        # The window was opened before there was a toast to name what is doubtful in these.
        Placement.stored(settings)

    def watch(self, placement: Placement | None, now: float) -> None:
        if placement is not None and placement != self._seen:
            self._seen, self._since = placement, now
        elif now - self._since >= SETTLED_MS:
            self.keep()

    def keep(self) -> None:
        if self._seen == self._kept:
            return
        self._kept = self._seen
        self._settings[MAXIMISED] = self._seen.maximised
        if not self._seen.maximised:
            self._settings[WIDTH], self._settings[HEIGHT] = self._seen.size
