"""What the contract suite must know of each game, worked out apart from its views and events.

A referee sees the whole state. It nudges random play towards an end, lists moves to try whether
legal or not, says where the cards are, and says which of them a seat may be shown. Its `tables`
are the seats and options to play with, and `best` picks the winning score.
"""

from dataclasses import fields, is_dataclass

from rules import cabbages, koffer, snap
from rules.cards import NEW_RULE, Card
from rules.deck import Deck
from rules.deck_file import deck_to_data, read_deck
from tests.rules.samples import DECK

PICTURES = (*koffer.THINGS, *koffer.NONSENSE)
OWN_DECK = deck_to_data(read_deck(DECK))
OWN_COMBINATIONS = [snap.own_to_data(own) for own in snap.OWN_EXAMPLES]


def cards_in(value):
    """Every card anywhere within `value`, other than the lists of what is in the game."""
    if isinstance(value, Card) or (isinstance(value, str) and value in PICTURES):
        return {value}
    if isinstance(value, dict):
        return cards_in(list(value.items()))
    if isinstance(value, tuple | list | set | frozenset):
        return set().union(*map(cards_in, value))
    if is_dataclass(value) and not isinstance(value, Deck):
        return cards_in([getattr(value, it.name) for it in fields(value) if it.name != "things"])
    return set()


class Cabbages:
    game, best, different_cards = cabbages.GAME, min, 70
    tables = (
        *((seats, {"rounds": 1}) for seats in game.seats),
        (3, {"short_hands": True}),
        (4, {"short_hands": True, "rounds": 1, "first": 3}),
        (5, {"set_aside": ["JR", "JOKER", "AC"], "rounds": 2}),
        (6, {"deck": OWN_DECK, "rounds": 2}),
    )

    def __init__(self):
        self.played, self.dealt, self.passes = [], (), {}

    def choose(self, state, rng, now):
        return rng.choice(state.legal(rng.choice(state.actors())))

    def attempts(self, state, seat, rng):
        deck, hand = state.options.deck, state.hands[seat]
        for card in (*hand[:1], *hand[-2:], rng.choice(deck.cards), NEW_RULE):
            yield cabbages.Play(seat, card, rng.choice([None, None, rng.choice(deck.suits).code]))
        yield cabbages.Pass(seat, deck.sorted(rng.sample(hand + deck.cards[:3], rng.randint(2, 3))))

    def note(self, move):
        match move:
            case cabbages.Deal(hands):
                self.played, self.dealt, self.passes = [], hands, {}
            case cabbages.Pass(seat, cards):
                self.passes[seat] = cards
            case cabbages.Play(_, card):
                self.played.append(card)

    def whole_set(self, state):
        return state.options.deck.cards

    def cards(self, state):
        on_their_way = sum(self.passes.values(), ()) if len(self.passes) < len(self.dealt) else ()
        return [*sum(state.hands, ()), *on_their_way, *self.played, *state.set_aside]

    def may_see(self, before, move, after, seat):
        known = {*self.played, *(set(self.whole_set(after)) - set(sum(self.dealt, ())))}
        known |= {card for card in after.set_aside if card.wild}
        if seat is not None:
            known.update(self.dealt[seat])
            if len(self.passes) == len(self.dealt):
                known.update(self.passes[(seat - 1) % len(self.dealt)])
        return known, known


class Snap:
    game, best, different_cards = snap.GAME, max, 70
    tables = (
        *((seats, {}) for seats in game.seats),
        (4, dict(snap.SMALL_CHILDREN)),
        (3, {**snap.QUICK, "time_limit": 40}),
        (3, {"time_limit": 60, "first": 2, "penalty_cards": True}),
        (2, {"deck": OWN_DECK, "combinations": ["one-eyed"], "time_limit": 200}),
        (5, {"deck": OWN_DECK, "own_combinations": OWN_COMBINATIONS, "pace": 200}),
    )

    def choose(self, state, rng, now):
        seat = rng.choice(state.actors())
        if state.pile.snappable and rng.random() < 0.8:
            # Equal players would take thousands of moves.
            return snap.Slap(rng.choice([0, 0, 0, 0, 0, seat]), now)
        if rng.random() < 0.01:
            return snap.Handicap(seat, rng.randrange(300), now)
        if state.turn is None or rng.random() < 0.02:
            return snap.Slap(seat, now)
        return snap.Turn(state.turn, now)

    def attempts(self, state, seat, rng):
        return [move(seat, state.now - ago) for move in (snap.Turn, snap.Slap) for ago in (0, 1)]

    def note(self, move):
        pass

    def whole_set(self, state):
        return state.options.deck.cards

    def cards(self, state):
        return [*sum(state.hands, ()), *state.pile.cards]

    def may_see(self, before, move, after, seat):
        turned = before.hands[move.seat][:1] if isinstance(move, snap.Turn) else ()
        face_up = {*before.pile.cards, *turned}
        return face_up & set(after.pile.cards), face_up


class Koffer:
    game, best, different_cards = koffer.GAME, max, 36
    tables = (
        *((seats, {}) for seats in game.seats),
        (3, {"unpack": True, "first": 2}),
        (2, {"things": 12, "nonsense": 6, "second_try": [0, 1], "hints": [1]}),
        (6, {"cards": ["camera", "key", "sofa"], "unpack": True}),
        (3, {"together": True, "train": 99, "things": 9, "second_try": [1], "hints": [0, 1]}),
    )

    def choose(self, state, rng, now):
        position, seat = state.position, rng.choice(state.actors())
        if state.view(None).may_look_again and rng.random() < 0.02:
            return koffer.LookAgain()
        if rng.random() < 0.02:
            return koffer.SetHelp(seat, rng.random() < 0.5, rng.random() < 0.5)
        legal = state.legal(seat)
        lucky = (
            move
            for move in legal
            if isinstance(move, koffer.Pack) and position.table[move.place] == move.thing
        )
        if position.recital and not position.looking:
            due = position.suitcase[len(position.recital.turned)]
            lucky = iter([koffer.Recite(seat, due)])
        hints = [move for move in legal[-60:] if isinstance(move, koffer.AskHint | koffer.AskClue)]
        anything = rng.choice(rng.choice([legal, hints or legal]))
        return next(lucky, anything) if rng.random() < 0.5 else anything

    def attempts(self, state, seat, rng):
        position = state.position
        bar = position.barred or koffer.Bar("camera", 0)
        thing = rng.choice([rng.choice(PICTURES), rng.choice(position.things), bar.thing])
        place = rng.choice([rng.randrange(-1, len(position.table) + 1), bar.place])
        return [
            *(koffer.Ready(seat), koffer.Draw(seat), koffer.PutDown(seat, place)),
            *(koffer.Pack(seat, thing, place), koffer.Recite(seat, thing)),
            *(koffer.AskHint(seat, thing), koffer.AskClue(seat, thing), koffer.AskChoice(seat)),
            koffer.AskFriend(seat, rng.randrange(-1, position.seats + 1)),
        ]

    def note(self, move):
        if isinstance(move, koffer.Lay):
            self.laid = move.cards

    def whole_set(self, state):
        return self.laid

    def cards(self, state):
        now = state.position
        return list(filter(None, [*now.table, *sum(now.suitcases, ()), *now.box, now.drawn]))

    def may_see(self, before, move, after, seat):
        was, now = before.position, after.position
        if after.over:
            return set(self.laid), set(self.laid)
        # These fields hold only what has been named aloud or lies face up.
        on_show = cards_in([now.barred, now.hint, now.recital, now.drawn])
        if now.looking:
            on_show.update(now.table)
        shown = cards_in([was.barred, was.recital, was.drawn, getattr(move, "thing", None)])
        if isinstance(move, koffer.Pack):
            shown.add(was.table[move.place])
        if isinstance(move, koffer.Recite) and not (now.recital and now.recital.missed):
            shown.add(was.suitcase[len(was.recital.turned)])
        return on_show, on_show | shown


REFEREES = (Cabbages, Snap, Koffer)
