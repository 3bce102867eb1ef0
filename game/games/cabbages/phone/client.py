"""A hand of Cabbages on a phone."""

from random import Random
from typing import Any

from game.games.cabbages import words
from game.games.cabbages.coach.hints import Hints
from game.games.cabbages.director import NextRound, TakeBack
from game.games.cabbages.hands import Held, held, received
from game.games.cabbages.tracking import tally
from game.host.director import Audience
from game.host.ports import Port
from game.host.prompts import Prompt
from game.phones.client import PhoneClient
from game.text import _
from game.text.cards import card_name, is_standard, suit_name
from game.text.refusals import explain
from rules.cabbages import Passing, Phase, Play, Trick, View
from rules.cards import Card
from rules.deck import Suit
from rules.errors import Illegal


class Client(PhoneClient[View]):
    def __init__(self, port: Port[View], audience: Audience) -> None:
        super().__init__(port, audience)
        self.deck = port.view.deck
        self._rng = Random()
        self._hinted: tuple[int, Hints] | None = None

    @property
    def needed(self) -> bool:
        return self.port.prompt.key in ("pass", "play")

    def update(self) -> bool:
        return (hints := self._hints) is not None and hints.arrived()

    def receive(self, body: dict[str, Any], stamp: float | None) -> None:
        match body:
            case {"do": "pass", "cards": list(ids), "revision": int(revision)}:
                self.port.act(tuple(map(self._card, ids)), revision)
            case {"do": "play", "card": name, "revision": int(revision)} if not self._watching:
                suit = body.get("suit")
                play = Play(self.seat, self._card(name), suit if isinstance(suit, str) else None)
                self.port.act(play, revision)
            case {"do": "take-back", "revision": int(revision)}:
                self.port.act(TakeBack(), revision)
            case {"do": "next-round", "revision": int(revision)} if not self._watching:
                self.port.act(NextRound(), revision)
            case {"do": "hint"} if self.needed and self._hints is None:
                self._hinted = self.port.revision, Hints(self.port, self.audience, self._rng)
                self._hinted[1].ask()

    def view(self) -> dict[str, Any]:
        view, prompt, hints = self.port.view, self.port.prompt, self._hints
        asking = prompt.key if prompt.offers and not self._watching else None
        taken = view.last_trick if self._watching and not view.trick.plays else None
        move, trick = hints and hints.move, taken or view.trick
        scored = not taken and not view.hand and len(view.sheet) == view.round > 0
        return {
            "revision": prompt.revision,
            "round": view.round,
            "asking": asking,
            "pick": prompt.pick,
            "text": words.taken(taken, self.seats, view.deck)
            if taken
            else self._text(view, asking),
            "standing": words.round_of(view),
            "trick_standing": _standing(trick, view),
            "roles": words.roles(view, self.seats) if view.phase is Phase.PASS else None,
            "scored": scored,
            "notes": words.house_notes(view) if scored else [],
            "tally": self._tally(view) if view.phase is Phase.PLAY else None,
            "players": self._players(trick, view),
            "hand": [self._held(key, view, prompt, asking == "play") for key in held(view.hand)],
            "trick": self._trick(trick, view),
            "suits": [_suit(suit) for suit in view.deck.suits],
            "hint": hints
            and {
                "text": hints.caption,
                "cards": [key.id for key in hints.cards],
                "suit": move.suit if isinstance(move, Play) else None,
            },
            "may_take_back": TakeBack() in prompt.extras,
            "words": _words(),
        }

    @property
    def _watching(self) -> bool:
        """Nobody leads while the last trick is still on the big screen."""
        return self.audience.showing and self.port.view.phase is not Phase.PASS

    @property
    def _hints(self) -> Hints | None:
        if self.port.prompt.suggested:
            return Hints(self.port, self.audience, self._rng)
        return self._hinted[1] if self._hinted and self._hinted[0] == self.port.revision else None

    def _card(self, name: object) -> Card:
        for key in held(self.port.view.hand):
            if key.id == name:
                return key.card
        raise Illegal("prompt-gone")

    def _text(self, view: View, asking: str | None) -> str:
        if asking == "pass":
            return words.passing(view, self.seat, self.seats)
        if asking == "play":
            return words.turn(view, self.seats, private=True)
        if view.phase is Phase.PASS:
            return words.still_choosing(view, self.seats)
        if view.moon is not None:
            return " ".join(words.shot_moon(view, self.seats))
        if view.turn == self.seat and (self._watching or len(view.hand) > 1):
            return _("Watch the big screen.")
        return words.waiting(view, self.seats)

    def _players(self, trick: Trick, view: View) -> list[dict[str, Any]]:
        passing = view.phase is Phase.PASS
        first = trick.plays[0].seat if trick.plays else view.opener if passing else view.turn
        players = [
            {
                "animal": player.animal,
                "name": player.name,
                "due": seat == view.turn and not self._watching,
                "passed": passing and view.has_passed[seat],
                "deals": seat == view.dealer,
                "moon": seat == view.moon,
                "score": words.score(view, seat, self.seats),
                "gained": view.round_points[seat],
                "total": view.totals[seat],
            }
            for seat, player in enumerate(self.seats)
        ]
        return players[first or 0 :] + players[: first or 0]

    def _tally(self, view: View) -> dict[str, Any]:
        found, seats = tally(self.port), self.seats
        rows = (found.out_title, found.out), (found.gone_title, [it.card for it in found.gone])
        return {
            "text": f"{found.of_the_feared(seats)} {words.moon_watch(view, seats)}".strip(),
            "rows": [
                {
                    "title": title,
                    "label": words.cards(cards, view.deck),
                    "pictures": [self.picture(card) for card in cards],
                }
                for title, cards in rows
            ],
        }

    def _held(self, key: Held, view: View, prompt: Prompt, playing: bool) -> dict[str, Any]:
        card, deck = key.card, view.deck
        refusal = prompt.refused.get(Play(self.seat, card)) if playing else None
        return {
            "id": key.id,
            "name": card_name(card, deck, words.CARD_STYLE),
            "points": words.points(deck.points.get(card, 0)),
            "picture": self.picture(card),
            "playable": playing and card in view.playable,
            "refusal": refusal and explain(refusal, [seat.name for seat in self.seats], deck),
            "names_suit": playing and Play(self.seat, card, deck.suits[0].code) in prompt.offers,
            "received": key in received(view),
        }

    def _trick(self, trick: Trick, view: View) -> list[dict[str, Any]]:
        seats = self.seats
        return [
            {
                "animal": seats[play.seat].animal,
                "label": words.played(play, trick, seats, view.deck),
                "picture": self.picture(play.card),
                "winning": play == trick.winning,
                "suit": None if trick.on_led else play.suit,
            }
            for play in trick.plays
        ]


def _standing(trick: Trick, view: View) -> str:
    if trick.plays:
        return f"{words.suit_in_force(trick, view.deck)} · {words.points(trick.points)}"
    opening = view.phase in (Phase.PASS, Phase.PLAY) and view.last_trick is None
    passes_or_cannot = view.phase is Phase.PASS or view.passing is Passing.NONE
    return words.direction(view.passing) if opening and passes_or_cannot else ""


def _suit(suit: Suit) -> dict[str, str | None]:
    art = f"deck/suits/{suit.code}" if is_standard(suit) else None
    return {"code": suit.code, "name": suit_name(suit), "colour": suit.colour, "art": art}


def _words() -> dict[str, str]:
    return {
        "pass": _("Pass them"),
        "chosen": _("{count} of 3 chosen"),
        "enough": _("You have chosen three. Put one back first."),
        "name_suit": _("Name a suit"),
        "play": _("Play it"),
        "tap_card": _("Tap a card"),
        "wait": _("Wait…"),
        "sort": _("Sort my cards"),
        "hand": _("Your cards"),
        "round": _("Round"),
        "total": _("Total"),
        "cancel": _("Cancel"),
        "hint": _("Hint"),
        "points": _("Point cards"),
        "close": _("Close"),
        "moon": _("shot the moon"),
        "take_back": _("Take back"),
        "next_round": _("Next round"),
        "not_yet": _("It is not your turn yet."),
        "playable": _("playable"),
        "not_playable": _("not playable"),
        "received": _("received"),
    }
