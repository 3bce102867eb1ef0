"""How long two medium bots keep a Koffer packen table waiting, in seconds of the match clock."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from game.games.koffer.desktop.table import Table
from game.storage.settings import LANGUAGE
from rules import koffer
from rules.protocol import Event
from rules.record import Player, Record
from tools.driver import Driver

BOTS = (Player("Owl", "medium"), Player("Cat", "medium"))
FRAME_MS = 50
TURNED = {koffer.Packed: "found", koffer.Missed: "missed", koffer.NonsenseTurned: "nonsense"}
KINDS = {**TURNED, koffer.CardPutDown: "unpacked", koffer.Recited: "recited"}


def card_times(language: str, seed: int) -> Iterator[tuple[str, float]]:
    """For each card of one small game, what it was and the seconds until the next."""
    stamps: list[tuple[str, float]] = []
    with TemporaryDirectory() as home:
        driver = Driver(Path(home), (96, 54), seed)
        driver.context.settings[LANGUAGE] = language
        # With no sound device, a line would last as long as reading it takes.
        driver.context.audio.start()
        driver.open(Record("koffer-packen", BOTS, {"unpack": True}))
        driver.key("return")
        table = driver.scene
        assert isinstance(table, Table)

        def note(event: Event) -> None:
            if kind := KINDS.get(type(event)):
                stamps.append((kind, table.director.clock.now() / 1000))

        table.onlooker.subscribe(note)
        driver.wait_until(lambda: table.director.over, 3_600_000, FRAME_MS)
        driver.close()
    return ((kind, end - start) for (kind, start), (_next, end) in pairwise(stamps))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--language", default="en")
    args = parser.parse_args()
    times = defaultdict(list)
    for seed in range(args.matches):
        for kind, seconds in card_times(args.language, seed):
            times[kind].append(seconds)
    times["any turned"] = [seconds for kind in TURNED.values() for seconds in times[kind]]
    print("| Card | Cards | Mean seconds |\n|---|---|---|")
    for kind, all_seconds in times.items():
        if all_seconds:
            print(f"| {kind} | {len(all_seconds)} | {fmean(all_seconds):.1f} |")


if __name__ == "__main__":
    main()
