"""The lesson's one small game."""

from game.games.koffer.director import KofferDirector
from game.host.lessons import LEARNER, Lesson, Step, one_match
from game.text import N_

OPENING = ("lay teddy apple elephant key cap ball", "1 ready")
STEPS = (
    Step(N_("Have a look"), ("0 ready",)),
    Step(N_("Find a thing"), ("0 pack teddy 0",)),
    Step(N_("Go again"), ("0 pack ball 5",)),
    Step(N_("A miss"), ("0 pack apple 3",)),
    Step(N_("The barred card"), ("1 pack cap 1", "0 pack key 3")),
    Step(N_("A nonsense card"), ("0 pack cap 2",)),
    Step(N_("Reciting"), ("0 recite teddy", "0 recite ball", "0 recite key")),
)
LESSON = Lesson(
    STEPS,
    one_match(OPENING, STEPS),
    KofferDirector,
    N_("Name a thing, then find its card. The fullest suitcase wins."),
    {"first": LEARNER},
)
