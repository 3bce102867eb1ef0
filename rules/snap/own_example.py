"""Finds cards that meet an own combination, or shows that a deck has none.

Trying every five cards would take hours. But once it is settled which places share a rank and
which hold wild cards, suits and ranks can be chosen apart, since every suit has every rank.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations

from rules.cards import Card
from rules.snap.combinations import number
from rules.snap.own import Ask, Condition, OwnCombination

Group = frozenset[int]
"""Places whose cards are of one rank, or are wild cards of one kind."""
Sums = tuple[int, ...]

_ABOUT_RANKS = (Ask.RANK, Ask.KIND, Ask.SUM)


def own_example(own: OwnCombination, cards: Sequence[Card]) -> tuple[Card, ...] | None:
    """Prefers plain cards that have as little in common as may be, and early ones in `cards`."""
    if len(cards) < own.size:
        return None
    search = _Search(own, cards)
    groupings = sorted(search.groupings(own.size), key=len, reverse=True)
    for wild_groups in range(own.size + 1):
        for groups in groupings:
            for wild in combinations(filter(search.wild_kinds, groups), wild_groups):
                if found := search.fill([group for group in groups if group not in wild], wild):
                    return tuple(found[place] for place in sorted(found))
    return None


class _Search:
    def __init__(self, own: OwnCombination, cards: Sequence[Card]) -> None:
        self._asked = {ask: [it for it in own.conditions if it.ask is ask] for ask in Ask}
        self._suits = list(dict.fromkeys(card.suit for card in cards if card.suit))
        self._wild = [card for card in cards if card.wild]
        self._kinds = list({card.kind: card for card in self._wild}.values())
        self._ranks = list({card.rank: card for card in cards if card.suit}.values())
        self._conditions = own.conditions
        self.wild_kinds, self._ranks_for = cache(self._wild_kinds), cache(self._fitting_ranks)
        self._choose_ranks = cache(self._ranks_that_fit)

    def groupings(self, size: int) -> Iterator[list[Group]]:
        """Each way to group the places that the conditions on like and unlike ranks allow."""
        unlike = self._asked[Ask.DIFFERENT_RANK] + self._asked[Ask.NEIGHBOURS]
        for groups in _partitions(size):
            if all(self._spanned(it, groups) == 1 for it in self._asked[Ask.SAME_RANK]) and all(
                self._spanned(it, groups) == len(it.places) for it in unlike
            ):
                yield groups

    def fill(self, suited: Sequence[Group], wild: Sequence[Group]) -> dict[int, Card] | None:
        if not all(map(self._ranks_for, suited)) or (found := self._choose_wild(wild)) is None:
            return None
        places = sorted((place for group in suited for place in group), key=self._unasked)
        if (suits := self._choose_suits(places, suited, {})) is None:
            return None
        if (ranks := self._choose_ranks(tuple(sorted(suited, key=self._urgency)))) is None:
            return None
        for group, card in ranks.items():
            found |= {place: card._replace(suit=suits[place]) for place in group}
        return found

    @staticmethod
    def _spanned(condition: Condition, groups: Sequence[Group]) -> int:
        return sum(not group.isdisjoint(condition.places) for group in groups)

    def _about(self, group: Group) -> list[Condition]:
        return [it for it in self._conditions if not group.isdisjoint(it.places)]

    def _wild_kinds(self, group: Group) -> list[Card]:
        return [card for card in self._kinds if all(it.allows([card]) for it in self._about(group))]

    def _fitting_ranks(self, group: Group) -> list[Card]:
        asked = [it for it in self._about(group) if it.ask in _ABOUT_RANKS]
        return [card for card in self._ranks if all(it.allows([card]) for it in asked)]

    def _choose_wild(self, groups: Sequence[Group]) -> dict[int, Card] | None:
        for kinds in permutations(self._kinds, len(groups)):
            found: dict[int, Card] = {}
            for group, kind in zip(groups, kinds, strict=True):
                if kind in self.wild_kinds(group):
                    stock = (card for card in self._wild if card.kind is kind.kind)
                    found.update(zip(sorted(group), stock, strict=False))
            if len(found) == sum(map(len, groups)):
                return found
        return None

    def _unasked(self, place: int) -> list[bool]:
        """Sorts first the places whose suits are most tied down, so that a clash shows early."""
        asks = Ask.SUIT, Ask.SAME_SUIT, Ask.DIFFERENT_SUIT
        return [all(place not in it.places for it in self._asked[ask]) for ask in asks]

    def _choose_suits(
        self, places: Sequence[int], groups: Sequence[Group], chosen: dict[int, str]
    ) -> dict[int, str] | None:
        if len(chosen) == len(places):
            return chosen
        place = places[len(chosen)]

        def beside(ask: Ask) -> set[str]:
            asked = (it.places for it in self._asked[ask] if place in it.places)
            return {chosen[other] for others in asked for other in others if other in chosen}

        wanted = beside(Ask.SAME_SUIT)
        wanted |= {str(it.value) for it in self._asked[Ask.SUIT] if place in it.places}
        twins = next(group for group in groups if place in group)
        barred = beside(Ask.DIFFERENT_SUIT) | {chosen[other] for other in twins if other in chosen}
        # Named suits have been given out first. Of the unused ones, any is as good as another.
        fresh = [suit for suit in self._suits if suit not in chosen.values()][:1]
        for suit in wanted or [*fresh, *dict.fromkeys(chosen.values())]:
            fits = len(wanted) < 2 and suit in self._suits and suit not in barred
            if fits and (found := self._choose_suits(places, groups, chosen | {place: suit})):
                return found
        return None

    def _urgency(self, group: Group) -> tuple[bool, list[int], int]:
        """Sorts groups so that short sums are complete soonest, and free choices come last."""
        sums = sorted(self._asked[Ask.SUM], key=lambda it: len(it.places))
        choices = len(self._ranks_for(group))
        return choices > 1, [group.isdisjoint(it.places) for it in sums], choices

    def _ranks_that_fit(self, groups: Sequence[Group]) -> dict[Group, Card] | None:
        """A different rank for each group."""
        asked = [it.places for it in self._asked[Ask.NEIGHBOURS]]
        chained = [group for group in groups if any(map(group.intersection, asked))]
        found = (self._ranks_that_add_up(groups, it) for it in self._neighbours(chained, {}))
        return next((ranks for ranks in found if ranks is not None), None)

    def _neighbours(
        self, groups: Sequence[Group], chosen: dict[Group, Card]
    ) -> Iterator[dict[Group, Card]]:
        """Each way to give `groups` ranks that lie side by side where they have to."""
        if len(chosen) == len(groups):
            yield chosen
            return
        group = groups[len(chosen)]
        for card in self._ranks_for(group):
            trial = chosen | {group: card}
            if card not in chosen.values() and all(
                it.allows([trial[each] for each in trial if not each.isdisjoint(it.places)])
                for it in self._asked[Ask.NEIGHBOURS]
            ):
                yield from self._neighbours(groups, trial)

    def _ranks_that_add_up(
        self, groups: Sequence[Group], settled: dict[Group, Card]
    ) -> dict[Group, Card] | None:
        sums = self._asked[Ask.SUM]
        shares = [[len(group.intersection(it.places)) for it in sums] for group in groups]
        ranks = ([settled[it]] if it in settled else self._ranks_for(it) for it in groups)
        options = [[(card, number(card) or 0) for card in cards] for cards in ranks]
        # By index, the least and the most that the groups from there on can add to each sum.
        room = [[(0, 0)] * len(sums)]
        for share, choices in zip(shares[::-1], options[::-1], strict=True):
            low, high = (pick(value for _card, value in choices) for pick in (min, max))
            after = zip(room[0], share, strict=True)
            room.insert(0, [(a + low * times, b + high * times) for (a, b), times in after])

        @cache
        def steps(index: int, owed: Sums) -> list[tuple[Card, Sums]]:
            """The ranks with which the sums could come out, if later ranks might repeat."""
            lowest, highest = 0, 10
            for due, times, (least, most) in zip(owed, shares[index], room[index + 1], strict=True):
                if times:
                    lowest = max(lowest, -((most - due) // times))
                    highest = min(highest, (due - least) // times)
            found = []
            for card, value in options[index]:
                if lowest <= value <= highest:
                    due_after = zip(owed, shares[index], strict=True)
                    left = tuple([due - value * times for due, times in due_after])
                    if index + 1 == len(groups) or steps(index + 1, left):
                        found.append((card, left))
            return found

        @cache
        def extend(used: frozenset[Card], owed: Sums) -> tuple[Card, ...] | None:
            if len(used) == len(groups):
                return ()
            for card, left in steps(len(used), owed):
                if card not in used and (rest := extend(used | {card}, left)) is not None:
                    return card, *rest
            return None

        found = extend(frozenset(), tuple(int(it.value or 0) for it in sums))
        return None if found is None else dict(zip(groups, found, strict=True))


@cache
def _partitions(size: int) -> list[list[Group]]:
    if not size:
        return [[]]
    last = frozenset({size})
    return [
        [*(group for group in groups if group != joined), joined | last]
        for groups in _partitions(size - 1)
        for joined in (frozenset[int](), *groups)
    ]
