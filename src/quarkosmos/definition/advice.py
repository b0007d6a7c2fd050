"""Warns of what is legal in a game but cannot be what its designer meant."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from quarkosmos.definition.model import Card, Definition, Place, Play
from quarkosmos.definition.problems import Report
from quarkosmos.definition.resolve import section_of
from quarkosmos.definition.terms import Condition, EmptyDeck, Likeness, Source
from quarkosmos.definition.ways import largest_hands
from quarkosmos.english import counted, listed, nearest, quoted
from quarkosmos.limits import MAX_PLAYERS


def advise(definition: Definition, warnings: Report) -> None:
    live = _live_plays(definition, warnings)
    used = {name for play in live for name in (play.name, *play.ingredients)}
    for card in definition.cards:
        if card.copies and card.name not in used and card.name not in definition.play:
            warnings.at("cards", card.name)(f"Nothing uses {card.name}: it can only be discarded.")

    types = Counter(card.type for card in definition.cards)
    common = [kind for kind, cards in types.items() if cards > 1]
    for card in definition.cards:
        if types[card.type] == 1 and (meant := nearest(card.type, common, cutoff=0.8)):
            warnings.at("cards", card.name, "type")(
                f"Only {card.name} has the type {quoted(card.type)}. Did you mean {quoted(meant)}?"
            )

    ceiling = _highest_score(definition, live)
    if ceiling == 0:
        warnings.at()("Nothing in the game can score.")
    elif definition.target and ceiling is not None and ceiling < definition.target:
        warnings.at("target")(
            f"The target of {definition.target:,} cannot be reached: "
            f"nobody can score more than {ceiling:,}."
        )
    if definition.starting_hand:
        dealt = (definition.deck_size - definition.row) // definition.starting_hand
        if dealt < MAX_PLAYERS:
            warnings.at("starting_hand")(f"The deck deals only {counted(dealt, 'full hand')}.")


def _live_plays(definition: Definition, warnings: Report) -> list[Play]:
    """The plays that can be made. Losing one can starve another that pays from the table."""
    sizes = list(zip(definition.steps, largest_hands(definition), strict=True))
    live = [p for p in definition.plays if p.is_combo or definition.card[p.name].copies]
    while True:
        built = {play.name for play in live if play.stays_on_table}
        dead = set()
        for play in live:
            hands = [held for step, held in sizes if step.allowance_for(play.name) is not None]
            if reason := _obstacle(definition, play, built, max(hands, default=None)):
                at = warnings.at(section_of(play), play.name, "recipe" if hands else "type")
                at(f"{play.name} can never be played: {reason}.")
                dead.add(play.name)
        live = [play for play in live if play.name not in dead]
        if not dead & built:
            return live


def _obstacle(definition: Definition, play: Play, built: set[str], held: int | None) -> str | None:
    if held is None:
        return f"no step of the turn plays the type {play.type}"
    supply = {
        name: definition.card[name].copies - (name == play.name)
        for name in play.ingredients
        if name in built or play.source(name) is not Source.TABLE
    }
    for place in play.places:
        if (most := _capacity(definition, place, supply)) < place.least:
            return f"it needs {place.least} of {place.group.label}, and the deck supplies {most}"
    for size in range(2, len(play.places) + 1) if play.places_overlap else ():
        for places in combinations(play.places, size):
            names = frozenset().union(*(place.group.names for place in places))
            needed = sum(place.least for place in places)
            if len(names) < needed + 1 and sum(supply.get(name, 0) for name in names) < needed:
                return f"the deck has too few of {listed(p.group.label for p in places)} together"
    from_hand = (not play.is_combo) + sum(
        place.least for place in play.places if play.needs_hand(place)
    )
    return f"it takes {from_hand} cards from a hand of at most {held}" if from_hand > held else None


def _capacity(definition: Definition, place: Place, supply: dict[str, int]) -> int:
    by_name = Counter({name: supply[name] for name in place.group.names if supply.get(name)})
    by_type: Counter[str] = Counter()
    for name, copies in by_name.items():
        by_type[definition.card[name].type] += copies
    return {
        Likeness.ANY: by_name.total(),
        Likeness.SAME_NAME: max(by_name.values(), default=0),
        Likeness.SAME_TYPE: max(by_type.values(), default=0),
        Likeness.DIFFERENT_NAMES: len(by_name),
        Likeness.DIFFERENT_TYPES: len(by_type),
    }[place.likeness]


def _highest_score(definition: Definition, live: list[Play]) -> int | None:
    """A score that nobody can pass, or None if scoring can go on for ever."""
    best = {play.name: most_points(definition, play) for play in live if play.scores}
    if not any(best.values()):
        return 0
    ceilings = []
    scoring = [definition.play[name] for name in best]
    stay = all(p.stays_on_table for p in scoring) and all(p.table_payment_stays for p in live)
    if stay:
        ceilings.append(sum(definition.card[name].copies * most for name, most in best.items()))
    elif definition.empty_deck is not EmptyDeck.RESHUFFLE and not _takes_back(definition):
        ceilings.append(max(best.values()) * definition.deck_size)
    if definition.rounds:
        a_turn = sum(
            allowance.most * max((best.get(name, 0) for name in allowance.group.names), default=0)
            for step in definition.steps
            for allowance in step.allowances
        )
        ceilings.append(definition.rounds * a_turn)
    return min(ceilings, default=None)


def _takes_back(definition: Definition) -> bool:
    steps = (*definition.steps, *(effect for play in definition.plays for effect in play.effects))
    return any(step.piles for step in steps)


def most_points(definition: Definition, play: Play) -> int:
    """A number of points that the play cannot pass."""
    scoring = play.scoring
    cards: Iterable[Card] = map(definition.card.__getitem__, play.ingredients)
    top_value = max((card.value for card in cards), default=0)
    return max(
        scoring.base[paid]
        + max(0, scoring.per_value[paid]) * top_value * paid
        + sum(
            b.points * (paid if b.condition is Condition.PER_CARD else 1) for b in scoring.bonuses
        )
        for paid in range(play.least_paid, play.most_paid + 1)
    )
