"""Learning Koffer packen: one small game by the chosen rules, in which everyone has a turn."""

from collections.abc import Mapping, Sequence

from game.games.koffer.lesson_director import LessonDirector
from game.games.koffer.lesson_script import Script
from game.host.lessons import Lesson, one_match, partners, scripted
from game.text import N_
from rules.koffer import NONSENSE
from rules.koffer.options import read_options
from rules.record import Player

CARDS = ("teddy", "apple", "elephant", "key", "cap", "ball")
SPARE_THINGS = ("banana", "book", "kite", "umbrella", "socks", "comb")
TRAIN = 4
"""Far enough for all the misses of a lesson."""


def lesson(players: Sequence[Player], options: Mapping[str, object]) -> Lesson:
    agreed = read_options(len(players), options)
    people = tuple(player for player in players if not player.bot)
    nonsense = agreed.nonsense != 0 and bool(set(agreed.cards or NONSENSE) & set(NONSENSE))
    cards = [card for card in CARDS if nonsense or card not in NONSENSE]
    cards += SPARE_THINGS[: len(people) if len(people) > 1 else agreed.together]
    rules: dict[str, object] = {"first": 0, "unpack": agreed.unpack, "cards": cards}
    if agreed.together:
        rules |= {"together": True, "train": TRAIN}
    script = Script((*people, *partners(people, len(people) == 1)), cards, rules)
    (script.unpack if agreed.unpack else script.look)()
    (_together if agreed.together else _against_each_other)(script)
    steps = one_match(script.opening, script.steps, rules)
    if agreed.together:
        parting = N_("Name a thing, then find its card. Pack them all before the train comes.")
        return Lesson(steps, scripted(LessonDirector), parting, "lesson-done-together")
    parting = N_("Name a thing, then find its card. The fullest suitcase wins.")
    return Lesson(steps, scripted(LessonDirector), parting, "lesson-done")


def _against_each_other(script: Script) -> None:
    script.find(N_("Find a thing"), "teddy", "lesson-teddy")
    script.find(N_("Go again"), "ball", "lesson-ball")
    script.miss(N_("A miss"), "lesson-miss", named="apple")
    script.pass_the_bot("lesson-next-player")
    script.find(N_("The barred card"), "key", "lesson-barred", "lesson-key")
    if script.lies_there("elephant"):
        if len(script.suitcase) == 1:
            script.find(N_("Go again"), None, "lesson-your-go")
        script.stumble()
    while script.waiting:
        if script.turn not in script.waiting:
            script.miss(N_("Go again"), "lesson-once-more")
        script.find(N_("Your turn"), None, "lesson-your-go")


def _together(script: Script) -> None:
    script.find(N_("One suitcase"), "teddy", "lesson-together", "lesson-teddy")
    script.pass_the_bot(finding="ball")
    if script.lies_there("ball"):
        script.find(N_("Take turns"), "ball", "lesson-your-go")
    script.miss(N_("The train"), "lesson-train", named="apple")
    script.pass_the_bot()
    script.find(N_("The barred card"), "key", "lesson-barred", "lesson-key")
    if script.lies_there("elephant"):
        script.pass_the_bot(finding=SPARE_THINGS[0])
        script.stumble("lesson-help")
    while script.waiting:
        script.find(N_("Your turn"), None, "lesson-your-go")
