"""Moves as records write them."""

from rules.errors import Unreadable
from rules.koffer import moves
from rules.koffer.options import HELPS
from rules.koffer.pictures import require_picture
from rules.koffer.state import KofferState
from rules.reading import seat_number, whole_number


def read_move(text: str, state: KofferState) -> moves.Move:
    seats = state.position.seats
    match text.lower().split():
        case ["lay", *cards]:
            return moves.Lay(tuple(map(_picture, cards)))
        case ["first", seat]:
            return moves.ChooseFirst(seat_number(seat, seats))
        case ["look"]:
            return moves.LookAgain()
        case ["help", seat, *helps] if set(helps) <= set(HELPS):
            return moves.SetHelp(seat_number(seat, seats), *(it in helps for it in HELPS))
        case [seat, "ready"]:
            return moves.Ready(seat_number(seat, seats))
        case [seat, "draw"]:
            return moves.Draw(seat_number(seat, seats))
        case [seat, "put", place]:
            return moves.PutDown(seat_number(seat, seats), whole_number(place))
        case [seat, "hint", thing]:
            return moves.AskHint(seat_number(seat, seats), _picture(thing))
        case [seat, "clue", thing]:
            return moves.AskClue(seat_number(seat, seats), _picture(thing))
        case [seat, "choice"]:
            return moves.AskChoice(seat_number(seat, seats))
        case [seat, "ask", friend]:
            return moves.AskFriend(seat_number(seat, seats), seat_number(friend, seats))
        case [seat, "pack", thing, place]:
            return moves.Pack(seat_number(seat, seats), _picture(thing), whole_number(place))
        case [seat, "recite", thing]:
            return moves.Recite(seat_number(seat, seats), _picture(thing))
    raise Unreadable("unknown-move", text=text)


def write_move(move: moves.Move) -> str:
    match move:
        case moves.Lay(cards):
            return " ".join(("lay", *cards))
        case moves.ChooseFirst(seat):
            return f"first {seat}"
        case moves.LookAgain():
            return "look"
        case moves.SetHelp(seat):
            return " ".join((f"help {seat}", *(it for it in HELPS if getattr(move, it))))
        case moves.Ready(seat):
            return f"{seat} ready"
        case moves.Draw(seat):
            return f"{seat} draw"
        case moves.PutDown(seat, place):
            return f"{seat} put {place}"
        case moves.AskHint(seat, thing):
            return f"{seat} hint {thing}"
        case moves.AskClue(seat, thing):
            return f"{seat} clue {thing}"
        case moves.AskChoice(seat):
            return f"{seat} choice"
        case moves.AskFriend(seat, friend):
            return f"{seat} ask {friend}"
        case moves.Pack(seat, thing, place):
            return f"{seat} pack {thing} {place}"
        case moves.Recite(seat, thing):
            return f"{seat} recite {thing}"


def _picture(word: str) -> str:
    require_picture(word, Unreadable)
    return word
