import pygame
import pytest

from game.storage.settings import READ_ALOUD
from tests.window.cabbages.playing import DEAL, PASSES, hand_on_show, lift, small
from tools.screens.cabbages import play_on

# The two deals differ only in cards that are never played in these tests.
OTHER_DEAL = "deal AR 5C KC 8F / RULE 7C 9R 2B / NO4 3C JOKER QM"
OTHER_PASSES = ("0 pass 5C KC 8F", "1 pass 7C 9R 2B", "2 pass 3C JOKER QM")


def frames_between_turns(driver, record, script):
    """Every frame from each step of `script` until a curtain can be lifted."""
    play_on(driver, record)
    frames, hands = [], []

    def frame():
        return hash(pygame.image.tobytes(driver.picture(), "RGB"))

    for *private, last in script:
        lift(driver)
        hands.append(frame())
        for step in private:
            driver.click(step) if isinstance(step, str) else step(driver)
        driver.click(last)
        driver.post(pygame.MOUSEMOTION, pos=(2, 300))
        while True:
            frames.append(frame())
            if "play-on" in driver.controls and not driver.scene.motion.busy:
                driver.click("play-on")
            elif "lift" in driver.controls and not driver.controls["lift"].refusal:
                break
            else:
                driver.step(40)
    return frames, hands


def test_no_frame_between_two_turns_depends_on_a_hand(start_app):
    script = [["card-3C"], ["pause"], ["card-KC"], ["card-7C"]]
    one = frames_between_turns(start_app(), small(3), script)
    other = frames_between_turns(start_app(), small(3, moves=(OTHER_DEAL, *OTHER_PASSES)), script)
    assert len(one[0]) > 100
    assert one[0] == other[0]
    assert all(a != b for a, b in zip(one[1], other[1], strict=True))


def test_no_frame_between_two_passes_depends_on_a_hand(start_app):
    def choose_three(driver):
        driver.click(*(f"card-{code}" for code in hand_on_show(driver)[:3]))

    # The leader has passed already, or the last to pass would keep the screen.
    script = [[choose_three, "pass"]] * 2
    one = frames_between_turns(start_app(), small(3, moves=(DEAL, PASSES[0])), script)
    others = small(3, moves=(OTHER_DEAL, OTHER_PASSES[0]))
    other = frames_between_turns(start_app(), others, script)
    assert one[0] == other[0]
    assert all(a != b for a, b in zip(one[1], other[1], strict=True))


@pytest.mark.parametrize("gap", [0, 150, 500])
def test_neither_a_double_click_nor_a_double_enter_lifts_the_curtain(driver, gap):
    play_on(driver, small(3))
    lift(driver)
    driver.click("card-3C")
    driver.wait(gap)
    driver.click("lift")
    assert "Bo is next." in driver.texts
    assert not hand_on_show(driver)
    lift(driver)
    driver.choose("card-KC")
    driver.wait(gap)
    driver.key("return")
    assert "Cy is next." in driver.texts
    assert not hand_on_show(driver)


def test_a_double_enter_on_the_curtain_plays_no_card(driver):
    table = play_on(driver, small(3))
    driver.wait(100)
    driver.look()
    with driver.too_early():
        driver.key("return", "return")
    assert hand_on_show(driver) == ["3C", "JR", "9F", "JOKER"]
    assert len(table.director.record.moves) == 4


def test_after_a_pause_the_curtain_is_drawn_again_and_the_choice_is_kept(driver):
    play_on(driver, small(3, moves=(DEAL,)))
    lift(driver)
    driver.click("card-RULE")
    driver.key("escape", "return", "return")
    assert not hand_on_show(driver)
    lift(driver)
    assert "1 of 3 chosen" in driver.texts


def test_whoever_wins_with_the_last_card_is_asked_to_stay(driver):
    play_on(driver, small(3, "1 play KC", "2 play 7C", first=1))
    lift(driver)
    driver.click("card-JOKER")
    driver.wait_until(lambda: "lift" in driver.controls)
    assert "Ann again!" in driver.texts


def test_one_person_has_no_curtain_but_pause_hides_the_hand(driver):
    table = play_on(driver, small(1))
    assert "lift" not in driver.controls
    assert len(table.cards.spots) == 4
    driver.key("escape")
    assert table.cards.spots == []


def test_a_bot_takes_over_a_seat_and_gives_it_back(driver):
    table = play_on(driver, small(2))
    lift(driver)
    driver.click("pause", "seats", "seat-0", "done", "play-on")
    assert hand_on_show(driver) == ["5C", "KC", "4F", "RULE"]
    driver.wait_until(lambda: "hint" in driver.controls)
    assert table.director.record.moves[4].startswith("0 play")
    driver.click("pause", "seats", "seat-0", "done", "play-on")
    assert table.onlooker.snapshot().players == small(2).players
    assert not hand_on_show(driver)
    assert "Bo is next." in driver.texts


def heard(driver):
    labels = [control.label for control in driver.controls.values()]
    return " ".join([*driver.context.narrator.said, *labels])


def test_a_hand_is_read_aloud_only_to_headphones(driver):
    play_on(driver, small(3, "0 play 3C"))
    assert "headphones" not in driver.controls
    driver.context.settings[READ_ALOUD] = True
    lift(driver)
    driver.click("hint", "card-4F")
    assert "holds Cabbages" in driver.context.toast.text
    for secret in ("King", "5 of", "Flames", "New Rule", "holds", "playable"):
        assert secret not in heard(driver)
    driver.key("escape", "return")
    driver.click("headphones")
    lift(driver)
    assert driver.controls["card-4F"].label == "4 of Flames, 0 points, not playable, received"
    driver.click("card-KC")
    lift(driver)
    assert "Moons" not in heard(driver)


def test_a_new_rule_that_is_picked_up_is_not_heard_in_the_room(driver):
    driver.context.settings[READ_ALOUD] = True
    play_on(driver, small(3, "0 play 3C"))
    lift(driver)
    driver.click("card-RULE")
    assert "Name a suit:" in driver.texts
    for secret in ("Name a suit", "Moons", "Cancel", "New Rule"):
        assert secret not in heard(driver)
    driver.click("cancel")
    driver.key("escape", "return")
    driver.click("headphones")
    lift(driver)
    driver.click("card-RULE")
    assert "Name a suit:" in driver.context.narrator.said
    assert driver.controls["suit-M"].label == "Moons. Takes it: Bo"


def test_a_game_against_bots_can_be_followed_by_ear(driver):
    driver.context.settings[READ_ALOUD] = True
    play_on(driver, small(1, "1 play KC", "2 play 7C", first=1))
    assert driver.controls["card-3C"].label == "3 of Cabbages, 1 point, playable, received"
    assert driver.controls["status"].label.startswith(
        "Suit: Cabbages. 3 points in the trick. Bo is winning with the King of Cabbages."
    )
    driver.key("return")
    driver.wait_until(lambda: "hint" in driver.controls)
    said = list(driver.context.narrator.said)
    for sentence in (
        "Ann, follow Cabbages or play a Joker.",
        "You received: 3 of Cabbages, 9 of Flames, Joker.",
        "Ann plays the 3 of Cabbages.",
        "Bo takes the trick and 4 points. The highest card in Cabbages wins.",
    ):
        assert sentence in said
    assert any(sentence.startswith("Cy plays") for sentence in said)
    assert driver.controls["player-1"].label == "Bo: 4 points in all, 4 points this round. 1 trick."
