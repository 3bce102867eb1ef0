"""The shipped effects and voice clips, as the game's mixer decodes them."""

import json
import math
from array import array
from itertools import accumulate, combinations
from pathlib import Path

import pygame
import pytest

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
RATE = 44_100
FULL_SCALE = 32_768
PEAK_LIMIT = FULL_SCALE * 10 ** (-2 / 20)


def words(text):
    return text.split()


EFFECT_LUFS = {
    **dict.fromkeys(
        words("shuffle deal flip place slap trick suitcase box curtain look blow"), -18
    ),
    **dict.fromkeys(words("right wrong nonsense go win cheer join heartbeat"), -18),
    **dict.fromkeys(words("bubbles giggle splash munch whoosh jingle whistle"), -18),
    **dict.fromkeys(words("tick count click focus refuse"), -24),
}
VOICE_LUFS = -15
LANGUAGES = ("en", "de", "fr", "es", "it")

THINGS = words(
    """camera t-shirt trousers dress socks shoe cap sunglasses scarf gloves coat swimsuit toothbrush
    soap teddy book torch umbrella map key ball kite headphones watch apple crayon diving-mask comb
    flip-flops banana"""
)
NONSENSE = words("fish-tank bathtub sofa snowman cactus elephant")
ANIMALS = words("fox frog bear owl pig cat penguin rabbit mouse turtle hen panda")
PROMPTS = words(
    """look look-again ready who-starts hide pick pick-first find right again miss barred
    nonsense-empty recite recite-next recite-wrong recite-done second-try hint to-box
    gone look-offer say-it unpacked game-over tie holiday what-is-it choice doing-well leftovers
    together-rule recite-together ask-friend train-nearer train-close train-here train-missed
    train-made next-step"""
)
LESSON = words(
    """look teddy ball miss turn next-player barred key nonsense recite check slip point done
    unpack put-down your-go once-more together train help done-together"""
)
LINE_IDS = {
    *(f"lesson-{name}" for name in LESSON),
    *PROMPTS,
    *words("snap snap-big snap-super snap-oops snap-go snap-last-chance snap-overtime"),
    *(f"{kind}-{thing}" for kind in ("pack", "recall", "name", "and") for thing in THINGS),
    *(f"card-{card}" for card in THINGS + NONSENSE),
    *(f"nonsense-{card}" for card in NONSENSE),
    *(f"{kind}-{animal}" for kind in ("turn", "cheer", "wins") for animal in ANIMALS),
    *(f"count-{number}" for number in range(len(THINGS) + 1)),
}


@pytest.fixture(scope="module")
def decode():
    def samples_of(path):
        return array("h", pygame.mixer.Sound(path).get_raw())

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
        yield samples_of
        pygame.mixer.quit()


def read_lines(language):
    return json.loads((SOUNDS / "voice" / language / "lines.json").read_text(encoding="utf-8"))


def biquad(samples, b0, b1, b2, a1, a2):
    first = second = 0.0
    for x in samples:
        y = b0 * x + first
        first = b1 * x - a1 * y + second
        second = b2 * x - a2 * y
        yield y


def loudness(samples):
    """LUFS of the loudest 100 ms, with ITU-R BS.1770's two filters at 44.1 kHz."""
    window = RATE // 10
    shelved = biquad([*samples, *[0] * window], 1.530841, -2.650980, 1.169079, -1.663655, 0.712595)
    weighted = biquad(shelved, 1, -2, 1, -1.989170, 0.989199)
    energy = [0, *accumulate(y * y for y in weighted)]
    most = max(energy[end] - energy[end - window] for end in range(window, len(energy), 16))
    return 10 * math.log10(most / window / FULL_SCALE**2) - 0.691


def peak(samples):
    return max(max(samples), -min(samples))


def first_ms(samples, milliseconds):
    return samples[: RATE * milliseconds // 1000]


def assert_clean(samples, name):
    assert peak(samples) < PEAK_LIMIT, f"{name} is close to clipping"
    assert peak([samples[0], samples[-1]]) < FULL_SCALE / 100, f"{name} clicks at an end"


def test_the_meter_reads_the_reference_tone():
    tone = [FULL_SCALE * math.sin(2 * math.pi * 997 * n / RATE) for n in range(RATE // 4)]
    assert loudness(tone) == pytest.approx(-3.01, abs=0.1)


def test_every_effect_has_three_takes_and_nothing_else_is_shipped():
    shipped = {path.name for path in (SOUNDS / "effects").iterdir()}
    assert shipped == {f"{name}-{take}.ogg" for name in EFFECT_LUFS for take in (1, 2, 3)}


@pytest.mark.parametrize("name", EFFECT_LUFS)
def test_takes_are_level_clean_prompt_and_different(decode, name):
    takes = {take: decode(SOUNDS / "effects" / f"{name}-{take}.ogg") for take in (1, 2, 3)}
    for take, samples in takes.items():
        assert_clean(samples, f"take {take}")
        assert loudness(samples) == pytest.approx(EFFECT_LUFS[name], abs=0.7), take
        assert peak(first_ms(samples, 5)) > FULL_SCALE / 100, f"take {take} starts late"
    assert all(one != other for one, other in combinations(takes.values(), 2))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_line_and_a_clip_for_each(language):
    lines = read_lines(language)
    assert set(lines) == LINE_IDS
    assert len(set(lines.values())) == len(lines)
    assert {path.stem for path in (SOUNDS / "voice" / language).glob("*.ogg")} == LINE_IDS


@pytest.mark.parametrize("language", LANGUAGES)
def test_clips_are_clean_trimmed_and_as_long_as_their_sentences(decode, language):
    # French writes many letters that it does not say.
    least = 0.03 if language == "fr" else 0.04
    for line_id, sentence in read_lines(language).items():
        samples = decode(SOUNDS / "voice" / language / f"{line_id}.ogg")
        assert_clean(samples, line_id)
        assert peak(first_ms(samples, 60)) > FULL_SCALE / 500, f"{line_id} starts late"
        assert least * len(sentence) < len(samples) / RATE < 0.6 + 0.11 * len(sentence), line_id


@pytest.mark.parametrize("language", LANGUAGES)
def test_clips_are_level(decode, language):
    # Filtering in plain Python is slow, so this meters every fifth clip.
    for line_id in sorted(LINE_IDS)[::5]:
        samples = decode(SOUNDS / "voice" / language / f"{line_id}.ogg")
        assert loudness(samples) == pytest.approx(VOICE_LUFS, abs=1), line_id


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_stored_length_of_a_clip_is_that_of_its_sound(decode, language):
    folder = SOUNDS / "voice" / language
    heard = {line: 1000 * len(decode(folder / f"{line}.ogg")) / RATE for line in LINE_IDS}
    assert json.loads((folder / "lengths.json").read_bytes()) == pytest.approx(heard, abs=5)
