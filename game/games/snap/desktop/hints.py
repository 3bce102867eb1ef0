"""What the table says of how to play, for whichever keys and phones are at it."""

from game.games.snap.desktop.keys import Keys
from game.text import _
from rules.snap import Turning


def how_to_play(keys: Keys, turning: Turning) -> str:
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
