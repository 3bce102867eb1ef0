"""How a slap went, in a player's words."""

from collections.abc import Iterator, Mapping, Sequence

from game.games.snap import standing
from game.games.snap.stats import RunnerUp, Verdict
from game.games.snap.words import cards, name_of, reaction, seconds
from game.host.seats import Seat
from game.text import N_, _, ngettext
from game.text.formats import listed
from rules.snap import Harmless, MatchEnded, Miss, NearMiss, SlapIgnored, Snapped, WrongSlap

WHISKER = 20
"""Touch screens differ by this many milliseconds, so no finer margin is stated."""
CLOSE = 150
"""Up to this margin a race has a photo finish. A wider one is never stated."""
QUICK = 600
"""Only a slap this quick is given its time."""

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


def close_second(verdict: Verdict) -> RunnerUp | None:
    return next((other for other in verdict.runners_up if other.behind <= CLOSE), None)


def late(behind: int | None) -> str:
    return _("So close!") if behind is not None and behind <= CLOSE else _("Saw it too!")


def lost() -> str:
    return _("Slap not counted")


def harmless(event: SlapIgnored) -> str:
    """A word or two at the seat of a slap that did nothing."""
    return late(event.behind) if event.why is Harmless.BEATEN else _(_HARMLESS[event.why])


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


def aftermath(
    event: Snapped | WrongSlap, sharer: int | None, before: Sequence[int], seats: Sequence[Seat]
) -> Iterator[str]:
    """What a slap changes for everyone, who held so many cards `before`. For reading aloud."""
    if sharer is not None:
        yield _sharing(seats[sharer].name, standing.gains(event), seats)
    for seat in event.went_out:
        yield _("{name} is out.").format(name=seats[seat].name)
    for seat in event.came_back if isinstance(event, WrongSlap) else ():
        yield _("{name} is back in.").format(name=seats[seat].name)
    leaders = standing.leaders(event.held)
    if len(leaders) == 1 and leaders != standing.leaders(before):
        yield _("{name} takes the lead.").format(name=seats[leaders[0]].name)


def overtime() -> str:
    return _("The next snap takes the pile!")


def ending(event: MatchEnded, seats: Sequence[Seat]) -> tuple[str, str]:
    if event.last_snap:
        return _("That was the last snap!"), _("The biggest hand wins.")
    if event.on_time:
        return _("Time is up!"), _("The biggest hand wins. The pile counts for nobody.")
    name = seats[event.winners[0]].name
    return _("{name} has every card!").format(name=name), _("That wins the match.")


def _sharing(sharer: str, gains: Mapping[int, int], seats: Sequence[Seat]) -> str:
    """Shares differ by one card at most, so two groups say it all."""
    groups = [
        _("{cards} for {names}").format(
            cards=cards(count), names=listed([seats[it].name for it in gains if gains[it] == count])
        )
        for count in sorted(set(gains.values()), reverse=True)
    ]
    return _("{name} shares out the pile: {shares}.").format(name=sharer, shares="; ".join(groups))


def _cheer(name: str) -> str:
    return _(_CHEERS[name]) if name in _CHEERS else name_of(name)


def _margin(event: Snapped, verdict: Verdict, seats: Sequence[Seat]) -> str:
    if second := close_second(verdict):
        sentence = (
            _("Photo finish! A whisker ahead of {other}.")
            if second.behind < WHISKER
            else _("Photo finish! {time} ahead of {other}.")
        )
        return sentence.format(time=seconds(second.behind), other=seats[second.seat].name)
    if event.reaction <= QUICK:
        return _("Quick as a flash: {time}.").format(time=reaction(event.reaction))
    return _("Well spotted!")


def _why(miss: NearMiss) -> str:
    return _(_MISSES[miss.reason]).format(combination=name_of(miss.combination or ""))
