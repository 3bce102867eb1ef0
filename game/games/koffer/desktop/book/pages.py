"""The chapter, with the pages of the printed game."""

from collections.abc import Iterator

from game.desktop.scenes.book import pieces
from game.desktop.scenes.book.spread import Row, Spread
from game.games.koffer.desktop.book.figures import (
    SUITCASE,
    Barred,
    Boxed,
    Recital,
    Try,
    card,
    cards,
)
from game.games.koffer.desktop.book.smallest import for_the_smallest
from game.text import _


def spreads() -> list[Spread]:
    return [
        *_starting(),
        *_packing(),
        *_nonsense(),
        *_ending(),
        *for_the_smallest(),
        *_at_the_table(),
    ]


def _starting() -> Iterator[Spread]:
    yield Spread(
        _("Pack your suitcase"),
        [
            _("Say what you will pack, and find it among the face-down cards."),
            _("Remember what you have packed, too. The fullest suitcase wins."),
        ],
        [Row(_("We are going on holiday."), [pieces.cover("koffer-packen")])],
        [
            _("This star marks a detail that we settled for you, so nobody has to argue."),
            _("Two to six can play."),
        ],
    )
    yield Spread(
        _("Things and nonsense"),
        [
            _("Thirty cards show things that fit in a suitcase. They have a frame."),
            _("Six show nonsense that would never fit. They have no frame."),
        ],
        [
            Row(_("Things have a frame."), cards("camera teddy socks")),
            Row(_("Nonsense has none."), cards("fish-tank elephant sofa")),
        ],
        [_("We picked the pictures, from the teddy to the elephant.")],
    )
    yield Spread(
        _("Have a good look"),
        [
            _("The cards lie face up. Try to remember where they are."),
            _("When everyone is ready, each card is turned over where it lies."),
            _("The youngest starts, and turns go clockwise."),
        ],
        [
            Row(_("Where is the kite?"), cards("ball cactus kite apple")),
            Row(_("It is still in the same place."), [card(None)] * 4),
        ],
    )


def _packing() -> Iterator[Spread]:
    yield Spread(
        _("Say it, then find it"),
        [
            _("Name a thing, then turn one card over."),
            _("Found it? It goes face down at the end of your suitcase, and you go again."),
            _("Another thing? Turn it back. Your turn is over."),
        ],
        [
            Try(_("Fox finds the camera and packs it."), "camera", "camera", packed=True),
            Try(_("Fox wants the ball, but finds the teddy."), "ball", "teddy", packed=False),
        ],
        [_("You may name a thing that has already gone. Keeping track is up to you.")],
    )
    miss = Try(_("Fox has just turned the teddy."), "ball", "teddy", packed=False)
    yield Spread(
        _("No copying"),
        [
            _("You may not name the thing that was turned just before your turn. It is barred."),
            _("Nobody may name nonsense. After a nonsense card, you may name any thing."),
        ],
        [miss, Barred(_("So Frog may not name it, or turn it."), miss, "teddy")],
        [
            _("You may not turn the barred card either. A padlock marks it for your whole turn."),
            _("The bar lifts if it is the last thing on the table, and while you recite."),
        ],
    )


def _nonsense() -> Iterator[Spread]:
    yield Spread(
        _("Nonsense!"),
        [
            _("Turning a nonsense card always ends your turn."),
            _("If your suitcase is empty, just turn the card back."),
            _("If you have packed something, you must first recite your suitcase."),
        ],
        [
            Try(_("Nothing packed yet: the elephant is turned back."), "key", "elephant", False),
            Row(
                _("Two things packed: what were they?"),
                [SUITCASE, card(None), card(None), pieces.sign("question", 0.6)],
            ),
        ],
    )
    right = Recital(_("First the camera, then the kite."), "elephant", "camera kite", "camera kite")
    yield Spread(
        _("Recite your suitcase"),
        [
            _("Start with the first card that you packed. Name each one, then turn it over."),
            _("All right? You keep them all, and the nonsense card goes into the box."),
        ],
        [right, Boxed(_("Only the elephant goes into the box."), right, "elephant")],
    )
    wrong = Recital(_("Fox says “ball”, but it is the kite."), "sofa", "camera kite", "camera ball")
    yield Spread(
        _("A slip"),
        [
            _("Stop at your first mistake. That card goes into the box with the nonsense card."),
            _("You keep the rest, face down and in the same order."),
        ],
        [wrong, Boxed(_("The sofa and the kite go into the box."), wrong, "sofa kite")],
    )


def _ending() -> Iterator[Spread]:
    yield Spread(
        _("Who wins"),
        [
            _("The game ends when only nonsense is left on the table, or nothing at all."),
            _("Count the cards in each suitcase. The fullest wins."),
        ],
        [Row(_("Owl has packed the most, and wins."), pieces.standings((9, 7, 12), winner=2))],
        [_("Nonsense left on the table does not matter. Equal suitcases share the win.")],
    )


def _at_the_table() -> Iterator[Spread]:
    yield Spread(
        _("At the table"),
        [
            _("Pick a round picture on the left to name it. Then turn a card on the right."),
            _("Move with the arrows, or type the first letters of a thing."),
            _("Nobody needs to read: a hand points to the next step, and a voice says it."),
        ],
        [
            pieces.control(_("Pick a picture, or turn a card."), _("Click"), _("Enter"), "A"),
            pieces.control(_("Jump between pictures and cards."), "", _("Backspace"), "X"),
            pieces.pausing(),
        ],
    )
