"""Learning Cabbages: an idea for each trick, as far as the chosen cards and rules have it."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.games.cabbages import words
from game.games.cabbages.director import CabbagesDirector
from game.games.cabbages.lesson_deals import SEATS, Arranged, Dealer, Hand, play_of
from game.host.lessons import Lesson, Step, in_turns, scripted
from game.text import N_
from game.text.cards import the_card
from rules.cabbages import Trick, View
from rules.cards import JOKER, NEW_RULE, Kind
from rules.record import Player

LEARNER, LEFT, RIGHT = range(SEATS)


def lesson(players: Sequence[Player], options: Mapping[str, object]) -> Lesson:
    dealer = Dealer(len(players), options)
    ideas = (_passing(dealer), *_plain_tricks(dealer), *_wild_tricks(dealer), _moon(dealer))
    steps = in_turns([step for step in ideas if step], players, SEATS)
    if scoring := _scoring(dealer):
        steps.append(scoring._replace(players=steps[0].players, learner=None))
    parting = N_("Follow suit, stay low, and ask for a hint whenever you like.")
    return Lesson(steps, scripted(CabbagesDirector), parting)


def _step(
    title: str,
    found: Arranged | None,
    advice: str,
    outcome: str = "",
    details: Callable[[], Mapping[str, object]] = dict,
) -> Step | None:
    if found is None:
        return None
    return Step(title, found.moves, advice, outcome, found.opening, found.options, details=details)


def _passing(dealer: Dealer) -> Step | None:
    return _step(
        N_("Pass three cards"),
        dealer.passing(),
        N_(
            "Points are bad, and high cards tend to win them. "
            "First everyone passes three cards to the left."
        ),
        N_("{right} has passed you the starred cards. In each later round the pass goes elsewhere.")
        if dealer.house.rotating_pass
        else N_(
            "In return, {right} has passed you the three starred cards. Red badges show points."
        ),
    )


def _plain_tricks(dealer: Dealer) -> Iterator[Step | None]:
    suited = [card for card in dealer.cards if not card.wild] or dealer.cards
    least = SEATS * min(map(dealer.points, suited))
    worst = max(suited, key=lambda card: (dealer.points(card), card.rank))

    def only_card(trick: Trick, hand: Hand) -> bool:
        alone = len(_of_suit(trick.suit, hand)) == 1
        return _one_suit(trick) and alone and trick.winner == RIGHT and trick.points <= least

    def dodged(trick: Trick, hand: Hand) -> bool:
        highest = max(_of_suit(trick.suit, hand), default=None)
        could_win = highest is not None and highest > play_of(trick, LEFT).card
        return _one_suit(trick) and trick.winner == LEFT and trick.points > 0 and could_win

    def dumped(trick: Trick, _hand: Hand) -> bool:
        return _others_follow(trick) and trick.suit != worst.suit and trick.winner == LEFT

    def spent_high(trick: Trick, hand: Hand) -> bool:
        own = sorted(_of_suit(trick.suit, hand))
        chose_high = play_of(trick, LEARNER).card in own[1:][-1:]
        free = not (trick.points or any(map(dealer.points, own)))
        return _one_suit(trick) and trick.winner == LEARNER and chose_high and free

    def led_low(trick: Trick, hand: Hand) -> bool:
        lowest = trick.plays[0].card.rank == min(card.rank for card in hand)
        return _one_suit(trick) and lowest and trick.winner == RIGHT

    yield _step(
        N_("Follow suit"),
        dealer.trick(LEFT, only_card),
        N_("Everyone plays one card: a trick. If you hold the suit that was led, you follow it."),
        N_("The highest card of that suit takes the trick, so {right} leads next."),
    )
    yield _step(
        N_("Dodge the points"),
        dealer.trick(LEFT, dodged),
        N_("Each card with a red badge costs points for whoever takes the trick. Stay low!"),
        N_("{left} takes the trick, and all the points in it."),
    )
    yield _step(
        N_("Tip: empty a suit"),
        dealer.trick(LEFT, dumped, worst) if dealer.points(worst) else None,
        N_("You have no card of the suit that was led, so you may play anything. Dump your worst!"),
        N_("{left} gets {card}, and with it {points}. Empty a suit early, to do just this."),
        lambda: {
            "card": the_card(worst, dealer.deck, words.CARD_STYLE),
            "points": words.points(dealer.points(worst)),
        },
    )
    yield _step(
        N_("Tip: a free trick"),
        dealer.trick(LEFT, spent_high),
        N_("You play last, and this trick holds no points. Get rid of your high card now!"),
        N_("You took it, and it cost nothing. Your low card is left for a dangerous trick."),
    )
    yield _step(
        N_("Tip: lose the lead"),
        dealer.trick(LEARNER, led_low),
        N_("Late in a round, others dump their points on whoever leads. Lead low!"),
        N_("Now {right} has the lead instead of you."),
    )


def _wild_tricks(dealer: Dealer) -> Iterator[Step | None]:
    def escaped(trick: Trick, hand: Hand) -> bool:
        led = trick.plays[0].card
        would_win = min(_of_suit(led.suit, hand), default=led) > led
        return would_win and trick.suit != led.suit and trick.winner == LEFT

    yield _step(
        N_("The Joker"),
        dealer.trick(LEFT, lambda trick, _hand: _others_follow(trick) and not trick.points, JOKER),
        N_("A Joker may be played on any suit, and the last Joker takes the trick."),
        N_("You took it, but it held no points. That is the time to spend a Joker."),
    )
    yield _step(
        N_("The New Rule"),
        dealer.trick(RIGHT, escaped, NEW_RULE),
        N_("If you follow suit, you may win. A New Rule changes the suit to one that you name."),
        N_("{left} had to follow your suit, and the highest card of that suit takes the trick."),
    )
    if on := max((card for card in dealer.cards if card.kind is Kind.NO), default=None):
        yield _step(
            N_("The ON card"),
            dealer.trick(LEFT, lambda it, _hand: _others_follow(it) and it.winner == RIGHT, on),
            N_("The skeletons on an ON card cost points. Play it when you cannot follow suit."),
            N_("They go to {right}! But if an ON card is led, the highest one takes the trick."),
        )


def _moon(dealer: Dealer) -> Step | None:
    def shot(end: View) -> bool:
        last = end.last_trick.points if end.last_trick else 0
        return end.moon == LEARNER and 0 < last < end.round_points[LEFT]

    return _step(
        N_("Shoot the moon"),
        dealer.round(shot, left=SEATS) if dealer.house.shoot_the_moon else None,
        N_("You have taken every point of this round so far. Take the last ones too!"),
        N_("Whoever takes them all scores none, and everyone else gets them all."),
    )


def _scoring(dealer: Dealer) -> Step | None:
    def won(end: View) -> bool:
        return end.totals[LEARNER] < end.totals[LEFT] < end.totals[RIGHT]

    return _step(
        N_("Scoring"),
        dealer.round(won, left=0) or dealer.round(lambda _end: True, left=0),
        N_("You play until someone has {score}. Then the lowest total wins. Open the scores.")
        if dealer.house.play_to
        else N_(
            "The points of each round are added up, and the lowest total wins. Open the scores."
        ),
        details=lambda: {"score": words.points(dealer.house.play_to or 0)},
    )


def _of_suit(suit: str | None, hand: Hand) -> Hand:
    return tuple(card for card in hand if card.suit == suit)


def _one_suit(trick: Trick) -> bool:
    return all(play.card.suit == trick.suit for play in trick.plays)


def _others_follow(trick: Trick) -> bool:
    return all(play_of(trick, seat).card.suit == trick.suit for seat in (LEFT, RIGHT))
