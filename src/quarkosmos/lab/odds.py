"""Exact odds, by counting. Hands that differ only in ways that a play cannot tell are counted
together, and the engine is asked about one of them."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import comb

from quarkosmos.definition import Definition, Play
from quarkosmos.definition.terms import Likeness, Source
from quarkosmos.engine import Game
from quarkosmos.engine.core import desk
from quarkosmos.engine.kernel import entries
from quarkosmos.english import counted, quoted
from quarkosmos.errors import QuarkosmosError

MAX_DRAWS = 100
MAX_CASES = 100_000  # of hands that must be told apart, for one question

_BY_NAME = (Likeness.SAME_NAME, Likeness.DIFFERENT_NAMES)
_BY_TYPE = (Likeness.SAME_TYPE, Likeness.DIFFERENT_TYPES)

_Case = tuple[tuple[int, ...], ...]
"""For each set of twin piles, how many cards of each are held, largest first."""


class _TooMany(Exception):
    pass


@dataclass(frozen=True)
class Opening:
    hand_size: int
    hands: int
    holding: dict[str, int]  # by play, the hands that can make it in one move, with an empty table
    any_scoring: int | None  # hands that hold some play that scores; None past MAX_CASES


@dataclass(frozen=True)
class Prospects:
    hand: list[str]
    table: list[str]
    unseen: int
    within: dict[str, list[float]]  # by play, the chance of holding it after 0, 1, 2... draws


def opening(game: Game) -> Opening:
    definition = game.definition
    deck = Counter({card.name: card.copies for card in definition.cards})
    size = min(definition.starting_hand, definition.deck_size)
    holding = {play.name: _count_one(game, play, deck, size)[size] for play in definition.plays}
    try:
        scoring = [play for play in definition.plays if play.scores and holding[play.name]]
        any_scoring = _Counter(game, scoring, deck).count(size)[size]
    except _TooMany:
        any_scoring = None
    return Opening(size, comb(deck.total(), size), holding, any_scoring)


def prospects(
    game: Game, hand: Sequence[str], draws: int, table: Sequence[str] = (), gone: Sequence[str] = ()
) -> Prospects:
    """Every other card is as likely to come as any, and nothing that helps is discarded."""
    definition = game.definition
    if not 0 <= draws <= MAX_DRAWS:
        raise QuarkosmosError(f"The number of draws must be from 0 to {MAX_DRAWS}, not {draws}.")
    unseen = Counter({card.name: card.copies for card in definition.cards})
    unseen.subtract([*hand, *table, *gone])
    for name, left in unseen.items():
        if left < 0:
            copies = definition.card[name].copies
            raise QuarkosmosError(f"The deck has only {copies} of {name}, not {copies - left}.")
    if draws > unseen.total():
        raise QuarkosmosError(
            f"{counted(draws, 'draw')} cannot be made from {counted(unseen.total(), 'card')}."
        )
    within = {}
    for play in definition.plays:
        ways = _count_one(game, play, unseen, draws, hand, table)
        within[play.name] = [n / comb(unseen.total(), drawn) for drawn, n in enumerate(ways)]
    return Prospects(list(hand), list(table), unseen.total(), within)


def _count_one(
    game: Game,
    play: Play,
    deck: Counter[str],
    draws: int,
    hand: Sequence[str] = (),
    table: Sequence[str] = (),
) -> list[int]:
    if play.name not in game.definition.playable:
        return [0] * (draws + 1)
    try:
        return _Counter(game, [play], deck, hand, table).count(draws)
    except _TooMany:
        raise QuarkosmosError(
            f"{quoted(play.name)} has more than the limit of {MAX_CASES:,} different hands to "
            "count. `balance` estimates how often it is made."
        ) from None


@dataclass
class _Pile:
    """Cards that the plays cannot tell apart."""

    name: str  # of one of them, which stands for all
    enough: int  # more than this many never help
    in_deck: int = 0
    held: int = 0


class _Counter:
    """Counts the draws after which a hand holds at least one of some plays."""

    def __init__(
        self,
        game: Game,
        plays: Sequence[Play],
        deck: Counter[str],
        hand: Sequence[str] = (),
        table: Sequence[str] = (),
    ) -> None:
        self._core, self._plays, self._deck = game._core, plays, deck
        self._hand, self._table = Counter(hand), game._core.bag(table).raw
        self._twins = self._sort_into_piles(game.definition, set(table))
        self._piled = {pile.name for twins in self._twins for pile in twins}

    def count(self, draws: int) -> list[int]:
        """For 0 to `draws` cards drawn."""
        # Cards in no pile matter only by opening a play of their own, so they are counted last.
        loose = self._deck.total() - sum(pile.in_deck for twins in self._twins for pile in twins)
        by_keys: dict[tuple[int | None, int], int] = defaultdict(int)
        for case, ways_by_size in self._cases(draws).items():
            keys = self._keys(case)
            for size, ways in ways_by_size.items():
                by_keys[keys, size] += ways
        totals = [0] * (draws + 1)
        for (keys, size), ways in by_keys.items():
            for more in range(draws - size + 1):
                misses = 0 if keys is None else comb(loose - keys, more)
                totals[size + more] += ways * (comb(loose, more) - misses)
        return totals

    def _cases(self, draws: int) -> dict[_Case, dict[int, int]]:
        """For each case, the ways to reach it by each number of cards drawn from the piles."""
        cases: dict[_Case, dict[int, int]] = {(): {0: 1}}
        for twins in self._twins:
            cases = {(*case, ()): ways for case, ways in cases.items()}
            for pile in twins:
                grown: dict[_Case, dict[int, int]] = defaultdict(lambda: defaultdict(int))
                for (*others, counts), ways_by_size in cases.items():
                    for drawn in range(min(pile.in_deck, draws - min(ways_by_size)) + 1):
                        held = min(pile.enough, pile.held + drawn)
                        case = (*others, tuple(sorted((*counts, held), reverse=True)))
                        for size, ways in ways_by_size.items():
                            if size + drawn <= draws:
                                grown[case][size + drawn] += ways * comb(pile.in_deck, drawn)
                    if len(grown) > MAX_CASES:
                        raise _TooMany
                cases = grown
        return cases

    def _keys(self, case: _Case) -> int | None:
        """How many of the loose cards would each complete a play. None if one is complete."""
        hand = [
            pile.name
            for twins, counts in zip(self._twins, case, strict=True)
            for pile, count in zip(twins, counts, strict=True)
            for _ in range(count)
        ]
        core, keys = self._core, 0
        bag = core.bag(hand).raw
        for play in self._plays:
            is_piled = play.name in self._piled
            if is_piled and play.name not in hand:
                continue
            if entries.payments_of(
                core.rules, core.play_ids[play.name], bag, self._table, desk.raw
            ):
                if play.is_combo or is_piled or self._hand[play.name]:
                    return None
                keys += self._deck[play.name]
        return keys

    def _sort_into_piles(self, definition: Definition, on_table: set[str]) -> list[list[_Pile]]:
        """In sets of twins: piles that could swap their counts without any play noticing."""
        played = {play.name for play in self._plays}
        piles: dict[tuple[Hashable, str, str], _Pile] = {}
        for card in definition.cards:
            fits = [
                (play, index, place)
                for play in self._plays
                for index, place in enumerate(play.places)
                if card.name in place.group.names and play.source(card.name) is not Source.TABLE
            ]
            if not fits:
                continue
            likenesses = {place.likeness for *_, place in fits}
            name = card.name if likenesses.intersection(_BY_NAME) else ""
            kind = card.type if likenesses.intersection(_BY_TYPE) else ""
            is_unique = card.name in played or card.name in on_table
            role = card.name if is_unique else tuple((play.name, at) for play, at, _ in fits)
            enough = (card.name in played) + max(
                sum(place.least for each, _, place in fits if each is play) for play, *_ in fits
            )
            pile = piles.setdefault((role, kind, name), _Pile(card.name, enough))
            pile.in_deck += self._deck[card.name]
            pile.held += self._hand[card.name]
        return _twin_sets(piles, (definition.card[name].type for name in on_table))


def _twin_sets(
    piles: dict[tuple[Hashable, str, str], _Pile], types_on_table: Iterable[str]
) -> list[list[_Pile]]:
    """A type that is compared can be swapped for another only if it is in just one pile."""
    uses = Counter(kind for _, kind, _ in piles) + Counter(types_on_table)
    twins = defaultdict(list)
    for (role, kind, _), pile in piles.items():
        twins[role, kind if uses[kind] > 1 else ""].append(pile)
    return list(twins.values())
