"""Where everything lies, worked out from the map's anchors."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil

from game.desktop.graphics.geometry import Box, Point
from game.games.koffer.columns import LARGEST_STICKER, picker_columns, suitcase_columns
from rules.koffer import grid_columns

LARGEST_CELL = 128
MARGIN = 0.045
NUMBER_HEIGHT = 21
PASSENGER_WIDTH, LUGGAGE_WIDTH, ENGINE_WIDTH = 54, 88, 65


def squares(area: Box, count: int, largest: float = LARGEST_CELL) -> list[Box]:
    """`count` touching squares, as large as they go, in centred rows."""
    if not count:
        return []
    columns = _best_columns(area, count, largest)
    cells = _grid(area, count, columns, largest)
    full, indent = count - count % columns, (-count % columns) * cells[0].w / 2
    return [*cells[:full], *(cell.moved(indent, 0) for cell in cells[full:])]


@lru_cache(maxsize=16)
def _best_columns(area: Box, count: int, largest: float) -> int:
    widths = range(count, 0, -1)
    return max(widths, key=lambda across: _side(area, count, across, largest), default=1)


def _side(area: Box, count: int, columns: int, largest: float) -> float:
    return min(area.w / columns, area.h / ceil(count / columns), largest)


@lru_cache(maxsize=16)
def _grid(area: Box, count: int, columns: int, largest: float = LARGEST_CELL) -> tuple[Box, ...]:
    if not count:
        return ()
    side, rows = _side(area, count, columns, largest), ceil(count / columns)
    return tuple(Box.around(area.centre, side * columns, side * rows).grid(columns, rows)[:count])


class Layout:
    def __init__(self, anchors: Mapping[str, Box], seats: int) -> None:
        self.seats = [anchors[f"seat-{seat}"] for seat in range(seats)]
        self.panel = anchors["panel"]
        """The picker, or whatever takes its place."""
        self.table = anchors["table"]
        self.bubble = anchors["bubble"]
        self.animal = anchors["animal"]
        self.suitcase = anchors["suitcase"]
        self.spotlight = anchors["spotlight"]
        """A turned card, shown large; otherwise the pointing hand."""
        self.box = anchors["box"]
        self.caption = anchors["caption"]
        self.aside = anchors["aside"]
        self.lid, self.tray = self.table.cut_top(96, 2)
        """The halves of an opened suitcase."""
        self.open_suitcase = self.lid.inset(18, 16).cut_left(64)[0]
        self.pocket = self.lid.inset(24, 20).cut_right(150)[0]
        self.nonsense = Box.around((self.lid.x + 152, self.lid.centre[1]), 64, 64)
        """Where a nonsense card waits for the box."""
        x, y = self.panel.centre
        self.held = Box.around((x, y - 82), 176, 176)
        self.full_box = Box.around((x, y + 84), 216, 180)
        width = 12 + seats * PASSENGER_WIDTH + LUGGAGE_WIDTH
        self.platform, self.track = anchors["station"].cut_left(width, 6)
        """Those who pack together have these in place of plates."""
        self.luggage, crowd = self.platform.inset(6).cut_right(LUGGAGE_WIDTH - 4, 4)
        self.passengers = [Box.around(it.centre, 46, 46) for it in crowd.columns(seats)]

    def engine(self, away: float) -> Box:
        """From 1, where the train sets out, to 0 at the platform."""
        rails = self.track.inset(10, 0)
        x = rails.x + away * (rails.w - ENGINE_WIDTH)
        return Box(x, rails.y, ENGINE_WIDTH, ENGINE_WIDTH * 0.8)

    def place_at(self, point: Point | None, count: int) -> int | None:
        cells = enumerate(map(cell_of, self.places(count)))
        return next((place for place, cell in cells if point and cell.contains(point)), None)

    def places(self, count: int) -> list[Box]:
        return _cards(_grid(self.table.inset(8), count, grid_columns(count)))

    def stickers(self, count: int) -> Sequence[Box]:
        """As large as they go, for small hands, and in straight columns, for the arrow keys."""
        return _grid(self.panel.inset(11), count, picker_columns(count), LARGEST_STICKER)

    def row(self, count: int) -> list[Box]:
        """The cards of an opened suitcase, in reading order, with room for a number below each."""
        columns = suitcase_columns(count)
        if not columns:
            return []
        rows, area = ceil(count / columns), self.tray.inset(14)
        cells = _grid(area._replace(h=area.h - rows * NUMBER_HEIGHT), count, columns)
        return _cards(
            [cell.moved(0, index // columns * NUMBER_HEIGHT) for index, cell in enumerate(cells)]
        )


def cell_of(card: Box) -> Box:
    """A card with its share of the gaps, so that no press falls between two cards."""
    return card.inset(-card.w * MARGIN / (1 - 2 * MARGIN))


def _cards(cells: Sequence[Box]) -> list[Box]:
    return [cell.inset(cell.w * MARGIN) for cell in cells]
