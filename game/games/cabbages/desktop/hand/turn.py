"""A person's turn: from presses on the hand and the bar above it to a move."""

from collections.abc import Callable, Sequence
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.scenes.scene import Scene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.cabbages import words
from game.games.cabbages.coach.hints import Hints
from game.games.cabbages.desktop.double_click import DoubleClick
from game.games.cabbages.desktop.hand.arranging import Arranging
from game.games.cabbages.desktop.hand.suit_choice import SuitChoice
from game.games.cabbages.desktop.table.stage import Stage
from game.games.cabbages.desktop.table.status import ARROWS
from game.games.cabbages.hands import Held, received
from game.host.director import Audience
from game.host.ports import Port
from game.host.seats import Seat
from game.text import _
from rules.cabbages import Move, Pass, Play, View
from rules.cards import NEW_RULE

DOUBLE_CLICK_MS = 350


class Turn:
    """`spoken` says whether this hand may be read aloud; `make` is given the move."""

    def __init__(
        self,
        scene: Scene,
        port: Port[View],
        stage: Stage,
        spoken: Callable[[], bool],
        make: Callable[[Move, Pose | None], object],
    ) -> None:
        assert port.seat is not None
        self.port, self.seat, self.prompt = port, port.seat, port.prompt
        self.passing = self.prompt.key == "pass"
        self.chosen: list[Held] = []
        self.arranging = Arranging(scene, stage, spoken)
        self._stage = stage
        self._clicks = DoubleClick(DOUBLE_CLICK_MS)
        self.hints = Hints(port, Audience(scene.context.background), scene.context.rng)
        self._scene, self._view, self._spoken, self._send = scene, port.view, spoken, make

    @property
    def naming(self) -> bool:
        """Whether a New Rule waits for its suit."""
        return bool(self.chosen) and not self.passing

    def greet(self, prompt: str) -> None:
        view = self._view
        self._scene.announce(prompt)
        if received(view) and self._spoken():
            cards = words.cards(view.received, view.deck)
            self._scene.announce(_("You received: {cards}.").format(cards=cards))
        if self.prompt.suggested:
            self._scene.announce(self.hints.text)
        hand = self._stage.layout.order.of(view)
        useful = [key.id for key in hand if self.passing or key.card in view.playable]
        if len(hand) == 1 and len(self.prompt.offers) > 1 and not self.prompt.suggested:
            self._ask_for_suit(hand[0])
            # It comes unasked, while someone may be hurrying the last trick along.
            self._scene.context.scenes.guard.screen_changed(result=False)
        elif self.prompt.suggested:
            self._scene.cursor.focus = self.hints.cards[0].id
        elif self._scene.cursor.focus not in useful:
            self._scene.cursor.focus = useful[0]

    def pick(self, key: Held, origin: Pose | None) -> None:
        view = self._view
        if self._clicks.repeats(key, self._scene.motion.now):
            return
        if self.arranging.active:
            self.arranging.pick(key)
        elif self.passing:
            self._toggle(key)
        elif self.naming:
            self.cancel()
        elif Play(self.seat, key.card, view.deck.suits[0].code) in self.prompt.offers:
            self._ask_for_suit(key)
            self._scene.context.audio.play("click")
        else:
            self._make([key], Play(self.seat, key.card), origin)

    def cancel(self) -> None:
        self._scene.cursor.focus = self.chosen.pop().id
        self._clicks.forget()

    def ask_for_hint(self) -> None:
        if self.hints.move:
            self._tell_hint()
        elif not self.hints.thinking:
            self.hints.ask()

    def update(self) -> None:
        if self.hints.arrived():
            self._tell_hint()
            self._scene.refresh()

    def draw_pass(self, canvas: Canvas, box: Box) -> None:
        count = len(self.chosen)
        ready = count == self.prompt.pick
        widgets.button(
            canvas,
            "pass",
            box,
            _("Pass them") if ready else _("{count} of 3 chosen").format(count=count),
            partial(
                self._make, self.chosen, Pass(self.seat, tuple(key.card for key in self.chosen))
            ),
            icon=ARROWS[self._view.passing] if ready else None,
            hue=widgets.MAIN,
            refusal=None if ready else _("Choose three cards first."),
        )

    def draw_suits(self, canvas: Canvas, bar: Box, seats: Sequence[Seat]) -> None:
        """In the bar, so that the trick and the hand both stay in view."""
        suits, hidden = self._view.deck.suits, _("Hidden card") if self._overheard else ""
        canvas.panel(bar.inset(-2, 0), theme.INK, outline=None)
        question, row = bar.cut_left(140)
        cancel, row = row.cut_right(48, 6)
        canvas.text(_("Name a suit:"), question.inset(8, 1), theme.LABEL, theme.PAPER, wrap=True)
        for suit, cell in zip(suits, row.columns(len(suits), 6), strict=True):
            press = partial(self._make, self.chosen, Play(self.seat, NEW_RULE, suit.code))
            choice = SuitChoice(suit, self._view, seats)
            control = Control(f"suit-{suit.code}", cell, hidden or choice.label, press, sound=None)
            hue = widgets.MAIN if suit.code == self._hinted_suit else widgets.PLAIN
            choice.draw(canvas, widgets.tile(canvas, control, hue))
        label = hidden or _("Cancel")
        widgets.icon_button(canvas, "cancel", cancel, "cross", label, self.cancel, tip=not hidden)

    @property
    def _overheard(self) -> bool:
        """Whether talk of suits would tell the room of a New Rule, which may yet be put back."""
        aloud = self._scene.context.narrator.enabled
        return aloud and not self._spoken() and len(self._view.hand) > 1

    @property
    def _hinted_suit(self) -> str | None:
        return self.hints.move.suit if isinstance(self.hints.move, Play) else None

    def _ask_for_suit(self, key: Held) -> None:
        self.chosen = [key]
        suit = self._hinted_suit or self._view.trick.suit or self._view.deck.suits[0].code
        self._scene.cursor.focus = f"suit-{suit}"
        if not self._overheard:
            self._scene.announce(_("Name a suit:"))

    def _make(self, keys: list[Held], move: Move, origin: Pose | None = None) -> None:
        self._stage.layout.order.part_with(self._view, keys)
        self._send(move, origin)

    def _tell_hint(self) -> None:
        self._scene.announce(self.hints.text if self._spoken() else _("The hint is marked."))
        if not self.naming:
            self._scene.cursor.focus = self.hints.cards[0].id

    def _toggle(self, key: Held) -> None:
        if key in self.chosen:
            self.chosen.remove(key)
        elif len(self.chosen) == self.prompt.pick:
            self._scene.refuse(_("You have chosen three. Put one back first."))
            return
        else:
            self.chosen.append(key)
        self._scene.context.audio.play("click")
        self._scene.announce(_("{count} of 3 chosen").format(count=len(self.chosen)))
        if len(self.chosen) == self.prompt.pick:
            self._scene.cursor.focus = "pass"
