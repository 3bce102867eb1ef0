"""Little scenes for the room that a page's words leave."""

from collections.abc import Sequence

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Art
from game.desktop.ui.canvas import Canvas
from game.text.animals import ANIMALS

HEAD, PROP, PAW, SHELF, MARGIN = 76, 48, 17, 12, 12


def draw_vignette(canvas: Canvas, room: Box, game: str, props: Sequence[str], number: int) -> None:
    """An animal peeks over a shelf, between two things. A tight page goes without."""
    if room.h < HEAD + 2 * MARGIN:
        return
    x, edge = room.centre[0], room.centre[1] + HEAD / 2 - SHELF
    animal = list(ANIMALS)[(number * 5 + len(game)) % len(ANIMALS)]
    canvas.image(Art(f"avatars/{animal}-happy"), Box(x - HEAD / 2, edge - HEAD * 0.82, HEAD, HEAD))
    shelf = Box(x - HEAD * 1.7, edge, HEAD * 3.4, SHELF)
    canvas.panel(shelf, theme.WOOD.base, radius=4, line=2)
    for way in (-1, 1):
        paw = Box.around((x + way * HEAD * 0.42, edge + 1), PAW * 1.2, PAW)
        canvas.panel(paw, theme.ANIMAL_HUES[animal].tint, radius=PAW / 2, line=2)
        prop = Art(props[(number + way) % len(props)])
        canvas.image(prop, Box.around((x + way * HEAD * 1.2, edge - PROP * 0.43), PROP, PROP))
