"""Finds what a record's options would have held, had it been put there and spelt right."""

from rules.catalog import PACKAGES, game_named
from rules.files import plain
from rules.files.deck_layout import deck_doubts
from rules.files.decoding import field_name
from rules.files.values import Value


def read_options(options: Value, game: str) -> dict[str, object]:
    """Each under its proper name. An unknown one stays as it is written, for the game to refuse."""
    known = {plain.squashed(name): name for name in game_named(game).options}

    def spelling(written: str) -> str:
        return known.get(plain.squashed(written), written) if known else field_name(written)

    entries = options.entries(spelling)
    if "deck" in entries:
        for doubt in deck_doubts(entries["deck"].data):
            options.doubt(doubt)
    return {name: entry.data for name, entry in entries.items()}


def doubt_stray_options(others: list[Value], game: str, *, at_top: bool = False) -> None:
    """Words under a name that is only like an option's, such as a "place", are a note."""
    own = game_named(game).options
    for other in others:
        written = plain.squashed(other.name)
        stray = written in map(plain.squashed, own)
        if at_top and not stray and not plain.is_prose(other.data):
            anywhere = (name for each in PACKAGES for name in game_named(each).options)
            near = any(plain.nearly(written, name) for name in own)
            stray = near or written in map(plain.squashed, anywhere)
        if stray:
            other.doubt(other.fault("option-misplaced", text=other.name))
