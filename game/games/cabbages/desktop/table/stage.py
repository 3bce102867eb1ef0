"""Turns views and events into pictures, motion and sound. It takes no input and runs no bots."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.desktop.faces.pictures import CardBack
from game.desktop.graphics.geometry import Pose
from game.desktop.scenes.scene import Scene
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import CardLayer, Spot, draw_spots
from game.games.cabbages import words
from game.games.cabbages.desktop.table import hud
from game.games.cabbages.desktop.table.arrange import (
    Layout,
    arrange,
    gift_spots,
    hand_spots,
    table_spots,
)
from game.games.cabbages.hands import Held
from game.host.seats import Seat
from game.text import _
from rules.cabbages import Dealt, Passed, Phase, Played, Received, RoundEnded, TrickTaken, View
from rules.protocol import Event

THROW_MS, SWEEP_MS, RIFFLE_MS, DEAL_MS = 300, 420, 220, 650
TRICK_MS, LEAST_TRICK_MS = 1800, 1000
BACKS_DEALT = 4


class Stage:
    """Shows any view at once, or the way to it. It uses its scene's tweens, cues and voice."""

    def __init__(
        self,
        scene: Scene,
        cards: CardLayer,
        layout: Layout,
        seats: Callable[[], Sequence[Seat]],
        view: View,
    ) -> None:
        self.cards, self.layout, self.view = cards, layout, view
        """`view` is what is on show, which lags behind the match while cues run."""
        self.concealed = self.keeps_tricks = False
        self.kept_trick: TrickTaken | None = None
        """With `keeps_tricks`, the one that lies on the table until it is released."""
        self.message: Callable[[], str] = str
        """What is happening, while cues run. It is worded when shown, in the language of then."""
        self._scene, self._seats = scene, seats
        self._trick_read_at = 0.0
        self.show(view)

    @property
    def visible(self) -> View:
        return replace(self.view, hand=()) if self.concealed else self.view

    @property
    def trick_is_fresh(self) -> bool:
        """Whether a finished trick has yet to be on show for its least time."""
        return self._scene.motion.now < self._trick_read_at

    def show(self, view: View) -> None:
        """Drops whatever was being staged."""
        self._scene.cues.clear()
        self.view, self.message, self._trick_read_at = view, str, 0
        self.cards.place(arrange(self.visible, self.layout))

    def rewind(self, view: View) -> None:
        """Goes back to an earlier view. Cards that return to the hand fly there."""
        self._scene.cues.clear()
        self._trick_read_at = 0
        spots = hand_spots(view, self.layout)
        start = Pose.of(self.layout.slot(view.seat or 0))
        self._move(view, THROW_MS, [spot._replace(pose=start) for spot in spots])
        self._scene.announce(_("Your last play is taken back."))

    def conceal(self, concealed: bool) -> None:
        """Takes the hand off the screen, or puts it back, with no frame in between."""
        if concealed != self.concealed:
            self.concealed = concealed
            self.cards.place(arrange(self.visible, self.layout))

    def play(self, events: Sequence[Event], view: View, origin: Pose | None = None) -> None:
        """Stages one move's events, which lead to `view`. A played card starts from `origin`."""
        cues = self._scene.cues
        cues.finish()
        # People with phones pass at once, so several may come together.
        passes = [event for event in events if isinstance(event, Passed)]
        match events:
            case [Dealt(), *_]:
                self._deal(view)
            case [Passed(), *_] if any(isinstance(event, Received) for event in events):
                cues.add(partial(self._pass, passes, _before_exchange(view)), THROW_MS + 250)
                cues.add(partial(self._exchange, view), self._scene.paced(700))
            case [Passed(), *_] if len(passes) == len(events):
                self._pass(passes, view)
            case [Played() as played]:
                self._throw(played, view, origin)
            case [Played() as played, TrickTaken() as taken, *_] if self.keeps_tricks:
                self.kept_trick = taken
                self._complete(played, _before_sweep(view, self.view, taken), origin)
            case [Played() as played, TrickTaken() as taken, *ending]:
                least = THROW_MS + max(LEAST_TRICK_MS, self._scene.paced(LEAST_TRICK_MS))
                hold = max(least, THROW_MS + self._scene.paced(TRICK_MS))
                self._trick_read_at = self._scene.motion.now + least
                complete = _before_sweep(view, self.view, taken)
                cues.add(partial(self._complete, played, complete, origin), hold, least)
                cues.add(partial(self.sweep, taken, view), SWEEP_MS + 500 * bool(ending))
                if ending and isinstance(ending[0], RoundEnded):
                    cues.add(partial(self._tell_scores, ending[0]))
            case _:
                self.show(view)
        cues.update()
        self._scene.refresh()

    def release_trick(self, view: View) -> None:
        if taken := self.kept_trick:
            self.kept_trick = None
            self._scene.cues.add(partial(self.sweep, taken, view), self._scene.paced(700))

    def draw(self, canvas: Canvas, due: Sequence[int] = ()) -> None:
        """Everything but the hand and the cards that are on their way out."""
        view, seats = self.view, self._seats()
        hud.draw_all(canvas, self.layout, view, seats, due)
        lying, landed = table_spots(view, self.layout), []
        for spot in self.cards.staying:
            if spot in lying:
                landed.append(spot.key)
                if spot.key == ("trick", view.trick.winner):
                    hud.draw_halo(canvas, spot.pose)
            if not isinstance(spot.key, Held):
                self.cards.draw_card(canvas, spot.key)
        for play in view.trick.plays:
            if ("trick", play.seat) in landed:
                slot = self.layout.slot(play.seat)
                hud.mark_play(canvas, slot, play, view.trick, view.deck, seats)

    def rehearse(self, canvas: Canvas, view: View, due: Sequence[int]) -> None:
        """What is needed on the way to `view`, where cards arrive face down."""
        hud.draw_all(canvas, self.layout, view, self._seats(), due)
        spots = arrange(view, self.layout)
        ends = [self.layout.with_player(0), Pose.of(self.layout.slot(0))]
        ends += [spot.pose for spot in spots[-1:]]
        backs = (Spot(None, CardBack(), end) for end in ends)
        draw_spots(canvas, (*backs, *gift_spots(0, self.layout), *spots))

    def _move(
        self, view: View, duration: float, enter: Sequence[Spot] = (), leave: Sequence[Spot] = ()
    ) -> None:
        self.view = view
        self.cards.move(arrange(self.visible, self.layout), duration, enter=enter, leave=leave)

    def _deal(self, view: View) -> None:
        stock, cues = self.layout.anchors["stock"], self._scene.cues

        def pile(spread: float) -> list[Spot]:
            sides = [1 if index % 2 else -1 for index in range(BACKS_DEALT * view.seats)]
            return [
                Spot(index, CardBack(), Pose.of(stock.moved(side * spread, -index / 5)))
                for index, side in enumerate(sides)
            ]

        def shuffle() -> None:
            self.view = replace(view, phase=Phase.DEAL, hand=())
            self._tell(lambda: words.dealing(view, self._seats()))
            self._scene.context.audio.play("shuffle")
            self.cards.place(pile(0))
            self.cards.move(pile(46), RIFFLE_MS)

        def share_out() -> None:
            self.view = view
            hand, backs = hand_spots(self.visible, self.layout), pile(0)[::-1]
            gone = [
                spot._replace(pose=self.layout.with_player((view.dealer + 1 + turn) % view.seats))
                for turn, spot in enumerate(backs)
            ]
            delays = {
                spot.key: DEAL_MS * index / len(spots)
                for spots in (hand, backs)
                for index, spot in enumerate(spots)
            }
            enter = [Spot(spot.key, CardBack(), Pose.of(stock)) for spot in hand]
            self.cards.move(hand, THROW_MS, enter=enter, leave=gone, delays=delays)
            self._scene.context.audio.play("deal")

        cues.add(shuffle, RIFFLE_MS + 60)
        cues.add(lambda: self.cards.move(pile(0), RIFFLE_MS, stagger=8), 2 * RIFFLE_MS)
        cues.add(share_out, DEAL_MS)

    def _pass(self, passes: Sequence[Passed], view: View) -> None:
        kept = {spot.key for spot in hand_spots(view, self.layout)}
        given = [s for s in hand_spots(self.visible, self.layout) if s.key not in kept]
        enter = []
        for passed in passes:
            own = given if view.seat == passed.seat else []
            for index, gift in enumerate(gift_spots(passed.seat, self.layout)):
                start = gift._replace(pose=self.layout.with_player(passed.seat))
                enter.append(own[index]._replace(key=gift.key) if index < len(own) else start)
        self._move(view, THROW_MS, enter)
        self._tell(lambda: words.handing_on(passes, self._seats()))
        self._scene.context.audio.play("place")

    def _exchange(self, view: View) -> None:
        enter, leave = [], []
        had = {spot.key for spot in hand_spots(self.view, self.layout)}
        new = [spot.key for spot in hand_spots(view, self.layout) if spot.key not in had]
        for giver in range(view.seats):
            receiver, gifts = (giver + 1) % view.seats, gift_spots(giver, self.layout)
            if receiver == view.seat:
                enter = [gift._replace(key=key) for gift, key in zip(gifts, new, strict=False)]
            else:
                leave += [gift._replace(pose=self.layout.with_player(receiver)) for gift in gifts]
        self._move(view, 600, enter, leave)
        self._tell(lambda: _("Everyone takes up three cards."))
        self._scene.context.audio.play("flip")

    def _throw(self, played: Played, view: View, origin: Pose | None) -> None:
        play, spot = played.play, table_spots(view, self.layout)[-1]
        start = Spot(spot.key, CardBack(), self.layout.with_player(play.seat))
        for in_hand in hand_spots(self.visible, self.layout) if play.seat == view.seat else ():
            if in_hand.key == Held(play.card, 0):
                start = spot._replace(pose=in_hand.pose)
        self._move(view, THROW_MS, [spot._replace(pose=origin) if origin else start])
        self._scene.announce(words.played(play, played.trick, self._seats(), view.deck))
        self._scene.context.audio.play("place")

    def _complete(self, played: Played, view: View, origin: Pose | None) -> None:
        self._throw(played, view, origin)
        self._tell(lambda: words.taken(view.trick, self._seats(), view.deck))

    def _tell(self, message: Callable[[], str]) -> None:
        self.message = message
        self._scene.announce(message())

    def sweep(self, taken: TrickTaken, view: View) -> None:
        home = self.layout.with_player(taken.seat)
        leave = [spot._replace(pose=home) for spot in table_spots(self.view, self.layout)]
        self._move(view, SWEEP_MS, leave=leave)
        self._scene.context.audio.play("trick")
        if taken.trick.points:
            self._scene.context.audio.play("count")

    def _tell_scores(self, ended: RoundEnded) -> None:
        seats = self._seats()
        self._scene.announce(
            _("Round {round} is over. {points}.").format(
                round=ended.round,
                points=words.scores(ended.points, seats),
            )
        )


def _before_exchange(view: View) -> View:
    """All have passed, and the cards still lie on the table."""
    hand = view.deck.sorted((Counter(view.hand) - Counter(view.received)).elements())
    return replace(view, phase=Phase.PASS, turn=None, hand=hand, playable=(), received=())


def _before_sweep(view: View, before: View, taken: TrickTaken) -> View:
    """The complete trick still lies on the table, and its points are not yet counted."""
    return replace(
        before,
        seat=view.seat,
        hand=view.hand,
        hand_sizes=view.hand_sizes,
        trick=taken.trick,
        turn=None,
        playable=(),
    )
