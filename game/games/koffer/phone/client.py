"""Koffer packen on a phone. It is asked nothing until the big screen has shown what happened."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.games.koffer.announcements import announcements
from game.games.koffer.phone.buttons import Button, boards, tools
from game.host.director import Audience
from game.host.ports import Port
from game.host.prompts import Prompt
from game.host.session import Notice
from game.phones.client import PhoneClient
from game.text import _
from rules.errors import Illegal
from rules.koffer import Phase, View
from rules.protocol import Event


class Client(PhoneClient[View]):
    def __init__(self, port: Port[View], audience: Audience) -> None:
        super().__init__(port, audience)
        self._shown = port.view
        """The view at which the big screen last came to rest."""
        self._open: int | None = None
        """The revision of the prompt on offer."""
        self._heard: list[Event] = []
        self._news: tuple[Event, ...] = ()
        port.subscribe(self._hear)

    def update(self) -> bool:
        before, self._open = self._open, None if self.audience.showing else self.port.revision
        if not self.audience.showing:
            self._shown = self.port.view
            self._news, self._heard = tuple(self._heard) or self._news, []
        return self._open != before

    def receive(self, body: dict[str, Any], stamp: float | None) -> None:
        revision = self.port.revision
        if body.get("do") != "press" or not body.get("revision") == self._open == revision:
            return
        for button in self._buttons(self.port.prompt):
            if button.id == body.get("button") and button.offer is not None:
                try:
                    self.port.act(button.offer, revision)
                except Illegal as refusal:
                    self.audience.explain(refusal)
                    raise

    def view(self) -> dict[str, Any]:
        view, seats = self._shown, self.seats
        prompt = Prompt("watch") if self._open is None else self.port.prompt
        # The big screen counts the suitcases out, and no phone may give the totals away.
        counting = self.port.view.suitcases is not None
        news = () if counting else self._news
        data = partial(Button.data, suggested=prompt.suggested)
        return {
            "revision": self._open,
            "asking": prompt.key if prompt.offers else None,
            "text": self._text(prompt),
            "news": " ".join(announcements(news, view, seats)) if news else "",
            "named": prompt.arguments.get("named"),
            "drawn": view.drawn if prompt.offers else None,
            "train": self._train(view) if not counting else None,
            "players": [
                {
                    "animal": seat.animal,
                    "name": seat.name,
                    "due": number in self._due(prompt),
                    "packed": None if view.train else view.suitcase_sizes[number],
                }
                for number, seat in enumerate(() if counting else seats)
            ],
            "boards": [
                {"kind": kind, "columns": columns, "buttons": list(map(data, buttons))}
                for kind, columns, buttons in boards(self.seat, view, prompt, seats)
            ],
            "tools": list(map(data, tools(prompt, seats))),
        }

    def _train(self, view: View) -> dict[str, int] | None:
        train = view.train
        return {"away": train.away, "limit": train.limit, "packed": view.packed} if train else None

    def _hear(self, event: Event) -> None:
        if not isinstance(event, Notice):
            self._heard.append(event)

    def _buttons(self, prompt: Prompt) -> Iterator[Button]:
        for board in boards(self.seat, self.port.view, prompt, self.seats):
            yield from board.buttons
        yield from tools(prompt, self.seats)

    def _due(self, prompt: Prompt) -> tuple[int | None, ...]:
        view = self._shown
        if view.phase is Phase.LOOK:
            return () if prompt.key == "watch" else view.looking
        return () if view.may_choose_first else (view.speaker,)

    def _text(self, prompt: Prompt) -> str:
        """For a screen reader. The page shows no sentence."""
        view = self._shown
        if prompt.key == "turn":
            return _("Turn over a card.")
        if prompt.key == "name" and view.recital and view.train:
            return _("What is the next card in our suitcase?")
        if prompt.key == "name" and view.recital:
            return _("What is the next card in your suitcase?")
        asked = {
            "youngest": _("Who is the youngest?"),
            "look": _("Look at the cards, and say when you are ready."),
            "put-down": _("Put the card on a free place."),
            "name": _("What will you pack?"),
        }
        if prompt.key in asked:
            return asked[prompt.key]
        if prompt.key == "wait" and view.turn is not None and view.phase is not Phase.LOOK:
            return _("It is {name}’s turn.").format(name=self.seats[view.turn].name)
        return _("Watch the big screen.")
