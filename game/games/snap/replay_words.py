"""What a replay of Super-snap says of each move and each slap."""

from collections.abc import Sequence

from game.games.snap import verdicts, words
from game.games.snap.photo_finish import Attempt, PhotoFinish
from game.games.snap.stats import Verdict
from game.host.seats import Seat
from game.text import N_, _
from game.text.cards import the_card
from game.text.formats import decimal
from rules import snap
from rules.deck import Deck
from rules.protocol import Event
from rules.snap import Harmless

_HARMLESS = {
    Harmless.OUT: N_("{name} slaps, but is out."),
    Harmless.TOO_FEW: N_("{name} slaps, but there is no pile to win."),
    Harmless.BEATEN: N_("{name} has seen it too."),
    Harmless.JUST_SPOILED: N_("{name} slaps just as the snap is covered. It costs nothing."),
}


def move(event: Event, seats: Sequence[Seat], deck: Deck, evened_out: bool = False) -> str:
    match event:
        case snap.CardTurned(seat=seat, card=card):
            return _("{name} turns {card}.").format(
                name=seats[seat].name, card=the_card(card, deck)
            )
        case snap.Snapped() | snap.WrongSlap() | snap.Reshuffled():
            return ". ".join(verdicts.verdict_words(Verdict(event), seats))
        case snap.SlapIgnored(seat=seat, behind=int(behind)) if behind <= verdicts.CLOSE:
            return _("{name} slaps, and it is very close.").format(name=seats[seat].name)
        case snap.SlapIgnored(seat=seat):
            return _(_HARMLESS[event.why]).format(name=seats[seat].name)
        case snap.HandicapSet() if evened_out:
            return _("“Even us out” keeps the race even.")
        case snap.HandicapSet(seat=seat, delay=delay):
            sentence = _("{name}’s slaps land {time} after the press.")
            return sentence.format(name=seats[seat].name, time=words.seconds(delay))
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


def footnote(photo: PhotoFinish) -> str:
    if photo.evened_out:
        return _("Times count from when the card showed. Quicker hands wait extra.")
    if any(attempt.handicap for attempt in photo.attempts):
        return _("Times count from when the card showed. A clock marks an extra wait.")
    return _("Times count from when the card showed.")


def stopwatch(time: int) -> str:
    """Seconds to the thousandth, as at any finishing line."""
    return _("{seconds} s").format(seconds=decimal(time / 1000, 3, padded=True))


def timing(attempt: Attempt, photo: PhotoFinish) -> str:
    """Empty for a slap that came well after the deciding one, or that was slow anyway."""
    close = attempt.landed - photo.slap.landed <= verdicts.CLOSE
    raced = photo.verdict is not None and verdicts.close_second(photo.verdict) is not None
    return (
        stopwatch(attempt.landed) if close and (raced or attempt.pressed <= verdicts.QUICK) else ""
    )


def result(attempt: Attempt) -> str:
    if isinstance(attempt.event, snap.SlapIgnored):
        if attempt.event.why is Harmless.TOO_FEW:
            return _("No pile to win")
        return verdicts.harmless(attempt.event)
    return _("First!") if isinstance(attempt.event, snap.Snapped) else _("No snap")
