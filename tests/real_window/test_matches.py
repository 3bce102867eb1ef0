"""A whole match of each game, from its first move to the results."""

from array import array
from random import Random

from tests.real_window.saved import Saved
from tools.real_window import LONG_LOOK

# The second name needs the spare font.
ANN, OLGA = {"name": "Ann"}, {"name": "Ольга"}


def leave_by_way_of_the_results(window):
    """Only the results screen starts another match on Enter."""
    window.press_until(lambda: len(window.matches) == 2, ["Return"], "a rematch began", LONG_LOOK)
    assert (window.close(), window.output) == (0, "")


def test_super_snap(launch):
    # However slow the machine, the pair then lies there until it is slapped.
    options = {"pace": 200, "reshuffle_ms": 600_000}
    deal = ["deal 4C / 4R"]
    window = launch(
        {"game": "super-snap", "players": [ANN, OLGA], "options": options, "moves": deal}
    )
    match = Saved(window)
    window.press("Return")
    window.press_until(lambda: match.count("turn") == 2, ["space"], "both cards were turned")
    # By itself, the first card would turn only after eight seconds of play.
    assert int(match.moves[1].partition("@")[2]) < 7500
    # P alone: were it within 100 ms of the card (S10), a Q just behind it would rightly win.
    window.press_until(match.over, ["p"], "the pair was slapped")
    leave_by_way_of_the_results(window)
    assert match.moves[3].startswith("1 slap @")
    result = match.check()
    assert (result["over"], result["winners"], result["scores"]) == (True, [1], [0, 2])


def cabbages(players, *moves):
    deal = "deal 2C 3C 4C / 5C 6C 7C / 8C 9C 10C"
    return {
        "game": "cabbages",
        "players": players,
        "options": {"rounds": 1},
        "moves": [deal, *moves],
    }


def play_out_the_tricks(window, match):
    window.press_until(match.over, ["Return"], "the last trick")
    leave_by_way_of_the_results(window)
    result = match.check()
    # Nine Cabbages at a point each. The 8, 9 and 10 are passed to seat 0, and take every trick.
    assert (result["over"], result["scores"], result["winners"]) == (True, [9, 0, 0], [1, 2])


def test_cabbages_against_bots(launch):
    window = launch(cabbages([ANN, {"name": "Fox", "bot": "easy"}, {"name": "Owl", "bot": "hard"}]))
    match = Saved(window)
    window.press("Return")
    window.wait(lambda: match.count("pass") == 2, "the bots had passed")
    # Presses just after a pause are ignored, so any cards may end up chosen. Going to and fro
    # reaches all three from any such state; one Enter chooses the third and the next one passes.
    to_and_fro = [f"Return Return Return {way}" for way in ["Tab"] * 2 + ["shift+Tab"] * 2]
    window.press_until(lambda: match.count("pass") == 3, to_and_fro, "Ann had passed")
    play_out_the_tricks(window, match)


def test_cabbages_in_german_behind_the_curtain(launch):
    passes = "0 pass 2C 3C 4C", "1 pass 5C 6C 7C", "2 pass 8C 9C 10C"
    plays = "0 play 8C", "1 play 2C", "2 play 5C", "0 play 9C", "1 play 3C", "2 play 6C"
    window = launch(cabbages([ANN, OLGA, {"name": "Bo"}], *passes, *plays), {"language": "de"})
    play_out_the_tricks(window, Saved(window))


def test_koffer_packen_from_the_menu_and_aloud(launch, tmp_path):
    cards, sound = ["ball", "key", "teddy"], tmp_path / "sound.raw"
    small = {"koffer-packen.small": True, "koffer-packen.cards": cards, "effects_volume": 0}
    window = launch(settings=small, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound))
    window.press("Right", "Right", "Return")
    window.press("Return")
    match = Saved(window)
    assert match.record.game == "koffer-packen"
    # A letter names a thing, and Enter turns the card in focus. Guessing gets there in the end.
    guesses = [f"{card[0]} Return" for card in Random(1).choices(cards, k=200)]
    window.press_until(match.over, guesses, "everything was packed")
    # With the effects off, this can only be the voice.
    window.wait(lambda: loudest(sound) > 1000, "something was said")
    window.press_until(lambda: len(window.matches) == 2, ["Return"], "a rematch began", LONG_LOOK)
    assert window.close() == 0
    result = match.check()
    assert (result["over"], sum(result["scores"]), result["table"]) == (True, 3, 0)


def loudest(recording):
    data = recording.read_bytes()
    return max(array("h", data[: len(data) // 2 * 2]), default=0)
