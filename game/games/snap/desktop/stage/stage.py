"""Acts out Super-snap's events in motion and sound. It takes no input, and `picture` draws it."""

from collections.abc import Collection, Sequence
from functools import partial
from operator import attrgetter
from typing import Any

from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.replay.viewer import ReplayScene
from game.desktop.ui.people import hue_of
from game.games.snap import standing, verdicts, words
from game.games.snap.desktop.stage.arrange import deciding
from game.games.snap.desktop.stage.celebration import Celebration, cheer_for
from game.games.snap.desktop.stage.paws import BESIDE_IT, ON_THE_PILE, Paws
from game.games.snap.desktop.stage.pile import PileCards
from game.games.snap.desktop.stage.remarks import NOTE, Remarks
from game.games.snap.late import CardShown, PawDown, SlapLost
from game.games.snap.roll_call import Ready
from game.games.snap.stats import RaceStats, Verdict
from game.games.snap.view import RaceView
from game.text import _
from game.text.cards import card_name
from rules import snap
from rules.protocol import Event

Position = snap.View | RaceView
"""Of a replay or of a live match."""
_AT_REST = attrgetter("dealt", "held", "pile", "turn", "out", "handicaps", "now", "winners")
_MOVES_CARDS = CardShown | snap.CardTurned | snap.Snapped | snap.WrongSlap | snap.Reshuffled

IMPACT = 150
"""The paw has the table to itself for this long, while the other hands come down."""
DEAL, ENTRANCE, VERDICT, LEAST_VERDICT, FINALE = 900, 600, 1900, 850, 1700


class Stage:
    """`show` draws any position at once, and `play` goes on from there, event by event."""

    def __init__(self, scene: PlayScene[Any] | ReplayScene[Any], view: Position) -> None:
        self.scene, self.cues = scene, scene.cues
        self.waits = False
        """Whether paws come down some time before their verdict, which waits for phones."""
        self.remarks = Remarks(scene)
        self.pile = PileCards(scene.motion, scene.anchors, view.options)
        self.paws = Paws(scene.motion, scene.anchors)
        self.celebration = Celebration(scene.motion, scene.anchors["pile"])
        self.show(view)

    def show(self, view: Position) -> None:
        self.view = view
        self.held = view.held
        """The hands as drawn: won cards count once they have been swept."""
        self.verdict: Verdict | None = None
        self.sharer: int | None = None
        """Who deals out the pile of the latest verdict, if that is on a wrong slap."""
        self.thrower: int | None = None
        self.entrance = self.scene.motion.start(0)
        self.ending: snap.MatchEnded | None = None
        self._held_before: tuple[int, ...] | None = None
        """The hands before a card that shows, until it is a move."""
        self._stats = RaceStats(len(view.held))
        self.cues.clear()
        self.pile.place(view.pile)
        self.freeze()

    def in_step(self, view: Position) -> bool:
        pile = self.pile.arranged(view.pile, self.thrower is not None)
        same_view = _AT_REST(self.view) == _AT_REST(view)
        return same_view and self.held == view.held and self.pile.spots == pile

    def play(self, event: Event, view: Position) -> None:
        """`view` is the table after the move that `event` belongs to."""
        if isinstance(event, _MOVES_CARDS):
            self.cues.finish()
            self.thrower = None
        due, self.view = self.view.turn, view
        self._stats.note(event)
        match event:
            case snap.Dealt():
                self._dealt(event)
            case Ready():
                self.paws.tap(event.seat)
                self.remarks.sound("join")
                self.remarks.say_of(event.seat, _("Ready!"))
            case CardShown():
                self._held_before = self.held
                self._turned(event.turned)
            case snap.CardTurned() if self._held_before:
                self._held_before = None
            case snap.CardTurned():
                self._turned(event)
            case PawDown(reaches=True):
                self.paws.land(event.seat, BESIDE_IT)
                self.remarks.sound("slap")
            case PawDown():
                self.paws.tap(event.seat)
            case SlapLost():
                self.paws.tap(event.seat)
                self.remarks.remark(event.seat, verdicts.lost)
            case snap.Snapped() | snap.WrongSlap():
                self._slapped(event, due)
            case snap.SlapIgnored():
                self._ignored(event)
            case snap.HandicapSet() if not view.options.even_us_out:
                self.remarks.say_of(event.seat, words.delay(event.delay))
            case snap.EvenOutSet() | snap.PaceSet():
                self.scene.announce(words.agreed(event))
            case snap.Reshuffled():
                self.sharer = None
                self._explain(Verdict(event))
                self.give([share.seat for share in event.shares], "shuffle", 500)
            case snap.MatchEnded():
                self.throw(None)
                self.cues.add(partial(self.end, event), FINALE, FINALE / 2)
        self.scene.refresh()

    def throw(self, seat: int | None) -> None:
        """A card leaves this seat's hand, or with None goes back to it."""
        if seat is not None:
            self.cues.finish()
            self.celebration.stop()
        self.thrower = seat
        if self.cues.idle:
            self.pile.lay(self.view.pile, making_room=seat is not None)
        self.scene.refresh()

    def freeze(self) -> None:
        """Ends all that is being acted out, and takes away what only passes by."""
        self.cues.finish()
        self.paws.clear()
        self.remarks.clear()
        self.celebration.stop()

    def give(self, receivers: list[int], sound: str, duration: float = 240) -> None:
        self.pile.give(receivers, duration, self.sharer)
        self.held = self.view.held
        self.remarks.sound(sound)

    def end(self, event: snap.MatchEnded) -> None:
        self.ending = event
        self.remarks.sound("go")
        self.scene.announce(verdicts.ending(event, self.scene.seats)[0])

    def update(self, waiting: Collection[int] = ()) -> None:
        """Once a frame. `waiting` are the seats whose delayed slaps are on their way."""
        if self.paws.update(waiting) | self.remarks.update() | self.celebration.update():
            self.scene.refresh()

    def _dealt(self, event: snap.Dealt) -> None:
        self.remarks.sound("shuffle")
        seats = [seat for seat, count in enumerate(event.held) if count]
        self.give((seats * sum(event.held))[: sum(event.held)], "deal", 620)
        self.scene.announce(_("The cards are dealt."))
        self.cues.add(hold=DEAL)

    def _turned(self, event: snap.CardTurned) -> None:
        view = self.view
        self.held = event.held
        self.pile.lay(view.pile)
        self.paws.make_way()
        self.celebration.stop()
        # Until there can be a snap, the last verdict may be read a little longer.
        if len(view.pile) >= view.options.fewest:
            self.verdict = None
        self.remarks.sound("flip")
        self.scene.announce(card_name(event.card, view.options.deck))
        if event.seat in standing.last_chances(view):
            name = self.scene.seats[event.seat].name
            self.remarks.call("snap-last-chance", _("Last chance for {name}!").format(name=name))

    def _slapped(self, event: snap.Snapped | snap.WrongSlap, due: int | None) -> None:
        self.verdict = self.sharer = None
        if self._held_before:
            # The slap came before the top card, which goes back to its hand.
            due = next(
                seat for seat, held in enumerate(self.held) if held < self._held_before[seat]
            )
            self.held, self._held_before = self._held_before, None
            self.pile.lay(event.pile)
        self._land(event.seat, ON_THE_PILE)
        if isinstance(event, snap.Snapped):
            self.remarks.shout(cheer_for(len(event.pile)).line)
            give = partial(self.give, [event.seat] * len(event.pile), "trick")
        else:
            self.sharer = standing.sharer(event, due)
            self.remarks.shout("snap-oops")
            give = partial(self.give, [share.seat for share in event.shares], "deal", 420)
        impact = verdicts.WHISKER if self.waits else IMPACT
        self.cues.add(None, impact, impact)
        hold = VERDICT * self.view.options.pace / 100
        self.cues.add(partial(self._fan, event), hold, LEAST_VERDICT)
        self.cues.add(give)
        if self.waits:
            self.cues.update()

    def _fan(self, event: snap.Snapped | snap.WrongSlap) -> None:
        self.pile.fan(event.pile, deciding(event))
        won = isinstance(event, snap.Snapped)
        if won:
            hue, stack = hue_of(self.scene.seats[event.seat].animal), f"stack-{event.seat}"
            self.celebration.start(len(event.pile), hue, self.scene.anchors[stack])
        self.remarks.sound(cheer_for(len(event.pile)).effect if won else "wrong")
        self._explain(self._stats.verdict or Verdict(event))
        came_back: Sequence[int] = () if isinstance(event, snap.Snapped) else event.came_back
        for seat in came_back:
            self.remarks.note(seat, lambda: _("Back in!"), 2 * NOTE)
        for news in verdicts.aftermath(event, self.sharer, self.held, self.scene.seats):
            self.scene.announce(news)

    def _explain(self, verdict: Verdict) -> None:
        self.verdict, self.entrance = verdict, self.scene.motion.start(ENTRANCE)
        self.scene.announce(". ".join(verdicts.verdict_words(verdict, self.scene.seats)))

    def _ignored(self, event: snap.SlapIgnored) -> None:
        if event.why is snap.Harmless.BEATEN and not self.cues.idle:
            self._land(event.seat, BESIDE_IT)
        elif self.view.pile or not self._is_down(event.seat):
            self.paws.tap(event.seat)
        if self.verdict and self._stats.verdict:
            self.verdict = self._stats.verdict
        # More slaps at a pile that has just gone need no remark.
        if event.why is not snap.Harmless.TOO_FEW or self._stats.verdict is None:
            self.remarks.remark(event.seat, partial(verdicts.harmless, event))

    def _is_down(self, seat: int) -> bool:
        return self.waits and seat in self.paws.seats

    def _land(self, seat: int, short_by: float) -> None:
        if not self._is_down(seat):
            self.remarks.sound("slap")
        self.paws.land(seat, short_by)
