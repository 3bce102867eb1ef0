"""Cabbages in the rule book."""

from collections.abc import Iterator

from game.desktop.scenes.book import pieces
from game.desktop.scenes.book.spread import Row, Spread
from game.games.cabbages.desktop.book_figures import Choice, Costs, SetAside, Taken
from game.games.cabbages.desktop.book_ways import ways_to_play
from game.games.cabbages.words import CARD_STYLE
from game.text import _


def spreads() -> list[Spread]:
    return [*_before_play(), *_tricks(), *_wild_cards(), *_scoring(), *_advice(), *ways_to_play()]


def _before_play() -> Iterator[Spread]:
    yield Spread(
        _("Dodge the points"),
        [
            _("Three to seven players each play one card. Together, those cards are a trick."),
            _("Whoever takes the trick gets its points, and points are bad."),
            _("The lowest total wins."),
        ],
        [Row(_("Nobody wants the cabbages."), [pieces.cover("cabbages")])],
        [_("This star marks a detail that we settled for you, so nobody has to argue.")],
    )
    yield Spread(
        _("The cards"),
        [
            _("There are five suits, each from the 2 up to the ace."),
            _("Nine wild cards have no suit: three Jokers, three New Rules and three ONs."),
            _("The skeleton card is the ON card here. Super-snap calls it the NO card."),
        ],
        [
            Row(
                _("Cabbages, Rainbows, Flames, Moons and Bells."),
                pieces.cards("AC AR AF AM AB", CARD_STYLE),
            ),
            Row(_("Joker, New Rule and ON."), pieces.cards("JOKER RULE ON4", CARD_STYLE)),
        ],
        [_("The deck has 74 cards, and the ace is the highest of each suit.")],
    )
    yield Spread(
        _("The deal"),
        [
            _("Everyone gets the same number of cards, so a few are set aside. You may pick them."),
            _("Three or four players can agree on shorter hands."),
        ],
        [
            SetAside(_("Four players set two cards aside, and hold 18 each."), 4, "2F 2M", 18),
            SetAside(_("Five players set four aside, and hold 14 each."), 5, "2F 3F 2M 2B", 14),
        ],
        [
            _("Unless you pick, the lowest Flames, Moons and Bells go."),
            _("For shorter hands with three players, leave out the Moons and the Bells."),
            _("With four players, leave out the Bells and one more card."),
        ],
    )
    yield Spread(
        _("Pass three cards"),
        [
            _("Before each round, choose any three cards and pass them to your left."),
            _("Only then do you see the three that come from your right."),
        ],
        [
            Row(
                _("Fox passes three to Frog."),
                [
                    pieces.animal(0, "happy"),
                    *pieces.cards("KC JR AM", CARD_STYLE),
                    pieces.arrow(),
                    pieces.animal(1),
                ],
            ),
            Row(
                _("Pig passes three to Fox."),
                [pieces.animal(3), *[pieces.stack(1)] * 3, pieces.arrow(), pieces.animal(0)],
            ),
        ],
    )


def _tricks() -> Iterator[Spread]:
    yield Spread(
        _("The first card"),
        [
            _("The player on the dealer’s left plays first, or “leads”, but not with a wild card."),
            _("After that, whoever takes a trick leads the next, with any card at all."),
        ],
        [Choice(_("A wild card cannot open the round."), "", "4R 9M JOKER ON2", "4R 9M")],
        [_("If you hold nothing but wild cards, open with one of those.")],
    )
    yield Spread(
        _("Follow suit"),
        [
            _("If you hold the suit that was led, play it. A Joker or a New Rule will also do."),
            _("If you do not hold it, play whatever you like."),
        ],
        [
            Choice(
                _("Moons are led, and this hand has a Moon."),
                "8M",
                "5C 3M JOKER ON4",
                "3M JOKER",
            ),
            Choice(
                _("This hand has no Moons, so anything goes."),
                "8M",
                "5C JR 7B ON4",
                "5C JR 7B ON4",
            ),
        ],
    )
    yield Spread(
        _("Taking a trick"),
        [
            _("The highest card of the suit that was led takes the trick."),
            _("Other suits do not count, however high the card."),
            _("In these pictures Fox leads, and the basket shows who takes the trick."),
        ],
        [
            Taken(_("Owl has the highest Moon."), "8M 3M QM 10M", 2, 0),
            Taken(_("Only Bells count. Fox takes it, with 1 point."), "6B AF 4B 9C", 0, 1),
        ],
    )


def _wild_cards() -> Iterator[Spread]:
    yield Spread(
        _("The Joker"),
        [
            _("A Joker takes the trick, whether you want it or not."),
            _("You may play one even when you could follow suit. Of several, the last one wins."),
        ],
        [
            Taken(_("Frog’s Joker beats even the ace."), "7F JOKER AF 2F", 1, 0),
            Taken(_("Pig played the last Joker."), "7F JOKER AF JOKER", 3, 0),
        ],
        [_("When a Joker is led there is no suit to follow, until someone plays a New Rule.")],
    )
    yield Spread(
        _("The New Rule"),
        [
            _("Play it and name a suit. Those after you must follow that suit instead."),
            _("The highest card of the new suit takes the trick, unless there is a Joker."),
        ],
        [
            Taken(_("Owl names Cabbages. Frog’s 9 takes 2 points."), "AF 9C RULE:C 3C", 1, 2),
            Taken(_("Nobody plays a Bell, so Frog’s New Rule takes it."), "5M RULE:B KM 8F", 1, 0),
        ],
        [
            _("You may name any suit. Its cards count even if they were played earlier."),
            _("If the trick has none of that suit, the last New Rule takes it, led or not."),
        ],
    )
    yield Spread(
        _("The ON card"),
        [
            _("Each skeleton costs 1 point. Play an ON card only if you cannot follow suit."),
            _("When an ON is led, everyone plays what they like, and a New Rule does nothing."),
            _("The highest ON then takes the trick, unless there is a Joker."),
        ],
        [
            Taken(_("Frog drops an ON, and Owl takes its 6 points."), "9R ON6 KR 4R", 2, 6),
            Taken(
                _("An ON is led. Pig’s is highest, and takes 6 points."), "ON2 AB RULE ON4", 3, 6
            ),
        ],
    )
    yield Spread(
        _("Who takes it?"),
        [
            _("Stop at the first of these that is in the trick:"),
            _("1. The last Joker."),
            _("2. The highest ON, if an ON was led."),
            _("3. The highest card of the suit that was led, or named last."),
            _("4. The last New Rule."),
        ],
        [
            Taken(_("A Joker comes first. Owl takes 6 points."), "ON6 KF JOKER 3B", 2, 6),
            Taken(_("Moons were named last, so Pig takes it."), "AB RULE:F RULE:M 4M", 3, 0),
        ],
    )


def _scoring() -> Iterator[Spread]:
    yield Spread(
        _("What cards cost"),
        [
            _("A Cabbage costs 1 point. Its Jack, Queen and King cost 2 each."),
            _("The Jack of Rainbows costs 13, and an ON costs 2, 4 or 6."),
            _("All other cards are free. The whole deck holds 41 points."),
        ],
        [
            Costs(_("Every Cabbage costs something."), "7C AC JC QC KC", (1, 1, 2, 2, 2)),
            Costs(_("Look out for these."), "JR ON2 ON4 ON6", (13, 2, 4, 6)),
        ],
        [_("The ace of Cabbages costs 1 point.")],
    )
    yield Spread(
        _("Who wins"),
        [
            _("When the hands are empty, the points are written down and the deal moves left."),
            _("After the last round, the lowest total wins."),
        ],
        [Row(_("Frog has the fewest points, and wins."), pieces.standings((52, 24, 47), winner=1))],
        [
            _("The first dealer is drawn by lot. Play a round for each player, or as you agree."),
            _("Equal totals share the win. Only a house rule rewards taking every point."),
        ],
    )


def _advice() -> Iterator[Spread]:
    yield Spread(
        _("Tip: lose the lead"),
        [
            _("Get rid of the lead before the last tricks."),
            _("By then the others have run out of suits, and will drop their points on you."),
        ],
        [
            Taken(
                _("Nobody has a Bell left. Fox’s little 3 takes 21 points!"), "3B JR ON6 KC", 0, 21
            )
        ],
    )
    yield Spread(
        _("Tip: empty a suit"),
        [
            _("Run out of one suit early. This is called a void."),
            _("Whenever that suit is led, you can drop your own points on someone else."),
        ],
        [
            Choice(_("Frog has no Flames left."), "10F", "QC JR 4M 8B", "QC JR 4M 8B"),
            Taken(_("Away goes the Jack, and Owl takes 13 points."), "10F JR KF 5F", 2, 13),
        ],
    )
    yield Spread(
        _("At the table"),
        [
            _("The bright, raised cards are those you may play. Try a dim one to learn why not."),
            _("Left and Right move along your hand. Up and Down reach the buttons, such as Hint."),
            _("With several people, a curtain hides each hand until its owner is ready."),
        ],
        [
            pieces.control(_("Play a card, or choose it to pass."), _("Click"), _("Enter"), "A"),
            pieces.pausing(),
        ],
    )
