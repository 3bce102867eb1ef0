"""Why a move or option of this game was refused."""

from game.text.translation import N_

MESSAGES: dict[str, str] = {
    "cabbages-too-few-cards": N_("Too few cards are left: this many players need {number}."),
    "cabbages-short-hands-players": N_("Shorter hands are for three or four players."),
    "cabbages-short-hands-deck": N_(
        "Shorter hands leave out a suit that never scores, and this deck has none."
    ),
    "cabbages-round-under-way": N_("The round is not over, so the cards cannot be dealt again."),
    "cabbages-hand-count": N_("The deal needs {number} hands, one for each player."),
    "cabbages-unequal-hands": N_("Everyone must be dealt the same number of cards."),
    "cabbages-hands-too-small": N_("Everyone must be dealt at least three cards."),
    "cabbages-hands-too-large": N_("Nobody may be dealt more than {number} cards."),
    "cabbages-no-pass": N_("No cards are passed in this round."),
    "cabbages-card-set-aside": N_("{card} was set aside for the whole match."),
    "cabbages-card-not-dealt": N_("Every round uses the same cards, but {card} is missing."),
    "cabbages-deal-first": N_("The cards have not been dealt yet."),
    "cabbages-passed-already": N_("{seat} has already passed three cards."),
    "cabbages-pass-three": N_("Pass exactly three cards."),
    "cabbages-passed-too-often": N_("{seat} cannot pass {card} that many times."),
    "cabbages-not-held": N_("{seat} does not hold {card}."),
    "cabbages-pass-first": N_("Everyone must pass three cards before play starts."),
    "cabbages-lead-suited": N_("The first trick of a round cannot be led with a wild card."),
    "cabbages-must-follow": N_(
        "{seat} holds {suit}, and must follow suit or play a Joker or a New Rule."
    ),
    "cabbages-on-must-follow": N_("{seat} holds {suit}, and so cannot play an ON."),
    "cabbages-only-rule-names": N_("Only a New Rule names a suit."),
    "cabbages-name-a-suit": N_("A New Rule must name one of the deck's suits."),
    "cabbages-no-such-seat": N_("The seats are numbered from 0 to {high}."),
    "cabbages-not-cards": N_("Only cards of this deck can be used."),
    "cabbages-not-a-move": N_("That is not a move in Cabbages."),
}
