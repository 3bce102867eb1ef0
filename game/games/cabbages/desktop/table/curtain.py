"""The curtain that hangs in place of the hand while people change over."""

from collections.abc import Callable, Sequence
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.motion import ease_in_out, overshoot
from game.desktop.graphics.pictures import Art
from game.desktop.scenes.scene import Scene
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.host.seats import Seat
from game.text import _

CLOTH = Art("title/curtain")
WIDTHS = 3
# Longer than the two halves of a double click are apart.
LOCK_MS = 650


class Curtain:
    def __init__(self, scene: Scene, box: Box, lifted: Callable[[], object]) -> None:
        self.open_for: int | None = None
        """The seat whose hand is on show."""
        self.called: int | None = None
        """The seat that may lift the curtain."""
        self.headphones: set[int] = set()
        self._scene, self._box, self._lifted = scene, box, lifted
        self._last_seen: int | None = None
        self._locked_until: float | None = None
        self._entrance = self._rising = scene.motion.start(0)

    def close(self) -> None:
        self.open_for = self.called = None

    def forget(self) -> None:
        """After a break, nobody knows who is in front of the screen."""
        self.close()
        self._last_seen = None

    def call(self, seat: int, seats: Sequence[Seat]) -> None:
        self.called = seat
        self._locked_until = self._scene.motion.now + LOCK_MS
        self._entrance = self._scene.motion.start(260)
        self._scene.announce(" ".join(self._words(seat, seats)))
        self._scene.cursor.focus = "lift"
        self._scene.refresh()

    def update(self) -> None:
        if self._locked_until is not None and self._scene.motion.now >= self._locked_until:
            self._locked_until = None
            self._scene.refresh()

    def draw(self, canvas: Canvas, seats: Sequence[Seat]) -> None:
        parted = 0.0 if self.open_for is None else ease_in_out(self._rising.progress)
        if parted < 1:
            with canvas.shifted(0, parted * (canvas.viewport.visible.bottom - self._box.y)):
                canvas.panel(self._box, theme.PLUM.base, radius=0, outline=None)
                for width in self._box.columns(WIDTHS):
                    canvas.image(CLOTH, width)
                canvas.panel(self._box.inset(-2), None, radius=6, line=4)
        if self.called is not None:
            with canvas.shifted(0, 14 * (1 - overshoot(self._entrance.progress))):
                self._draw_call(canvas, self.called, seats)

    def _draw_call(self, canvas: Canvas, seat: int, seats: Sequence[Seat]) -> None:
        player, aloud = seats[seat], self._scene.context.narrator.enabled
        card = Box.around(self._box.centre, 680, 108)
        canvas.panel(card, radius=24, shadow=4)
        portrait, rest = card.inset(14, 10).cut_left(88, 14)
        people.avatar(canvas, portrait, player.animal, "happy")
        side, rest = rest.cut_right(224, 12)
        headline, advice = self._words(seat, seats)
        above, below = rest.cut_top(46)
        canvas.text(headline, above, theme.TITLE, align="left", may_shorten=True)
        canvas.text(advice, below, theme.BODY, theme.SOFT_INK, align="left", wrap=True)
        button, switch = side.cut_top(48, 6) if aloud else (side.inset(0, 12), side)
        locked = self._locked_until is not None
        widgets.button(
            canvas,
            "lift",
            button,
            _("Show my cards"),
            partial(self._lift, seat),
            icon="eye",
            hue=widgets.MAIN,
            default=True,
            refusal=_("The curtain waits a moment, so that a double click cannot lift it.")
            if locked
            else None,
        )
        if aloud:
            worn = seat in self.headphones
            change = partial(self._wear, seat)
            label = _("Read my cards aloud (headphones)")
            widgets.switch(canvas, "headphones", switch, label, worn, change)

    def _words(self, seat: int, seats: Sequence[Seat]) -> tuple[str, str]:
        name = seats[seat].name
        if seat == self._last_seen:
            return _("{name} again!").format(name=name), _("Stay where you are: it is your turn.")
        return _("{name} is next.").format(name=name), _("Everyone else, look away!")

    def _wear(self, seat: int, worn: bool) -> None:
        (self.headphones.add if worn else self.headphones.discard)(seat)

    def _lift(self, seat: int) -> None:
        self.open_for = self._last_seen = seat
        self.called = None
        self._rising = self._scene.motion.start(260)
        self._scene.context.audio.play("curtain")
        self._lifted()
