"""Which phones are there, which are away, and which are forgotten."""

from collections.abc import Container

from game.phones.link import Link
from game.phones.phone import Phone
from game.text.animals import ANIMALS

AWAY_MS = 5000
"""A phone that is there asks for its screen every two seconds."""
FORGOTTEN_MS = 60_000
MOST_KEPT = len(ANIMALS)
"""Silent phones whose players are not at the table: enough for the largest family."""


def call_the_roll(
    phones: dict[str, Phone], link: Link, now: float, at_table: Container[str]
) -> None:
    """Adds those that the link has heard, and drops those that nobody will miss."""
    heard = link.heard()
    phones |= {name: Phone(name) for name in heard if name not in phones}
    silences = {name: now - heard.get(name, float("-inf")) for name in phones}
    kept = 0
    for name in sorted(phones, key=silences.__getitem__):
        phone = phones[name]
        phone.away = silences[name] > AWAY_MS
        if phone.claim and (phone.away or phone.claim not in at_table):
            phone.claim = None
        if silences[name] > FORGOTTEN_MS and (phone.player or "") not in at_table:
            kept += phone.player is not None
            if phone.player is None or kept > MOST_KEPT:
                link.forget(phones.pop(name).id)
