"""No input may raise anything but a refusal, and every refusal can be put into words."""

import copy
import json
import os
import tomllib
from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.text.refusals import explain
from rules import snap
from rules.catalog import GAME_NAMES, game_named, open_match
from rules.deck_file import deck_option, deck_to_data, read_deck
from rules.errors import BrokenRecord, Refusal
from rules.files.decoding import printable
from rules.record import BOT_LEVELS, Player, Record
from rules.record_file import read_record, write_record
from tests.rules.samples import DECK, EXAMPLE, FIXTURES, SAVED_AS

TRIES = int(os.environ.get("FUZZ_TRIES", "400"))
STORED = [FIXTURES / f"{game}-format-1.json" for game in GAME_NAMES]

ODD_WORDS = [
    *(
        "",
        "/",
        "@",
        "@@",
        "@0",
        "@-1",
        "@99999999999",
        "-1",
        "0",
        "1",
        "7",
        "36",
        "1.5",
        "9" * 5000,
    ),
    *("²", "٣", "ß", "İ", "\x00", "\ud800", "{0}", "%s", "JOKER", "RULE", "ON2", "NO0", "2C", "C"),
    *("deal", "pass", "play", "turn", "slap", "handicap", "reshuffle", "time-up", "lay", "pack"),
    *("recite", "look", "ready", "draw", "put", "hint", "first", "camera", "sofa"),
    *("pair", "rank", "suit", "wild", "same-rank", "sum"),
]
ODD_VALUES = [None, True, False, -1, 0, 1, 2, 5, 2.0, 0.5, 1e90, 10**90, [], {}, [[]], [{}], [0, 0]]
ODD_BYTES = [b'"', b"'", b"\\", b"[", b"]", b"{", b"}", b",", b"=", b".", b"\n", b"\x00", b"\xff"]

OWN_DECK = deck_to_data(read_deck(DECK))
OPTIONS = [
    ("cabbages", {"rounds": 1, "first": 1, "short_hands": True, "set_aside": ["2F"]}),
    ("cabbages", {"deck": OWN_DECK}),
    ("cabbages", {"hand_size": 3, "play_to": 40, "rotating_pass": True, "shoot_the_moon": True}),
    ("super-snap", {"deck": OWN_DECK}),
    ("super-snap", {"time_limit": 9, "combinations": ["pair"], "pace": 100, "turning": "own"}),
    ("super-snap", {"own_combinations": [snap.own_to_data(own) for own in snap.OWN_EXAMPLES]}),
    ("koffer-packen", {"things": 3, "nonsense": 1, "hints": [0], "second_try": [1], "first": 0}),
    ("koffer-packen", {"cards": ["key", "sofa"], "unpack": True}),
]


SEEDED = settings(
    max_examples=TRIES,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
VALUES = st.sampled_from([*ODD_VALUES, *ODD_WORDS]) | st.integers() | st.text(max_size=5)


@st.composite
def garbled(draw, text):
    data = bytearray(SAVED_AS[draw(st.sampled_from(["utf-8", "utf-8", "utf-8", "utf-16"]))](text))
    for _ in range(draw(st.integers(1, 2))):
        at = draw(st.integers(0, len(data)))
        patch = draw(
            st.sampled_from([b" ", *ODD_BYTES, data[at // 2 : at]]) | st.binary(max_size=1)
        )
        data[at : at + draw(st.sampled_from([0, 1, 5, 10_000]))] = patch
    return bytes(data)


def slots(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


@st.composite
def reshaped(draw, data):
    """A copy with one value, at any depth, taken out or replaced."""
    data = copy.deepcopy(data)
    places = list(slots(data))
    indices = st.integers(0, len(places) - 1)
    (parent, key), (other, other_key) = places[draw(indices)], places[draw(indices)]
    if draw(st.integers(0, 6)) == 6:
        del parent[key]
    else:
        parent[key] = copy.deepcopy(draw(VALUES | st.just(other[other_key])))
    return data


def fuzz(inputs, attempt):
    """Also holds that the inputs were good enough for some to pass, and bad enough for some not."""
    results = set()

    @SEEDED
    @given(inputs)
    def is_read_or_refused_in_words(data):
        try:
            attempt(data)
            results.add("read")
        except (Refusal, BrokenRecord) as refusal:
            sentence = explain(getattr(refusal, "cause", refusal))
            assert len(sentence.encode("utf-8")) < 1000
            results.add("refused")

    is_read_or_refused_in_words()
    assert results == {"read", "refused"}


def replay(data):
    record = open_match(read_record(data)).record
    assert read_record(write_record(record).encode("utf-8")) == record


def test_garbled_records():
    fuzz(garbled(EXAMPLE), replay)


def test_reshaped_records():
    whole = json.loads(EXAMPLE) | {"id": "a1", "date": "2026-03-01"}
    whole["players"][0] |= {"animal": "fox", "profile": "p1"}
    whole["seat_changes"] = [{"move": 4, "seat": 1, "player": {"name": "Cy"}}]
    fuzz(reshaped(whole).map(json.dumps), replay)


def test_garbled_deck_files():
    fuzz(garbled(DECK), read_deck)


def test_reshaped_decks():
    def attempt(data):
        deck = deck_option({"deck": data})
        assert deck_option({"deck": deck_to_data(deck)}) == deck

    fuzz(reshaped(tomllib.loads(DECK)), attempt)


@pytest.mark.parametrize(("name", "options"), OPTIONS)
def test_reshaped_options_are_refused_or_can_be_played(name, options):
    def attempt(data):
        state, rng = game_named(name).start(3, data), Random(1)
        try:
            for _ in range(6):
                move = state.table_move(rng, 0) or state.legal(rng.choice(state.actors()))[0]
                state, _events = state.apply(move)
                if state.over:
                    break
        except Refusal as refusal:
            pytest.fail(f"The options were taken, but then: {explain(refusal)}")

    fuzz(reshaped(options), attempt)


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_garbled_moves(path):
    match = open_match(read_record(path.read_bytes()))
    game, record = match.game, match.record
    states = [game.start(len(record.players), record.options)]
    states += [state for state, _events in match.history()]

    def attempt(rng):
        index = rng.choice([0, rng.randrange(len(record.moves)), rng.randrange(len(record.moves))])
        words, at = record.moves[index].split(), rng.randrange(5)
        stray = rng.choice([rng.choice(ODD_WORDS), rng.choice(rng.choice(record.moves).split())])
        words[at : at + rng.randrange(3)] = [stray] * rng.randrange(3)
        state = rng.choice([states[index], states[index], rng.choice(states)])
        state.apply(game.read_move(" ".join(words), state))

    fuzz(st.randoms(use_true_random=False), attempt)


NAMES = st.text(max_size=20).map(printable)
PLAYERS = st.builds(Player, NAMES, st.sampled_from([None, *BOT_LEVELS]))
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


@SEEDED
@given(st.lists(PLAYERS, max_size=3), st.sampled_from(UNICODE))
def test_any_name_survives_any_form_of_unicode(players, encoding):
    record = Record("cabbages", tuple(players))
    assert read_record(write_record(record).encode(encoding)) == record


SEATINGS = st.tuples(st.integers(0, 2), st.sampled_from([Player("Ann"), Player("Cy", "easy")]))


@SEEDED
@given(st.lists(st.sampled_from(["play", "take back"]) | SEATINGS, max_size=15))
def test_a_record_knows_who_was_seated_for_each_move(steps):
    example = read_record(EXAMPLE)
    match = open_match(replace(example, moves=()))
    seated, by_move = list(example.players), []
    for step in steps:
        if step == "play" and len(by_move) < len(example.moves):
            match.play(example.moves[len(by_move)])
            by_move.append(tuple(seated))
        elif step == "take back" and by_move:
            match.take_back(1)
            by_move.pop()
        elif isinstance(step, tuple):
            match.seat(*step)
            seated[step[0]] = step[1]
    record = read_record(write_record(match.record))
    assert [record.players_at(move) for move in range(len(by_move))] == by_move
    assert (record.players, record.players_at()) == (example.players, tuple(seated))
