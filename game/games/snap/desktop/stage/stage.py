"""Turns Super-snap's views and events into pictures, motion and sound. It takes no input."""

from collections.abc import Callable, Collection
from functools import partial
from operator import attrgetter
from typing import Any

from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.replay.viewer import ReplayScene
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.people import Mood
from game.games.snap import verdicts, words
from game.games.snap.desktop.stage import hud
from game.games.snap.desktop.stage.paws import BESIDE_IT, ON_THE_PILE, Paws
from game.games.snap.desktop.stage.pile import PileCards
from game.games.snap.late import CardShown, PawDown, SlapLost
from game.games.snap.stats import RaceStats, Verdict
from game.games.snap.view import RaceView
from game.text import _
from game.text.cards import card_name
from rules import snap
from rules.cards import Card
from rules.protocol import Event

Position = snap.View | RaceView
"""Of a replay or of a live match."""
_AT_REST = attrgetter("dealt", "held", "pile", "turn", "out", "handicaps", "now", "winners")

IMPACT = 150
"""The paw has the table to itself for this long, while the other hands come down."""
VERDICT, LEAST_VERDICT, NOTE, FINALE = 1900, 850, 1400, 1700


class Stage:
    """`show` draws any position at once, and `play` goes on from there, event by event."""

    def __init__(self, scene: PlayScene[Any] | ReplayScene[Any], view: Position) -> None:
        self.cues = scene.cues
        self.silent = False
        self.waits = False
        """Whether paws come down some time before their verdict, which waits for phones."""
        self._scene = scene
        self._anchors = scene.anchors
        self.pile = PileCards(scene.motion, scene.anchors, view.options)
        self.paws = Paws(scene.motion, scene.anchors)
        self.show(view)

    def show(self, view: Position) -> None:
        self.view = view
        self.held = view.held
        """The hands as drawn: won cards count once they have been swept."""
        self.verdict: Verdict | None = None
        self.thrower: int | None = None
        self._held_before: tuple[int, ...] | None = None
        """The hands before a card that shows, until it is a move."""
        self._entrance = self._scene.motion.start(0)
        self._ending: snap.MatchEnded | None = None
        self._stats = RaceStats(len(view.held))
        self._notes: dict[int, tuple[Callable[[], str], float]] = {}
        self.cues.clear()
        self.pile.place(view.pile)
        self.paws.clear()

    def in_step(self, view: Position) -> bool:
        pile = self.pile.arranged(view.pile, self.thrower is not None)
        same_view = _AT_REST(self.view) == _AT_REST(view)
        return same_view and self.held == view.held and self.pile.spots == pile

    def play(self, event: Event, view: Position) -> None:
        """`view` is the table after the move that `event` belongs to."""
        if isinstance(
            event, CardShown | snap.CardTurned | snap.Snapped | snap.WrongSlap | snap.Reshuffled
        ):
            self.cues.finish()
            self.thrower = None
        self.view = view
        self._stats.note(event)
        match event:
            case snap.Dealt():
                self._sound("shuffle")
                seats = [seat for seat, count in enumerate(event.held) if count]
                self.give((seats * sum(event.held))[: sum(event.held)], "deal", 620)
                self._scene.announce(_("The cards are dealt."))
            case CardShown():
                self._held_before = self.held
                self._turned(event.turned)
            case snap.CardTurned() if self._held_before:
                self._held_before = None
            case snap.CardTurned():
                self._turned(event)
            case PawDown(reaches=True):
                self.paws.land(event.seat, BESIDE_IT)
                self._sound("slap")
            case PawDown():
                self.paws.tap(event.seat)
            case SlapLost():
                self._remark(event.seat, verdicts.lost)
            case snap.Snapped() | snap.WrongSlap():
                self._slapped(event)
            case snap.SlapIgnored():
                self._ignored(event)
            case snap.HandicapSet():
                self._say_of(event.seat, words.delay(event.delay))
            case snap.EvenOutSet() | snap.PaceSet():
                self._scene.announce(words.agreed(event))
            case snap.Reshuffled():
                self._explain(Verdict(event))
                self.give([share.seat for share in event.shares], "shuffle", 500)
            case snap.MatchEnded():
                self.throw(None)
                self.cues.add(partial(self.end, event), FINALE, FINALE / 2)
        self._scene.refresh()

    def throw(self, seat: int | None) -> None:
        """A card leaves this seat's hand, or with None goes back to it."""
        if seat is not None:
            self.cues.finish()
        self.thrower = seat
        if self.cues.idle:
            self.pile.lay(self.view.pile, making_room=seat is not None)
        self._scene.refresh()

    def freeze(self) -> None:
        """Ends all that is being acted out, and takes away what only passes by."""
        self.cues.finish()
        self.paws.clear()
        self._notes.clear()

    def give(self, receivers: list[int], sound: str, duration: float = 240) -> None:
        self.pile.give(receivers, duration)
        self.held = self.view.held
        self._sound(sound)

    def end(self, event: snap.MatchEnded) -> None:
        self._ending = event
        self._sound("go")
        self._scene.announce(hud.ending_words(event, self._scene.seats)[0])

    def update(self, waiting: Collection[int] = ()) -> None:
        """Once a frame. `waiting` are the seats whose delayed slaps are on their way."""
        now = self._scene.motion.now
        notes = {seat: note for seat, note in self._notes.items() if note[1] > now}
        if self.paws.update(waiting) or notes != self._notes:
            self._notes = notes
            self._scene.refresh()

    def draw(self, canvas: Canvas, hidden: bool = False, flight: float = 0, hint: str = "") -> None:
        """`hidden` covers the pile, and `flight` is how far a thrown card has come, from 0 to 1.

        The `hint` stands in the verdict's place while there is none.
        """
        view, seats = self.view, self._scene.seats
        self.pile.draw(canvas, hidden)
        stacks = [
            (self._anchors[f"stack-{seat}"], seat, held - (seat == self.thrower))
            for seat, held in enumerate(self.held)
        ]
        for box, seat, held in stacks:
            hud.draw_stack(canvas, box, seat, held, view.turn == seat, seat in view.out)
        # Arms lie over all cards, but under names, counts and the verdict, which must be read.
        if not hidden:
            self.paws.draw(canvas, seats)
        for seat, player in enumerate(seats):
            note = self._notes[seat][0]() if seat in self._notes else ""
            look = hud.SeatLook(
                player,
                note,
                self._mood(seat),
                view.turn == seat,
                seat in view.out,
                view.handicaps[seat],
            )
            hud.draw_seat(canvas, self._anchors[f"plate-{seat}"], look)
        for stack in stacks:
            hud.draw_count(canvas, *stack)
        if hint and (hidden or (self.cues.idle and not self.verdict)):
            hud.draw_hint(canvas, self._anchors["verdict"], hint)
        if hidden:
            return
        if self._ending:
            hud.draw_ending(canvas, self._anchors["verdict"], self._ending, seats)
        elif self.verdict:
            box, deck = self._anchors["verdict"], view.options.deck
            hud.draw_verdict(canvas, box, self.verdict, seats, deck, self._entrance.progress)
        if self.thrower is not None and not self._scene.motion.reduced():
            self.pile.draw_coming(canvas, self.thrower, len(view.pile), flight)

    def expect(self, canvas: Canvas) -> None:
        """Has what a race will need painted ahead."""
        canvas.expect(self.pile.rehearse)
        canvas.expect(self._rehearse_verdicts)

    def _rehearse_verdicts(self, canvas: Canvas) -> None:
        for seat, player in enumerate(self._scene.seats):
            for mood in ("happy", "sorry"):
                people.plate(canvas, self._anchors[f"plate-{seat}"], player, mood=mood, due=True)
                hud.draw_verdict_face(canvas, self._anchors["verdict"], player, mood == "happy")

    def _turned(self, event: snap.CardTurned) -> None:
        self.held = event.held
        self.pile.lay(self.view.pile)
        # A lone card cannot be snapped, so the last verdict may be read a little longer.
        if len(self.view.pile) > 1:
            self.verdict = None
        self._sound("flip")
        self._scene.announce(card_name(event.card, self.view.options.deck))

    def _slapped(self, event: snap.Snapped | snap.WrongSlap) -> None:
        self.verdict = None
        if self._held_before:
            # The slap came before the top card, which goes back to its hand.
            self.held, self._held_before = self._held_before, None
            self.pile.lay(event.pile)
        self._land(event.seat, ON_THE_PILE)
        if isinstance(event, snap.Snapped):
            receivers, sound = [event.seat] * len(event.pile), "trick"
        else:
            receivers, sound = [share.seat for share in event.shares], "deal"
        cues = self.cues
        impact = verdicts.VERY_CLOSE if self.waits else IMPACT
        cues.add(None, impact, impact)
        hold = VERDICT * self.view.options.pace / 100
        cues.add(partial(self._fan, event), hold, LEAST_VERDICT)
        cues.add(partial(self.give, receivers, sound))
        if self.waits:
            cues.update()

    def _fan(self, event: snap.Snapped | snap.WrongSlap) -> None:
        self.pile.fan(event.pile, _deciding(event))
        self._sound("right" if isinstance(event, snap.Snapped) else "wrong")
        self._explain(self._stats.verdict or Verdict(event))
        names = [seat.name for seat in self._scene.seats]
        for seat in event.went_out:
            self._scene.announce(_("{name} is out.").format(name=names[seat]))
        for seat in event.came_back if isinstance(event, snap.WrongSlap) else ():
            self._note(seat, lambda: _("Back in!"), 2 * NOTE)
            self._scene.announce(_("{name} is back in.").format(name=names[seat]))

    def _explain(self, verdict: Verdict) -> None:
        self.verdict, self._entrance = verdict, self._scene.motion.start(200)
        self._scene.announce(". ".join(verdicts.verdict_words(verdict, self._scene.seats)))

    def _ignored(self, event: snap.SlapIgnored) -> None:
        if event.why is snap.Harmless.BEATEN and not self.cues.idle:
            self._land(event.seat, BESIDE_IT)
        elif not self._is_down(event.seat):
            self.paws.tap(event.seat)
        if self.verdict and self._stats.verdict:
            self.verdict = self._stats.verdict
        # More slaps at a pile that has just gone need no remark.
        if event.why is not snap.Harmless.TOO_FEW or self._stats.verdict is None:
            close = verdicts.came_very_close(event, self._stats.verdict, self._scene.seats)
            self._remark(event.seat, partial(verdicts.harmless, event, close))

    def _is_down(self, seat: int) -> bool:
        return self.waits and seat in self.paws.seats

    def _land(self, seat: int, short_by: float) -> None:
        if not self._is_down(seat):
            self._sound("slap")
        self.paws.land(seat, short_by)

    def _remark(self, seat: int, text: Callable[[], str]) -> None:
        # Said once, or a hammered key would talk over the cards.
        if seat not in self._notes:
            self._say_of(seat, text())
        self._note(seat, text, NOTE)

    def _say_of(self, seat: int, note: str) -> None:
        self._scene.announce(f"{self._scene.seats[seat].name}: {note}")

    def _note(self, seat: int, text: Callable[[], str], duration: float) -> None:
        """Worded when shown, since the language may change in a pause."""
        self._notes[seat] = text, self._scene.motion.now + duration

    def _mood(self, seat: int) -> Mood:
        event = self.verdict.event if self.verdict else None
        if isinstance(event, snap.Snapped | snap.WrongSlap) and event.seat == seat:
            return "happy" if isinstance(event, snap.Snapped) else "sorry"
        return "sorry" if seat in self.view.out else "calm"

    def _sound(self, effect: str) -> None:
        if not self.silent:
            self._scene.context.audio.play(effect)


def _deciding(event: snap.Snapped | snap.WrongSlap) -> range:
    """The places in the pile of the cards that explain a verdict."""
    end = len(event.pile) - event.unseen
    cards: tuple[Card, ...]
    if isinstance(event, snap.Snapped):
        cards = event.found[0].cards
    else:
        cards = event.miss.cards
        if event.miss.reason is snap.Miss.TOO_EARLY:
            end = len(event.pile)
        elif event.miss.reason is snap.Miss.TOO_LATE:
            return range(end - len(cards) - 1, end)
    return range(end - len(cards), end)
