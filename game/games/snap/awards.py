"""What a player of Super-snap can be praised for. Several need no snap to be won."""

from collections.abc import Callable, Iterator, Sequence

from game.games.awards import Award, Deed, Story, Worth, comeback, runs
from game.games.snap.stats import LONGEST_REACTION
from game.text import N_, _, ngettext
from game.text.formats import decimal
from rules.cards import JACK, KING, Card
from rules.snap import CardTurned, Reshuffled, SlapIgnored, Snapped, WrongSlap


def _right_slaps(story: Story) -> Iterator[Deed]:
    """Each seat's first at a real snap, won or not, with its reaction."""
    slapped: set[int] = set()
    for move, event in story.events:
        if isinstance(event, CardTurned):
            slapped.clear()
        elif isinstance(event, Snapped | SlapIgnored) and event.reaction is not None:
            if event.seat not in slapped and event.reaction <= LONGEST_REACTION:
                yield Deed(move, event.seat, event.reaction)
            slapped.add(event.seat)


def _spotted(story: Story) -> Iterator[Deed]:
    return (deed._replace(value=1) for deed in _right_slaps(story))


def _snaps(story: Story) -> Iterator[Deed]:
    return (Deed(move, snap.seat) for move, snap in story.of(Snapped))


def _piles(story: Story) -> Iterator[Deed]:
    return (Deed(move, snap.seat, len(snap.pile)) for move, snap in story.of(Snapped))


def _snaps_in_a_row(story: Story) -> Iterator[Deed]:
    seats = range(story.seats)
    return runs((move, seat, seat == it.seat) for move, it in story.of(Snapped) for seat in seats)


def _never_fooled(story: Story) -> Iterator[Deed]:
    """Keeping one's hands in one's lap does not earn it."""
    fooled = {slap.seat for _move, slap in story.of(WrongSlap)}
    for seat in {deed.seat for deed in _right_slaps(story)} - fooled:
        yield Deed(story.moves - 1, seat, since=0)


def _snaps_made(story: Story) -> Iterator[Deed]:
    turned: list[Deed] = []
    for move, event in story.events:
        if isinstance(event, CardTurned):
            turned.append(Deed(move, event.seat))
        elif isinstance(event, Snapped):
            yield turned[-1 - event.unseen]


def _turned(wanted: Callable[[Card], bool]) -> Callable[[Story], Iterator[Deed]]:
    return lambda story: (Deed(at, it.seat) for at, it in story.of(CardTurned) if wanted(it.card))


def _hands(story: Story) -> Iterator[tuple[int, Sequence[int]]]:
    for move, event in story.events:
        if isinstance(event, Snapped | WrongSlap | Reshuffled):
            yield move, event.held


AWARDS = (
    Award(
        "quickest-paw",
        N_("Quickest paw"),
        lambda ms: _("Slapped in {number} seconds").format(number=decimal(ms / 1000, 2)),
        _right_slaps,
        min,
        unbeaten=min,
    ),
    Award(
        "biggest-pile",
        N_("Biggest pile"),
        lambda n: ngettext("Won {n} card at once", "Won {n} cards at once", n).format(n=n),
        _piles,
        max,
        unbeaten=max,
    ),
    Award(
        "most-snaps",
        N_("Most snaps"),
        lambda n: ngettext("Won {n} snap", "Won {n} snaps", n).format(n=n),
        _snaps,
        unbeaten=max,
    ),
    Award(
        "on-fire",
        N_("On fire"),
        lambda n: ngettext("Won {n} snap in a row", "Won {n} snaps in a row", n).format(n=n),
        _snaps_in_a_row,
        max,
        least=2,
    ),
    Award("never-fooled", N_("Never fooled"), lambda _n: _("Not one wrong slap"), _never_fooled),
    Award(
        "sharp-eyes",
        N_("Sharp eyes"),
        lambda n: ngettext("Spotted {n} snap", "Spotted {n} snaps", n).format(n=n),
        _spotted,
    ),
    comeback(
        _hands,
        lambda n: ngettext(
            "Caught up from {n} card behind", "Caught up from {n} cards behind", n
        ).format(n=n),
        least=5,
    ),
    Award(
        "snap-maker",
        N_("Snap maker"),
        lambda n: ngettext(
            "Turned the card for {n} snap", "Turned the cards for {n} snaps", n
        ).format(n=n),
        _snaps_made,
        worth=Worth.LUCK,
    ),
    Award(
        "royal-visit",
        N_("Royal visit"),
        lambda n: ngettext("Turned {n} picture card", "Turned {n} picture cards", n).format(n=n),
        _turned(lambda card: not card.wild and JACK <= card.rank <= KING),
        least=2,
        worth=Worth.LUCK,
    ),
    Award(
        "wild-thing",
        N_("Wild thing"),
        lambda n: ngettext("Turned {n} wild card", "Turned {n} wild cards", n).format(n=n),
        _turned(lambda card: card.wild),
        worth=Worth.LUCK,
    ),
    Award(
        "busy-bee",
        N_("Busy bee"),
        lambda n: ngettext("Turned {n} card", "Turned {n} cards", n).format(n=n),
        _turned(lambda _card: True),
        worth=Worth.PLAIN,
    ),
)
