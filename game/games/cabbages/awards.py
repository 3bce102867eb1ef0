"""What a player of Cabbages can be praised for. None is for taking points, but for the moon."""

from collections.abc import Callable, Iterator, Sequence

from game.games.awards import Award, Deed, Story, Worth, comeback, runs
from game.text import N_, _, ngettext
from rules.cabbages import Dealt, Played, RoundEnded, TrickTaken
from rules.cards import JACK, JOKER, NEW_RULE, Card, Kind

THE_JACK = Card(Kind.SUITED, "R", JACK)


def _tricks(story: Story) -> Iterator[tuple[int, int, TrickTaken]]:
    """Each after the moves of its first card and its last."""
    return ((move - story.seats + 1, move, taken) for move, taken in story.of(TrickTaken))


def _rounds(story: Story) -> Iterator[tuple[int, int, RoundEnded]]:
    for (dealt, _deal), (move, ended) in zip(story.of(Dealt), story.of(RoundEnded), strict=False):
        yield dealt, move, ended


def _jack_dodged(story: Story) -> Iterator[Deed]:
    """In a deck where he is the costliest card, and only if somebody took him."""
    points = story.view.deck.points
    takers = {
        taken.seat
        for _move, taken in story.of(TrickTaken)
        if any(play.card == THE_JACK for play in taken.trick.plays)
    }
    if takers and points.get(THE_JACK) == max(points.values(), default=0):
        for seat in set(range(story.seats)) - takers:
            yield Deed(story.moves - 1, seat, since=0)


def _clean_rounds(story: Story) -> Iterator[Deed]:
    for since, move, ended in _rounds(story):
        yield from (Deed(move, seat, 1, since) for seat, it in enumerate(ended.points) if not it)


def _moons(story: Story) -> Iterator[Deed]:
    return (Deed(at, it.moon, 1, since) for since, at, it in _rounds(story) if it.moon is not None)


def _tricks_without_points(story: Story) -> Iterator[Deed]:
    turns = (
        (move, seat, seat != taken.seat or not taken.trick.points)
        for move, taken in story.of(TrickTaken)
        for seat in range(story.seats)
    )
    return (deed._replace(since=(deed.since or 0) - story.seats + 1) for deed in runs(turns))


def _free_tricks(story: Story) -> Iterator[Deed]:
    return (Deed(at, it.seat, 1, since) for since, at, it in _tricks(story) if not it.trick.points)


def _points_given(story: Story) -> Iterator[Deed]:
    for first, _last, taken in _tricks(story):
        for move, play in enumerate(taken.trick.plays, first):
            if play.seat != taken.seat:
                yield Deed(move, play.seat, story.view.deck.points.get(play.card, 0))


def _close_shaves(story: Story) -> Iterator[Deed]:
    for first, _last, taken in _tricks(story):
        trick = taken.trick
        if trick.points and trick.winning and not (top := trick.winning.card).wild:
            for move, play in enumerate(trick.plays, first):
                if play.card == top._replace(rank=top.rank - 1):
                    yield Deed(move, play.seat)


def _played(wanted: Callable[[Played], bool]) -> Callable[[Story], Iterator[Deed]]:
    return lambda story: (Deed(move, it.play.seat) for move, it in story.of(Played) if wanted(it))


def _thrown_off(played: Played) -> bool:
    card = played.play.card
    return not card.wild and played.to_follow not in (None, card.suit)


def _standings(story: Story) -> Iterator[tuple[int, Sequence[int]]]:
    """A round's last trick gives way to its totals, which a moon has changed."""
    totals, ends = [0] * story.seats, dict(story.of(RoundEnded))
    for move, taken in story.of(TrickTaken):
        totals[taken.seat] += taken.trick.points
        if move in ends:
            totals = list(ends[move].totals)
        yield move, [-total for total in totals]


AWARDS = (
    Award(
        "dodged-the-jack",
        N_("Dodged the Jack"),
        lambda _n: _("Never took the costliest card"),
        _jack_dodged,
    ),
    Award(
        "clean-plate",
        N_("Clean plate"),
        lambda n: ngettext("{n} round without a point", "{n} rounds without a point", n).format(
            n=n
        ),
        _clean_rounds,
    ),
    Award(
        "moon-shot",
        N_("Moon rocket"),
        lambda n: ngettext("Shot the moon in {n} round", "Shot the moon in {n} rounds", n).format(
            n=n
        ),
        _moons,
        worth=Worth.RARE,
    ),
    Award(
        "slippery-fish",
        N_("Slippery fish"),
        lambda n: ngettext(
            "No points for {n} trick in a row", "No points for {n} tricks in a row", n
        ).format(n=n),
        _tricks_without_points,
        max,
        least=3,
        unbeaten=max,
    ),
    Award(
        "special-delivery",
        N_("Special delivery"),
        lambda n: ngettext("Gave away {n} point", "Gave away {n} points", n).format(n=n),
        _points_given,
        unbeaten=max,
    ),
    Award(
        "close-shave",
        N_("Well ducked"),
        lambda n: ngettext(
            "Slipped just under the top card in {n} trick",
            "Slipped just under the top card in {n} tricks",
            n,
        ).format(n=n),
        _close_shaves,
    ),
    Award(
        "safe-hands",
        N_("Safe hands"),
        lambda n: ngettext(
            "Won {n} trick that cost nothing", "Won {n} tricks that cost nothing", n
        ).format(n=n),
        _free_tricks,
        least=2,
    ),
    comeback(
        _standings,
        lambda n: ngettext(
            "Caught up from {n} point behind", "Caught up from {n} points behind", n
        ).format(n=n),
        least=4,
    ),
    Award(
        "rule-maker",
        N_("Rule maker"),
        lambda n: ngettext("Played {n} New Rule", "Played {n} New Rules", n).format(n=n),
        _played(lambda played: played.play.card == NEW_RULE),
        worth=Worth.LUCK,
    ),
    Award(
        "juggler",
        N_("Juggler"),
        lambda n: ngettext("Played {n} Joker", "Played {n} Jokers", n).format(n=n),
        _played(lambda played: played.play.card == JOKER),
        worth=Worth.LUCK,
    ),
    Award(
        "clean-sweep",
        N_("Spring cleaner"),
        lambda n: ngettext(
            "Threw off {n} card of another suit", "Threw off {n} cards of another suit", n
        ).format(n=n),
        _played(_thrown_off),
        worth=Worth.LUCK,
    ),
    Award(
        "busy-bee",
        N_("Busy bee"),
        lambda n: ngettext("Played {n} card", "Played {n} cards", n).format(n=n),
        _played(lambda _played: True),
        worth=Worth.PLAIN,
    ),
)
