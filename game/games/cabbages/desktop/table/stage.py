"""Turns views and events into pictures, motion and sound. It takes no input and runs no bots."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.desktop.faces.pictures import CardBack
from game.desktop.graphics.geometry import Pose
from game.desktop.scenes.scene import Scene
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import CardLayer, Spot, draw_spots
from game.games.cabbages import words
from game.games.cabbages.desktop.table import dealing, hud, moments, status
from game.games.cabbages.desktop.table.arrange import (
    Layout,
    arrange,
    gift_spots,
    hand_spots,
    table_spots,
)
from game.games.cabbages.desktop.table.between import before_exchange, before_moon, before_sweep
from game.games.cabbages.hands import Held, feared
from game.host.seats import Seat
from game.storage.settings import LANGUAGE
from game.text import _
from rules.cabbages import (
    Dealt,
    Passed,
    Phase,
    Played,
    Received,
    RoundEnded,
    Trick,
    TrickTaken,
    View,
)
from rules.protocol import Event

THROW_MS, SWEEP_MS, RIFFLE_MS, SLIDE_MS = 300, 420, 220, 160
TRICK_MS, LEAST_TRICK_MS = 1800, 1000
TURNING_ROUND_MS, BLOW_MS, MOON_MS = 1400, 1300, 3600


class Room(NamedTuple):
    """How the people in front of the screen stand at the end of a trick."""

    looking_away: bool = False
    taker_lifts: bool = False
    """The taker is about to be called to the curtain."""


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
        self.waiting_trick: TrickTaken | None = None
        """The one that lies on the table until its taker's hand is shown."""
        self.room: Callable[[], Room] = Room
        self.message: Callable[[], str] = str
        """What is happening, while cues run. It is worded when shown, in the language of then."""
        self._scene, self._seats = scene, seats
        self._trick_read_at = 0.0
        self._calling = False
        self._language = scene.context.settings[LANGUAGE]
        self._entrance = self._blow = scene.motion.start(0)
        self.show(view)

    @property
    def visible(self) -> View:
        return replace(self.view, hand=()) if self.concealed else self.view

    @property
    def hand(self) -> list[Held]:
        """From left to right."""
        return self.layout.order.of(self.visible)

    @property
    def trick_is_fresh(self) -> bool:
        """Whether a finished trick has yet to be on show for its least time."""
        return self._scene.motion.now < self._trick_read_at

    def show(self, view: View) -> None:
        """Drops whatever was being staged."""
        self._scene.cues.clear()
        self.view, self.message, self._trick_read_at = view, str, 0
        self.waiting_trick, self._calling = None, False
        self.cards.place(arrange(self.visible, self.layout))

    def show_hand(self, view: View) -> None:
        """Like `show`, but a trick that was waiting goes to its taker."""
        taken = self.waiting_trick
        self.show(replace(view, trick=taken.trick) if taken else view)
        if taken:
            self._gather(taken, view)

    def put(self, key: Held, place: int, origin: Pose | None = None) -> None:
        """Moves a card within the hand. One that was dragged starts from `origin`."""
        if origin:
            spots = self.cards.staying
            self.cards.place(it._replace(pose=origin) if it.key == key else it for it in spots)
        self.layout.order.move(self.view, key, place)
        self._move(self.view, SLIDE_MS)

    def sort(self) -> None:
        self.layout.order.sort(self.view)
        self._move(self.view, THROW_MS)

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

    def follow_language(self) -> None:
        """A New Rule carries its name."""
        if (language := self._scene.context.settings[LANGUAGE]) != self._language:
            self._language = language
            self.cards.place(arrange(self.visible, self.layout))

    def play(self, events: Sequence[Event], view: View, origin: Pose | None = None) -> None:
        """Stages one move's events, which lead to `view`. A played card starts from `origin`."""
        cues = self._scene.cues
        cues.finish()
        if self.waiting_trick:
            self.show(replace(self.view, trick=Trick()))
        # People with phones pass at once, so several may come together.
        passes = [event for event in events if isinstance(event, Passed)]
        match events:
            case [Dealt(), *_]:
                self._deal(view)
            case [Passed(), *_] if any(isinstance(event, Received) for event in events):
                cues.add(partial(self._pass, passes, before_exchange(view)), THROW_MS + 250)
                cues.add(partial(self._exchange, view), self._scene.paced(700))
            case [Passed(), *_] if len(passes) == len(events):
                self._pass(passes, view)
            case [Played() as played]:
                self._throw(played, view, origin)
                if played.play.card == feared(view.deck):
                    self.message = lambda: words.blow(played.play, self._seats(), view.deck)
                    cues.add(hold=THROW_MS + self._scene.paced(BLOW_MS))
            case [Played() as played, TrickTaken() as taken, *_] if self.keeps_tricks:
                self.kept_trick = taken
                self._complete(played, before_sweep(view, self.view, taken), origin)
            case [Played() as played, TrickTaken() as taken, *ending]:
                ended = next((it for it in ending if isinstance(it, RoundEnded)), None)
                self._end_trick(played, taken, ended, view, origin)
            case _:
                self.show(view)
        cues.update()
        self._scene.refresh()

    def release_trick(self, view: View) -> None:
        if taken := self.kept_trick:
            self.kept_trick = None
            self._scene.cues.add(partial(self.sweep, taken, view), self._scene.paced(700))

    def draw(
        self, canvas: Canvas, due: Sequence[int] = (), open_hands: Collection[int] = ()
    ) -> None:
        """Everything but the hand and the cards that are on their way out."""
        view, seats = self.view, self._seats()
        blows = [play for play in view.trick.plays if play.card == feared(view.deck)]
        for play in blows:
            moments.draw_rainbow(canvas, self.layout.slot(play.seat), self._blow.progress)
        status.draw_status(canvas, self.layout.anchors["status"], view, seats)
        hud.draw_players(canvas, self.layout, view, seats, due, open_hands)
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
                if play in blows:
                    moments.draw_price(canvas, slot, view.deck.points[play.card])

    def draw_signs(self, canvas: Canvas) -> None:
        """What stands in front of the table and the curtain while a cue runs."""
        view, shown = self.view, self._entrance.progress
        if self._calling:
            moments.draw_call_to_look(canvas, self.layout.anchors["curtain"], shown)
        elif view.moon is not None and not self._scene.cues.idle:
            seats = self._seats()
            moments.draw_moon(canvas, seats[view.moon], words.shot_moon(view, seats), shown)

    def rehearse(self, canvas: Canvas, view: View, due: Sequence[int]) -> None:
        """What is needed on the way to `view`, where cards arrive face down."""
        status.draw_status(canvas, self.layout.anchors["status"], view, self._seats())
        hud.draw_players(canvas, self.layout, view, self._seats(), due)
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
        cues, pile = self._scene.cues, partial(dealing.pile, self.layout)

        def shuffle() -> None:
            self.view = replace(view, phase=Phase.DEAL, hand=())
            self._tell(lambda: words.dealing(view, self._seats()))
            self._scene.context.audio.play("shuffle")
            self.cards.place(pile(0))
            self.cards.move(pile(46), RIFFLE_MS)

        def share_out() -> None:
            self.view = view
            dealing.share_out(self.cards, self.visible, self.layout, THROW_MS)
            self._scene.context.audio.play("deal")

        cues.add(shuffle, RIFFLE_MS + 60)
        cues.add(lambda: self.cards.move(pile(0), RIFFLE_MS, stagger=8), 2 * RIFFLE_MS)
        cues.add(share_out, dealing.DEAL_MS)

    def _pass(self, passes: Sequence[Passed], view: View) -> None:
        self._move(view, THROW_MS, *dealing.laying_down(passes, self.visible, view, self.layout))
        self._tell(lambda: words.handing_on(passes, self._seats()))
        self._scene.context.audio.play("place")

    def _exchange(self, view: View) -> None:
        self._move(view, 600, *dealing.taking_up(self.view, view, self.layout))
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
        if play.card == feared(view.deck):
            self._blow = self._scene.motion.start(500, THROW_MS / 2)
            self._scene.context.audio.play("blow")

    def _end_trick(
        self,
        played: Played,
        taken: TrickTaken,
        ended: RoundEnded | None,
        view: View,
        origin: Pose | None,
    ) -> None:
        cues, paced, room = self._scene.cues, self._scene.paced, self.room()
        least = THROW_MS + max(LEAST_TRICK_MS, paced(LEAST_TRICK_MS))
        extra = TURNING_ROUND_MS * (room.looking_away and not room.taker_lifts)
        hold = max(least, THROW_MS + paced(TRICK_MS + extra))
        self._trick_read_at = self._scene.motion.now + least
        complete = before_sweep(view, self.view, taken)
        if room.looking_away:
            cues.add(self._call_to_look)
        if room.taker_lifts:
            # The points are counted now, while everyone is there to see it.
            self.waiting_trick = taken
            complete = replace(view, trick=taken.trick, turn=None, playable=())
        cues.add(partial(self._complete, played, complete, origin), hold, least)
        cues.add(self._stop_calling)
        if not room.taker_lifts:
            swept = view if view.moon is None else before_moon(view)
            cues.add(partial(self.sweep, taken, swept), SWEEP_MS + 500 * bool(ended))
        if view.moon is not None:
            cues.add(partial(self._shoot_moon, view), paced(MOON_MS), LEAST_TRICK_MS)
        if ended:
            cues.add(partial(self._tell_scores, ended))

    def _call_to_look(self) -> None:
        self._calling, self._entrance = True, self._scene.motion.start(320)
        self._scene.context.audio.play("look")
        self._scene.announce(_("Everyone, look!"))

    def _stop_calling(self) -> None:
        self._calling = False

    def _shoot_moon(self, view: View) -> None:
        self.view, self._entrance = view, self._scene.motion.start(400)
        self._tell(lambda: " ".join(words.shot_moon(view, self._seats())))
        self._scene.context.audio.play("cheer")

    def _complete(self, played: Played, view: View, origin: Pose | None) -> None:
        self._throw(played, view, origin)
        self._tell(lambda: words.taken(view.trick, self._seats(), view.deck))

    def _tell(self, message: Callable[[], str]) -> None:
        self.message = message
        self._scene.announce(message())

    def sweep(self, taken: TrickTaken, view: View) -> None:
        self._gather(taken, view)
        if taken.trick.points:
            self._scene.context.audio.play("count")

    def _gather(self, taken: TrickTaken, view: View) -> None:
        home = self.layout.with_player(taken.seat)
        leave = [spot._replace(pose=home) for spot in table_spots(self.view, self.layout)]
        self._move(view, SWEEP_MS, leave=leave)
        self._scene.context.audio.play("trick")

    def _tell_scores(self, ended: RoundEnded) -> None:
        seats = self._seats()
        self._scene.announce(
            _("Round {round} is over. {points}.").format(
                round=ended.round,
                points=words.scores(ended.points, seats),
            )
        )
