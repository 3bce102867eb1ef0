"""What the voice says, in writing, with what its recorded clips cannot know."""

from collections.abc import Sequence

from game.desktop.audio import caption
from game.games.koffer.desktop.stage.moment import Moment
from game.games.koffer.desktop.stage.script.sentence import KINDS, sentence_words
from game.host.seats import Seat
from game.text import N_, _
from game.text.animals import animal_name

_BY_NAME = {
    "turn": N_("It’s your turn, {name}!"),
    "cheer": N_("Well done, {name}!"),
    "wins": N_("Hooray! {name} is the winner!"),
}
# None of these may still be heard, or read, when the next turn has begun.
TURN_ENDINGS = ("miss", "nonsense-empty", "recite-wrong", "to-box")


def captioned(line: str, moment: Moment, seats: Sequence[Seat]) -> str:
    kind, _dash, subject = line.partition("-")
    for seat in seats:
        if kind in _BY_NAME and seat.animal == subject and seat.name != animal_name(subject):
            return _(_BY_NAME[kind]).format(name=seat.name)
    if kind in KINDS and moment.row is None:
        return caption(f"pack-{subject}")
    if kind in KINDS:
        return sentence_words(_recited(moment) or (subject,))
    due = moment.seat if moment.next_up is None else moment.next_up
    name = "" if due is None else seats[due].name
    return _framing(line, moment).format(words=caption(line), name=name)


def _recited(moment: Moment) -> tuple[str, ...]:
    """The things that lie face up, and the one that has been named for the next card."""
    if moment.named is None or moment.large:
        return moment.face_up
    return (*moment.face_up, moment.named)


def _framing(line: str, moment: Moment) -> str:
    if line == "what-is-it":
        return _("{words} Put it on any empty place.")
    if line.startswith("card-"):
        if moment.right:
            return _("Yes! {words}")
        if moment.right is False and moment.next_up is not None:
            return _("Oh! {words} {name} is next.")
    if line in TURN_ENDINGS and moment.next_up is not None:
        return _("{words} {name} is next.")
    if line in ("lesson-key", "lesson-nonsense") and moment.view.barred:
        return _("{words} The card with the padlock is resting.")
    return "{words}"
