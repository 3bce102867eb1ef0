"""Why a move or option of Koffer packen was refused.

`{thing}` is always the subject of its sentence, so one form of each name serves every language.
"""

from game.text.translation import N_

MESSAGES: dict[str, str] = {
    "koffer-unknown-picture": N_("There is no picture card called {text}."),
    "koffer-picture-twice": N_("{thing} can be in the game only once."),
    "koffer-no-thing": N_("At least one of the cards must be a thing that fits in a suitcase."),
    "koffer-other-cards": N_("These are not the cards that were chosen for this match."),
    "koffer-cards-and-counts": N_("Choose either which cards to play with or how many, not both."),
    "koffer-option-not-seats": N_(
        "The option {text} must be a list of seats from 0 to {high}, not {value}."
    ),
    "koffer-laid-already": N_("The cards have already been laid out."),
    "koffer-first-settled": N_("It is already settled who starts."),
    "koffer-nothing-to-see": N_("There are no cards on the table to look at yet."),
    "koffer-ready-already": N_("{seat} is already ready."),
    "koffer-lay-due": N_("The cards have not been laid out yet."),
    "koffer-looking": N_("The cards are still face up. Wait until everyone is ready."),
    "koffer-draw-due": N_("{seat} must take a card from the box now."),
    "koffer-put-down-due": N_("{seat} must lay the card on the table now."),
    "koffer-pack-due": N_("{seat} must name a thing and turn a card now."),
    "koffer-name-first": N_("Name a thing first. Then turn a card."),
    "koffer-recite-due": N_("{seat} must first say what is in the suitcase."),
    "koffer-no-such-place": N_("There is no place {number}. The places go from 0 to {high}."),
    "koffer-place-taken": N_("A card is already lying there."),
    "koffer-place-empty": N_("There is no card there any more."),
    "koffer-nonsense-named": N_("{thing} will never fit in a suitcase. Name something else."),
    "koffer-not-in-game": N_("{thing} cannot be named: that card is not in this game."),
    "koffer-barred-thing": N_("{thing} cannot be named in this turn: that card was just turned."),
    "koffer-barred-place": N_("That card was just turned. Pick another one."),
    "koffer-no-hints": N_("{seat} is playing without hints."),
    "koffer-hint-given": N_("{thing} must be found now. Turn one of the cards in the hint."),
    "koffer-outside-hint": N_("Turn one of the cards in the hint."),
    "koffer-choice-given": N_("There has already been a hint for this card."),
    "koffer-outside-choice": N_("Pick one of the pictures in the hint."),
    "koffer-doing-well": N_("{seat} is doing well, and has no hint just now."),
    "koffer-gone": N_("{thing} cannot be found: that card has left the table."),
    "koffer-not-together": N_("Only those who pack together may ask each other."),
    "koffer-asked-already": N_("{seat} cannot be asked for this card."),
    "koffer-train-alone": N_("The option train needs the option together."),
    "koffer-tried-already": N_("{thing} cannot be right. Try something else."),
}
