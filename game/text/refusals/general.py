"""Why a file, an option or a move was refused, whatever the game."""

from game.text.translation import N_

MESSAGES = {
    # Moves
    "match-over": N_("The match is over."),
    "unknown-move": N_("{text} is not a move in this game."),
    "not-your-turn": N_("{seat} must wait: it is {other}'s turn."),
    "not-your-seat": N_("That move belongs to another seat."),
    "prompt-gone": N_("The game has moved on."),
    "not-in-lesson": N_("That is allowed too. This time, follow the pointing hand."),
    "not-a-number": N_("{text} should be a whole number of up to ten digits."),
    "no-such-seat": N_("There is no seat {number}: the seats go from 0 to {high}."),
    "unknown-card": N_("There is no card {text} in this deck."),
    "unknown-suit": N_("There is no suit {text} in this deck."),
    "card-too-often": N_("{card} appears more often than the deck holds it."),
    # Options
    "player-count": N_("This game is for {low} to {high} players, not {number}."),
    "unknown-option": N_("This game has no option {text}. Its options are {known}."),
    "option-not-whole": N_("The option {text} must be a whole number from {low} to {high}."),
    "option-not-switch": N_("The option {text} must be true or false."),
    "option-not-words": N_("The option {text} must be a list of words in quotes."),
    # Any file
    "file-missing": N_("There is no such file."),
    "file-is-folder": N_("This is a folder, not a file."),
    "file-unreadable": N_("The file cannot be read: {reason}."),
    "file-too-large": N_("The file is too large: the limit is {high} KiB."),
    "file-too-deep": N_("The file is nested too deeply: the limit is {high} levels."),
    "file-empty": N_("The file is empty."),
    "file-not-text": N_("The file is not text, or is damaged. Save it as UTF-8 text."),
    "file-rich-text": N_("The file was saved as rich text (RTF). Save it as plain text."),
    "wrong-quotes": N_('Text must stand in straight double quotes (").'),
    "format-newer": N_(
        "The file needs a newer Kitchen Table. "
        "It has format {number}, and this version reads format {high}."
    ),
    "field-twice": N_("{text} is given twice, so it is unclear which counts."),
    "field-missing": N_("The field {text} is missing."),
    "field-not-text": N_("The field {text} must be text in quotes."),
    "field-not-list": N_("The field {text} must be a list in square brackets."),
    "field-not-table": N_("The field {text} must be a table of names and values."),
    # Records
    "not-json": N_("The file is not valid JSON at column {column}."),
    "json-cut-short": N_("The file stops in the middle: it has been cut short."),
    "json-text-before": N_("The file must begin with a curly bracket, not with {text}."),
    "json-text-after": N_("Nothing may follow the last curly bracket, but {text} does."),
    "json-comment": N_("JSON allows no comments."),
    "json-spare-comma": N_("JSON allows no comma before a closing bracket."),
    "number-unusable": N_("The number {text} is too large, or no number at all."),
    "not-a-record": N_("The file is not a record: it has no format, game, players and moves."),
    "format-not-whole": N_("The format must be the number {high}, without quotes."),
    "unknown-game": N_("There is no game {text}. The games are {known}."),
    "unknown-level": N_("There is no bot level {text}. The levels are {known}."),
    "list-too-long": N_("The list {text} is too long: the limit is {high} entries."),
    "player-without-name": N_('Each player needs a name, written like {{"name": "Ann"}}.'),
    "name-too-long": N_("The name {text} is too long: the limit is {high} characters."),
    "seat-change-shape": N_("Each seat change needs a “move”, a “seat” and a “player”."),
    "seat-change-move": N_("Each seat change needs a “move” from 0 to {high}, without quotes."),
    "seat-change-seat": N_("Each seat change needs a “seat” from 0 to {high}, without quotes."),
    "move-not-text": N_("A move must be text in quotes."),
    "move-too-long": N_("The move is too long: the limit is {high} characters."),
    # Decks
    "not-toml": N_("{text} cannot be understood. Check its quotes, commas and brackets."),
    "deck-line-too-long": N_("The line is too long: the limit is {high} characters."),
    "deck-field-misspelt": N_("A deck has no field {text}. Should it be “{field}”?"),
    "deck-field-misplaced": N_("{text} has no effect here. It belongs under [{field}]."),
    "deck-field-not-at-top": N_("{text} has no effect here. It belongs above the first heading."),
    "deck-list-length": N_("A deck's {text} must list from {low} to {high} entries."),
    "deck-text-length": N_("A deck's {text} must have from 1 to {high} characters."),
    "deck-not-whole": N_(
        "A deck's {text} must be a whole number from {low} to {high}, without quotes."
    ),
    "deck-unknown-rank": N_("There is no rank {text}. The ranks are {known}."),
    "deck-listed-twice": N_("The deck lists {text} twice."),
    "deck-suit-code": N_("A suit's code must be one letter from A to Z, not {text}."),
    "deck-suit-colour": N_("A suit's colour must be written like #2A7339, not {text}."),
    "deck-one-eyed-wild": N_("Only a card with a suit can be one-eyed, and {text} has none."),
}
