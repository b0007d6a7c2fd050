"""Writes a Definition into a Chart, and gives each of the network's inputs its number."""

from collections import Counter
from collections.abc import Hashable
from statistics import fmean

from quarkosmos.bots.search.kernel.chart import (
    COPIES,
    MAX_POOLS,
    NEEDS,
    SIZES,
    Chart,
    Gauge,
    Goal,
    Moment,
)
from quarkosmos.bots.search.kernel.features import GOAL_INPUTS
from quarkosmos.definition import Definition
from quarkosmos.definition.model import Card, Place, Play
from quarkosmos.definition.terms import Action, Likeness, Source
from quarkosmos.engine.encoding import program_of
from quarkosmos.engine.kernel.rules import NONE
from quarkosmos.limits import MAX_ALLOWANCES, MAX_PAID, MAX_PLAYERS

_Pool = tuple[frozenset[str], frozenset[str]]
"""The cards that fill a place from the hand, and those that fill it from the table."""


def alike_cards(definition: Definition) -> list[list[Card]]:
    """The cards, gathered into kinds that no rule tells apart."""
    places = [(play, place) for play in definition.plays for place in play.places]
    bonuses = [(play, bonus) for play in definition.plays for bonus in play.scoring.bonuses]
    singled_out = set(definition.play).union(
        *(place.group.names for _, place in places if place.likeness is not Likeness.ANY),
        *(play.ingredients for play, _ in bonuses),
    )
    kinds: dict[Hashable, list[Card]] = {}
    for card in definition.cards:
        uses = [(card.name in place.group.names, play.source(card.name)) for play, place in places]
        key = card.name if card.name in singled_out else (card.value, *uses)
        kinds.setdefault(key, []).append(card)
    return list(kinds.values())


def draw_chart(definition: Definition, chart: Chart) -> int:
    """Returns how many inputs the network has."""
    return _Charter(definition, chart).draw()


class _Charter:
    def __init__(self, definition: Definition, chart: Chart) -> None:
        self._game, self._chart, self._inputs = definition, chart, len(Gauge)
        self._ids = {card.name: index for index, card in enumerate(definition.cards)}
        asked = Counter(_pool(play, place) for play in definition.plays for place in play.places)
        self._pools = [pool for pool, _ in asked.most_common(MAX_POOLS)]

    def draw(self) -> int:
        game, chart, at = self._game, self._chart, self._chart.at
        drawing = (Action.DRAW, Action.TAKE)
        chart.draws = max(1, sum(step.amount for step in game.steps if step.action in drawing))
        chart.deck_size, chart.pool_count = game.deck_size, len(self._pools)
        self._draw_kinds()
        self._draw_goals()
        self._draw_steps()
        at.players, at.seat, at.wait = (self._allot(MAX_PLAYERS) for _ in range(3))
        at.deck, at.rounds_left = self._allot(SIZES), self._allot(SIZES)
        at.hand_size, at.rival_hand_size = self._allot(SIZES), self._allot(SIZES)
        needs = min(NEEDS, game.target or 0)
        at.need, at.rival_need = self._allot(needs), self._allot(needs)
        at.used_up = self._allot(MAX_ALLOWANCES)
        at.pools = self._allot(2 * COPIES * chart.pool_count)
        at.goals = self._allot(GOAL_INPUTS * chart.goal_count)
        return self._inputs

    def _allot(self, count: int) -> int:
        self._inputs += count
        return self._inputs - count

    def _draw_kinds(self) -> None:
        kinds = alike_cards(self._game)
        self._chart.kind_count = len(kinds)
        for index, cards in enumerate(kinds):
            kind, name = self._chart.kinds[index], cards[0].name
            kind.copies = sum(card.copies for card in cards)
            kind.in_hand, kind.in_supply = self._allot(min(kind.copies, COPIES)), self._allot(1)
            if any(name in table for _, table in self._pools):
                kind.on_table, kind.on_rival_table = self._allot(1), self._allot(1)
            for number, (hand, table) in enumerate(self._pools):
                kind.pays_from_hand[number] = name in hand
                kind.pays_from_table[number] = name in table
            for card in cards:
                self._chart.kind_of[self._ids[card.name]] = index

    def _draw_goals(self) -> None:
        game, chart = self._game, self._chart
        plays = [
            play
            for play in game.plays
            if play.name in game.playable and play.scores
            if all(_pool(play, place) in self._pools for place in play.places)
        ]
        chart.goal_count = len(plays)
        points = [self._draw_goal(play, chart.goals[index]) for index, play in enumerate(plays)]
        chart.usual_points = max(1, fmean(points or [1]))

    def _draw_goal(self, play: Play, goal: Goal) -> float:
        """Returns the points of its smallest payment."""
        goal.card = NONE if play.is_combo else self._ids[play.name]
        goal.want_count = len(play.places)
        for index, place in enumerate(play.places):
            want = goal.wants[index]
            want.pool = self._pools.index(_pool(play, place))
            want.least, want.most = place.least, place.most
        value = fmean([self._game.card[name].value for name in play.ingredients] or [0])
        base, per_value = play.scoring.base, play.scoring.per_value
        goal.points[:] = [base[n] + per_value[n] * value * n for n in range(MAX_PAID + 1)]
        return float(goal.points[play.least_paid])

    def _draw_steps(self) -> None:
        for index, (_, step) in enumerate(program_of(self._game)):
            if step.action not in (Action.END_TURN, Action.END_PLAY):
                self._chart.moments[index] = self._allot(len(Moment))
        for index, play in enumerate(self._game.plays):
            self._chart.empties_hand[index] = play.empties_hand


def _pool(play: Play, place: Place) -> _Pool:
    names = place.group.names
    from_hand = frozenset(name for name in names if play.source(name) is not Source.TABLE)
    return from_hand, names.intersection(play.sources)
