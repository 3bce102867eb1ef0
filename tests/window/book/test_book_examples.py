"""Every worked example in the rule book is played through the real rules."""

import re

import pytest

from game.desktop.navigator import screens_of
from game.desktop.scenes.book.pieces import CAST
from game.desktop.scenes.book.spread import KeyRow, Row
from game.games.cabbages.desktop.book_figures import Choice, Costs, SetAside, Taken
from game.games.catalog import GAMES
from game.games.koffer.desktop.book.figures import Barred, Boxed, Recital, Try
from game.games.snap.desktop.book_figures import Gains, Pile
from game.text.animals import animal_name
from rules.cabbages import Play, Trick, WinReason, cards_set_aside
from rules.catalog import open_match
from rules.deck_file import standard_deck
from rules.errors import BrokenRecord
from rules.record import Player, Record
from rules.snap.combinations import COMBINATIONS
from rules.snap.own import OWN_EXAMPLES
from rules.snap.own_data import own_to_data

DECK = standard_deck()
SPREADS = [spread for game in GAMES for spread in screens_of(game).book()]
FIGURES = [figure for spread in SPREADS for figure in spread.all_figures]


def shown(kind):
    return [figure for figure in FIGURES if type(figure) is kind]


def each(kind):
    return pytest.mark.parametrize("figure", shown(kind), ids=lambda figure: figure.caption)


def cards(codes):
    return tuple(map(DECK.card, codes.split()))


def view_after(game, seats, moves, **options):
    players = tuple(Player(name) for name in CAST[:seats])
    return open_match(Record(game, players, options, tuple(moves))).state.view(None)


def test_each_kind_of_example_is_in_the_book_and_checked_here():
    checked = {Pile, Gains, Taken, Choice, Costs, SetAside, Try, Barred, Recital, Boxed}
    assert {type(figure) for figure in FIGURES} == checked | {Row, KeyRow}


def pile_view(pile, *later):
    """Three players turn `pile`, and keep a card each."""
    codes = pile.codes.split()
    spare = [card.code for card in DECK.cards if card.code not in codes]
    deal = " / ".join(" ".join([*codes[seat::3], spare[seat]]) for seat in range(3))
    turns = [f"{place % 3} turn @{1000 * (place + 1)}" for place in range(len(codes))]
    own = [own_to_data(own) for own in OWN_EXAMPLES if own.name == pile.makes]
    return view_after("super-snap", 3, [f"deal {deal}", *turns, *later], own_combinations=own)


@each(Pile)
def test_a_pile_makes_the_combination_shown_and_no_other(figure):
    view = pile_view(figure)
    assert view.pile == cards(figure.codes)
    assert [found.name for found in view.snappable] == ([figure.makes] if figure.makes else [])


@pytest.mark.parametrize("name", COMBINATIONS)
def test_each_combination_has_a_spread_with_a_near_miss(name):
    [spread] = [spread for spread in SPREADS if spread.inset and spread.inset.makes == name]
    assert {figure.makes for figure in spread.all_figures} == {name, None}


@each(Gains)
def test_a_slap_hands_out_the_cards_shown(figure):
    pile = figure.pile
    slap = f"{pile.slapper} slap @{1000 * len(pile.codes.split()) + 600}"
    before, after = pile_view(pile).held, pile_view(pile, slap).held
    assert tuple(new - old for old, new in zip(before, after, strict=True)) == figure.gains


def trick_of(plays):
    trick = Trick()
    for seat, written in enumerate(plays.split()):
        code, _colon, suit = written.partition(":")
        card = DECK.card(code)
        trick = trick.after(Play(seat, card, suit or None), DECK.points.get(card, 0))
    return trick


@each(Taken)
def test_a_trick_goes_to_the_crowned_card_and_its_caption_agrees(figure):
    trick = trick_of(figure.plays)
    DECK.require(play.card for play in trick.plays)
    assert (trick.winner, trick.points) == (figure.winner, figure.points)
    assert animal_name(CAST[trick.winner]) in figure.caption
    stated = re.findall(r"(\d+) point", figure.caption)
    assert stated == ([str(trick.points)] if trick.points else [])


def test_every_way_to_take_a_trick_is_pictured():
    assert {trick_of(figure.plays).reason for figure in shown(Taken)} == set(WinReason)


@each(Choice)
def test_the_ticked_cards_are_the_playable_ones(figure):
    playable = trick_of(figure.led).playable(cards(figure.hand), opening=not figure.led)
    assert playable == cards(figure.playable)


@each(Costs)
def test_cards_cost_what_is_written_beneath(figure):
    assert tuple(DECK.points[card] for card in cards(figure.codes)) == figure.points


@each(SetAside)
def test_the_cards_set_aside_leave_the_hands_shown(figure):
    aside = cards_set_aside(figure.players, {})
    assert aside == cards(figure.codes)
    assert len(DECK.cards) - len(aside) == figure.players * figure.hand


def try_view(figure, *later):
    table = dict.fromkeys([figure.turned, figure.named, "soap"])
    moves = [f"lay {' '.join(table)}", f"0 pack {figure.named} 0", *later]
    return view_after("koffer-packen", 2, moves)


@each(Try)
def test_a_find_is_packed_and_a_miss_stays_and_ends_the_turn(figure):
    view = try_view(figure)
    expected = ((1, 0), False, 0) if figure.packed else ((0, 0), True, 1)
    assert (view.suitcase_sizes, view.places[0], view.turn) == expected


@each(Barred)
def test_the_barred_thing_can_be_neither_named_nor_turned(figure):
    assert try_view(figure.miss).barred.thing == figure.thing
    assert try_view(figure.miss, "1 pack soap 2").suitcase_sizes == (0, 1)
    for move in (f"1 pack {figure.thing} 2", "1 pack soap 0"):
        with pytest.raises(BrokenRecord):
            try_view(figure.miss, move)


@each(Boxed)
def test_reciting_sends_the_cards_shown_to_the_box(figure):
    recital = figure.recital
    assert recital in shown(Recital)
    packed = recital.packed.split()
    moves = [
        f"lay {recital.packed} {recital.nonsense} ball",
        *(f"0 pack {thing} {place}" for place, thing in enumerate(packed)),
        f"0 pack ball {len(packed)}",
        *(f"0 recite {name}" for name in recital.said.split()),
        f"1 pack ball {len(packed) + 1}",
    ]
    view = view_after("koffer-packen", 2, moves)
    assert {recital.nonsense, *packed} - set(view.suitcases[0]) == set(figure.names.split())
    assert view.box == len(figure.names.split())
