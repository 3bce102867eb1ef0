"""The names of the Koffer packen pictures, things and nonsense alike."""

from game.text.translation import N_, _

# The article is part of the phrase, since in other languages it depends on the noun.
_NAMES = {
    "camera": (N_("camera"), N_("the camera")),
    "t-shirt": (N_("T-shirt"), N_("the T-shirt")),
    "trousers": (N_("trousers"), N_("the trousers")),
    "dress": (N_("dress"), N_("the dress")),
    "socks": (N_("socks"), N_("the socks")),
    "shoe": (N_("shoe"), N_("the shoe")),
    "cap": (N_("cap"), N_("the cap")),
    "sunglasses": (N_("sunglasses"), N_("the sunglasses")),
    "scarf": (N_("scarf"), N_("the scarf")),
    "gloves": (N_("gloves"), N_("the gloves")),
    "coat": (N_("coat"), N_("the coat")),
    "swimsuit": (N_("swimsuit"), N_("the swimsuit")),
    "toothbrush": (N_("toothbrush"), N_("the toothbrush")),
    "soap": (N_("soap"), N_("the soap")),
    "teddy": (N_("teddy"), N_("the teddy")),
    "book": (N_("book"), N_("the book")),
    "torch": (N_("torch"), N_("the torch")),
    "umbrella": (N_("umbrella"), N_("the umbrella")),
    "map": (N_("map"), N_("the map")),
    "key": (N_("key"), N_("the key")),
    "ball": (N_("ball"), N_("the ball")),
    "kite": (N_("kite"), N_("the kite")),
    "headphones": (N_("headphones"), N_("the headphones")),
    "watch": (N_("watch"), N_("the watch")),
    "apple": (N_("apple"), N_("the apple")),
    "crayon": (N_("crayon"), N_("the crayon")),
    "diving-mask": (N_("diving mask"), N_("the diving mask")),
    "comb": (N_("comb"), N_("the comb")),
    "flip-flops": (N_("flip-flops"), N_("the flip-flops")),
    "banana": (N_("banana"), N_("the banana")),
    "fish-tank": (N_("fish tank"), N_("the fish tank")),
    "bathtub": (N_("bathtub"), N_("the bathtub")),
    "sofa": (N_("sofa"), N_("the sofa")),
    "snowman": (N_("snowman"), N_("the snowman")),
    "cactus": (N_("cactus"), N_("the cactus")),
    "elephant": (N_("elephant"), N_("the elephant")),
}


def thing_name(thing: str) -> str:
    """The bare name ("camera"), for labels and for typing its first letters."""
    return _(_NAMES[thing][0])


def the_thing(thing: str) -> str:
    """The name as the subject of a sentence ("the camera")."""
    return _(_NAMES[thing][1])
