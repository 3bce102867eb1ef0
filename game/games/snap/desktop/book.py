"""Super-snap in the rule book."""

from collections.abc import Iterator

from game.desktop.scenes.book import pieces
from game.desktop.scenes.book.spread import KeyRow, Row, Spread
from game.games.snap.desktop.book_figures import Gains, Pile, heap, pictures
from game.games.snap.words import name_of
from game.text import _


def spreads() -> list[Spread]:
    return [*_playing(), *_combinations(), *_fine_points(), *_choices()]


def _playing() -> Iterator[Spread]:
    yield Spread(
        _("Slap it first!"),
        [
            _("Two to seven players turn cards on to one pile."),
            _("When the top cards make a combination, that is a snap. Slap first to win the pile."),
            _("Whoever ends up with every card wins."),
        ],
        [Row(_("Quick eyes and a quick paw."), [pieces.cover("super-snap")])],
        [_("This star marks a detail that we settled for you, so nobody has to argue.")],
    )
    yield Spread(
        _("Turn a card"),
        [
            _("All the cards are dealt face down. Nobody looks at them."),
            _("From the dealer’s left, take turns to lay your top card face up on the pile."),
        ],
        [
            Row(
                _("Fox turns a card."),
                [pieces.animal(0), pieces.stack(4), pieces.arrow(), pieces.card("9M")],
            ),
            Row(
                _("Then Frog. In this book, the top card is at the right."),
                [pieces.animal(1), pieces.stack(4), pieces.arrow(), *heap("9M 4F")],
            ),
        ],
        [
            _("The deck has five suits, and three each of the Joker, the New Rule and the NO."),
            _("Every card shows for a moment. If you wait too long, yours turns itself."),
        ],
    )
    snap = Pile(_("Two 8s on top, and Frog is quickest."), "3B KF 8C 8M", "pair", slapper=1)
    yield Spread(
        _("Snap!"),
        [
            _("The first to slap a snap takes the whole pile."),
            _("It goes face down under their hand."),
        ],
        [snap, Gains(_("Frog takes all four cards."), snap, (0, 4, 0))],
        [
            _("Your key shouts “snap!” for you, and the winner turns the next card."),
            _("In a dead heat, the slap that reached the computer first wins."),
        ],
    )
    wrong = Pile(_("No combination here, but Fox slaps."), "3B KF 8C 5M")
    yield Spread(
        _("A wrong slap"),
        [
            _("Slap when there is no snap, and the pile is dealt out to everyone but you."),
            _("The following player deals it, and then turns a card."),
        ],
        [wrong, Gains(_("Frog and Owl get two cards each."), wrong, (0, 2, 2))],
        [_("That is whoever was about to turn, even if they are the one who slapped.")],
    )


def _combination(
    name: str, words: str, ruling: str, snaps: dict[str, str], misses: dict[str, str]
) -> Spread:
    """`snaps` and `misses` give each pile its caption."""
    first, *others = [
        *(Pile(caption, codes, name) for codes, caption in snaps.items()),
        *(Pile(caption, codes) for codes, caption in misses.items()),
    ]
    return Spread(name_of(name), [words], others, [ruling] if ruling else [], inset=first)


def _combinations() -> Iterator[Spread]:
    yield _combination(
        "pair",
        _("Slap two cards of the same rank, in any suits."),
        _("Two Jokers, two New Rules and any two NOs are pairs too."),
        {"5C 5F": _("A 5 on a 5."), "NO2 NO6": _("Any two NOs.")},
        {"5C 9B 5F": _("No snap: a card lies between the 5s.")},
    )
    yield _combination(
        "run",
        _("Slap three ranks in a row, in any suits."),
        _("Up or down, but never jumbled. The ace goes below the 2 or above the King, not both."),
        {"10M JB QC": _("10, Jack, Queen.")},
        {
            "3F 5C 4B": _("No snap: 3, 5, 4 is jumbled."),
            "KM AF 2R": _("No snap: King, ace, 2 goes round the corner."),
        },
    )
    yield _combination(
        "suit",
        _("Slap three cards of the same suit, whatever their ranks."),
        "",
        {"9B 2B QB": _("Three Bells."), "4R KC 7C 2C": _("Only the top three cards matter.")},
        {"9B 2B 6M QB": _("No snap: a Moon is in the way.")},
    )
    yield _combination(
        "odd-even",
        _("Slap three numbers in steps of two: all odd, or all even."),
        _("Up or down. The ace counts as 1. Jack, Queen and King are not numbers."),
        {"3R 5M 7F": _("3, 5, 7 going up."), "8C 6B 4R": _("8, 6, 4 going down.")},
        {"7M 9F JR": _("No snap: a Jack is not a number.")},
    )
    yield _combination(
        "skeletons",
        _("Slap a NO card (Cabbages calls it ON) and the number that matches its skeletons."),
        _("Either card may come first."),
        {"4F NO4": _("A 4 and four skeletons."), "NO6 6C": _("Six skeletons and a 6.")},
        {"6M NO2": _("No snap: a 6, but only two skeletons.")},
    )
    yield _combination(
        "no-rule",
        _("Slap a NO with a New Rule on top of it, in that order."),
        "",
        {"NO6 RULE": _("First the NO, then the New Rule."), "8F NO2 RULE": _("Any NO will do.")},
        {"RULE NO6": _("No snap: this is the wrong way round.")},
    )
    yield _combination(
        "five-suits",
        _("Slap five cards, one of each suit."),
        _("The suits may come in any order."),
        {
            "2C 9R 4F QM 7B": _("Cabbage, Rainbow, Flame, Moon and Bell."),
            "KB 3M 8C 5F 10R": _("The same suits, in another order."),
        },
        {"2C 9R 4F QM 7F": _("No snap: two Flames and no Bell.")},
    )
    yield _combination(
        "one-eyed",
        _("Slap two cards whose faces wear an eye patch."),
        _("Five cards wear one, and the two must lie directly on each other."),
        {"JC QF": _("Two eye patches."), "KR JM KB": _("The other three cards that wear one.")},
        {"JC QM": _("No snap: this Queen has both her eyes.")},
    )
    yield _combination(
        "joker-pair",
        _("Slap a pair with a Joker in between."),
        _("Several Jokers may lie between. A Joker breaks every other combination."),
        {"5R JOKER 5B": _("5, Joker, 5."), "9C JOKER JOKER 9F": _("Two Jokers between the 9s.")},
        {"4M 5R JOKER 6B": _("No snap: the Joker breaks the run.")},
    )


def _fine_points() -> Iterator[Spread]:
    yield Spread(
        _("No cards left?"),
        [
            _("Your turn is skipped, but you may still slap. Win the next snap to play on."),
            _("If someone else wins it, you are out. You still get your share of a wrong slap."),
            _("One card, and you are back in."),
        ],
        [
            Row(
                _("Owl has no cards, and one more chance."),
                [pieces.animal(2), pieces.stack(0), pieces.paw(2)],
            ),
            Row(
                _("Out, until a wrong slap brings Owl a card."),
                [
                    pieces.animal(2, "sorry"),
                    pieces.arrow(),
                    pieces.stack(1),
                    pieces.animal(2, "happy"),
                ],
            ),
        ],
        [_("Slapping wrongly with no cards puts you out too.")],
    )
    yield Spread(
        _("Too late, too soon"),
        [_("A paw that is already on its way is not punished, and a guess is not rewarded.")],
        [
            Row(
                _("Frog comes second, and loses nothing."),
                [*heap("7R 7B"), pieces.paw(0, "1"), pieces.paw(1, "2")],
            ),
            Row(
                _("The King has just spoiled the pair. A slap now is forgiven."),
                [*heap("7R 7B KM"), pieces.paw(0)],
            ),
        ],
        [
            _("Slapping an empty pile, or a single card that is no snap, does nothing."),
            _("Just after a card spoils a snap, a slap does nothing either."),
            _("A slap in a card’s first tenth of a second counts for the card before it."),
        ],
    )
    yield Spread(
        _("Who wins"),
        [
            _("Collect every card, and you win."),
            _("With a time limit, the biggest hand wins when the time is up."),
        ],
        [
            Row(
                _("Time is up, and Frog holds the most cards."),
                [pieces.sign("clock"), *pieces.standings((19, 34, 16), winner=1)],
            ),
            Row(_("The five cards on the pile count for nobody."), heap("4R QB 9C 2M 7R")),
        ],
        [
            _("Equal hands share the win. Pausing stops the clock."),
            _("If every card lies on the pile for three seconds, it is shuffled and dealt again."),
        ],
    )


def _choices() -> Iterator[Spread]:
    yield Spread(
        _("Shorter games"),
        [
            _("Small children play with big pictures for three minutes. Slap two of the same."),
            _("A quick match takes five minutes, with the usual cards."),
            _("In both, nobody is ever out. When the time is up, play on to one last snap."),
        ],
        [
            Row(_("Two moons. Snap!"), [*pictures("AC AM AM"), pieces.marked(pieces.paw(0), True)]),
            Row(
                _("Time is up, and the last snap takes the pile."),
                [pieces.sign("clock"), *pictures("AR AB AB"), pieces.paw(1)],
            ),
        ],
        [_("If no snap comes within 30 seconds, the pile counts for nobody.")],
    )
    yield Spread(
        _("Make it your own"),
        [
            _("Before a game, switch any combination off, or invent your own."),
            _("Try two neighbours, the top card matching the bottom one, or any Jack."),
            _("“Even us out” holds quicker paws back a little, so that anyone can win."),
            _("House rules are under “More rules”."),
        ],
        [
            Pile(_("You could add Sandwich: a pair around any card."), "6F KC 6B", "Sandwich"),
            Pile(_("Or Sum of ten: two numbers that make 10."), "3M 7C", "Sum of ten", slapper=1),
        ],
    )
    yield Spread(
        _("At the table"),
        [
            _("Everyone has a slap key of their own. It is shown at their seat."),
            _("Press “Keys” before a game to choose another key, or a gamepad button."),
            _("On a touch screen, tap your cards to turn one, and slap your pad."),
        ],
        [
            pieces.control(_("Turn the next card."), "", _("Space bar"), "A"),
            KeyRow(
                _("Slap with your own key, or with X on a gamepad."),
                [pieces.paw(0), pieces.key("Q"), pieces.paw(1)._replace(gap=0.6), pieces.key("P")],
            ),
            pieces.pausing(),
        ],
    )
