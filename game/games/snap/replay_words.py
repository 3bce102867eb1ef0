"""What a replay of Super-snap says of each move and each slap."""

from collections.abc import Sequence

from game.games.snap import verdicts, words
from game.games.snap.photo_finish import Attempt, PhotoFinish
from game.games.snap.stats import Verdict
from game.host.seats import Seat
from game.text import N_, _
from game.text.cards import the_card
from rules import snap
from rules.deck import Deck
from rules.protocol import Event
from rules.snap import Harmless

_HARMLESS = {
    Harmless.OUT: N_("{name} slaps, but is out."),
    Harmless.TOO_FEW: N_("{name} slaps, but there is no pile to win."),
    Harmless.BEATEN: N_("{name} slaps {time} ms after the winner."),
    Harmless.JUST_SPOILED: N_("{name} slaps just as the snap is covered. It costs nothing."),
}


def move(event: Event, seats: Sequence[Seat], deck: Deck, verdict: Verdict | None = None) -> str:
    """`verdict` is on the pile that a slap went for."""
    match event:
        case snap.CardTurned(seat=seat, card=card):
            return _("{name} turns {card}.").format(
                name=seats[seat].name, card=the_card(card, deck)
            )
        case snap.Snapped() | snap.WrongSlap() | snap.Reshuffled():
            return ". ".join(verdicts.verdict_words(Verdict(event), seats))
        case snap.SlapIgnored(seat=seat) if verdicts.came_very_close(event, verdict, seats):
            return _("{name} slaps, and it is very close.").format(name=seats[seat].name)
        case snap.SlapIgnored(seat=seat):
            return _(_HARMLESS[event.why]).format(name=seats[seat].name, time=event.behind)
        case snap.HandicapSet(seat=seat, delay=delay):
            sentence = _("{name}’s slaps land {time} ms after the press.")
            return sentence.format(name=seats[seat].name, time=delay)
        case snap.EvenOutSet() | snap.PaceSet():
            return words.agreed(event)
        case snap.MatchEnded():
            return _("Time is up!")
    return _("The cards are dealt.")


def outcome(photo: PhotoFinish, seats: Sequence[Seat], deck: Deck) -> tuple[str, str]:
    """A headline and its explanation."""
    if photo.verdict:
        return verdicts.verdict_words(photo.verdict, seats)
    return _("A harmless slap"), move(photo.slap.event, seats, deck)


def timing(attempt: Attempt) -> str:
    if not attempt.handicap:
        return words.milliseconds(attempt.pressed)
    return _("{landed} ms, with an extra wait of {handicap} ms").format(
        handicap=attempt.handicap, landed=attempt.landed
    )


def result(attempt: Attempt, photo: PhotoFinish, seats: Sequence[Seat]) -> str:
    if isinstance(attempt.event, snap.SlapIgnored):
        if attempt.event.why is Harmless.TOO_FEW:
            return _("No pile to win")
        close = verdicts.came_very_close(attempt.event, photo.verdict, seats)
        return verdicts.harmless(attempt.event, close)
    return _("First!") if isinstance(attempt.event, snap.Snapped) else _("No snap")
