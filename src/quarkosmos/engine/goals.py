"""What a hand is working toward: each goal, what it lacks, and its best payment."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING

from quarkosmos.definition import Place, Play
from quarkosmos.definition.terms import Likeness
from quarkosmos.engine.core import Core, desk
from quarkosmos.engine.kernel import entries
from quarkosmos.engine.kernel.layout import Bytes, rows
from quarkosmos.engine.kernel.state import TableCard
from quarkosmos.engine.moves import Move
from quarkosmos.english import one, plural

if TYPE_CHECKING:
    from quarkosmos.engine.view import View

_QUALITIES = {
    Likeness.ANY: "",
    Likeness.SAME_NAME: "matching ",
    Likeness.SAME_TYPE: "same-type ",
    Likeness.DIFFERENT_NAMES: "different ",
    Likeness.DIFFERENT_TYPES: "different-type ",
}


@dataclass(frozen=True)
class Lack:
    """Cards missing from one place of a recipe. As text: 'another Up Quark', '2 Leptons'."""

    count: int
    place: Place
    on_table: bool

    def __str__(self) -> str:
        noun = _QUALITIES[self.place.likeness] + self.place.group.label
        is_begun = self.count < self.place.least
        if self.count > 1:
            cards = f"{self.count} {'more ' * is_begun}{plural(noun)}"
        else:
            cards = f"another {noun}" if is_begun else one(noun)
        return cards + " on your table" * self.on_table


@dataclass(frozen=True)
class Goal:
    """A combo, or a card in the hand that scores."""

    name: str
    lacking: tuple[Lack, ...] = field(hash=False)
    helpers: tuple[str, ...]  # the names in the hand that fit its recipe
    best: Move | None  # what would score most, were it the moment to play; aimed at nobody yet
    possible: bool  # False once cards that it needs are out of reach for good

    @cached_property
    def missing(self) -> int:
        return sum(lack.count for lack in self.lacking)

    @cached_property
    def _distance(self) -> tuple[bool, int, int, int]:
        points = self.best.points if self.best else 0
        return not self.possible, self.missing, -points, -len(self.helpers)


def goals_of(view: "View", hand: list[str]) -> list[Goal]:
    """Those that can be paid for come first, best first; then the nearest."""
    core = view.game._core
    held, unused = core.code(hand), core.code(view._unused())
    possible = _within_reach(core, view._laid_cards, unused)
    goals = [
        _goal(
            core, name, held.translate(None, idle), unused.translate(None, idle), name in possible
        )
        for name, is_combo, idle in _scoring_plays(core)
        if is_combo or name in hand
    ]
    return sorted(goals, key=attrgetter("_distance"))


def payments_for(view: "View", name: str) -> list[Move]:
    """Every way to pay for a play, were it the moment, with the best first."""
    core = view.game._core
    ways = _payments(core, name, core.bag(view.hand).raw, core.bag(view._unused()).raw)
    return sorted(ways, key=lambda move: -move.points)


def lacking(core: Core, play: Play, hand: Bytes, unused: Bytes) -> tuple[Lack, ...]:
    _shortfall(core, play, hand, unused, exact=True)
    counts = desk.lacking[: len(play.places)]
    return tuple(
        Lack(count, place, play.needs_table(place))
        for count, place in zip(counts, play.places, strict=True)
        if count
    )


def best_points(goals: Iterable[Goal]) -> int:
    return max((goal.best.points for goal in goals if goal.best), default=0)


def _shortfall(core: Core, play: Play, hand: Bytes, unused: Bytes, *, exact: bool) -> int:
    return entries.shortfall(core.rules, core.play_ids[play.name], hand, unused, desk.raw, exact)


def _payments(core: Core, name: str, hand: Bytes, unused: Bytes) -> tuple[Move, ...]:
    return core.listed(entries.payments_of(core.rules, core.play_ids[name], hand, unused, desk.raw))


@lru_cache(maxsize=64)
def _scoring_plays(core: Core) -> list[tuple[str, bool, bytes]]:
    """Each one's name, whether it is a combo, and the cards that have nothing to do with it."""
    return [
        (play.name, play.is_combo, core.code(set(core.names) - play.ingredients - {play.name}))
        for play in core.definition.plays
        if play.scores
    ]


@lru_cache(maxsize=30_000)  # few hands differ in the cards that fit one recipe
def _goal(core: Core, name: str, held: bytes, unused: bytes, possible: bool) -> Goal:
    play, names = core.definition.play[name], [core.names[card] for card in held]
    hand, table = core.bag_of_code(held).raw, core.bag_of_code(unused).raw
    lacks = lacking(core, play, hand, table)
    ways = () if lacks else _payments(core, name, hand, table)
    helpers = tuple(filter(play.ingredients.__contains__, dict.fromkeys(names)))
    return Goal(name, lacks, helpers, max(ways, key=attrgetter("points"), default=None), possible)


@lru_cache(maxsize=4096)
def _within_reach(core: Core, laid: bytes, unused: bytes) -> frozenset[str]:
    """The plays that could be paid from all that could ever be in the hand, or on the table."""
    definition = core.definition
    cards = Counter({card.name: card.copies for card in definition.cards})
    if all(play.table_payment_stays or not play.sources for play in definition.plays):
        cards.subtract(core.names[card] for card, *_ in rows(TableCard, laid))
    loose = list(cards.elements())
    staying = {play.name for play in definition.plays if play.stays_on_table}
    built = [*(core.names[card] for card in unused), *filter(staying.__contains__, loose)]
    hand, table = core.bag(loose).raw, core.bag(built).raw
    return frozenset(
        play.name
        for play in definition.plays
        if play.scores and not _shortfall(core, play, hand, table, exact=False)
    )
