"""The curtain that hangs in place of the hand while people change over."""

from collections.abc import Callable, Sequence
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.motion import ease_in_out, overshoot
from game.desktop.graphics.pictures import Art, icon
from game.desktop.scenes.scene import Scene
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.games.cabbages.news import News, since_last_look
from game.host.seats import Seat
from game.text import _
from rules.cabbages import View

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

    def call(self, seat: int, view: View, seats: Sequence[Seat]) -> None:
        self.open_for, self.called = None, seat
        self._locked_until = self._scene.motion.now + LOCK_MS
        self._entrance = self._scene.motion.start(260)
        self._scene.announce(f"{self._headline(seat, seats)} {_('Everyone else, look away!')}")
        self._scene.announce(" ".join(news.text for news in since_last_look(view, seat, seats)))
        self._scene.cursor.focus = "lift"
        self._scene.refresh()

    def open(self, seat: int) -> None:
        self.open_for = self._last_seen = seat
        self.called = None
        self._rising = self._scene.motion.start(260)

    def update(self) -> None:
        if self._locked_until is not None and self._scene.motion.now >= self._locked_until:
            self._locked_until = None
            self._scene.refresh()

    def draw(self, canvas: Canvas, view: View, seats: Sequence[Seat]) -> None:
        """`view` is an onlooker's."""
        parted = 0.0 if self.open_for is None else ease_in_out(self._rising.progress)
        if parted < 1:
            with canvas.shifted(0, parted * (canvas.viewport.visible.bottom - self._box.y)):
                canvas.panel(self._box, theme.PLUM.base, radius=0, outline=None)
                for width in self._box.columns(WIDTHS):
                    canvas.image(CLOTH, width)
                canvas.panel(self._box.inset(-2), None, radius=6, line=4)
        if self.called is not None:
            news = since_last_look(view, self.called, seats)
            with canvas.shifted(0, 10 * (1 - overshoot(self._entrance.progress))):
                self._draw_call(canvas, self.called, news, seats)

    def _draw_call(
        self, canvas: Canvas, seat: int, news: Sequence[News], seats: Sequence[Seat]
    ) -> None:
        card = Box.around(self._box.centre, 832, 124)
        canvas.panel(card, radius=24, shadow=4)
        portrait, rest = card.inset(14, 7).cut_left(92, 12)
        stung = {it.about for it in news if it.bad}
        people.avatar(canvas, portrait, seats[seat].animal, "sorry" if seat in stung else "happy")
        side, rest = rest.cut_right(236, 12)
        above, below = rest.cut_top(40)
        canvas.text(self._headline(seat, seats), above, theme.TITLE, align="left", may_shorten=True)
        for item, row in zip(news, below.rows(2), strict=False):
            face, line = row.cut_left(28, 6)
            mood: people.Mood = "sorry" if item.about in stung else "calm"
            people.avatar(canvas, face, seats[item.about].animal, mood)
            canvas.text(item.text, line, theme.BODY, align="left", wrap=True, may_shorten=True)
        self._draw_lift(canvas, side, seat)

    def _draw_lift(self, canvas: Canvas, area: Box, seat: int) -> None:
        aloud, locked = self._scene.context.narrator.enabled, self._locked_until is not None
        advice, area = area.cut_top(24 if aloud else 38, 3)
        sign, advice = advice.cut_left(24, 5)
        canvas.image(icon("eye-off"), Box.around(sign.centre, 24, 24))
        canvas.text(_("Everyone else, look away!"), advice, theme.BODY, wrap=True)
        button, switch = area.cut_top(42 if aloud else 60, 6)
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

    def _headline(self, seat: int, seats: Sequence[Seat]) -> str:
        sentence = _("{name} again!") if seat == self._last_seen else _("{name} is next.")
        return sentence.format(name=seats[seat].name)

    def _wear(self, seat: int, worn: bool) -> None:
        (self.headphones.add if worn else self.headphones.discard)(seat)

    def _lift(self, seat: int) -> None:
        self.open(seat)
        self._scene.context.audio.play("curtain")
        self._lifted()
