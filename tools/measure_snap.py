"""Measures Super-snap's bots, "even us out" and the presets: python -m tools.measure_snap WHAT."""

import argparse
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from statistics import median
from typing import NamedTuple

from game.games.snap.director import PATIENCE, Race
from game.games.snap.stats import RaceStats
from game.games.snap.view import Request
from game.host.session import Session
from rules.match import Match
from rules.protocol import Event
from rules.record import Player, Record
from rules.snap import GAME, PICTURE_SNAP, QUICK, CardTurned, MatchEnded

FAMILY = (550, 800, 1200)
FIVE = (450, 600, 800, 1100, 1500)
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


class Hands(NamedTuple):
    """How simulated people fall short."""

    spread: float = 0.2
    miss: float = 0.1
    false_slap: float = 0.005


STEADY, WILD = Hands(), Hands(0.35, 0.25, 0.05)


class Played(NamedTuple):
    ending: MatchEnded
    cards: int
    piles: tuple[int, ...]


def new_race(
    levels: Sequence[str | None], options: Mapping[str, object], rng: Random, first: int = 0
) -> Race:
    players = tuple(Player(f"Seat {seat}", level) for seat, level in enumerate(levels))
    record = Record(GAME.name, players, {"first": first % len(players), **options})
    return Race(Session(Match(GAME, record), rng))


def play_people(race: Race, reactions: Sequence[int], rng: Random, slowest: Hands = STEADY) -> None:
    """Plays with simulated people, who press through their ports."""
    hands = [slowest if usual == max(reactions) else STEADY for usual in reactions]
    onlooker = race.seating.onlooker
    presses: list[tuple[int, int]] = []

    def look(event: Event) -> None:
        if not isinstance(event, CardTurned):
            return
        # A hand that is nearly down cannot be stopped by a new card.
        presses[:] = [press for press in presses if press[0] < event.at + 300]
        view = onlooker.view
        snap = view.options.find(view.pile)
        for seat, (usual, hand) in enumerate(zip(reactions, hands, strict=True)):
            if rng.random() < (1 - hand.miss if snap else hand.false_slap):
                presses.append((event.at + round(usual * rng.lognormvariate(0, hand.spread)), seat))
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


def family_match(
    options: Mapping[str, object],
    reactions: Sequence[int],
    seed: int,
    known: bool = False,
    slowest: Hands = STEADY,
) -> Played:
    """Unless they are `known`, the director starts without anyone's reactions."""
    rng = Random(seed)
    race = new_race([None] * len(reactions), {"turning": "automatic", **options}, rng, seed)
    race.handicapper.known = dict(enumerate(reactions)) if known else {}
    events: list[Event] = []
    race.seating.onlooker.subscribe(events.append)
    play_people(race, reactions, rng, slowest)
    stats, ending = race.stats(), next(it for it in events[::-1] if isinstance(it, MatchEnded))
    return Played(ending, stats.cards_turned, tuple(it.snaps for it in stats.players))


def win_shares(played: Sequence[Played]) -> list[float]:
    """A shared win is split."""
    wins = [0.0] * len(played[0].piles)
    for winners in (it.ending.winners for it in played):
        for seat in winners:
            wins[seat] += 1 / len(winners)
    return [won / len(played) for won in wins]


def family_shares(options: Mapping[str, object], matches: int, known: bool = False) -> list[float]:
    return win_shares([family_match(options, FAMILY, seed, known) for seed in range(matches)])


def measure_presets(matches: int) -> None:
    quick = {**QUICK, "even_us_out": True}
    for title, options, reactions, known, slowest, count in (
        ("small-children, five", PICTURE_SNAP, FIVE, False, STEADY, matches),
        ("the same, reactions known", PICTURE_SNAP, FIVE, True, STEADY, matches // 4),
        ("the same, the slowest wild", PICTURE_SNAP, FIVE, False, WILD, matches // 4),
        ("small-children, two", PICTURE_SNAP, (450, 1500), False, STEADY, matches // 4),
        ("quick, five, evened out", quick, FIVE, False, STEADY, matches // 4),
    ):
        played = [family_match(options, reactions, seed, known, slowest) for seed in range(count)]
        print(f"{title}, {count} matches:", *_fun(played), sep="\n  ", flush=True)


def _fun(played: Sequence[Played]) -> list[str]:
    def share(hits: Iterable[bool]) -> str:
        return f"{sum(hits) / len(played):.1%}"

    snaps, seats = [sum(it.piles) for it in played], range(len(played[0].piles))
    return [
        f"snaps: median {median(snaps)}, six or more in {share(it >= 6 for it in snaps)}",
        f"cards a snap: {sum(it.cards for it in played) / sum(snaps):.1f}",
        f"median length: {median(it.ending.at for it in played) / 1000:.0f} s",
        f"ended on a snap: {share(it.ending.last_snap or not it.ending.on_time for it in played)}",
        f"took a pile: {' '.join(share(it.piles[seat] > 0 for it in played) for seat in seats)}",
        f"won: {' '.join(f'{won:.1%}' for won in win_shares(played))}",
    ]


def measure_lengths(matches: int) -> None:
    """Of the printed game, between people who react in 0.55 to 0.8 s."""
    for seats in GAME.seats:
        reactions = [550 + 250 * seat // (seats - 1) for seat in range(seats)]
        ends = (family_match({}, reactions, seed).ending.at for seed in range(matches))
        print(f"{seats} players: median {median(ends) / 60_000:.1f} min", flush=True)


def measure_evening_out(matches: int) -> None:
    timed = {"time_limit": 300}
    even = {"even_us_out": True}
    for title, options, known in (
        ("five minutes, evened out", timed | even, False),
        ("five minutes, evened out, reactions known", timed | even, True),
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
    measures = {
        "levels": measure_levels,
        "even": measure_evening_out,
        "presets": measure_presets,
        "lengths": measure_lengths,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures)
    parser.add_argument("--matches", type=int, default=1000)
    arguments = parser.parse_args()
    measures[arguments.what](arguments.matches)


if __name__ == "__main__":
    main()
