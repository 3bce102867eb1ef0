"""Why a move of this game was refused. Those that all games share need no sentence here."""

from game.text import N_

MESSAGES = {
    "either-end-wrong-deal": N_("The cards are dealt once, and all of them."),
    "either-end-deal-first": N_("The cards have not been dealt yet."),
    "either-end-not-an-end": N_("{seat} must take a card from one end of the row."),
}
