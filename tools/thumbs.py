"""What a thumb might send from a phone's screen, for the monkey and the benchmark."""

from collections.abc import Callable
from random import Random
from typing import Any

Data = dict[str, Any]


def something_on_offer(screen: Data, rng: Random) -> Data | None:
    """A message that the page could send just now, if there is one."""
    if screen["kind"] == "play":
        return _GAMES[screen["game"]](screen["view"], rng)
    if screen["kind"] == "choose" and screen["players"]:
        return {"do": "claim", "key": rng.choice(screen["players"])["key"]}
    return None


def _cabbages(view: Data, rng: Random) -> Data | None:
    message = {"do": view["asking"], "revision": view["revision"]}
    if view["asking"] == "pass":
        return message | {"cards": [card["id"] for card in rng.sample(view["hand"], view["pick"])]}
    if view["asking"] == "play":
        card = rng.choice([card for card in view["hand"] if card["playable"]])
        suit = rng.choice(view["suits"])["code"] if card["names_suit"] else None
        return message | {"card": card["id"], "suit": suit}
    return message if view["asking"] else None


def _snap(view: Data, rng: Random) -> Data | None:
    if view["may_turn"]:
        return {"do": "turn"}
    return {"do": "slap"} if rng.random() < 0.1 else None


def _koffer(view: Data, rng: Random) -> Data | None:
    buttons = [*view["tools"], *(it for board in view["boards"] for it in board["buttons"])]
    if offers := [button["id"] for button in buttons if button["offer"]]:
        return {"do": "press", "button": rng.choice(offers), "revision": view["revision"]}
    return None


_GAMES: dict[str, Callable[[Data, Random], Data | None]] = {
    "cabbages": _cabbages,
    "super-snap": _snap,
    "koffer-packen": _koffer,
}
