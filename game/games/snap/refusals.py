"""Why a move or option of Super-snap was refused."""

from game.text import N_

MESSAGES: dict[str, str] = {
    "snap-deal-first": N_("The cards have not been dealt yet."),
    "snap-dealt-already": N_("The cards have been dealt already."),
    "snap-empty-deal": N_("The deal holds no cards."),
    "snap-hand-count": N_("The deal needs {number} hands, one for each player."),
    "snap-handicap": N_("A handicap is a whole number of milliseconds from 0 to {high}."),
    "snap-lesson-last-card": N_("No more cards this time. Look at the pile!"),
    "snap-lesson-not-yet": N_(
        "Not yet! Wait until you see the combination. Here it costs nothing."
    ),
    "snap-lesson-not-yours": N_("Well spotted! But this snap is for {other}."),
    "snap-malformed": N_("That move has a card or a time that Super-snap does not know."),
    "snap-no-combination": N_("At least one combination must stay switched on."),
    "snap-no-time-limit": N_("Time cannot be up: this match has no time limit."),
    "snap-not-a-press": N_("A player can only slap, or turn their card."),
    "snap-nothing-to-turn": N_("Every card is on the pile, so there is none to turn."),
    "snap-own-ask": N_("A condition cannot ask for {value}. It can ask for: {known}."),
    "snap-own-conditions": N_("The combination {text} needs from 1 to {high} conditions."),
    "snap-own-field": N_("A combination of your own has no field {text} there, only: {known}."),
    "snap-own-list": N_("Your own combinations must be a list of at most {high}."),
    "snap-own-name": N_(
        "A combination needs a name of 1 to {high} characters on one line. "
        "Some emoji count as several."
    ),
    "snap-own-name-taken": N_("There is a combination called {text} already."),
    "snap-own-places": N_(
        "A condition of {text} must pick {low} or more different cards, numbered 1 to {high}."
    ),
    "snap-own-shape": N_(
        "A combination of your own needs a name, a number of cards and a list of conditions, "
        "each with what it asks and a list of the cards it is about."
    ),
    "snap-own-size": N_("The combination {text} must have from {low} to {high} cards."),
    "snap-own-value": N_("The {ask} condition of {text} cannot have the value {value}."),
    "snap-own-no-value": N_("The {ask} condition of {text} needs a “value”."),
    "snap-pace": N_("The pace is a whole number of per cent from {low} to {high}."),
    "snap-pictures-only-pairs": N_(
        "Picture cards make only pairs, so they go with no other deck or combination."
    ),
    "snap-reshuffle-cards-held": N_("The pile is reshuffled only when every card is on it."),
    "snap-reshuffle-early": N_("The pile cannot be reshuffled before {time} ms."),
    "snap-reshuffle-other-cards": N_("A reshuffle must list exactly the cards of the pile."),
    "snap-resting": N_("Wait for the countdown."),
    "snap-time-backwards": N_("A move at {time} ms cannot follow one at {last} ms."),
    "snap-time-is-up": N_("Time is up, so nothing more can be played."),
    "snap-time-left": N_("Time is not up until {time} ms."),
    "snap-time-limit": N_(
        "The time limit must be a number of seconds from {low} to {high}, not {value}."
    ),
    "snap-time-missing": N_("The move {text} lacks its time, such as @1200."),
    "snap-turning": N_("Cards cannot be turned {value}. The ways are {known}."),
    "snap-turns-itself": N_("The cards turn by themselves."),
    "snap-unknown-combination": N_("There is no combination {text}. There are: {known}."),
    "snap-unwinnable": N_("Nobody can win with these combinations unless there is a time limit."),
}
