"""Brings together what two running copies have made of the same JSON data.

`before` is what our copy began with, `ours` what it has now, and `theirs` what the file holds.
"""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

Merge = Callable[[Any, Any, Any], Any]
Identity = Callable[[object], object]


def whole(before: object, ours: object, theirs: object) -> object:
    """For a value whose parts mean nothing alone. If both changed it, ours is the later change."""
    return theirs if ours == before else ours


def by_field(before: object, ours: object, theirs: object) -> object:
    if not isinstance(ours, dict) or not isinstance(theirs, dict):
        return whole(before, ours, theirs)
    return fields(before if isinstance(before, dict) else {}, ours, theirs)


def by_field_apart(before: object, ours: object, theirs: object) -> object:
    """Like `by_field`, but a list, which here is a key, goes to our field alone if both gave it."""
    merged = by_field(before, ours, theirs)
    if not isinstance(merged, dict) or not isinstance(ours, dict):
        return merged
    taken = [it for name, it in ours.items() if isinstance(it, list) and merged.get(name) == it]
    return {name: it for name, it in merged.items() if it == ours.get(name) or it not in taken}


def fields(
    before: Mapping[str, Any],
    ours: Mapping[str, Any],
    theirs: Mapping[str, Any],
    special: Mapping[str, Merge] = {},
) -> dict[str, Any]:
    """Each field that we changed is merged `by_field`, unless `special` names another way."""
    merged = {name: value for name, value in theirs.items() if name in ours or name not in before}
    for name, value in ours.items():
        if name not in theirs:
            if name not in before or value != before[name]:
                merged[name] = value
        elif name not in before or value != before[name]:
            merged[name] = special.get(name, by_field)(before.get(name), value, theirs[name])
    return merged


def by_item(identity: Identity = lambda item: item) -> Merge:
    """For a list: what either copy added is in it, and what either removed is not."""

    def merge(before: object, ours: object, theirs: object) -> object:
        if theirs == before or not isinstance(ours, list) or not isinstance(theirs, list):
            return whole(before, ours, theirs)
        old, mine, others = (_named(items, identity) for items in (before, ours, theirs))
        reordered = [name for name in mine if name in old] != [name for name in old if name in mine]
        leading, following = (mine, others) if reordered else (others, mine)
        order, place = list(leading), 0
        for name in following:
            if name not in order:
                order.insert(place, name)
            place = order.index(name) + 1
        return [
            by_field(old.get(name), mine[name], others[name])
            if name in mine and name in others
            else (mine | others)[name]
            for name in order
            if name not in old or (name in mine and name in others)
        ]

    return merge


def filled(first: Mapping[str, Any], second: Mapping[str, Any]) -> dict[str, Any]:
    """`first`, with what only `second` has a value for, at any depth."""
    merged = dict(first)
    for name, value in second.items():
        if first.get(name) is None:
            merged[name] = value
        elif isinstance(first[name], dict) and isinstance(value, dict):
            merged[name] = filled(first[name], value)
    return merged


def _named(items: object, identity: Identity) -> dict[tuple[str, int], object]:
    """Twins, such as two equal cards, are told apart by counting them."""
    seen: Counter[str] = Counter()
    named = {}
    for item in items if isinstance(items, list) else ():
        name = json.dumps(identity(item), sort_keys=True)
        seen[name] += 1
        named[name, seen[name]] = item
    return named
