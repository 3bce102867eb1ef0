"""Matches of simulated people of unequal skill, through every preset and size of table."""

from dataclasses import replace
from random import Random
from typing import Any

from game.games.catalog import GAMES
from game.host.session import Session
from rules.catalog import game_named, open_match
from rules.match import Match
from rules.past import Past
from rules.record import Player, Record
from tools.measure_snap import WILD, new_race, play_people

LEVELS = ("random", "easy", "medium")
REACTIONS = (450, 1500)
SHORTER: dict[str, dict[str, object]] = {
    "super-snap": {"time_limit": 180},
    "cabbages": {"rounds": 2},
}
"""For the printed games. The less happens, the harder it is to find something to praise."""


def family_match(game: str, number: int) -> Match[Any, Any]:
    rng, spec, sizes = Random(f"{game}/{number}"), GAMES[game].spec, game_named(game).seats
    preset = list(spec.presets)[number % len(spec.presets)]
    seats = sizes[number // len(spec.presets) % len(sizes)]
    options = dict(spec.presets[preset].options)
    if preset == "printed":
        options |= SHORTER.get(game, {})
    if game == "super-snap":
        race = new_race([None] * seats, options | {"turning": "automatic"}, rng, number)
        play_people(race, [rng.randint(*REACTIONS) for _seat in range(seats)], rng, WILD)
        return open_match(race.record, Past())
    bots = tuple(Player(f"Seat {seat}", rng.choice(LEVELS)) for seat in range(seats))
    record = Record(game, bots, options | {"first": rng.randrange(seats)})
    director = spec.director(Session(open_match(record, Past()), rng), None)
    director.run_until_needed()
    people = tuple(Player(bot.name) for bot in bots)
    return open_match(replace(director.record, players=people), director.past())
