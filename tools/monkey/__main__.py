"""Sends seeded random input to every screen: `python -m tools.monkey --events 1000000`."""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from inspect import isabstract
from math import ceil
from pkgutil import walk_packages

from game import games
from game.commands.workers import in_order
from game.desktop import scenes
from game.desktop.scenes.scene import Scene
from tools.monkey.episode import Outcome, run_episode, scene_name, starts


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("prefix", nargs="?", default="", help="only tours whose name starts so")
    parser.add_argument("--events", type=int, default=100_000, help="in all")
    parser.add_argument("--length", type=int, default=2000, help="events in one episode")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--lap", type=int, help="replay this lap of one tour")
    args = parser.parse_args()
    tours = list(starts(args.prefix))
    if not tours or (args.lap is not None and args.prefix not in tours):
        parser.error(f"there is no tour called {args.prefix!r}")
    if min(args.events, args.length) < 1:
        parser.error("--events and --length must be at least 1")
    count = ceil(args.events / args.length)
    plan = [(tours[number % len(tours)], number // len(tours)) for number in range(count)]
    if args.lap is not None:
        plan = [(args.prefix, args.lap)]
    print(f"Seed {args.seed}, {len(plan)} episodes", flush=True)
    outcomes = []
    work = partial(_planned, args.seed, args.length, plan)
    for outcome, (tour, lap) in zip(in_order(work, len(plan), args.jobs), plan, strict=True):
        outcomes.append(outcome)
        if outcome.failure:
            again = f"{parser.prog} {tour} --seed {args.seed} --lap {lap} --length {args.length}"
            print(f"\nFAILED from {outcome.start}\n{outcome.failure}Replay: {again}", flush=True)
    _report(outcomes)
    return 1 if any(outcome.failure for outcome in outcomes) else 0


def _planned(seed: int, length: int, plan: list[tuple[str, int]], number: int) -> Outcome:
    return run_episode(seed, *plan[number], length)


def _report(outcomes: list[Outcome]) -> None:
    frames = sum((outcome.frames for outcome in outcomes), Counter[str]())
    checked = sum((outcome.checked for outcome in outcomes), Counter[str]())
    events = sum((outcome.events for outcome in outcomes), Counter[str]())
    print(f"\n{events.total()} events in {frames.total()} frames: {_listed(events)}")
    print(f"Checked: {_listed(checked)}")
    print(f"Reached {len(frames)} kinds of scene")
    print(f"Never reached: {', '.join(sorted(_all_scenes() - set(frames))) or 'none'}")
    print(f"Failures: {sum(bool(outcome.failure) for outcome in outcomes)}")


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {what}" for what, count in counts.most_common())


def _all_scenes() -> set[str]:
    for package in (scenes, games):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    return {scene_name(kind) for kind in _descendants(Scene) if not isabstract(kind)}


def _descendants(kind: type[object]) -> Iterator[type[object]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


if __name__ == "__main__":
    raise SystemExit(main())
