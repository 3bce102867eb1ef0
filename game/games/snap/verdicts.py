"""How a slap went, in a player's words."""

from collections.abc import Sequence

from game.games.snap.stats import RunnerUp, Verdict
from game.games.snap.words import name_of
from game.host.seats import Seat
from game.text import N_, _, ngettext
from rules.snap import Harmless, Miss, NearMiss, SlapIgnored, Snapped, WrongSlap

VERY_CLOSE = 20
"""Touch screens differ by this many milliseconds, so no finer margin is stated for a phone."""

# Bare, these names would sound like orders.
_CHEERS = {"pair": N_("A pair"), "run": N_("A run")}
_MISSES = {
    Miss.TOO_EARLY: N_("Too soon: the card had only just landed."),
    Miss.TOO_LATE: N_("Just too late: “{combination}” was covered already."),
    Miss.SWITCHED_OFF: N_("Well spotted, but “{combination}” is switched off."),
    Miss.JUMBLED: N_("Nearly “{combination}”, but the cards are out of order."),
    Miss.ROUND_THE_CORNER: N_("Nearly! A run cannot go on from King and ace to 2."),
    Miss.JOKER_INTERRUPTS: N_("Nearly “{combination}”, but a Joker is in the way."),
    Miss.WRONG_ORDER: N_("Nearly! The NO must come before the New Rule."),
    Miss.SKELETON_COUNT: N_("Nearly! The number must match the skeletons."),
    Miss.ONE_SHORT: N_("Nearly “{combination}”, but it takes one more card."),
    Miss.NOTHING: N_("These cards make no combination."),
}
_HARMLESS = {
    Harmless.OUT: N_("Still out"),
    Harmless.TOO_FEW: N_("Not yet"),
    Harmless.JUST_SPOILED: N_("Just missed"),
}


def very_close(verdict: Verdict, other: RunnerUp, seats: Sequence[Seat]) -> bool:
    winner = verdict.event
    if not isinstance(winner, Snapped) or other.behind >= VERY_CLOSE:
        return False
    return seats[winner.seat].on_phone or seats[other.seat].on_phone


def came_very_close(event: SlapIgnored, verdict: Verdict | None, seats: Sequence[Seat]) -> bool:
    if verdict is None or event.why is not Harmless.BEATEN:
        return False
    return any(very_close(verdict, it, seats) for it in verdict.runners_up if it.seat == event.seat)


def late(behind: int | None, close: bool) -> str:
    return _("Very close!") if close else _("{time} ms late").format(time=behind)


def lost() -> str:
    return _("Slap not counted")


def harmless(event: SlapIgnored, close: bool = False) -> str:
    """A word or two at the seat of a slap that did nothing."""
    return late(event.behind, close) if event.why is Harmless.BEATEN else _(_HARMLESS[event.why])


def verdict_words(verdict: Verdict, seats: Sequence[Seat]) -> tuple[str, str]:
    """A headline and its explanation."""
    event = verdict.event
    if isinstance(event, Snapped):
        headline = ngettext(
            "{combination}! {name} wins {count} card",
            "{combination}! {name} wins {count} cards",
            len(event.pile),
        ).format(
            combination=_cheer(event.found[0].name),
            name=seats[event.seat].name,
            count=len(event.pile),
        )
        return headline, _margin(event, verdict, seats)
    if isinstance(event, WrongSlap):
        headline = (
            ngettext(
                "No snap, {name}. It costs {count} card",
                "No snap, {name}. It costs {count} cards",
                event.penalty,
            )
            if event.penalty
            else _("No snap this time, {name}")
        )
        return headline.format(name=seats[event.seat].name, count=event.penalty), _why(event.miss)
    return _("Nobody snapped"), _("The pile is shuffled and shared out.")


def _cheer(name: str) -> str:
    return _(_CHEERS[name]) if name in _CHEERS else name_of(name)


def _margin(event: Snapped, verdict: Verdict, seats: Sequence[Seat]) -> str:
    if not verdict.runners_up:
        time = event.reaction
        sentence = ngettext(
            "Slapped in {time} millisecond.", "Slapped in {time} milliseconds.", time
        )
        return sentence.format(time=time)
    second = verdict.runners_up[0]
    if very_close(verdict, second, seats):
        return _("It was very close, just ahead of {other}.").format(other=seats[second.seat].name)
    sentence = (
        ngettext(
            "{margin} millisecond ahead of {other}.",
            "{margin} milliseconds ahead of {other}.",
            second.behind,
        )
        if second.behind
        else _("Under a millisecond ahead of {other}.")
    )
    return sentence.format(margin=second.behind, other=seats[second.seat].name)


def _why(miss: NearMiss) -> str:
    return _(_MISSES[miss.reason]).format(combination=name_of(miss.combination or ""))
