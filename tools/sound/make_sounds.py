"""Synthesise every effect into sounds/effects/. The same seeds give the same sound each run."""

from collections.abc import Callable

from game.storage.resources import SOUNDS
from tools.sound.instruments import BELL, MARIMBA, RATE, WOOD, Take
from tools.sound.mastering import master, write_ogg
from tools.sound.toy_sounds import TOYS

TAKES = 3
GAME_LUFS = -18.0
INTERFACE_LUFS = -24.0


def shuffle(take: Take) -> None:
    """A riffle that speeds up, the bridge, and two taps to square the deck."""
    at, cards = 0.0, 30
    for card in range(cards):
        through = card / cards
        edge = take.snap(0.035, 700 + 700 * through, 3600 + 1200 * through)
        take.add(at, edge, take.about(0.6 + 0.3 * through, 0.3))
        at += take.about(0.028 - 0.016 * through, 0.3)
    take.add(at, take.swish(0.24, 2400, 900), 0.45)
    for delay, gain in ((0.28, 0.6), (0.39, 0.45)):
        take.add(at + delay, take.thud(210, 0.09), gain)
        take.add(at + delay, take.snap(0.03, 900, 3000), gain / 2)


def deal(take: Take) -> None:
    take.add(0, take.snap(0.02, 1200, 4000), 0.5)
    take.add(0, take.swish(0.12, 2800, 1200))
    take.add(take.about(0.085), take.thud(240, 0.06), 0.35)


def flip(take: Take) -> None:
    lands = take.about(0.055)
    take.add(0, take.swish(0.075, 1000, 2600), 0.6)
    take.add(lands, take.snap(0.07, 800, 4000))
    take.add(lands, take.thud(280, 0.07), 0.45)


def place(take: Take) -> None:
    take.add(0, take.thud(200, 0.13))
    take.add(0, take.snap(0.06, 600, 2600), 0.6)
    take.add(0.01, take.swish(0.08, 1400, 800), 0.25)


def slap(take: Take) -> None:
    """The palm, the fingers just after, and the table under both."""
    take.add(0, take.snap(0.11, 600, 3200))
    take.add(take.about(0.009), take.snap(0.08, 1000, 4200), 0.6)
    take.add(0, take.thud(125, 0.24), 0.9)
    take.add(0.002, take.strike(WOOD, "G3", 0.16), 0.35)


def right(take: Take) -> None:
    take.tune(0, 0.09, "G5 C6", BELL, 0.6)
    take.add(0, take.strike(MARIMBA, "E5", 0.3), 0.5)
    take.add(0.09, take.strike(MARIMBA, "C5", 0.5), 0.6)


def wrong(take: Take) -> None:
    """A falling third with soft mallets: "uh-oh", never a buzzer."""
    take.add(0, take.strike(MARIMBA, "G4", 0.35, attack=0.012))
    take.add(take.about(0.17), take.strike(MARIMBA, "E4", 0.6, attack=0.016), 0.8)


def trick(take: Take) -> None:
    """Cards swept together. It stays neutral, since a trick is often bad news."""
    for card in range(3):
        take.add(take.about(0.055 * card), take.swish(0.2, 2200, 900), 0.6)
    lands = take.about(0.28)
    take.add(lands, take.thud(190, 0.12), 0.7)
    take.add(lands, take.strike(MARIMBA, "G4", 0.3), 0.4)


def suitcase(take: Take) -> None:
    """The card slides in, the lid drops and two clasps shut."""
    take.add(0, take.swish(0.12, 1800, 700), 0.4)
    take.add(0.1, take.thud(140, 0.2))
    for at, note in ((0.23, "G5"), (0.31, "C6")):
        at = take.about(at, 0.04)
        take.add(at, take.strike(WOOD, note, 0.08), 0.6)
        take.add(at, take.snap(0.02, 1800, 5000), 0.35)


def box(take: Take) -> None:
    """A card drops into hollow cardboard and bounces."""
    take.add(0, take.swish(0.1, 1500, 600), 0.3)
    for at, gain in ((0.08, 1.0), (0.2, 0.45), (0.28, 0.2)):
        at = take.about(at, 0.05)
        take.add(at, take.thud(170, 0.15), gain)
        take.add(at, take.strike(WOOD, "C4", 0.16), gain * 0.7)


def nonsense(take: Take) -> None:
    take.add(0, take.strike(WOOD, "C4", 0.08), 0.5)
    take.add(0, take.spring("E4", take.about(0.8)))


def tick(take: Take) -> None:
    take.add(0, take.strike(WOOD, "G5", 0.09))


def heartbeat(take: Take) -> None:
    """Two beats of a drum, high enough for a laptop's speakers."""
    for at, note, gain in ((0, "C4", 1.0), (take.about(0.19, 0.03), "G3", 0.75)):
        take.add(at, take.thud(120, 0.18), gain)
        take.add(at, take.strike(MARIMBA, note, 0.2), gain * 0.8)


def go(take: Take) -> None:
    for note in ("C5", "G5"):
        take.add(0, take.strike(MARIMBA, note, 0.45), 0.6)
    take.add(0, take.strike(BELL, "C6", 0.6))


def win(take: Take) -> None:
    """A fanfare over G and C, a rolled chord, and bells on top."""
    take.tune(0, 0.11, "G4 C5 E5 G5", MARIMBA, 0.6)
    take.add(0.33, take.strike(MARIMBA, "C4", 0.6), 0.5)
    take.tune(0.66, 0.11, "D5 G5 B5", MARIMBA, 0.4)
    take.add(0.66, take.strike(MARIMBA, "G3", 0.5), 0.5)
    take.add(1.1, take.strike(BELL, "C6", 1.4), 0.8)
    for stroke in range(9):
        for note in ("C4", "G4") if stroke % 2 == 0 else ("E5", "C5"):
            take.add(1.1 + 0.065 * stroke, take.strike(MARIMBA, note, 0.6), 0.4 * 0.86**stroke)
    for order, note in enumerate(("E6", "G6", "C7")):
        take.add(1.32 + 0.11 * order, take.strike(BELL, note, 1.0), 0.25)


def cheer(take: Take) -> None:
    take.tune(0, 0.06, "C5 D5 E5 G5 A5 C6", MARIMBA, 0.55)
    take.add(0.3, take.strike(BELL, "E6", 0.7), 0.4)
    take.add(0.3, take.strike(MARIMBA, "C4", 0.5), 0.4)


def count(take: Take) -> None:
    take.add(0, take.strike(MARIMBA, "E5", 0.2))


def curtain(take: Take) -> None:
    """Cloth drawn along a rail of wooden rings."""
    take.add(0, take.swish(0.22, 500, 900), 0.6)
    take.add(0.05, take.swish(0.45, 600, 1600))
    for order, note in enumerate(("A5", "C6", "G5", "D6", "C6")):
        take.add(take.about(0.06 + 0.07 * order, 0.15), take.strike(WOOD, note, 0.05), 0.18)


def look(take: Take) -> None:
    """A hand bell, rung to turn heads."""
    take.tune(0, take.about(0.13), "E6 C6 E6 G6", BELL, 0.7)
    take.add(0, take.strike(MARIMBA, "C5", 0.3), 0.4)


def blow(take: Take) -> None:
    """Three heavy steps down, and a wobble: comic doom."""
    take.add(0, take.thud(110, 0.25), 0.7)
    take.tune(0, take.about(0.17), "A4 F4 D4", MARIMBA, 0.45)
    take.add(0.52, take.strike(MARIMBA, "B3", 0.8))
    take.add(0.52, take.spring("B3", take.about(0.7)), 0.5)


def join(take: Take) -> None:
    take.tune(0, 0.075, "C5 G5", MARIMBA, 0.4)


def click(take: Take) -> None:
    take.add(0, take.strike(WOOD, "C5", 0.08))
    take.add(0, take.snap(0.015, 1200, 3500), 0.25)


def focus(take: Take) -> None:
    take.add(0, take.strike(MARIMBA, "G4", 0.09, attack=0.005))


def refuse(take: Take) -> None:
    """Two muffled knocks."""
    take.add(0, take.strike(WOOD, "D4", 0.13, attack=0.005))
    take.add(take.about(0.1), take.strike(WOOD, "C4", 0.16, attack=0.005), 0.8)


Effect = Callable[[Take], None]
LEVELS: dict[float, tuple[Effect, ...]] = {
    GAME_LUFS: (
        *(shuffle, deal, flip, place, slap, trick, suitcase, box, curtain, look, blow),
        *(right, wrong, nonsense, go, win, cheer, join, heartbeat),
        *TOYS,
    ),
    INTERFACE_LUFS: (tick, count, click, focus, refuse),
}


def main() -> None:
    for level, effects in LEVELS.items():
        for effect in effects:
            for number in range(1, TAKES + 1):
                name = f"{effect.__name__}-{number}"
                take = Take(seed=list(name.encode()))
                effect(take)
                samples = master(take.in_room(), RATE, level)
                write_ogg(SOUNDS / "effects" / f"{name}.ogg", samples, RATE, quality=0.6)


if __name__ == "__main__":
    main()
