"""The two frames that screens come in: a page of the kitchen, and a dialog."""

from abc import abstractmethod
from collections.abc import Callable

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import STAGE, Box
from game.desktop.graphics.motion import overshoot
from game.desktop.graphics.tiled import TableMap
from game.desktop.scenes.scene import Context, Scene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.text import _

KITCHEN = TableMap("menu")


class Page(Scene):
    """A full screen with a title, and a way back at the top left."""

    backdrop = KITCHEN.ground
    toast_box = Box(76, 7, 808, 58)

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw_page(self, canvas: Canvas, area: Box) -> None:
        """Fills `area`, which is 928 by 456 and has no panel yet."""

    def spoken_title(self) -> str:
        return self.title()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.backdrop)
        bar, area = STAGE.inset(16, 12).cut_top(48, 12)
        heading = bar.inset(170, 0)
        widgets.ribbon(canvas, heading, self.title(), theme.TITLE, theme.PAPER, theme.INK)
        self.draw_page(canvas, area)
        widgets.icon_button(canvas, "back", bar.cut_left(52)[0], "back", _("Back"), self.back)


class Dialog(Scene):
    """A titled panel over the dimmed scene beneath."""

    opaque = False
    reads_whole = True
    size = (480.0, 300.0)
    hue = theme.SUN

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._entrance = self.motion.start(220)

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        """Fills `area`, which is 40 narrower and 82 lower than `size`."""

    def spoken_title(self) -> str:
        return self.title()

    def draw(self, canvas: Canvas) -> None:
        box = Box.around(STAGE.centre, *self.size)
        with canvas.shifted(0, 22 * (1 - overshoot(self._entrance.progress))):
            canvas.panel(box, radius=20, shadow=6)
            head, area = box.inset(8).cut_top(46, 10)
            canvas.panel(head, self.hue.tint, outline=None)
            canvas.text(self.title(), head.inset(14, 2), theme.HEADING, may_shorten=True)
            self.draw_dialog(canvas, area.inset(12, 0).cut_bottom(10)[1])


class Question(Dialog):
    """Asks before something that cannot be undone. Enter, like Escape, says no."""

    size = (480, 240)

    def __init__(
        self, context: Context, title: str, text: str, yes: str, agreed: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self._title, self._text, self._yes, self._agreed = title, text, yes, agreed

    def title(self) -> str:
        return self._title

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        buttons, words = area.cut_bottom(48, 10)
        canvas.text(self._text, words, wrap=True)
        no, yes = buttons.columns(2, 16)
        widgets.button(canvas, "no", no, _("Cancel"), self.back, default=True)
        widgets.button(canvas, "yes", yes, self._yes, self._agree, hue=widgets.DANGER)

    def _agree(self) -> None:
        self.back()
        self._agreed()


class Notice(Dialog):
    """Says something that is too long or too important for a toast."""

    size = (600, 290)

    def __init__(self, context: Context, title: str, text: str) -> None:
        super().__init__(context)
        self._title, self.text = title, text

    def title(self) -> str:
        return self._title

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        below, words = area.cut_bottom(48, 10)
        canvas.text(self.text, words, wrap=True, may_shorten=True)
        where = Box.around(below.centre, 180, below.h)
        widgets.button(canvas, "ok", where, _("OK"), self.back, hue=widgets.MAIN)
