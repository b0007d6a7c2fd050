"""A game as frozen, typed objects: every word resolved and every house rule applied."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from pathlib import Path
from typing import Any

from quarkosmos.definition.terms import Action, Aim, Condition, EmptyDeck, Likeness, Pile, Source
from quarkosmos.english import fold
from quarkosmos.limits import MAX_PAID, MAX_PLAYS_IN_STEP

BETWEEN_CARDS = re.compile(r"(?<!\d),|,(?!\d)")  # in a list of names; 1,3-Butadiene is one card


@dataclass(frozen=True)
class Card:
    name: str
    copies: int
    type: str
    symbol: str
    value: int
    text: str
    picture: str  # a file inside the game's folder, or ""


@dataclass(frozen=True)
class Group:
    """The cards or combos that a word stands for."""

    label: str
    names: frozenset[str]


@dataclass(frozen=True)
class Place:
    """One part of a recipe, such as `2+ Planet`."""

    group: Group
    least: int
    most: int  # MAX_PAID where the recipe says "or more"
    likeness: Likeness = Likeness.ANY


@dataclass(frozen=True)
class Bonus:
    points: int
    condition: Condition
    group: Group | None = None


@dataclass(frozen=True)
class Scoring:
    """With n cards paid, a play scores base[n] + per_value[n] * their values + its bonuses."""

    formula: str
    base: tuple[int, ...]
    per_value: tuple[int, ...]
    bonuses: tuple[Bonus, ...]


@dataclass(frozen=True)
class Allowance:
    """How many plays of a group one step allows. None is any number."""

    group: Group
    limit: int | None

    @property
    def most(self) -> int:
        return self.limit or MAX_PLAYS_IN_STEP


@dataclass(frozen=True)
class Step:
    """A step of a turn, or an effect of a play."""

    action: Action
    amount: int = 0
    keep: int = 0
    piles: tuple[Pile, ...] = ()
    allowances: tuple[Allowance, ...] = ()

    def allowance_for(self, play: str) -> int | None:
        """The index of the first allowance that covers the play."""
        covering = (i for i, each in enumerate(self.allowances) if play in each.group.names)
        return next(covering, None)


@dataclass(frozen=True)
class Phase:
    name: str
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Play:
    """Something to play: a card from the hand, or a combo, which needs no card of its own."""

    name: str
    type: str
    is_combo: bool
    places: tuple[Place, ...]
    scoring: Scoring
    effects: tuple[Step, ...]
    text: str
    sources: Mapping[str, Source]  # for the cards that do not simply come from the hand
    stays_on_table: bool
    payment_stays: bool  # under the card, rather than going to the discard pile
    table_payment_stays: bool  # marked used, rather than going to the discard pile

    @property
    def least_paid(self) -> int:
        return sum(place.least for place in self.places)

    @property
    def most_paid(self) -> int:
        return min(MAX_PAID, sum(place.most for place in self.places))

    @cached_property
    def scores(self) -> bool:
        scoring = self.scoring
        return any(scoring.base) or any(scoring.per_value) or bool(scoring.bonuses)

    @cached_property
    def ingredients(self) -> frozenset[str]:
        return frozenset().union(*(place.group.names for place in self.places))

    @cached_property
    def places_overlap(self) -> bool:
        """Whether some card would fit more than one place."""
        return any(a.group.names & b.group.names for a, b in combinations(self.places, 2))

    @cached_property
    def empties_hand(self) -> bool:
        emptying = (Action.DISCARD_HAND, Action.EVERYONE_DISCARDS_HAND)
        return any(effect.action in emptying for effect in self.effects)

    @property
    def aim(self) -> Aim:
        actions = {effect.action for effect in self.effects}
        if actions & {Action.OPPONENT_DISCARDS, Action.OPPONENT_DISCARDS_AT_RANDOM, Action.STEAL}:
            return Aim.OPPONENT_WITH_CARDS
        return Aim.OPPONENT if Action.OPPONENT_MISSES in actions else Aim.NOBODY

    def source(self, card: str) -> Source:
        return self.sources.get(card, Source.HAND)

    def needs_hand(self, place: Place) -> bool:
        """Whether only cards in the hand can fill the place."""
        return place.group.names.isdisjoint(self.sources)

    def needs_table(self, place: Place) -> bool:
        """Whether only cards on the table can fill the place."""
        return bool(self.sources) and all(self.source(c) is Source.TABLE for c in place.group.names)


@dataclass(frozen=True, eq=False)
class Definition:
    name: str
    about: str
    credit: str
    based_on: str  # the built-in game that this one was started from, or ""
    target: int | None
    rounds: int | None
    empty_deck: EmptyDeck
    starting_hand: int
    hand_limit: int
    row: int
    cards: tuple[Card, ...]
    plays: tuple[Play, ...]  # the cards that can be played, then the combos
    phases: tuple[Phase, ...]
    groups: tuple[Group, ...]  # every type, tag and group
    house_rules: tuple[str, ...]  # those chosen
    house_rules_offered: Mapping[str, str]  # name -> what it does
    source: Mapping[str, Any]  # the files as JSON, before house rules; see `from_source`
    folder: Path | None  # None for a game that came out of a saved game

    @property
    def key(self) -> str:
        """The game's name in positions and file names."""
        return "-".join(self.name.lower().split())

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for phase in self.phases for step in phase.steps)

    @cached_property
    def card(self) -> Mapping[str, Card]:
        return {card.name: card for card in self.cards}

    @cached_property
    def play(self) -> Mapping[str, Play]:
        return {play.name: play for play in self.plays}

    @property
    def quick_rule(self) -> str | None:
        """The game's own spelling of `quick`, if it has that house rule."""
        return next((name for name in self.house_rules_offered if fold(name) == "quick"), None)

    @cached_property
    def playable(self) -> frozenset[str]:
        """The names of the plays that some step of the turn allows."""
        return frozenset(play.name for step in self.steps for play in self.plays_in(step))

    @cached_property
    def in_deck(self) -> tuple[Card, ...]:
        """Without the cards that have no copies."""
        return tuple(card for card in self.cards if card.copies)

    @property
    def deck_size(self) -> int:
        return sum(card.copies for card in self.cards)

    def plays_in(self, step: Step) -> list[Play]:
        return [play for play in self.plays if step.allowance_for(play.name) is not None]
