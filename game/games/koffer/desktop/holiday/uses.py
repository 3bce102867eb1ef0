"""What each thing is for at the seaside: where it goes on an animal, and what happens then."""

from typing import NamedTuple

from game.desktop.graphics.pictures import Art
from game.games.koffer.desktop import antics
from game.games.koffer.desktop.antics import Antic
from game.games.koffer.desktop.faces import picture_of
from game.games.koffer.things import thing_name
from game.text import N_, _

BUCKET = "bucket"
"""Everyone finds one on the beach, so that an empty suitcase leaves nobody without a toy."""


def art(name: str) -> Art:
    return Art(f"koffer/holiday/{name}")


def toy_name(toy: str) -> str:
    return _("bucket and spade") if toy == BUCKET else thing_name(toy)


def toy_picture(toy: str) -> Art:
    return art(toy) if toy == BUCKET else picture_of(toy)


class Piece(NamedTuple):
    """Its centre and size are in heads' widths, from between the animal's feet."""

    x: float
    y: float
    size: float
    angle: float = 0
    picture: Art | None = None
    """Without one, it is the thing itself."""
    gesture: Antic = antics.rest


class Use(NamedTuple):
    slot: str
    """It takes the place of any other thing in this slot."""
    pieces: tuple[Piece, ...]
    antic: Antic
    """The animal's."""
    puff: str
    sound: str
    sentence: str
    wonder: str | None = None
    """What it adds to the scenery, for good."""


# From the back to the front. The animal's own body and head are among them.
LAYERS = (
    *("sand", "body", "feet", "legs", "top", "hands", "wrist", "neck", "ears", "head"),
    *("hat", "eyes", "left", "right", "kicked"),
)


def _in_hand(gesture: Antic, size: float = 0.52) -> Piece:
    return Piece(0.52, -0.56, size, gesture=gesture)


def _overhead(picture: Art, size: float = 0.7) -> Piece:
    return Piece(0.5, -1.98, size, picture=picture, gesture=antics.swell)


USES = {
    "camera": Use(
        "right",
        (_in_hand(antics.nibble), _overhead(art("photo"), 0.6)._replace(angle=10)),
        antics.lean, "sparkle", "suitcase", N_("{name} takes a photo."),
    ),
    "t-shirt": Use(
        "top", (Piece(0, -0.55, 0.88),),
        antics.swell, "sparkle", "go", N_("{name} shows off the T-shirt."),
    ),
    "trousers": Use(
        "legs", (Piece(0, -0.27, 0.6),),
        antics.march, "crumb", "join", N_("{name} marches about in the trousers."),
    ),
    "dress": Use(
        "top", (Piece(0, -0.5, 0.92),),
        antics.twirl, "heart", "right", N_("{name} twirls in the dress."),
    ),
    "socks": Use(
        "feet", (Piece(-0.02, -0.14, 0.5),),
        antics.wiggle, "note", "giggle", N_("The socks tickle, and {name} giggles."),
    ),
    "shoe": Use(
        "feet", (Piece(0.24, -0.09, 0.46),),
        antics.hop, "crumb", "nonsense", N_("{name} hops about in one shoe."),
    ),
    "cap": Use(
        "hat", (Piece(-0.05, -1.52, 0.74, -6, gesture=antics.leap),),
        antics.sway, "sparkle", "whoosh", N_("The wind lifts the cap, and {name} catches it."),
    ),
    "sunglasses": Use(
        "eyes", (Piece(0, -0.04, 0.8, 10),),
        antics.lean, "sparkle", "jingle", N_("{name} looks cool in the sunglasses."),
    ),
    "scarf": Use(
        "neck", (Piece(0, -0.56, 0.62, gesture=antics.wiggle),),
        antics.sway, "snowflake", "whoosh", N_("{name} lets the scarf flutter."),
    ),
    "gloves": Use(
        "hands",
        (
            Piece(-0.39, -0.44, 0.3, 38, art("mitten")._replace(mirrored=True), antics.hop),
            Piece(0.39, -0.44, 0.3, -38, art("mitten"), antics.hop),
        ),
        antics.wiggle, "heart", "cheer", N_("{name} waves both gloves."),
    ),
    "coat": Use(
        "top", (Piece(0, -0.55, 0.96),),
        antics.shiver, "snowflake", "curtain", N_("Brr! {name} is glad of the coat."),
    ),
    "swimsuit": Use(
        "top", (Piece(0, -0.5, 0.86),),
        antics.swim, "drop", "splash", N_("{name} goes for a swim."),
    ),
    "toothbrush": Use(
        "right", (_in_hand(antics.scrub),),
        antics.rest, "bubble", "shuffle", N_("{name} brushes every tooth."),
    ),
    "soap": Use(
        "right", (_in_hand(antics.groom),),
        antics.wiggle, "bubble", "bubbles", N_("{name} makes soap bubbles."),
    ),
    "teddy": Use(
        "left", (Piece(-0.54, -0.46, 0.62, -10, gesture=antics.cuddle),),
        antics.sway, "heart", "giggle", N_("{name} hugs the teddy."),
    ),
    "book": Use(
        "right",
        (
            _in_hand(antics.sway, 0.58),
            _overhead(art("dream"), 0.8),
            _overhead(picture_of("elephant"), 0.5)._replace(y=-2.02),
        ),
        antics.rest, "sparkle", "flip", N_("{name} reads about an elephant."),
    ),
    "torch": Use(
        "right", (_in_hand(antics.soar, 0.62),),
        antics.rest, "sparkle", "right", N_("{name} calls the stars with the torch."), "stars",
    ),
    "umbrella": Use(
        "left",
        (
            Piece(-0.42, -2.06, 0.8, picture=art("cloud"), gesture=antics.shiver),
            Piece(-0.56, -1.12, 1.05, -24, gesture=antics.twirl),
        ),
        antics.rest, "drop", "bubbles", N_("It rains, and {name} stays dry."),
    ),
    "map": Use(
        "left", (Piece(-0.54, -0.54, 0.56, -8, gesture=antics.spin),),
        antics.march, "sparkle", "go", N_("{name} finds an island on the map."), "island",
    ),
    "key": Use(
        "right",
        (
            Piece(0.64, -0.2, 0.56, picture=art("chest"), gesture=antics.hop),
            _in_hand(antics.spin, 0.42)._replace(y=-0.66),
        ),
        antics.hop, "sparkle", "jingle", N_("{name} unlocks a treasure chest."),
    ),
    "ball": Use(
        "kicked", (Piece(0.3, -0.13, 0.38, gesture=antics.bounce),),
        antics.lean, "crumb", "nonsense", N_("{name} kicks the ball sky high."),
    ),
    "kite": Use(
        "left",
        (
            Piece(-0.48, -1.24, 1.56, picture=art("string")),
            Piece(-0.34, -2.14, 0.9, gesture=antics.dance),
        ),
        antics.sway, "sparkle", "whoosh", N_("{name} flies the kite."),
    ),
    "headphones": Use(
        "ears", (Piece(0, -1.3, 1.26),),
        antics.dance, "note", "jingle", N_("{name} dances to the music."),
    ),
    "watch": Use(
        "wrist", (Piece(-0.3, -0.56, 0.34, 20, gesture=antics.swell),),
        antics.leap, "note", "tick", N_("Tick, tock! {name} has time for an ice cream."), "ices",
    ),
    "apple": Use(
        "right", (_in_hand(antics.nibble, 0.42),),
        antics.rest, "crumb", "munch", N_("{name} crunches the apple."),
    ),
    "crayon": Use(
        "right", (_in_hand(antics.soar),),
        antics.sway, "sparkle", "cheer", N_("{name} draws a rainbow."), "rainbow",
    ),
    "diving-mask": Use(
        "eyes", (Piece(0.06, 0.03, 0.95),),
        antics.swim, "bubble", "splash", N_("{name} dives, and meets a whale."), "whale",
    ),
    "comb": Use(
        "right", (_in_hand(antics.groom),),
        antics.sway, "sparkle", "trick", N_("{name} tries a new hairstyle."),
    ),
    "flip-flops": Use(
        "feet", (Piece(0, -0.06, 0.5),),
        antics.dance, "crumb", "slap", N_("Flip, flop! {name} stamps in the sand."),
    ),
    "banana": Use(
        "right", (_in_hand(antics.nibble),),
        antics.swell, "heart", "munch", N_("{name} gobbles the banana."),
    ),
    BUCKET: Use(
        "sand", (Piece(-0.55, -0.26, 0.6, picture=art("castle"), gesture=antics.swell),),
        antics.hop, "crumb", "box", N_("{name} builds a sandcastle."),
    ),
}  # fmt: skip
