"""Super-snap moves as the text of a record."""

from collections.abc import Iterable

from rules.cards import Card
from rules.errors import Unreadable
from rules.reading import seat_number, whole_number
from rules.snap.moves import Deal, EvenOut, Handicap, Move, Reshuffle, SetPace, Slap, TimeUp, Turn
from rules.snap.state import State


def read_move(text: str, state: State) -> Move:
    deck, seats = state.options.deck, len(state.hands)
    body, marked, time = text.partition("@")

    def at() -> int:
        if not marked:
            raise Unreadable("snap-time-missing", text=text)
        return whole_number(time.strip())

    written = body.split()
    match [word.lower() for word in written]:
        case ["deal", *_] if not marked:
            hands = " ".join(written[1:]).split("/")
            return Deal(tuple(tuple(map(deck.card, hand.split())) for hand in hands))
        case ["reshuffle", *_]:
            return Reshuffle(tuple(map(deck.card, written[1:])), at())
        case ["time-up"]:
            return TimeUp(at())
        case ["even-us-out", "on" | "off" as switch]:
            return EvenOut(switch == "on", at())
        case ["pace", percent]:
            return SetPace(whole_number(percent), at())
        case [seat, "turn"]:
            return Turn(seat_number(seat, seats), at())
        case [seat, "slap"]:
            return Slap(seat_number(seat, seats), at())
        case [seat, "handicap", delay]:
            return Handicap(seat_number(seat, seats), whole_number(delay), at())
    raise Unreadable("unknown-move", text=text)


def write_move(move: Move) -> str:
    match move:
        case Deal(hands):
            return " ".join(f"deal {' / '.join(map(_codes, hands))}".split())
        case Turn(seat, at):
            return f"{seat} turn @{at}"
        case Slap(seat, at):
            return f"{seat} slap @{at}"
        case Handicap(seat, delay, at):
            return f"{seat} handicap {delay} @{at}"
        case EvenOut(on, at):
            return f"even-us-out {'on' if on else 'off'} @{at}"
        case SetPace(pace, at):
            return f"pace {pace} @{at}"
        case Reshuffle(cards, at):
            return f"reshuffle {_codes(cards)} @{at}"
        case TimeUp(at):
            return f"time-up @{at}"


def _codes(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)
