"""What the game is made with."""

from game import __version__
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Page
from game.desktop.ui.canvas import Canvas
from game.text import N_, _

CREDITS = (
    (
        N_("Typefaces"),
        "Fredoka One (Milena Brandão), Atkinson Hyperlegible (Braille Institute), "
        "FiraGO (bBox Type): SIL OFL 1.1",
    ),
    (
        N_("Voices"),
        "English: Cori (Bryce Beattie, LibriVox), Piper. "
        "Deutsch, Français, Español, Italiano: SVOX Pico (Apache 2.0)",
    ),
    (
        N_("Libraries"),
        "pygame-ce (LGPL 2.1), SDL (zlib), PyTMX (LGPL 3), platformdirs (MIT), "
        "regex (Apache 2.0), Babel (BSD), fontTools (MIT), python-bidi (LGPL 3), "
        "tqdm (MPL 2.0, MIT), filelock (MIT), aiohttp (Apache 2.0), segno (BSD), ifaddr (MIT), "
        "Pillow (MIT-CMU)",
    ),
)


class CreditsScene(Page):
    reads_whole = True

    def title(self) -> str:
        return _("Credits")

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        canvas.panel(area, shadow=4)
        head, table = area.inset(32, 20).cut_top(72, 12)
        words = _("Kitchen Table {version}. Its pictures and sound effects were made for it.")
        canvas.text(words.format(version=__version__), head, theme.LEAD, wrap=True)
        for (heading, names), row in zip(CREDITS, table.rows(len(CREDITS), 12), strict=True):
            canvas.panel(row, theme.WHITE, outline=theme.PAPER_SHADE)
            left, right = row.inset(18, 6).cut_left(190, 12)
            canvas.text(_(heading), left, theme.HEADING, align="left")
            canvas.text(names, right, align="left", wrap=True)
