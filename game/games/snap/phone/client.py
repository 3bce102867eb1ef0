"""A paw on a phone. It is sent no card: they show on the table, for everyone at once."""

from typing import Any

from game.games.snap import standing, verdicts, words
from game.games.snap.late import SlapLost, Touch
from game.games.snap.stats import Verdict
from game.games.snap.view import RaceView, Request
from game.host.director import Audience
from game.host.ports import Port
from game.host.seats import Seat, seats_of
from game.phones.client import PhoneClient
from game.text import _, pgettext
from rules.errors import Illegal
from rules.protocol import Event
from rules.snap import Harmless, Reshuffled, SlapIgnored, Snapped, Turning, WrongSlap


class Client(PhoneClient[RaceView]):
    def __init__(self, port: Port[RaceView], audience: Audience) -> None:
        super().__init__(port, audience)
        self._news: Verdict | SlapIgnored | SlapLost | None = None
        self._news_number = 0
        self._phase = self._phase_of(port.view)
        port.subscribe(self._hear)

    @property
    def needed(self) -> bool:
        return super().needed and self.seat not in self.port.view.out

    @property
    def seats(self) -> tuple[Seat, ...]:
        snapshot = self.port.snapshot()
        return seats_of(snapshot.players, snapshot.view.remote)

    def update(self) -> bool:
        before, self._phase = self._phase, self._phase_of(self.port.view)
        return before != self._phase

    @staticmethod
    def _phase_of(view: RaceView) -> tuple[bool, bool, int]:
        """What changes with the clock alone, and so brings no event."""
        return view.resting, view.overtime, view.countdown

    def touch(self, body: dict[str, Any], stamp: float, doubted: float) -> bool:
        slaps = body.get("do") == "slap"
        if slaps and self.port.prompt.offers:
            self.port.act(Touch(doubted), self.port.revision, stamp)
        return slaps

    def receive(self, body: dict[str, Any], stamp: float | None) -> None:
        if body.get("do") == "turn":
            if self.port.view.resting:
                raise Illegal("snap-resting")
            self.port.act(Request.TURN, self.port.revision, stamp)

    def view(self) -> dict[str, Any]:
        view, seats = self.port.view, self.seats
        turns = view.options.turning is not Turning.AUTOMATIC
        asked = self.seat in view.awaited
        due = seats[view.turn] if turns and not view.resting and view.turn is not None else None
        return {
            "count": view.held[self.seat],
            "cards": words.cards(view.held[self.seat]),
            "text": self._text(view, due),
            "due": due and due.animal,
            "turns": turns,
            "may_turn": due == seats[self.seat],
            "resting": (view.resting and not asked) or self.seat in view.out,
            "urgent": asked or self.seat in standing.last_chances(view) or view.overtime,
            "countdown": view.countdown,
            "verdict": self._verdict(seats),
            "words": {"slap": pgettext("key", "Slap"), "turn": _("Turn my card")},
        }

    def _hear(self, event: Event) -> None:
        verdict = self.port.view.verdict
        match event:
            case Snapped() | WrongSlap() | Reshuffled():
                self._tell(Verdict(event))
            case SlapIgnored(why=Harmless.BEATEN) if verdict and isinstance(self._news, Verdict):
                self._news = verdict
            case SlapIgnored(why=Harmless.TOO_FEW) if verdict:
                pass  # More slaps at a pile that has just gone need no remark.
            case SlapIgnored() | SlapLost() if event.seat == self.seat:
                self._tell(event)

    def _tell(self, news: Verdict | SlapIgnored | SlapLost) -> None:
        self._news, self._news_number = news, self._news_number + 1

    def _text(self, view: RaceView, due: Seat | None) -> str:
        if self.seat in view.awaited:
            return _("Ready? Slap the paw!")
        if view.awaited:
            return _("Waiting for the others.")
        if view.resting:
            return _("Hands ready!")
        if self.seat in view.out:
            return _("Out for now")
        if self.seat in standing.last_chances(view):
            return _("Last chance! Win the next snap to stay in.")
        if due and view.turn == self.seat:
            return _("Your turn!")
        if view.overtime:
            return verdicts.overtime()
        if due is None:
            return _("Watch the big screen.")
        return _("It is {name}’s turn.").format(name=due.name)

    def _verdict(self, seats: tuple[Seat, ...]) -> dict[str, object] | None:
        """The page shows each number once, for a while."""
        mood, animal = "calm", seats[self.seat].animal
        match self._news:
            case None:
                return None
            case SlapLost():
                title, text = verdicts.lost(), _("It took too long to reach the table.")
            case SlapIgnored() as event:
                title, text = verdicts.harmless(event), _("It costs nothing.")
            case Verdict(event) as verdict:
                title, text = verdicts.verdict_words(verdict, seats)
                if isinstance(event, Snapped | WrongSlap):
                    animal = seats[event.seat].animal
                    mood = "happy" if isinstance(event, Snapped) else "sorry"
                for behind in verdict.runners_up:
                    if behind.seat == self.seat:
                        text = verdicts.late(behind.behind)
                if isinstance(event, WrongSlap) and (gain := standing.gains(event)[self.seat]):
                    text = _("You get {cards}.").format(cards=words.cards(gain))
        return {
            "number": self._news_number,
            "title": title,
            "text": text,
            "face": f"{animal}-{mood}",
            "own": mood if animal == seats[self.seat].animal else "calm",
        }
