"""Super-snap in the real app, with phones and keys at one table."""

import json

import pytest

from game.desktop import app
from game.desktop.scenes.match.results import ResultsScene
from game.games.snap.desktop import habits
from game.games.snap.desktop.playing.starter import COUNT_FROM, COUNT_MS
from game.phones.link import Message
from game.phones.web.clocks import USUAL_PATIENCE
from rules.record_file import read_record, write_record
from tests.window.snap.playing import PAIR, faces, new_moves, paws, saved_match
from tools.handset import Handset, silence, switch_on
from tools.screens.snap import ANY_TWO_CARDS, arranged, on_phones

WAIT = USUAL_PATIENCE


@pytest.fixture
def touch(driver, monkeypatch):
    """Hands in a slap whose finger landed so long `ago` by the driver's clock."""

    def touch(handset, ago=0):
        message = Message(handset.id, {"do": "slap"}, driver.time, driver.time - ago)
        driver.context.phones.hub.link.inbox.put(message)
        with monkeypatch.context() as patch:
            patch.setattr(app, "wall_time", lambda: driver.time)
            driver.step(0)

    return touch


def test_the_paw_shows_at_once_and_the_verdict_follows(driver):
    table, ann = on_phones(driver, arranged(2, PAIR), 0)
    driver.wait(200)
    ann.send("slap")
    assert (list(paws(driver)), new_moves(table), ann.view["verdict"]) == ([0], [], None)
    driver.wait(WAIT + 20, 10)
    assert new_moves(table) == ["0 slap"]
    assert "A pair! Ann wins 3 cards" in driver.texts
    assert (ann.view["verdict"]["title"], ann.view["verdict"]["own"], ann.view["count"]) == (
        "A pair! Ann wins 3 cards",
        "happy",
        38,
    )


@pytest.mark.parametrize(
    ("margin", "at_table", "on_phone"),
    [
        (19, "Photo finish! A whisker ahead of Bo.", "So close!"),
        (20, "Photo finish! 0.02 s ahead of Bo.", "So close!"),
    ],
)
def test_a_margin_under_20_ms_reads_very_close(driver, touch, margin, at_table, on_phone):
    table, ann, bo = on_phones(driver, arranged(3, PAIR), 0, 2)
    driver.wait(400)
    touch(bo, ago=50)
    touch(ann, ago=50 + margin)
    driver.wait(WAIT + 100, 10)
    assert {at_table, on_phone} <= set(driver.texts)
    assert (ann.view["verdict"]["text"], bo.view["verdict"]["text"]) == (at_table, on_phone)
    record = read_record(write_record(table.director.record))
    assert record.phones == (0, 2)
    driver.context.go.watch(record)
    driver.scene.seek(driver.scene.end)
    driver.step()
    assert at_table in driver.texts
    assert "very close" in driver.scene.describe_move()


def test_two_keys_keep_their_milliseconds_beside_a_phone(driver):
    on_phones(driver, arranged(3, PAIR), 2)
    driver.wait(200)
    driver.post_key("q")
    driver.step(5)
    driver.post_key("p")
    driver.step(5)
    driver.wait(WAIT + 100, 10)
    assert [(it.seat, it.behind) for it in driver.scene.view.verdict.runners_up] == [(1, 5)]


def test_a_phone_beats_a_key_that_was_pressed_later_but_arrived_first(driver, touch):
    table, ann = on_phones(driver, arranged(2, PAIR), 0)
    driver.wait(300)
    driver.key("p")
    driver.step(60)
    touch(ann, ago=70)
    driver.wait(WAIT, 10)
    assert new_moves(table) == ["0 slap", "1 slap"]


def test_a_card_that_showed_after_the_touch_goes_back_to_its_hand(driver, touch):
    table, ann = on_phones(driver, arranged(2, PAIR, {"turning": "automatic"}), 0)
    driver.wait_until(lambda: len(table.view.pile) == 4, frame=10)
    top = table.view.pile[-1].code
    assert top in faces(driver)
    driver.step(40)
    touch(ann, ago=60)
    driver.wait(WAIT + 300, 10)
    assert (new_moves(table), top in faces(driver)) == (["0 slap"], False)
    driver.wait_until(lambda: table.view.pile, frame=10)
    driver.wait(WAIT + 200, 10)
    assert table.in_step()
    assert saved_match(driver).state.scores == table.view.held


def test_a_touch_in_a_stall_counts_from_where_the_table_stood(driver, touch):
    table, ann = on_phones(driver, arranged(2, PAIR), 0)
    driver.wait(300)
    stood = table.director.clock.now()
    driver.time += 2000
    touch(ann, ago=1500)
    driver.wait(WAIT + 20, 10)
    assert table.director.record.moves[-1] == f"0 slap @{stood}"


def test_of_two_touches_in_a_stall_the_earlier_wins(driver, touch):
    table, ann, bo = on_phones(driver, arranged(3, PAIR), 0, 2)
    driver.wait(300)
    driver.time += 2000
    first_to_arrive = Message(ann.id, {"do": "slap"}, driver.time - 950, driver.time - 990)
    driver.context.phones.hub.link.inbox.put(first_to_arrive)
    touch(bo, ago=1000)
    driver.wait(WAIT + 20, 10)
    assert new_moves(table) == ["2 slap", "0 slap"]


def test_a_touch_before_a_pause_counts_and_one_in_the_countdown_does_not(driver, touch):
    table, ann, bo = on_phones(driver, arranged(3, PAIR), 0, 2)
    driver.wait(300)
    driver.key("escape")
    touch(ann, ago=30)
    driver.key("escape")
    assert (bo.view["text"], bo.view["resting"]) == ("Hands ready!", True)
    touch(bo)
    assert bo.screen["notice"]["text"] == "Wait for the countdown."
    driver.wait(COUNT_FROM * COUNT_MS + 400)
    assert (new_moves(table), bo.view["resting"]) == (["0 slap"], False)


def test_a_phone_turns_its_own_card_and_nobody_else_does(driver):
    table, ann, bo = on_phones(driver, arranged(3, "9M 3C 7R"), 0, 2)
    assert (ann.view["may_turn"], bo.view["text"]) == (True, "It is Ann’s turn.")
    bo.send("turn")
    driver.key("space")
    assert bo.screen["notice"]
    assert "Ann turns their card on the phone." in driver.texts
    driver.wait(1500)
    assert len(table.view.pile) == 3
    ann.send("turn")
    driver.wait(200, 20)
    assert (len(table.view.pile), ann.view["may_turn"]) == (4, False)


def test_no_card_and_no_snap_reaches_a_phone(start_app, tmp_path):
    screens = []
    for number, pile in enumerate((PAIR, "8B KF 2C")):
        driver = start_app(tmp_path / str(number))
        _table, ann = on_phones(driver, arranged(2, pile), 0)
        screens.append(json.dumps(ann.screen))
    assert screens[0] == screens[1]


def test_a_seat_goes_from_key_to_phone_to_bot_and_back(driver):
    table, ann = on_phones(driver, arranged(2, PAIR), 0)
    assert "slap-0" not in driver.controls
    assert "Play on your phone, or else turn with Space and slap with your key." in driver.texts
    driver.key("q")
    assert paws(driver) == {}
    silence(driver, ann)
    driver.click("bot")
    driver.wait(COUNT_FROM * COUNT_MS + 100)
    assert (table.seats[0].bot, table.director.audience.lag) == ("medium", 0)
    silence(driver)
    ann.take("Ann")
    driver.key("return")
    assert table.seats[0].on_phone
    driver.wait(COUNT_FROM * COUNT_MS + 100)
    ann.send("leave")
    driver.key("q")
    assert new_moves(table) == ["0 slap"]


def test_a_handicap_stays_with_its_player_when_a_bot_stands_in(driver):
    switch_on(driver)
    driver.click("super-snap")
    habits.keep_handicap(driver.context, driver.scene.players[0], 300)
    fox = Handset(driver).take("Fox")
    driver.click("start")
    table, delays = driver.scene, [driver.scene.view.handicaps[0]]
    silence(driver, fox)
    driver.click("bot")
    driver.wait(100, 20)
    delays.append(table.view.handicaps[0])
    silence(driver)
    fox.take("Fox")
    driver.click("yes")
    delays.append(table.view.handicaps[0])
    assert delays == [300, 0, 300]
    assert saved_match(driver).state.view(None).handicaps[0] == 300


def test_a_player_on_a_phone_is_asked_for_no_key(driver):
    switch_on(driver)
    driver.click("super-snap", "more", "keys")
    first, second = (player.name for player in driver.context.scenes.all[-2].players)
    assert driver.scene.keys.of(0)
    Handset(driver).take(first)
    driver.step()
    assert driver.scene.keys.of(0) is None
    assert f"{second}, press the key or button that you want to slap with." in driver.texts
    Handset(driver).take(second)
    driver.step()
    assert "Everyone slaps on a phone, so nobody needs a key." in driver.texts


def test_a_phone_a_key_and_a_bot_play_to_the_end(driver):
    record = arranged(
        3, "", {"time_limit": 20, "own_combinations": ANY_TWO_CARDS}, bots={2: "easy"}
    )
    table, ann = on_phones(driver, record, 0)
    slaps = 0
    while not isinstance(driver.scene, ResultsScene):
        view = table.view
        if view.options.find(view.pile) and not view.winners:
            driver.wait(200)
            slaps += 1
            ann.send("slap") if slaps % 2 else driver.key("p")
        elif view.turn == 0:
            ann.send("turn")
        elif not view.winners:
            driver.key("space")
        driver.wait(400)
    driver.settle()
    match = saved_match(driver)
    assert match.state.over
    assert {"0 slap", "1 slap", "0 turn", "1 turn"} <= {move[:6] for move in match.record.moves}
    assert ann.screen["title"] == driver.scene.headline


def test_a_phone_says_ready_and_is_counted_in(driver):
    switch_on(driver)
    driver.click("super-snap")
    ann = Handset(driver)
    ann.send("add", name="Ann")
    driver.click("start")
    driver.wait(1200, 300)
    assert (ann.view["text"], ann.view["urgent"]) == ("Ready? Slap the paw!", True)
    ann.send("slap")
    assert ann.view["text"] == "Waiting for the others."
    driver.wait_until(lambda: "start-now" in driver.controls, frame=300)
    driver.click("start-now")
    numbers = []
    for _number in range(4):
        driver.wait(200)
        numbers.append(ann.view["countdown"])
        driver.wait(550, 275)
    assert (numbers, ann.view["resting"]) == ([3, 2, 1, 0], False)


def test_a_phone_knows_of_its_last_chance_and_of_overtime(driver):
    options = {"time_limit": 3.5, "overtime": True, "wait_for_turn": True}
    _table, ann, bo = on_phones(driver, arranged(3, "9M 2B KC", options, spare=2), 1, 2)
    assert (ann.view["urgent"], bo.view["urgent"]) == (False, True)
    assert bo.view["text"] == "Last chance! Win the next snap to stay in."
    driver.wait(800)
    assert ann.view["text"] == "The next snap takes the pile!"


def test_a_phone_is_not_called_to_turn_cards_that_turn_by_themselves(driver):
    options = {"time_limit": 4.5, "overtime": True, "turning": "automatic", "pace": 400}
    table, bo = on_phones(driver, arranged(3, "9M 2B KC 7F", options), 1)
    assert (table.view.turn, bo.view["text"], bo.view["due"]) == (1, "Watch the big screen.", None)
    driver.wait(800)
    assert (table.view.turn, bo.view["text"]) == (1, "The next snap takes the pile!")
