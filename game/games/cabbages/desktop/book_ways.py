"""The rule book's pages on sharing a screen, and on what a family may agree on."""

from collections.abc import Iterator

from game.desktop.scenes.book import pieces
from game.desktop.scenes.book.spread import Piece, Row, Spread
from game.games.cabbages.desktop.table.moments import MOON
from game.games.cabbages.words import CARD_STYLE
from game.text import _


def ways_to_play() -> Iterator[Spread]:
    yield Spread(
        _("Your own hand"),
        [
            _("Drag a card to wherever you like it, or use the button with the two arrows."),
            _("Children and learners can play with an open hand, which needs no curtain."),
            _("“Point cards” shows what has gone, and what is still out."),
        ],
        [
            Row(
                _("Your order stays, also behind the curtain."),
                [*pieces.cards("JR 9C", CARD_STYLE), pieces.sign("swap"), pieces.card("AM")],
            ),
            Row(
                _("Choose open hands under More, or in the pause menu."),
                [pieces.animal(1, "happy"), pieces.sign("eye"), *pieces.cards("8F QC", CARD_STYLE)],
            ),
        ],
        [_("Bots never look at an open hand. The last trick plays itself.")],
    )
    yield Spread(
        _("House rule: play to a score"),
        [
            _("House rules are off until you choose them under More, before a match."),
            _("With this one, you deal again and again until someone reaches the agreed score."),
            _("That round is played to its end, and the lowest total still wins."),
        ],
        [Row(_("Owl has reached 100, so Frog wins."), pieces.standings((83, 58, 105), winner=1))],
    )
    yield Spread(
        _("House rule: pass all ways"),
        [
            _("Pass left, then right, then across, then not at all."),
            _("Then it begins again."),
        ],
        [
            Row(_("Round 1: Fox passes left, to Frog."), _pass_to(1)),
            Row(_("Round 2: Fox passes right, to Pig."), _pass_to(3)),
            Row(_("Round 3: Fox passes across, to Owl."), _pass_to(2)),
        ],
        [
            _("Three players have nobody across, and leave that round out."),
            _("Across is two seats to the left among five players, and three among seven."),
        ],
    )
    yield Spread(
        _("House rule: shoot the moon"),
        [
            _("Take every single point of a round, and you score none."),
            _("Everyone else scores them all instead."),
            _("Miss just one, and you keep what you took!"),
        ],
        [
            Row(
                _("Fox takes all 41 points…"), [*_scores(41, 0, 0), pieces.picture(MOON, 0.6, 0.6)]
            ),
            Row(_("…so this goes on the score sheet."), _scores(0, 41, 41)),
        ],
        [_("Tricks without points may go to anyone.")],
    )


def _pass_to(seat: int) -> list[Piece]:
    return [pieces.animal(0, "happy"), *[pieces.stack(1)] * 3, pieces.arrow(), pieces.animal(seat)]


def _scores(*points: int) -> list[Piece]:
    return [
        pieces.animal(seat, "calm" if seat else "happy", str(each))
        for seat, each in enumerate(points)
    ]
