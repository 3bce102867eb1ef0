"""Koffer packen through its ports, with no window."""

import pytest

from game.games.koffer.director import BOT_PAUSE_MS, LOOK_OFFER_MS, Name
from game.games.koffer.lesson import lesson
from game.host.director import Audience
from rules.errors import Illegal
from rules.koffer import (
    AskClue,
    AskFriend,
    ChooseFirst,
    Lay,
    LookAgain,
    Pack,
    Packed,
    Phase,
    PutDown,
    Ready,
    Recite,
)
from rules.record import Player
from tests.host.seated import answer, directed

LAY = "lay camera teddy elephant key cap comb sofa ball map"
RECITING = ("0 pack camera 0", "0 pack key 2")


def under_way(*moves, levels=(None, None), **options):
    return directed("koffer-packen", levels, LAY, "0 ready", "1 ready", *moves, first=0, **options)


def begun(levels, ages=(), **options):
    director = directed("koffer-packen", levels, **options)
    director.ages = dict(ages)
    director.run_until_needed()
    return director


def act(port, *offers):
    for offer in offers:
        port.act(offer, port.revision)


def refusal(port, offer, revision=None):
    before = port.snapshot()
    with pytest.raises(Illegal) as caught:
        port.act(offer, port.revision if revision is None else revision)
    assert (port.view, port.revision) == (before.view, before.prompt.revision)
    return caught.value.key


@pytest.mark.parametrize(
    ("levels", "ages", "asked", "chosen"),
    [
        ((None,) * 3, {0: 7, 1: 4, 2: 70}, (), ("first 1",)),
        ((None,) * 3, {0: 7, 2: 4}, (0, 1, 2), ()),
        ((None,) * 3, {0: 4, 1: 9, 2: 4}, (0, 2), ()),
        (("easy", None, "easy"), {}, (), ("first 1", "0 ready", "2 ready")),
        (("easy", None, None), {0: 1}, (1, 2), ()),
    ],
)
def test_the_youngest_person_starts_by_age_or_by_pointing(levels, ages, asked, chosen):
    director = begun(levels, ages)
    assert director.record.moves[1:] == chosen
    assert director.seating.onlooker.prompt.arguments.get("candidates", ()) == asked
    assert director.seating.ports[1].prompt.offers == (
        tuple(map(ChooseFirst, asked)) or (Ready(1),)
    )


def test_only_a_person_points_at_the_youngest_and_only_at_a_candidate_and_once():
    director = begun((None, None, None, "easy"), {0: 4, 1: 9, 2: 4})
    ann, bo, _cy, bot = director.seating.ports
    for port, offer in ((ann, ChooseFirst(1)), (bot, ChooseFirst(0)), (ann, Ready(0))):
        assert refusal(port, offer) == "prompt-gone"
    read = ann.revision
    act(bo, ChooseFirst(2))
    assert refusal(ann, ChooseFirst(0), read) == "prompt-gone"
    assert director.record.moves[1:] == ("first 2",)


def test_a_persons_card_is_taken_from_the_box_once_the_last_has_been_shown():
    audience = Audience()
    director = directed("koffer-packen", (None, None), LAY, first=0, unpack=True, audience=audience)
    director.advance(0)
    act(director.seating.ports[0], PutDown(0, 0))
    for audience.showing, last in ((True, "0 put 0"), (False, "1 draw")):
        director.advance(0)
        assert director.record.moves[-1] == last
    assert director.seating.ports[1].prompt.key == "put-down"


def test_no_seat_lays_the_cards():
    director = directed("koffer-packen", (None, None))
    assert refusal(director.seating.ports[0], Lay(("key",))) == "prompt-gone"


def test_everyone_gets_ready_at_the_same_time_and_nobody_skips_the_look():
    ports = begun((None,) * 3, first=0).seating.ports
    thing = ports[0].view.things[0]
    assert (
        refusal(ports[0], Pack(0, thing, 0))
        == refusal(ports[0], Name(0, thing))
        == "koffer-looking"
    )
    for port, prompt in [(port, port.prompt) for port in reversed(ports)]:
        assert port.view.phase is Phase.LOOK
        port.act(*prompt.offers, prompt.revision)
    assert [port.prompt.key for port in ports] == ["name", "wait", "wait"]
    assert len(ports[0].prompt.offers) == 30
    assert LookAgain() not in ports[0].prompt.extras


def test_a_thing_is_named_for_all_to_hear_and_only_the_turned_card_is_recorded():
    director, heard = under_way(), []
    ann, bo = director.seating.ports
    bo.subscribe(heard.append)
    before, read = director.record, ann.revision
    assert refusal(ann, Pack(0, "key", 3)) == "koffer-name-first"
    assert refusal(bo, Name(1, "key")) == "not-your-turn"
    assert refusal(bo, Name(0, "key")) == "not-your-seat"
    assert refusal(ann, Name(0, "sofa")) == "koffer-nonsense-named"
    act(ann, Name(0, "cap"), Name(0, None), Name(0, "key"))
    assert (bo.prompt.arguments["named"], director.record) == ("key", before)
    assert ann.prompt.offers == tuple(Pack(0, "key", place) for place in range(9))
    assert refusal(ann, Name(0, "map"), read) == "prompt-gone"
    assert refusal(ann, Pack(0, "cap", 4)) == "koffer-name-first"
    act(ann, Pack(0, "key", 3))
    assert heard == [Name(0, "cap"), Name(0, None), Name(0, "key"), Packed(0, "key", 3, 0)]
    assert (ann.prompt.key, bo.prompt.arguments["named"]) == ("name", None)


@pytest.mark.parametrize(
    ("moves", "first", "attempt", "why"),
    [
        (["0 pack key 1"], [], Name(1, "teddy"), "koffer-barred-thing"),
        (["0 pack key 1"], [Name(1, "key")], Pack(1, "key", 1), "koffer-barred-place"),
        (["0 hint key"], [], Name(0, "cap"), "koffer-hint-given"),
        (["0 hint key"], [], Pack(0, "key", 1), "koffer-outside-hint"),
        ([*RECITING, "0 recite cap"], [], Name(0, "cap"), "koffer-tried-already"),
    ],
)
def test_a_prompt_says_why_the_others_are_refused(moves, first, attempt, why):
    port = under_way(*moves, hints=[0], second_try=[0]).seating.ports[attempt.seat]
    act(port, *first)
    assert attempt not in port.prompt.offers + port.prompt.extras
    assert port.prompt.refused[attempt].key == refusal(port, attempt) == why
    assert port.prompt.refused[attempt].__traceback__ is None


def test_a_hint_is_for_the_named_thing_and_binds_to_it():
    ann, bo = under_way(hints=[0]).seating.ports
    assert refusal(ann, AskClue(0, "key")) == "koffer-name-first"
    act(ann, Name(0, "key"), AskClue(0, "key"))
    assert [move.place for move in ann.prompt.offers] == [0, 3, 7]
    assert ann.prompt.extras == (Name(0, "key"),)
    act(ann, Pack(0, "key", 0))
    act(bo, Name(1, "cap"))
    assert refusal(bo, AskClue(1, "cap")) == "koffer-no-hints"


def test_a_recited_thing_is_named_before_its_card_is_turned():
    director = under_way(*RECITING)
    port = director.seating.ports[0]
    assert refusal(port, Recite(0, "camera")) == "koffer-name-first"
    act(port, Name(0, "camera"))
    assert port.prompt.offers == (Recite(0, "camera"),)
    answer(port)
    assert director.record.moves[-1] == "0 recite camera"


def test_a_bot_that_has_forgotten_asks_a_person_who_can_then_ask_another_bot():
    levels, moves = ("random", None, "easy"), ("0 pack camera 0", "1 pack key 3", "2 pack cap 4")
    director = directed("koffer-packen", levels, LAY, *moves, "0 pack ball 2", together=True)
    director.run_until_needed()
    assert director.record.moves[-1] == "0 ask 1"
    assert director.seating.ports[1].prompt.extras[0] == AskFriend(1, 2)


def test_after_a_break_anyone_may_ask_for_one_second_look():
    director = under_way()
    ann, bo = director.seating.ports
    act(ann, Name(0, "key"))
    act(bo, LookAgain())
    assert ann.view.faces[1] == "teddy"
    answer(ann)
    answer(bo)
    assert director.record.moves[-3:] == ("look", "0 ready", "1 ready")
    assert ann.prompt.key == "name"
    assert refusal(bo, LookAgain()) == "prompt-gone"


def test_playing_on_declines_the_second_look():
    ann, bo = under_way().seating.ports
    act(ann, Name(0, "key"), Pack(0, "key", 3))
    assert refusal(bo, LookAgain()) == "prompt-gone"


def test_a_bot_waits_for_the_break_and_the_voice_then_names_and_only_then_turns():
    audience, heard = Audience(), []
    director = under_way(levels=("hard", None), audience=audience)
    person = director.seating.ports[1]
    person.subscribe(heard.append)

    def heard_by(time, showing=False, listening=False):
        audience.showing, audience.listening = showing, listening
        director.clock.skip_to(time)
        director.advance(time)
        return len(heard)

    assert director.next_wake() == LOOK_OFFER_MS
    assert heard_by(LOOK_OFFER_MS - 1) == heard_by(LOOK_OFFER_MS, listening=True) == 0
    assert heard_by(LOOK_OFFER_MS) == 1
    due = director.next_wake()
    assert due == LOOK_OFFER_MS + BOT_PAUSE_MS
    assert heard_by(due - 1) == heard_by(due, showing=True) == 1
    assert heard_by(due) > 1
    assert director.record.moves[-1].startswith(f"0 pack {heard[0].thing} ")
    assert LookAgain() in person.prompt.extras


def test_a_person_who_takes_over_from_a_bot_turns_the_card_themselves():
    director = under_way(levels=("hard", "hard"))
    director.advance(0)
    before = director.record.moves
    port = director.seating.hand_over(0, Player("Ann"))
    director.run_until_needed()
    assert (port.prompt.key, director.record.moves) == ("turn", before)


LESSON = lesson((Player("Ann"), Player("Bo", "easy")), {})


def lesson_step(number):
    director = LESSON.direct(number, "koffer-packen")
    director.run_until_needed()
    return director, director.seating.ports[0]


@pytest.mark.parametrize("number", range(len(LESSON.steps)))
def test_the_suggestions_lead_through_a_step_of_the_lesson(number):
    director, port = lesson_step(number)
    while port.prompt.offers:
        assert LookAgain() not in port.prompt.extras
        act(port, port.prompt.suggested)
    assert director.record.moves == (*LESSON.steps[number].opening, *LESSON.steps[number].moves)


def test_the_lesson_keeps_to_its_thing_and_its_card():
    _director, port = lesson_step(4)
    assert refusal(port, Name(0, "apple")) == "koffer-barred-thing"
    assert refusal(port, Name(0, "cap")) == "not-in-lesson"
    act(port, Name(0, "key"))
    assert refusal(port, Pack(0, "key", 4)) == "not-in-lesson"
