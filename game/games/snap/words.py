"""Super-snap's combinations, verdicts and times in a player's words."""

from collections.abc import Sequence

from game.games.snap.stats import RunnerUp, Verdict
from game.host.seats import Seat
from game.text import N_, _, ngettext
from game.text.cards import suit_called
from game.text.direction import isolated
from game.text.formats import decimal, listed
from rules.deck import Deck
from rules.snap import (
    Ask,
    Condition,
    Harmless,
    Miss,
    NearMiss,
    OwnCombination,
    SlapIgnored,
    Snapped,
    WrongSlap,
)

Combination = str | OwnCombination

VERY_CLOSE = 20
"""Touch screens differ by this many milliseconds, so no finer margin is stated for a phone."""

_PRINTED = {
    "pair": (N_("Pair"), N_("Two of one rank")),
    "run": (N_("Run"), N_("Three ranks in a row, up or down")),
    "suit": (N_("One suit"), N_("Three of one suit")),
    "odd-even": (N_("Odd-even"), N_("Three numbers in steps of two")),
    "skeletons": (N_("Skeletons"), N_("A NO and the number of its skeletons")),
    "no-rule": (N_("No rule"), N_("A NO, then a New Rule")),
    "five-suits": (N_("Five suits"), N_("One card of each suit")),
    "one-eyed": (N_("One-eyed"), N_("Two eye patches together")),
    "joker-pair": (N_("Joker pair"), N_("A pair with a Joker between")),
}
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
_ASKS = {
    Ask.RANK: N_("must have the rank"),
    Ask.SUIT: N_("must have the suit"),
    Ask.KIND: N_("must be"),
    Ask.SAME_RANK: N_("must match in rank"),
    Ask.SAME_SUIT: N_("must match in suit"),
    Ask.DIFFERENT_RANK: N_("must differ in rank"),
    Ask.DIFFERENT_SUIT: N_("must differ in suit"),
    Ask.SUM: N_("must add up to"),
}
_CLAUSES = {
    Ask.SAME_RANK: N_("{cards} have the same rank"),
    Ask.SAME_SUIT: N_("{cards} have the same suit"),
    Ask.DIFFERENT_RANK: N_("{cards} have different ranks"),
    Ask.DIFFERENT_SUIT: N_("{cards} have different suits"),
    Ask.SUM: N_("{cards} add up to {what}"),
}
_VALUES = {
    "J": N_("Jack"),
    "Q": N_("Queen"),
    "K": N_("King"),
    "A": N_("Ace"),
    "number": N_("Any number"),
    "court": N_("Jack, Queen or King"),
    "joker": N_("Joker"),
    "rule": N_("New Rule"),
    "no": N_("NO"),
    "wild": N_("Any wild"),
    "suited": N_("Not wild"),
}


def name_of(combination: Combination) -> str:
    if isinstance(combination, OwnCombination):
        return isolated(combination.name)
    return _(_PRINTED[combination][0]) if combination in _PRINTED else isolated(combination)


def meaning_of(combination: Combination, deck: Deck) -> str:
    if isinstance(combination, str):
        return _(_PRINTED[combination][1])
    conditions, size = combination.conditions, combination.size
    in_order = sorted(conditions, key=lambda condition: condition.places)
    if [condition.places for condition in in_order] == [(at + 1,) for at in range(size)]:
        text, *others = (value_name(each.ask, each.value, deck) for each in in_order)
        for other in others:
            text = _("{earlier}, then {later}").format(earlier=text, later=other)
    else:
        clauses = (_condition(condition, size, deck) for condition in conditions)
        text = ". ".join(clause[0].upper() + clause[1:] for clause in clauses)
    if combination.reversible:
        return _("{conditions}, or the other way round").format(conditions=text)
    return text


def in_brief(own: OwnCombination) -> str:
    count = len(own.conditions)
    text = ngettext("{count} condition on {cards}", "{count} conditions on {cards}", count)
    return text.format(count=count, cards=cards(own.size))


def ask_name(ask: Ask) -> str:
    return _(_ASKS[ask])


def value_name(ask: Ask, value: str | int | None, deck: Deck) -> str:
    if ask is Ask.SUIT:
        return suit_called(str(value), deck)
    return _(_VALUES[str(value)]) if value in _VALUES else str(value)


def _condition(condition: Condition, size: int, deck: Deck) -> str:
    ask, value = condition.ask, condition.value
    clause = _(_CLAUSES[ask]) if ask in _CLAUSES else _("{what} as {cards}")
    what = "" if value is None else value_name(ask, value, deck)
    return clause.format(cards=_which_cards(condition.places, size), what=what)


def _which_cards(places: Sequence[int], size: int) -> str:
    if len(places) == size:
        return _("the two cards") if size == 2 else _("all {count} cards").format(count=size)
    if len(places) == 1:
        return _("card {number}").format(number=places[0])
    return _("cards {numbers}").format(numbers=listed([str(place) for place in sorted(places)]))


def cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def milliseconds(time: int) -> str:
    return _("{time} ms").format(time=time)


def reaction(time: int) -> str:
    """Milliseconds as seconds, to the hundredth."""
    return _("{seconds} s").format(seconds=decimal(time / 1000, 2, padded=True))


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def delay(time: int) -> str:
    return "+" + milliseconds(time)


def waits(time: int) -> str:
    return _("Waits {time}").format(time=milliseconds(time))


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
