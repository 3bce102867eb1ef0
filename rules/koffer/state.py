"""One moment of a match: admits or refuses each move, and shows what may be seen."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from rules.errors import Illegal
from rules.koffer import helping, moves, opening, packing, reciting
from rules.koffer.options import read_options
from rules.koffer.position import Outcome, Position
from rules.koffer.view import Phase, View
from rules.protocol import Event

# What to tell a player whose move does not fit the phase, and under which rule.
_DUE = {
    Phase.LAY: ("koffer-lay-due", "K1"),
    Phase.LOOK: ("koffer-looking", "K1"),
    Phase.DRAW: ("koffer-draw-due", "K11"),
    Phase.PUT_DOWN: ("koffer-put-down-due", "K11"),
    Phase.PACK: ("koffer-pack-due", "K3"),
    Phase.RECITE: ("koffer-recite-due", "K8"),
}


@dataclass(frozen=True)
class KofferState:
    position: Position

    @property
    def over(self) -> bool:
        return self.position.phase is Phase.OVER

    @property
    def scores(self) -> tuple[int, ...]:
        return self.position.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return self.position.winners

    def actors(self) -> tuple[int, ...]:
        now, phase = self.position, self.position.phase
        if phase in (Phase.LAY, Phase.OVER):
            return ()
        if phase is Phase.RECITE and now.train:
            speaker = self.view(None).speaker
            return tuple(sorted(range(now.seats), key=lambda seat: seat != speaker))
        return now.looking or (now.turn,)

    def legal(self, seat: int) -> list[moves.Move]:
        if seat not in self.actors():
            return []
        now, view = self.position, self.view(seat)
        match view.phase:
            case Phase.LOOK:
                if seat == now.turn and opening.may_skip_look(now):
                    skipped = KofferState(opening.end_look(now)[0]).legal(seat)
                    packs = (move for move in skipped if isinstance(move, moves.Pack))
                    return [moves.Ready(seat), *packs]
                return [moves.Ready(seat)]
            case Phase.DRAW:
                return [moves.Draw(seat)]
            case Phase.PUT_DOWN:
                return [moves.PutDown(seat, place) for place in view.open_places]
            case Phase.RECITE:
                return _while_reciting(seat, view)
        things, places = view.nameable, view.open_places
        legal: list[moves.Move] = [moves.Pack(seat, thing, at) for thing in things for at in places]
        if seat in view.hints and not view.hint:
            legal += [moves.AskHint(seat, thing) for thing in things]
        if view.may_ask_clue:
            legal += [moves.AskClue(seat, thing) for thing in things]
        return legal

    def apply(self, move: moves.Move) -> tuple["KofferState", tuple[Event, ...]]:
        now, phase = self.position, self.position.phase
        if phase is Phase.OVER:
            raise Illegal("match-over", rule="K10")
        if isinstance(move, moves.SeatMove):
            now, events = _seat_move(now, phase, move)
        elif isinstance(move, moves.Lay):
            now, events = opening.lay(now, move.cards)
        elif isinstance(move, moves.ChooseFirst):
            now, events = opening.choose_first(now, move.first)
        elif isinstance(move, moves.LookAgain):
            now, events = opening.look_again(now)
        elif isinstance(move, moves.SetHelp):
            now, events = helping.set_help(now, move)
        else:
            raise Illegal("unknown-move", text=str(move))
        return KofferState(now), events

    def view(self, seat: int | None) -> View:
        now, phase = self.position, self.position.phase
        over = phase is Phase.OVER
        faces = [card if now.looking else None for card in now.table]
        if now.recital:
            faces[now.recital.place] = now.recital.nonsense
        told = phase is Phase.PACK and now.turn in (*now.options.second_try, *now.options.hints)
        return View(
            phase=phase,
            turn=None if over or phase is Phase.LAY else now.turn,
            things=now.things,
            places=tuple(map(bool, now.table)),
            faces=tuple(faces),
            barred=now.barred,
            hint=now.hint,
            recital=now.recital,
            drawn=now.drawn,
            looking=now.looking,
            second_look=now.second_look,
            suitcase_sizes=self.scores,
            suitcases=now.suitcases if over else None,
            shared=now.shared if over else (),
            box=len(now.box),
            winners=now.winners,
            second_try=now.options.second_try,
            hints=now.options.hints,
            may_choose_first=not now.first_settled,
            may_look_again=not over and opening.may_look_again(now),
            may_ask_clue=phase is Phase.PACK and helping.may_ask_clue(now),
            train=now.train,
            gone=tuple(thing not in now.table for thing in now.things) if told else (),
            leftovers=now.table if over else (),
            first=now.first if now.first_settled else None,
        )

    def deadline(self) -> None:
        return None

    def table_move(self, rng: Random, now: int) -> moves.Move | None:
        return None if self.position.table else moves.Lay(self.position.options.shuffled_cards(rng))


def start(seats: int, options: Mapping[str, object]) -> KofferState:
    agreed = read_options(seats, options)
    first = agreed.first or 0
    return KofferState(
        Position(agreed, ((),) * seats, first, turn=first, first_settled=agreed.first is not None)
    )


def last_view(state: KofferState, view: View) -> View:
    now = state.position
    opened = replace(view, phase=Phase.OVER, suitcases=now.suitcases, shared=now.shared)
    return replace(opened, may_choose_first=False, may_look_again=False, may_ask_clue=False)


def summary(state: KofferState) -> dict[str, object]:
    view = state.view(None)
    barred = view.barred.thing if view.barred else None
    train = {"train": view.train.away} if view.train else {}
    return {"turn": view.turn, "table": sum(view.places), "barred": barred, **train}


def _while_reciting(seat: int, view: View) -> list[moves.Move]:
    legal: list[moves.Move] = [moves.Recite(seat, thing) for thing in view.nameable]
    if seat in view.hints and view.recital and not view.recital.choice:
        legal.append(moves.AskChoice(seat))
    return legal + [moves.AskFriend(seat, friend) for friend in view.friends if friend != seat]


def _seat_move(now: Position, phase: Phase, move: moves.SeatMove) -> Outcome:
    now.require_seat(move.seat)
    if isinstance(move, moves.Ready) and phase is Phase.LOOK:
        return opening.ready(now, move.seat)
    if isinstance(move, moves.Pack) and opening.may_skip_look(now):
        now, look_ended = opening.end_look(now)
        now, events = _seat_move(now, Phase.PACK, move)
        return now, look_ended + events
    anyone = phase in (Phase.LAY, Phase.LOOK) or (phase is Phase.RECITE and now.train)
    if move.seat != now.turn and not anyone:
        raise Illegal("not-your-turn", rule="K2", seat=move.seat, other=now.turn)
    match move, phase:
        case moves.Pack(_, thing, place), Phase.PACK:
            return packing.pack(now, thing, place)
        case moves.AskHint(_, thing), Phase.PACK:
            return helping.ask_hint(now, thing)
        case moves.AskClue(_, thing), Phase.PACK:
            return helping.ask_clue(now, thing)
        case moves.Recite(seat, thing), Phase.RECITE:
            return reciting.recite(now, seat, thing)
        case moves.AskChoice(seat), Phase.RECITE:
            return helping.ask_choice(now, seat)
        case moves.AskFriend(seat, friend), Phase.RECITE:
            return reciting.ask_friend(now, seat, friend)
        case moves.Draw(), Phase.DRAW:
            return opening.draw(now)
        case moves.PutDown(_, place), Phase.PUT_DOWN:
            return opening.put_down(now, place)
    key, rule = _DUE[phase]
    raise Illegal(key, rule=rule, seat=now.turn)
