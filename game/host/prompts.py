"""What a seat is asked. It is only data: each client words and draws it in its own way."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rules.errors import Refusal


@dataclass(frozen=True)
class Prompt:
    key: str
    """What is asked, such as "pass", or what is waited for."""
    arguments: Mapping[str, object] = field(default_factory=dict)
    offers: tuple[Any, ...] = ()
    """The answers: moves, or the director's own requests. A seat that has none waits."""
    pick: int = 1
    """Above 1, the answer is a tuple of this many offers."""
    refused: Mapping[Any, Refusal] = field(default_factory=dict)
    """What a player might try in vain, and why."""
    extras: tuple[Any, ...] = ()
    """What may be done in place of answering or waiting, such as taking a move back."""
    suggested: Any = None
    """The move that a lesson waits for."""
    revision: int = 0
    """An answer must bring this back."""
