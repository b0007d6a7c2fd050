"""Bounds the hands and the legal moves of a game, so that the kernel's lists cannot overflow."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import comb, prod

from quarkosmos.definition.model import Definition, Place, Play, Step
from quarkosmos.definition.terms import Action, Aim, Likeness
from quarkosmos.limits import MAX_MOVES, MAX_PLAYERS, MAX_PLAYS_IN_STEP, MAX_TRIES

_ADDS_ITS_AMOUNT = (Action.DRAW, Action.DRAW_TO, Action.TAKE, Action.STEAL)


def overgrown_play(definition: Definition, extra: int = 0) -> tuple[Play, int] | None:
    """If some decision could pass its limits: the play most to blame, and the size of hand."""
    for step, held in zip(definition.steps, largest_hands(definition, extra), strict=True):
        plays = definition.plays_in(step)
        tries = {play.name: _tries(definition, play, held) for play in plays}
        moves = {
            play.name: min(tries[play.name], _distinct_payments(definition, play, held))
            * (1 if play.aim is Aim.NOBODY else MAX_PLAYERS - 1)
            for play in plays
        }
        for ways, limit in ((moves, MAX_MOVES), (tries, MAX_TRIES)):
            combos = [ways[play.name] for play in plays if play.is_combo]
            cards = sorted((ways[play.name] for play in plays if not play.is_combo), reverse=True)
            if sum(combos) + sum(cards[:held]) >= limit:
                return definition.play[max(ways, key=ways.__getitem__)], held
    return None


def largest_hands(definition: Definition, extra: int = 0) -> list[int]:
    """For each step of the turn, a size that the hand does not pass during it.

    `extra` allows for a position, whose hands may be larger than a deal ever leads to.
    """
    gains = [_gain(definition, step, own=True) for step in definition.steps]
    refill = max(map(_refill, definition.plays), default=0)

    def through_turn(held: int) -> list[int]:
        sizes = []
        for step, gain in zip(definition.steps, gains, strict=True):
            if step.action is Action.PLAY:
                held = max(held, refill)
            held = max(held, step.amount) if step.action is Action.DRAW_TO else held + gain
            if step.action in (Action.DISCARD_TO, Action.DISCARD_HAND):
                held = min(held, step.amount)
            sizes.append(held)
        return sizes

    start = max(through_turn(definition.deck_size)[-1], definition.starting_hand, refill)
    gifts = (MAX_PLAYERS - 1) * sum(_gain(definition, step, own=False) for step in definition.steps)
    effects = {effect.action for play in definition.plays for effect in play.effects}
    if gifts and Action.OPPONENT_MISSES in effects:
        gifts = definition.deck_size  # a player who misses turns goes on drawing, never discarding
    return [min(size + extra, definition.deck_size) for size in through_turn(start + gifts)]


def _refill(play: Play) -> int:
    """The most that a hand holds after a play that empties it; 0 for any other play."""
    return sum(_drawn(effect, own=True) for effect in play.effects) if play.empties_hand else 0


def _drawn(step: Step, *, own: bool) -> int:
    if step.action is Action.EVERYONE_DRAWS or (own and step.action in _ADDS_ITS_AMOUNT):
        return step.amount
    return step.keep if own else 0


def _gain(definition: Definition, step: Step, *, own: bool) -> int:
    """The most cards that a step adds to the player's own hand, or to each opponent's."""
    gains: list[list[int]] = [[] for _ in step.allowances]
    # A card that stays on the table can come round again within the turn, if a play discards it.
    recurs = any(play.sources and not play.table_payment_stays for play in definition.plays)
    for play in definition.plays_in(step):
        empties_all = any(effect.action is Action.EVERYONE_DISCARDS_HAND for effect in play.effects)
        if play.effects and not (play.empties_hand if own else empties_all):
            gain = sum(_drawn(effect, own=own) for effect in play.effects)
            spent = (not play.is_combo) + (0 if play.sources else play.least_paid)
            endless = play.is_combo or (recurs and play.stays_on_table)
            times = MAX_PLAYS_IN_STEP if endless else definition.card[play.name].copies
            gains[step.allowance_for(play.name) or 0] += [max(0, gain - spent * own)] * times
    return _drawn(step, own=own) + sum(
        sum(sorted(each, reverse=True)[: allowance.limit])
        for each, allowance in zip(gains, step.allowances, strict=True)
    )


def _within_reach(definition: Definition, play: Play, held: int) -> int:
    """The most cards that the play can choose among: the hand, and its own on the table."""
    return held + sum(definition.card[name].copies for name in play.sources)


def _distinct_payments(definition: Definition, play: Play, held: int) -> int:
    return _subsets(_within_reach(definition, play, held), play.most_paid)


def _tries(definition: Definition, play: Play, held: int) -> int:
    """The fillings, whole or in part, that the kernel may try: the least of three upper bounds."""
    cards = _within_reach(definition, play, held)
    if play.places_overlap:
        by_hand = prod(_subsets(cards, place.most) for place in play.places)
        by_hand = min(by_hand, (len(play.places) + 1) ** cards)
    else:
        by_hand = _subsets(cards, play.most_paid)
    return min(by_hand, prod(_fillings(definition, place, cards) for place in play.places))


def _subsets(cards: int, most: int) -> int:
    return sum(comb(cards, size) for size in range(most + 1))


def _fillings(definition: Definition, place: Place, most: int) -> int:
    """The ways to put up to `most` of the whole deck's cards in one place."""
    most = min(most, place.most)
    once = place.likeness in (Likeness.DIFFERENT_NAMES, Likeness.DIFFERENT_TYPES)
    piles: dict[str, list[int]] = defaultdict(list)
    for card in map(definition.card.__getitem__, place.group.names):
        pile = {Likeness.SAME_NAME: card.name, Likeness.SAME_TYPE: card.type}.get(
            place.likeness, ""
        )
        piles[pile].append(min(card.copies, 1 if once else most))
    return 1 + sum(_multisets(tuple(sorted(copies)), most) - 1 for copies in piles.values())


@lru_cache(maxsize=1024)
def _multisets(copies: Iterable[int], most: int) -> int:
    by_size = [1] + [0] * most
    for available in copies:
        by_size = [sum(by_size[max(0, size - available) : size + 1]) for size in range(most + 1)]
        if sum(by_size) >= MAX_TRIES:
            break
    return sum(by_size)
