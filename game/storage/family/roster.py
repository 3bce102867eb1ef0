"""`profiles.json`, whose players lie under their animals but are known by their ids."""

from random import Random
from typing import Any, NamedTuple

from game.storage.document import Document, Values
from game.storage.merging import fields, filled
from game.text import N_, _
from game.text.animals import ANIMALS, animal_name
from rules.files.decoding import printable

EARLIER_IDS = "earlier_ids"
WAITING = "waiting-"
"""With the id, the field of a player for whom no animal is free."""


class _Player(NamedTuple):
    place: str
    data: dict[str, Any]

    @property
    def name(self) -> str:
        return printable(str(self.data.get("name") or ""))


class Roster(Document):
    title = N_("the players")

    def newcomer(self, animal: str) -> object:
        """The player whom another copy has given this animal since this one started, if any."""
        known = _players(self._agreed) | _players(self.values)
        for player_id, player in _players(self._find().values or {}).items():
            if player.place == animal and player_id not in known:
                return player.data
        return None

    def _tidied(self, values: Values, remarks: list[str]) -> Values:
        """Ids are derived, not drawn, so that two copies that read one file agree on them."""
        players: dict[str, _Player] = {}
        blocks = [_Player(*entry) for entry in values.items() if _is_player(*entry)]
        typed = {str(block.data.get("id")) for block in blocks}
        for block in blocks:
            player_id, data = str(block.data.get("id") or ""), dict(block.data)
            if original := players.get(player_id):
                data.pop(EARLIER_IDS, None)
                remarks.append(_same_id(original, block))
            if original or not player_id:
                while not player_id or player_id in typed or player_id in players:
                    seed = ascii((player_id, block.place, block.name))
                    player_id = Random(seed).randbytes(8).hex()
            players[player_id] = _Player(block.place, data | {"id": player_id})
        return _rest(values) | _seated(players, {})

    def _merged(self, before: Values, ours: Values, theirs: Values) -> Values:
        old, mine, others = _players(before), _players(ours), _players(theirs)
        players = {it: player for it, player in others.items() if it in mine or it not in old}
        wishes: dict[str, str] = {}
        for player_id, player in mine.items():
            was = old.get(player_id)
            if player == was:
                continue
            if kept := players.get(player_id):
                data = fields(was.data if was else {}, player.data, kept.data)
                players[player_id] = kept._replace(data=data)
                if was and was.place != player.place:
                    wishes[player_id] = player.place
            elif was and was.data == player.data:
                # Trading animals with a player does not undo their deletion.
                continue
            elif twin_id := _twin(player, players, mine):
                players[twin_id] = _united(players[twin_id], player, was)
            else:
                players = {it: _parted(other, player_id) for it, other in players.items()}
                players[player_id], wishes[player_id] = player, player.place
        vacated = [player.place for player in others.values()]
        rest = fields(_rest(before), _rest(ours), _rest(theirs))
        return rest | _seated(players, wishes, vacated)

    def _joined(self, before: Values, stand_in: Values, mended: Values) -> Values:
        return self._merged(before, stand_in, mended)


def earlier_ids(data: object) -> tuple[str, ...]:
    ids = data.get(EARLIER_IDS) if isinstance(data, dict) else None
    return tuple(map(str, ids)) if isinstance(ids, list) else ()


def _is_player(place: str, data: object) -> bool:
    return isinstance(data, dict) and (place in ANIMALS or place.startswith(WAITING))


def _players(values: Values) -> dict[str, _Player]:
    return {entry[1]["id"]: _Player(*entry) for entry in values.items() if _is_player(*entry)}


def _rest(values: Values) -> Values:
    return {place: data for place, data in values.items() if not _is_player(place, data)}


def _seated(
    players: dict[str, _Player], wishes: dict[str, str], vacated: list[str] | None = None
) -> Values:
    """Nobody is pushed off an animal: whoever wishes for one that is taken gets a free one."""
    staying = {it: player.place for it, player in players.items() if it not in wishes}
    holders: dict[str, str] = {}
    for player_id, place in (staying | wishes).items():
        if place in ANIMALS:
            holders.setdefault(place, player_id)
    places = {player_id: place for place, player_id in holders.items()}
    animals = dict.fromkeys([*(vacated or ()), *ANIMALS])
    free = (animal for animal in animals if animal in ANIMALS and animal not in holders)
    return {
        places.get(player_id) or next(free, WAITING + player_id): player.data
        for player_id, player in players.items()
    }


def _twin(player: _Player, players: dict[str, _Player], mine: dict[str, _Player]) -> str | None:
    """The same person, made twice: a namesake, or the holder of an animal that we left blank."""
    for other_id, other in players.items():
        if other_id in mine:
            continue
        if player.name:
            if player.name.casefold() == other.name.casefold():
                return other_id
        elif player.data.get("age_from") in (None, other.data.get("age_from")) and (
            player.place == other.place or player.data["id"] in earlier_ids(other.data)
        ):
            return other_id
    return None


def _united(first: _Player, second: _Player, was: _Player | None) -> _Player:
    """The first stands, and answers to the second's ids too, so that all their matches count."""
    if was and second.data["id"] in earlier_ids(first.data):
        return first._replace(data=fields(was.data, second.data, first.data))
    ids = dict.fromkeys([*earlier_ids(first.data), *earlier_ids(second.data), second.data["id"]])
    return first._replace(data=filled(first.data, second.data) | {EARLIER_IDS: list(ids)})


def _parted(player: _Player, other_id: str) -> _Player:
    """Without an id that has turned out to be somebody else's."""
    if other_id not in (ids := earlier_ids(player.data)):
        return player
    return player._replace(data=player.data | {EARLIER_IDS: [it for it in ids if it != other_id]})


def _same_id(original: _Player, copy: _Player) -> str:
    named = original.name != copy.name
    first, second = (
        (named and it.name[:24]) or (animal_name(it.place) if it.place in ANIMALS else it.place)
        for it in (original, copy)
    )
    message = _(
        "{first} and {second} had the same id in {file}. "
        "{second} now has a new one, and past matches count for {first}."
    )
    return message.format(first=first, second=second, file="profiles.json")
