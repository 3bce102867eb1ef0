"""Lessons are made for the people who are seated, from the options that they chose."""

from random import Random

import pytest

from game.games.catalog import GAMES
from game.games.lessons import lesson_for
from game.games.snap.view import Request
from game.text.animals import ANIMALS
from rules import cabbages, koffer, snap
from rules.catalog import game_named, open_match
from rules.deck_file import deck_to_data, read_deck
from rules.errors import Illegal
from rules.record import Player, Record

SMALL_DECK = deck_to_data(
    read_deck("""
name = "Small"
ranks = [2, 3, 4, 5, 6, 7]
suits = [
  {code = "S", name = "Stars", colour = "#8A5A00"},
  {code = "T", name = "Trees", colour = "#005A00"},
  {code = "W", name = "Waves", colour = "#005A8A"},
]
scoring = {suit = "S", pip = 1, court = 2}
""")
)
TABLES = [
    (game, people, preset.options)
    for game, entry in GAMES.items()
    for people in (1, 2, game_named(game).seats[-1])
    for preset in entry.spec.presets.values()
]
TABLES += [
    ("koffer-packen", people, {"nonsense": 0, "together": together})
    for people in range(1, 7)
    for together in (False, True)
]
TABLES += [(game, 3, {"deck": SMALL_DECK}) for game in ("cabbages", "super-snap")]


def seated(game, people):
    seats = max(people, game_named(game).seats[0])
    animals = list(ANIMALS)[:seats]
    return [Player(it, "easy" if at >= people else None, it) for at, it in enumerate(animals)]


def lesson(game, people=1, **options):
    return GAMES[game].spec.lesson(seated(game, people), options)


def played(game, step):
    """The events of a step of a game of turns."""
    match = open_match(Record(game, step.players, step.options, step.opening))
    return [event for move in step.moves for event in match.play(move)]


def slapped(made, number):
    """The verdict of a step of Super-snap, in which everybody does as they are asked."""
    race, step = made.direct(number, "super-snap"), made.steps[number]
    for _card in range(2 * len(step.moves)):
        if race.turner is not None:
            race.seating.ports[race.turner].act(Request.TURN, 0)
        race.run_until_needed()
    race.clock.skip_to(race.clock.now() + 500)
    if step.subject:
        port = race.seating.ports[step.learner or 0]
        port.act(Request.SLAP, port.revision)
    race.run_until_needed()
    events = race.seating.onlooker.past_events()
    [verdict] = [event for event in events if isinstance(event, snap.Snapped | snap.WrongSlap)]
    return verdict


@pytest.mark.parametrize(("game", "people", "options"), TABLES)
def test_everyone_gets_a_turn_and_every_step_can_be_played(game, people, options):
    made, family = lesson(game, people, **options), seated(game, people)[:people]
    learners = {step.players[step.learner] for step in made.steps if step.learner is not None}
    assert (learners, made.people) == (set(family), family)
    for number, step in enumerate(made.steps):
        if game == "super-snap":
            verdict = slapped(made, number)
            assert [card.code for card in verdict.pile] == list(step.moves)
            assert bool(step.players[verdict.seat].bot) == (step.subject is None)
        else:
            assert bool(played(game, step)) == bool(step.moves)


def test_five_who_play_pairs_learn_pairs_only():
    made = lesson("super-snap", 5, combinations=["pair"])
    assert [(step.subject, step.learner) for step in made.steps] == [
        *(("pair", 0), ("pair", 1), (None, None), ("pair", 2), ("pair", 3), ("pair", 4)),
        ("pair", None),
    ]
    assert len({step.moves for step in made.steps}) == len(made.steps)


def test_each_combination_in_force_has_a_pile_that_forms_it_alone():
    ends = snap.OwnCombination(
        "Ends", 2, (snap.Condition(snap.Ask.SAME_RANK, (1, 2)),), bottom=True
    )
    own = [snap.own_to_data(it) for it in (*snap.OWN_EXAMPLES[1:], ends)]
    made = lesson("super-snap", own_combinations=own)
    verdicts = [slapped(made, at) for at, step in enumerate(made.steps) if step.subject]
    found = [[it.name for it in verdict.found] for verdict in verdicts]
    assert found == [[name] for name in (*snap.COMBINATIONS, *(it["name"] for it in own))]


def test_a_quicker_hand_cannot_take_the_learners_snap():
    race = lesson("super-snap", 2, turning="automatic").direct(1, "super-snap")
    while not race.all_turned:
        race.run_until_needed()
    race.clock.skip_to(race.clock.now() + 500)
    with pytest.raises(Illegal, match="snap-lesson-not-yours"):
        race.seating.ports[0].act(Request.SLAP, race.seating.ports[0].revision)


def test_the_tricks_go_as_the_teacher_says():
    steps = {step.title: step for step in lesson("cabbages", shoot_the_moon=True).steps}

    def taken(title):
        events = played("cabbages", steps[title])
        [trick] = [it.trick for it in events if isinstance(it, cabbages.TrickTaken)]
        [own] = [play.card.code for play in trick.plays if play.seat == 0]
        return trick.winner, trick.points, own

    assert taken("Follow suit")[:2] == (2, 0)
    assert taken("Dodge the points")[0] == 1 <= taken("Dodge the points")[1]
    assert taken("Tip: empty a suit")[::2] == (1, "JR")
    assert taken("Tip: a free trick")[:2] == (0, 0)
    assert taken("Tip: lose the lead")[0] == 2
    assert taken("The Joker") == (0, 0, "JOKER")
    assert taken("The New Rule")[::2] == (1, "RULE")
    assert taken("The ON card")[::2] == (2, "NO6")
    assert played("cabbages", steps["Shoot the moon"])[-2].moon == 0


@pytest.mark.parametrize("seed", range(4))
def test_cabbages_is_taught_with_no_card_that_was_set_aside(seed):
    rng, cards = Random(seed), cabbages.GAME.start(3, {}).options.deck.cards
    aside = [card.code for card in (*rng.sample(cards[:65], 30), *cards[65:]) if card.code != "JR"]
    made = lesson("cabbages", 4, set_aside=aside, hand_size=rng.randrange(5, 9))
    dealt = {code for step in made.steps for code in step.opening[0].split()}
    assert dealt.isdisjoint(aside)
    titles = {step.title for step in made.steps}
    assert "Follow suit" in titles
    assert titles.isdisjoint(("The Joker", "The New Rule", "The ON card", "Shoot the moon"))


@pytest.mark.parametrize(
    ("options", "taught"),
    [
        ({}, {koffer.LookEnded, koffer.Recited}),
        ({"unpack": True}, {koffer.Unpacked, koffer.Recited}),
        ({"together": True, "nonsense": 0}, {koffer.LookEnded, koffer.TrainCame}),
    ],
)
def test_koffer_packen_teaches_what_the_chosen_game_has(options, taught):
    steps = lesson("koffer-packen", 2, **options).steps
    happened = {type(event) for step in steps for event in played("koffer-packen", step)}
    optional = {koffer.LookEnded, koffer.Unpacked, koffer.Recited, koffer.TrainCame}
    assert happened & optional == taught


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("super-snap", {"deck": SMALL_DECK, "combinations": ["one-eyed"]}),
        ("cabbages", {"rounds": "many"}),
        ("koffer-packen", {"hints": [7]}),
    ],
)
def test_a_table_that_makes_no_match_still_gets_a_lesson(game, options):
    bots = [Player(animal, "easy", animal) for animal in list(ANIMALS)[:8]]
    made = lesson_for(GAMES[game], bots, options)
    assert len(made.steps) > 2
    assert made.people == [Player("fox", None, "fox")]
