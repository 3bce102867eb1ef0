"""What a player of Koffer packen can be praised for. Several need nothing to be packed."""

from collections.abc import Iterator, Sequence

from game.games.awards import Award, Deed, Story, Worth, comeback, runs
from game.text import N_, _, ngettext
from rules.koffer import (
    CardPutDown,
    MatchEnded,
    Misrecited,
    Missed,
    NonsenseTurned,
    Packed,
    RecitalEnded,
    Recited,
    SeatReady,
    TurnBegan,
)


def _runs_of(
    story: Story, step: type[Recited | Packed], end: type[RecitalEnded | TurnBegan]
) -> Iterator[Deed]:
    def turns() -> Iterator[tuple[int, int, bool]]:
        for move, event in story.events:
            if isinstance(event, step):
                yield move, event.seat, True
            elif isinstance(event, end):
                yield from ((move, seat, False) for seat in range(story.seats))

    return runs(turns())


def _packed(story: Story) -> list[Deed]:
    return [Deed(move, packed.seat) for move, packed in story.of(Packed)]


def _last_thing(story: Story) -> list[Deed]:
    """Only if it ended the match."""
    return [deed for deed in _packed(story)[-1:] if deed.move in dict(story.of(MatchEnded))]


def _seen_before(story: Story) -> Iterator[tuple[Deed, Deed]]:
    """For each thing that was turned up by mistake and packed later: who last did, and who then."""
    shown: dict[str, Deed] = {}
    for move, event in story.events:
        if isinstance(event, Missed):
            shown[event.thing] = Deed(move, event.seat)
        elif isinstance(event, Packed) and event.thing in shown:
            yield shown[event.thing], Deed(move, event.seat)


def _cards_turned(story: Story) -> Iterator[Deed]:
    for move, event in story.events:
        if isinstance(event, Packed | Missed | NonsenseTurned):
            yield Deed(move, event.seat)


def _suitcases(story: Story) -> Iterator[tuple[int, Sequence[int]]]:
    """Those who pack together have nobody to catch up with."""
    sizes = [0] * story.seats
    for move, event in () if story.view.train else story.events:
        if isinstance(event, Packed | Misrecited):
            sizes[event.seat] += 1 if isinstance(event, Packed) else -1
            yield move, sizes


AWARDS = (
    Award(
        "longest-recital",
        N_("Longest recital"),
        lambda n: ngettext(
            "Got {n} thing right in one recital", "Got {n} things right in one recital", n
        ).format(n=n),
        lambda story: _runs_of(story, Recited, RecitalEnded),
        max,
        unbeaten=max,
    ),
    Award(
        "on-a-roll",
        N_("On a roll"),
        lambda n: ngettext(
            "Packed {n} thing in one turn", "Packed {n} things in one turn", n
        ).format(n=n),
        lambda story: _runs_of(story, Packed, TurnBegan),
        max,
        least=2,
    ),
    Award(
        "early-bird",
        N_("Early bird"),
        lambda _n: _("Packed the very first thing"),
        lambda story: _packed(story)[:1],
    ),
    Award(
        "ready-to-go", N_("Ready to go"), lambda _n: _("Packed the very last thing"), _last_thing
    ),
    Award(
        "detective",
        N_("Detective"),
        lambda n: ngettext("Found {n} thing again", "Found {n} things again", n).format(n=n),
        lambda story: (finder for _shower, finder in _seen_before(story)),
    ),
    comeback(
        _suitcases,
        lambda n: ngettext(
            "Caught up from {n} thing behind", "Caught up from {n} things behind", n
        ).format(n=n),
        least=2,
    ),
    Award(
        "good-packer",
        N_("Good packer"),
        lambda n: ngettext("Packed {n} thing", "Packed {n} things", n).format(n=n),
        _packed,
        worth=Worth.LUCK,
    ),
    Award(
        "helping-paw",
        N_("Helping paw"),
        lambda n: ngettext(
            "Showed the others where {n} thing lay", "Showed the others where {n} things lay", n
        ).format(n=n),
        lambda story: (one for one, other in _seen_before(story) if one.seat != other.seat),
        worth=Worth.LUCK,
    ),
    Award(
        "giggle-finder",
        N_("Giggle finder"),
        lambda n: ngettext("Turned up nonsense once", "Turned up nonsense {n} times", n).format(
            n=n
        ),
        lambda story: (Deed(move, turned.seat) for move, turned in story.of(NonsenseTurned)),
        worth=Worth.LUCK,
    ),
    Award(
        "explorer",
        N_("Explorer"),
        lambda n: ngettext("Looked under {n} card", "Looked under {n} cards", n).format(n=n),
        _cards_turned,
        worth=Worth.PLAIN,
    ),
    # A small match can be over before everyone has had a turn.
    Award(
        "table-layer",
        N_("Table layer"),
        lambda n: ngettext("Laid out {n} card", "Laid out {n} cards", n).format(n=n),
        lambda story: (Deed(move, laid.seat) for move, laid in story.of(CardPutDown)),
        worth=Worth.PLAIN,
    ),
    Award(
        "lookout",
        N_("Lookout"),
        lambda _n: _("Had a good look at the cards"),
        lambda story: (Deed(move, ready.seat) for move, ready in story.of(SeatReady)),
        max,
        worth=Worth.PLAIN,
    ),
)
