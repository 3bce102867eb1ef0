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
    "not-a-number": N_("{text} should be one to ten digits, with no sign, point or unit."),
    "no-such-seat": N_("There is no seat {number}: the seats go from 0 to {high}."),
    "unknown-card": N_("There is no card {text} in this deck."),
    "unknown-suit": N_("There is no suit {text} in this deck."),
    "card-too-often": N_("{card} appears more often than the deck holds it."),
    # Options
    "player-count": N_("This game is for {low} to {high} players, not {number}."),
    "unknown-option": N_("This game has no option {text}. Its options are {known}."),
    "option-not-whole": N_(
        "The option {text} must be a whole number from {low} to {high}, not {value}."
    ),
    "option-not-switch": N_("The option {text} must be true or false, not {value}."),
    "option-not-words": N_("The option {text} must be a list of words in quotes, not {value}."),
    "option-misplaced": N_("{text} has no effect here. An option belongs in “options”."),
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
    "field-null": N_("The field {text} needs a value, and null is none."),
    "field-misspelt": N_("There is no field {text}. Should it be “{field}”?"),
    "field-misplaced": N_("{text} has no effect here. It belongs in “{field}”."),
    "field-not-whole": N_(
        "The field {text} must be a whole number from {low} to {high}, not {value}."
    ),
    "field-not-switch": N_("The field {text} must be true or false, not {value}."),
    "field-not-choice": N_("{value} is not among the choices, which are {known}."),
    "date-unreadable": N_("{value} cannot be read as a date. Write it like 2019-05-21."),
    "date-ambiguous": N_("{value} could be either of two days. Write {one} or {two}."),
    "field-not-text": N_("The field {text} must be text in quotes, not {value}."),
    "field-not-list": N_("The field {text} must be a list in square brackets, not {value}."),
    "field-not-table": N_("The field {text} must be a table of names and values, not {value}."),
    # Records
    "not-json": N_("The file is not valid JSON at column {column}."),
    "json-cut-short": N_(
        "The file stops in the middle: it has been cut short, or lacks a closing quote or bracket."
    ),
    "json-text-before": N_("The file must begin with a curly bracket, not with {text}."),
    "json-text-after": N_("Nothing may follow the last curly bracket, but {text} does."),
    "json-comment": N_("JSON allows no comments."),
    "json-spare-comma": N_("JSON allows no comma before a closing bracket."),
    "number-unusable": N_("The number {text} is too long, too large, or no number at all."),
    "not-a-record": N_("The file is not a record: it has no format, game, players and moves."),
    "format-not-whole": N_("The format must be the number {high}, not {value}."),
    "unknown-game": N_("There is no game {text}. The games are {known}."),
    "unknown-level": N_("There is no bot level {text}. The levels are {known}."),
    "list-too-long": N_("The list {text} is too long: the limit is {high} entries."),
    "player-without-name": N_('Each player needs a name, written like {{"name": "Ann"}}.'),
    "name-too-long": N_("The name {text} is too long: the limit is {high} characters."),
    "seat-change-shape": N_("Each seat change needs a “move”, a “seat” and a “player”."),
    "seat-change-move": N_("Each seat change needs a “move” from 0 to {high}, not {value}."),
    "seat-change-seat": N_("Each seat change needs a “seat” from 0 to {high}, not {value}."),
    "move-not-text": N_("A move must be text in quotes."),
    "move-too-long": N_("The move is too long: the limit is {high} characters."),
    "unknown-animal": N_("There is no animal {value}."),
    # Settings and profiles
    "field-between-steps": N_(
        "{text} is {value}, between the steps {low} and {used}, so {used} is used."
    ),
    "unknown-picture": N_("There is no picture card called {value}."),
    "key-unusable": N_("{value} is no key that can be chosen. A key is written like {example}."),
    "key-taken": N_("The key {value} for {text} is taken, so the standard keys are used."),
    "age-as-number": N_("An age of {value} would not stay true. Give a birthday as “age_from”."),
    "age-impossible": N_("{value} is no likely birthday, so the age {used} is used."),
    "player-not-animal": N_("A player cannot stand under {text}, only under {known}."),
    "name-cut": N_("{value} has more than {high} characters, so only its start is used."),
    # Decks
    "not-toml": N_("{text} cannot be understood. Check its quotes, commas and brackets."),
    "deck-line-too-long": N_("The line is too long: the limit is {high} characters."),
    "deck-field-misspelt": N_("A deck has no field {text}. Should it be “{field}”?"),
    "deck-field-misplaced": N_("{text} has no effect here. It belongs under [{field}]."),
    "deck-field-not-at-top": N_("{text} has no effect here. It belongs above the first heading."),
    "deck-cost-misplaced": N_(
        "{text} has no effect here. A card's cost belongs in “cards” under [scoring]."
    ),
    "deck-list-length": N_("A deck's {text} must list from {low} to {high} entries."),
    "deck-text-length": N_("A deck's {text} must have from 1 to {high} characters."),
    "deck-not-whole": N_(
        "A deck's {text} must be a whole number from {low} to {high}, not {value}."
    ),
    "deck-unknown-rank": N_("There is no rank {text}. The ranks are {known}."),
    "deck-listed-twice": N_("The deck lists {text} twice."),
    "deck-suit-code": N_("A suit's code must be one letter from A to Z, not {text}."),
    "deck-suit-colour": N_("A suit's colour must be written like #2A7339, not {text}."),
    "deck-one-eyed-wild": N_("Only a card with a suit can be one-eyed, and {text} has none."),
}
