"""The effects of Koffer packen's toys."""

import numpy as np

from tools.sound.instruments import BELL, MARIMBA, RATE, Take, decay, hertz, times, unit
from tools.sound.mastering import Samples


def _chirp(take: Take, note: str, rise: float, ring: float) -> Samples:
    """A round tone that glides up by the factor `rise`."""
    t = times(ring)
    pitch = take.about(hertz(note), 0.02) * (1 + (rise - 1) * t / ring)
    return unit(np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * decay(ring, attack=0.003))


def bubbles(take: Take) -> None:
    at = 0.0
    for note in ("G4", "C5", "A4", "E5", "D5", "G5", "C6"):
        take.add(at, _chirp(take, note, 2.2, 0.13), 0.8)
        at += take.about(0.085, 0.3)


def giggle(take: Take) -> None:
    for order, note in enumerate(("A5", "G5", "A5", "E5", "G5")):
        take.add(order * take.about(0.09, 0.04), _chirp(take, note, 1.5, 0.2), 1 - 0.1 * order)


def splash(take: Take) -> None:
    take.add(0, take.thud(150, 0.16), 0.7)
    take.add(0, take.swish(0.6, 2600, 900))
    for order, note in enumerate(("E5", "A5", "D5")):
        take.add(take.about(0.25 + 0.11 * order), _chirp(take, note, 2, 0.1), 0.35)


def munch(take: Take) -> None:
    for bite in range(3):
        take.add(0.24 * bite, take.thud(190, 0.1), 0.7)
        for grain in range(5):
            take.add(0.24 * bite + grain * take.about(0.018, 0.3), take.snap(0.05, 700, 3200), 0.6)


def whoosh(take: Take) -> None:
    take.add(0, take.swish(0.2, 500, 800), 0.5)
    take.add(0.06, take.swish(0.75, 450, 1500))


def jingle(take: Take) -> None:
    take.tune(0, 0.15, "C5 E5 G5 E5 A5 G5", MARIMBA, 0.4)
    take.add(0.75, take.strike(BELL, "C6", 0.6), 0.4)


def whistle(take: Take) -> None:
    """Toot-toot, on the three pipes of a wooden toy."""
    for at, length in ((0, 0.2), (take.about(0.26, 0.06), 0.5)):
        t = times(length)
        breath = np.minimum(1, np.minimum(t / 0.012, (length - t) / 0.09))
        for note in ("E5", "G5", "C6"):
            pitch = take.about(hertz(note), 0.004) * (1 - 0.04 * np.exp(-t / 0.03))
            take.add(at, np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * breath, 0.4)
        take.add(at, take.swish(length, 2400, 1800), 0.15)


TOYS = (bubbles, giggle, splash, munch, whoosh, jingle, whistle)
