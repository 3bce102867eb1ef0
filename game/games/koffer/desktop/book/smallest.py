"""The rule book's pages for the smallest: unpacking, the ladder, packing together and help."""

from collections.abc import Iterator

from game.desktop.scenes.book import pieces
from game.desktop.scenes.book.spread import Row, Spread
from game.games.koffer.desktop.book.figures import (
    GAME_BOX,
    OUR_SUITCASE,
    TRAIN,
    bulb,
    card,
    hinted,
    says,
    step,
    sticker,
)
from game.games.koffer.ladder import LADDER
from game.text import _


def for_the_smallest() -> Iterator[Spread]:
    yield Spread(
        _("For smaller children"),
        [
            _("Play with fewer cards, and unpack the box instead of having a look."),
            _("In turn, take a card, show it, say what it is and lay it face down."),
            _("When the box is empty, the youngest starts to pack."),
        ],
        [
            Row(
                _("Take a card out of the box."),
                [GAME_BOX, pieces.arrow(), card("banana")],
            ),
            Row(
                _("Say “banana”, and lay it on a free place."),
                [pieces.animal(3, "happy"), says("banana"), pieces.arrow(), card(None)],
            ),
        ],
    )
    yield Spread(
        _("Bigger and bigger"),
        [
            _("Begin with a small suitcase: 4 things, then 6, 10, 16 and all 30."),
            _("After each game, choose the same suitcase again or the next one."),
        ],
        [Row(_("Each child’s suitcase is remembered."), [step(things) for things in LADDER])],
    )
    yield Spread(
        _("Packing together"),
        [
            _("You all share one suitcase, and take turns to look for one thing each."),
            _("Each miss brings the train nearer. Pack everything before it arrives!"),
            _("After a nonsense card, anyone may help to recite. A slip counts as a miss."),
        ],
        [
            Row(
                _("One suitcase for everyone."),
                [pieces.animal(0, "happy"), OUR_SUITCASE, pieces.animal(1, "happy")],
            ),
            Row(
                _("Not the ball? The train comes one stop nearer."),
                [says("ball"), pieces.marked(card("teddy"), False), pieces.arrow(), TRAIN],
            ),
        ],
        [_("If you miss the train, you take the next one. Everyone gets to the seaside.")],
    )
    yield Spread(
        _("A little help"),
        [_("Switch on help for each player who needs it, before a game or in the pause.")],
        [
            Row(
                _("The light bulb asks for a hint: it is in one of the gold rings."),
                [bulb(), hinted(), card(None)._replace(gap=0.26), hinted(), hinted()],
            ),
            Row(
                _("Not the ball? Have a second try."),
                [
                    pieces.animal(3),
                    pieces.marked(says("ball"), False),
                    pieces.arrow(),
                    says("kite"),
                ],
            ),
        ],
        [
            _("A hint marks up to three cards, and the thing that you named is one of them."),
            _("After your first hint, you get more only while you are three things behind."),
            _("A second try forgives one wrong name for each card that you recite."),
        ],
    )
    yield Spread(
        _("More help"),
        [
            _("With help, things that have left the table fade, and naming one costs nothing."),
            _("A hint while you recite leaves three pictures to choose from."),
        ],
        [
            Row(_("The key has gone."), [sticker("ball"), sticker("key", True), sticker("kite")]),
            Row(
                _("It is one of these three."),
                [bulb(), pieces.arrow(), *map(sticker, ("cap", "teddy", "map"))],
            ),
        ],
        [
            _("With help, the barred card shows its picture."),
            _("After a break, everyone may look at the table again."),
        ],
    )
