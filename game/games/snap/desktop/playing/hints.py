"""What the table says of how to play, for whichever keys and phones are at it."""

from collections.abc import Sequence

from game.games.snap.desktop.keys import Keys
from game.host.seats import Seat
from game.text import _
from rules.snap import Turning


def get_ready(keys: Keys, touch: bool) -> str:
    if not keys.people:
        return _("Ready? Slap the paw on your phone!")
    if keys.on_phones:
        return _("Ready? Everyone slaps once!")
    return _("Ready? Slap your pad!") if touch else _("Ready? Press your key!")


def roll_call(keys: Keys, seats: Sequence[Seat]) -> str:
    """For those who cannot see their key."""
    whose = (
        f"{seats[seat].name}: {keys.label(key)}." for seat in keys.people if (key := keys.of(seat))
    )
    return " ".join([get_ready(keys, touch=False), *whose])


def not_the_pile(touch: bool) -> str:
    if touch:
        return _("To slap, tap the pad with your animal on it.")
    return _("To slap, press your own key, or click it at your seat.")


def how_to_play(keys: Keys, turning: Turning, touch: bool) -> str:
    if keys.people and touch:
        if turning is Turning.AUTOMATIC:
            return _("See a snap? Slap your pad!")
        return _("Tap your cards to turn one. See a snap? Slap your pad!")
    if keys.people and keys.on_phones:
        return {
            Turning.AUTOMATIC: _("See a snap? Slap with your key or your phone!"),
            Turning.OWN: _("The paw slaps. Turn with your blue key or your phone."),
            Turning.SHARED: _(
                "Play on your phone, or else turn with Space and slap with your key."
            ),
        }[turning]
    if keys.people:
        return {
            Turning.AUTOMATIC: _("See a snap? Slap with your key!"),
            Turning.OWN: _("The key with the paw slaps. The blue key turns your card."),
            Turning.SHARED: _("Space turns a card. Your own key slaps."),
        }[turning]
    if not keys.on_phones:
        return _("The bots are playing.")
    if turning is Turning.AUTOMATIC:
        return _("See a snap? Slap the paw on your phone!")
    return _("Turn your card and slap on your phone.")


def stray_key(keys: Keys) -> str:
    if keys.on_phones and not keys.people:
        return _("Everyone slaps on a phone, so nobody needs a key.")
    return _("That key is nobody’s. Each player’s key is shown at their seat.")
