"""Measures the Super-snap bots and "even us out": python -m tools.measure_snap [levels|even]."""

import argparse
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from statistics import median

from game.games.snap.director import PATIENCE, Race
from game.games.snap.stats import RaceStats
from game.games.snap.view import Request
from game.host.session import Session
from rules.match import Match
from rules.protocol import Event
from rules.record import Player, Record
from rules.snap import GAME, SMALL_CHILDREN, CardTurned

FAMILY = (550, 800, 1200)
SPREAD, MISS, FALSE_SLAP = 0.2, 0.1, 0.005
LINE_UPS = (
    ("easy", "random"),
    ("medium", "easy"),
    ("hard", "medium"),
    ("hard", "medium", "easy"),
    ("easy",) * 2,
    ("hard",) * 2,
    ("medium",) * 4,
    ("medium",) * 7,
)


def new_race(
    levels: Sequence[str | None], options: Mapping[str, object], rng: Random, first: int = 0
) -> Race:
    players = tuple(Player(f"Seat {seat}", level) for seat, level in enumerate(levels))
    record = Record(GAME.name, players, {"first": first % len(players), **options})
    return Race(Session(Match(GAME, record), rng))


def play_people(race: Race, reactions: Sequence[int], rng: Random) -> None:
    """Plays with simulated people, who press through their ports."""
    onlooker = race.seating.onlooker
    presses: list[tuple[int, int]] = []

    def look(event: Event) -> None:
        if not isinstance(event, CardTurned):
            return
        # A hand that is nearly down cannot be stopped by a new card.
        presses[:] = [press for press in presses if press[0] < event.at + 300]
        view = onlooker.view
        chance = 1 - MISS if view.options.find(view.pile) else FALSE_SLAP
        for seat, usual in enumerate(reactions):
            if rng.random() < chance:
                presses.append((event.at + round(usual * rng.lognormvariate(0, SPREAD)), seat))
        presses.sort(key=lambda press: press[0])

    onlooker.subscribe(look)
    while (wake := race.next_wake()) is not None:
        if presses and presses[0][0] < wake:
            at, seat = presses.pop(0)
            race.clock.skip_to(at)
            port = race.seating.ports[seat]
            port.act(Request.SLAP, port.revision)
        else:
            race.clock.skip_to(wake)
        race.advance(race.clock.now())


def family_shares(options: Mapping[str, object], matches: int, known: bool = False) -> list[float]:
    """The share of the wins that each of `FAMILY` takes; a shared win is split."""
    wins = [0.0] * len(FAMILY)
    for seed in range(matches):
        rng = Random(seed)
        race = new_race([None] * len(FAMILY), {"turning": "automatic", **options}, rng, seed)
        race.handicapper.known = dict(enumerate(FAMILY)) if known else {}
        play_people(race, FAMILY, rng)
        winners = race.seating.onlooker.view.winners
        for seat in winners:
            wins[seat] += 1 / len(winners)
    return [won / matches for won in wins]


def measure_evening_out(matches: int) -> None:
    timed = {"time_limit": 300}
    even = {"even_us_out": True}
    for title, options, known in (
        ("five minutes, evened out", timed | even, False),
        ("five minutes, evened out, reactions known", timed | even, True),
        ("small children, evened out", {**SMALL_CHILDREN, **even}, False),
        ("small children, evened out, reactions known", {**SMALL_CHILDREN, **even}, True),
        ("five minutes, not evened out", timed, False),
    ):
        shares = family_shares(options, matches, known)
        print(f"{title}: {' '.join(f'{share:.1%}' for share in shares)}", flush=True)


def measure_levels(matches: int) -> None:
    reactions: dict[str, list[int]] = {}
    for levels in LINE_UPS:
        wins: Counter[int] = Counter()
        minutes, conceded = [], 0
        for seed in range(matches):
            race, stats = new_race(levels, {}, Random(seed), seed), RaceStats(len(levels))
            race.seating.onlooker.subscribe(stats.note)
            race.run_until_needed()
            wins.update(race.seating.onlooker.view.winners)
            minutes.append(race.seating.onlooker.view.now / 60_000)
            conceded += stats.cards_turned >= PATIENCE
            for level, player in zip(levels, stats.players, strict=True):
                reactions.setdefault(level, []).extend(player.reactions)
        shares = ", ".join(f"{name} {wins[s] / matches:.1%}" for s, name in enumerate(levels))
        print(f"{shares}; median {median(minutes):.1f} min; {conceded} conceded", flush=True)
    for level, times in reactions.items():
        print(f"{level}: median reaction {median(times or [0]):.0f} ms of {len(times)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("levels", "even"))
    parser.add_argument("--matches", type=int, default=1000)
    arguments = parser.parse_args()
    (measure_levels if arguments.what == "levels" else measure_evening_out)(arguments.matches)


if __name__ == "__main__":
    main()
