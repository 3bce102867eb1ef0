"""Runs a match of Koffer packen: who starts, the looks, naming before turning, the bots' pace."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.host.director import Audience
from game.host.prompts import Prompt
from game.host.session import Notice, SeatChanged, Session
from game.host.turns import TurnDirector
from rules.errors import Illegal, Refusal
from rules.koffer import (
    AskChoice,
    AskClue,
    AskFriend,
    ChooseFirst,
    Draw,
    LookAgain,
    Move,
    Pack,
    Phase,
    Ready,
    Recite,
    SetHelp,
    View,
)
from rules.koffer.bots import make_bot
from rules.protocol import Event

BOT_PAUSE_MS = 450
# After a break, a bot whose turn it is leaves the people time to ask for a second look.
LOOK_OFFER_MS = 4000


@dataclass(frozen=True)
class Name(Notice):
    """Says a thing or, with None, takes it back. Once accepted, it is told to everyone."""

    seat: int
    thing: str | None


class KofferDirector(TurnDirector[Move, View]):
    """Its prompts are "youngest", "look", "put-down", "name" and then "turn".

    While unpacking, it takes each person's card from the box for them.

    The argument `named` is the thing that has been said. A match that is opened under way has
    had a break, so `LookAgain` is among the people's extras until one of them moves.
    """

    make_bot = make_bot

    def __init__(
        self,
        session: Session[Move, View],
        audience: Audience | None = None,
        script: Sequence[str] | None = None,
    ) -> None:
        super().__init__(session, audience, script)
        self.ages: Mapping[int, int] = {}
        """By seat, those that are known."""
        self._view = session.state.view(None)
        self._named = self._view.hint.thing if self._view.hint else None
        self._after_break = script is None and self._view.may_look_again
        if self._after_break and self.seating.people:
            self._since += LOOK_OFFER_MS

    @property
    def due(self) -> tuple[int, ...]:
        """Together, any person may recite, but a bot only when the card is its to name."""
        if self._maybe_youngest or self._card_is_due:
            return ()
        due, people = super().due, self.seating.people
        if self._view.phase is not Phase.RECITE or not due:
            return due
        return tuple(seat for seat in due if seat in people) if due[0] in people else due[:1]

    def set_help(self, seat: int, second_try: bool, hints: bool) -> None:
        self._session.submit(SetHelp(seat, second_try, hints))

    def lay_out(self) -> None:
        """Lays the cards and, where there is no doubt who is youngest, lets them start (K2)."""
        if self._view.phase is Phase.LAY:
            self._session.play_table_move()
        if len(youngest := self._maybe_youngest) == 1:
            self._session.submit(ChooseFirst(youngest[0]))
        if self._card_is_due and not self.audience.showing:
            self._session.submit(Draw(self._view.turn or 0))

    def advance(self, now: int) -> None:
        """A bot lets the voice finish and names its thing. Once that is shown, it turns a card."""
        if self._table_is_due:
            self.lay_out()
        elif (seat := self.bot_due) is None or self.audience.showing or now < self._bot_time:
            return
        elif self._bot_move:
            self._move_bot(seat, self._bot_move)
        elif self._people_look or not self.audience.listening:
            move = self.scripted or self._bot(seat).think(self.audience.background)
            if isinstance(move, Pack | Recite | AskClue) and not self._view.hint:
                port = self.seating.ports[seat]
                port.act(Name(seat, move.thing), port.revision)
            self._bot_move = move
            self.wait()

    def view(self, seat: int | None) -> View:
        return self._view

    def prompt(self, seat: int | None) -> Prompt:
        person = seat in self.seating.people
        if len(youngest := self._maybe_youngest) > 1:
            offers = tuple(map(ChooseFirst, youngest)) if person else ()
            return Prompt("youngest", {"candidates": youngest}, offers)
        prompt = super().prompt(seat)
        look = (LookAgain(),) if person and self._after_break and self._view.may_look_again else ()
        move = prompt.suggested
        if isinstance(move, Pack | Recite) and move.thing != self._named:
            move = Name(move.seat, move.thing)
        arguments = {**prompt.arguments, "named": self._named}
        return replace(prompt, arguments=arguments, extras=prompt.extras + look, suggested=move)

    def answer(self, seat: int, offer: Any, stamp: float | None) -> None:
        prompt = self.prompt(seat)
        if offer not in prompt.offers + prompt.extras:
            raise self._refusal(offer)
        if isinstance(offer, Name):
            if prompt.suggested and offer.thing not in (None, prompt.suggested.thing):
                raise Illegal("not-in-lesson")
            self._session.announce([offer], self.due)
            return
        self._after_break &= seat not in self.seating.people
        if isinstance(offer, ChooseFirst | LookAgain):
            self._session.submit(offer)
        else:
            super().answer(seat, offer, stamp)

    def _ask(self, seat: int) -> Prompt:
        view, thing, nameable = self._view, self._named, self._view.nameable
        if view.phase is Phase.LOOK:
            return Prompt("look", offers=(Ready(seat),))
        if not nameable:
            return replace(super()._ask(seat), key=view.phase.value)
        sayable = [it for it in nameable if it not in view.faded]
        names = tuple(Name(seat, it) for it in sayable)
        unsayable = (Name(seat, it) for it in view.things if it not in sayable)
        refused: dict[Any, Refusal] = {name: self._refusal(name) for name in unsayable}
        helps = self._reciting_helps(seat)
        if thing is None:
            return Prompt("name", offers=names, refused=refused, extras=helps)
        others = names if view.hint else (*names, Name(seat, None))
        if view.recital:
            return Prompt(
                "turn", {}, (Recite(seat, thing),), refused=refused, extras=others + helps
            )
        places = view.open_places
        closed = (at for at, taken in enumerate(view.places) if taken and at not in places)
        refused |= {move: self._refusal(move) for move in (Pack(seat, thing, at) for at in closed)}
        cards = tuple(Pack(seat, thing, place) for place in places)
        clue = AskClue(seat, thing)
        if seat in view.hints and not (view.hint or view.may_ask_clue):
            refused[clue] = self._refusal(clue)
        extras = (*others, clue) if view.may_ask_clue else others
        return Prompt("turn", offers=cards, refused=refused, extras=extras)

    def _reciting_helps(self, seat: int) -> tuple[Move, ...]:
        """A hint, and the next friend to ask. People need no button to help each other."""
        view, people = self._view, self.seating.people
        if view.recital is None:
            return ()
        skipped = people if seat in people else (seat,)
        friends = [AskFriend(seat, it) for it in view.friends if it not in skipped]
        hint = [AskChoice(seat)] if seat in view.hints and not view.recital.choice else []
        return (*hint, *friends[:1])

    def _refusal(self, attempt: Any) -> Illegal:
        """Why something is not on offer. The rules have the first word."""
        view, move = self._view, attempt
        if isinstance(attempt, Name) and attempt.thing:
            said, place = (attempt.seat, attempt.thing), min(view.open_places, default=0)
            move = Recite(*said) if view.recital else Pack(*said, place)
        try:
            self._session.state.apply(move)
        except Illegal as why:
            # Its traceback would lead to the state.
            return why.with_traceback(None)
        if isinstance(attempt, Name) and attempt.thing in view.faded:
            return Illegal("koffer-gone", thing=attempt.thing)
        if view.phase is Phase.LOOK and isinstance(move, Pack):
            return Illegal("koffer-looking", rule="K1")
        if isinstance(attempt, Pack | Recite | AskClue):
            return Illegal("koffer-name-first", rule="K3")
        return Illegal("prompt-gone")

    def _pause_before(self, move: Move) -> int:
        return 0 if self._people_look else BOT_PAUSE_MS

    @property
    def _people_look(self) -> bool:
        return self._view.phase is Phase.LOOK and bool(self.seating.people)

    @property
    def _table_is_due(self) -> bool:
        return self._view.phase is Phase.LAY or len(self._maybe_youngest) == 1 or self._card_is_due

    @property
    def _card_is_due(self) -> bool:
        """Whether a person is to draw, which is no choice and so takes no press."""
        view = self._view
        if view.phase is not Phase.DRAW or self._maybe_youngest or self._script_is_over:
            return False
        return view.turn in self.seating.people and not self.over

    @property
    def _maybe_youngest(self) -> tuple[int, ...]:
        """The people who might start, while that is open. Unless all ages are known, all might."""
        if not self._view.may_choose_first or self._view.phase is Phase.LAY:
            return ()
        ages = {seat: self.ages.get(seat, 0) for seat in self.seating.people}
        least = min(ages.values(), default=0)
        return tuple(seat for seat, age in ages.items() if age == least or not least)

    def _note(self, event: Event) -> None:
        super()._note(event)
        if isinstance(event, Name):
            self._named = event.thing
        elif not isinstance(event, SeatChanged):
            self._view = view = self._session.state.view(None)
            self._named = view.hint.thing if view.hint else None
