"""Boxes and poses on the stage, and how the stage sits in a window. No pygame."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip of width `w` and what is left; likewise for the other three sides."""
        return self._replace(w=w), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), self._replace(w=self.w - w - gap)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(h=h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), self._replace(h=self.h - h - gap)

    def columns(self, count: int, gap: float = 0, most: float = float("inf")) -> list["Box"]:
        """`count` equal columns, no wider than `most`, centred."""
        starts, w = _shares(self.x, self.w, count, gap, most)
        return [Box(x, self.y, w, self.h) for x in starts]

    def rows(self, count: int, gap: float = 0, most: float = float("inf")) -> list["Box"]:
        starts, h = _shares(self.y, self.h, count, gap, most)
        return [Box(self.x, y, self.w, h) for y in starts]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right
            and other.x < self.right
            and self.y < other.bottom
            and other.y < self.bottom
        )


def _shares(
    start: float, length: float, count: int, gap: float, most: float
) -> tuple[list[float], float]:
    share = min(most, (length - gap * (count - 1)) / max(1, count))
    first = start + (length - share * count - gap * (count - 1)) / 2
    return [first + index * (share + gap) for index in range(count)], share


class Pose(NamedTuple):
    """Where a card lies: its centre, its size, and degrees clockwise."""

    x: float
    y: float
    w: float
    h: float
    angle: float = 0

    @classmethod
    def of(cls, box: Box, angle: float = 0) -> "Pose":
        return cls(*box.centre, box.w, box.h, angle)

    @property
    def box(self) -> Box:
        return Box.around((self.x, self.y), self.w, self.h)

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


STAGE = Box(0, 0, 960, 540)


class Viewport(NamedTuple):
    """The stage, as large as fits a window of `size` pixels, and centred in it."""

    size: tuple[int, int]
    scale: float
    left: int
    top: int

    @classmethod
    def fitting(cls, size: tuple[int, int]) -> "Viewport":
        # A window below the smallest size shows the middle of a stage too small to matter.
        scale = max(0.25, min(size[0] / STAGE.w, size[1] / STAGE.h))
        left = round((size[0] - STAGE.w * scale) / 2)
        return cls(size, scale, left, round((size[1] - STAGE.h * scale) / 2))

    def shrunk(self, share: float) -> "Viewport":
        """A smaller stage, hanging from the middle of this one's top edge."""
        indent = round(STAGE.w * self.scale * (1 - share) / 2)
        return self._replace(scale=self.scale * share, left=self.left + indent)

    @property
    def visible(self) -> Box:
        """The whole window in stage units."""
        return Box(*self.to_stage((0, 0)), self.size[0] / self.scale, self.size[1] / self.scale)

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self.left) / self.scale, (pixel[1] - self.top) / self.scale

    def to_pixels(self, point: Point) -> Point:
        return self.left + point[0] * self.scale, self.top + point[1] * self.scale

    def pixels(self, w: float, h: float) -> tuple[int, int]:
        return max(1, round(w * self.scale)), max(1, round(h * self.scale))
