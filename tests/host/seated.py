"""Matches that are played through ports alone."""

from random import Random

from game.games.catalog import GAMES
from game.host.session import Session
from rules.catalog import open_match
from rules.record import Player, Record

DEAL = "deal JR 5C KC 4F / RULE 7C 2R 6M / NO4 3C JOKER 9F"
PASSES = ("0 pass 5C KC 4F", "1 pass 7C 2R 6M", "2 pass 3C JOKER 9F")


def directed(game, levels, *moves, audience=None, seed=1, **options):
    """`levels` has a bot's level for each seat, or None for a person."""
    players = tuple(Player(f"Seat {seat}", level) for seat, level in enumerate(levels))
    match = open_match(Record(game, players, options, moves))
    return GAMES[game].spec.director(Session(match, Random(seed)), audience)


def any_answer(prompt, rng):
    return (
        tuple(rng.sample(prompt.offers, prompt.pick))
        if prompt.pick > 1
        else rng.choice(prompt.offers)
    )


def answer(port, rng=None):
    port.act(any_answer(port.prompt, rng or Random(0)), port.prompt.revision)


def play_to_the_end(director, rng, look=lambda port: None, thinking=300):
    """All who are asked read their prompts before any of them answers, as on several phones."""
    people = [director.seating.ports[seat] for seat in director.seating.people]
    while director.run_until_needed() or not director.over:
        asked = [(port, port.prompt) for port in people if port.prompt.offers]
        director.clock.skip_to(director.clock.now() + thinking)
        assert asked, "nobody is asked anything"
        rng.shuffle(asked)
        for port, prompt in asked:
            look(port)
            if port.revision == prompt.revision:
                port.act(any_answer(prompt, rng), prompt.revision)
