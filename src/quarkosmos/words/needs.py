"""Which goals are worth a word, so that the terminal and the browser advise alike."""

from collections.abc import Iterable

from quarkosmos.definition import Definition, Play
from quarkosmos.engine import Goal
from quarkosmos.words import phrases

_NEAR = 2  # a combo that lacks more cards than this is no reason to keep one
_SHOWN = 5


def worth_keeping_for(game: Definition, goals: Iterable[Goal]) -> list[Goal]:
    return [
        goal
        for goal in goals
        if goal.possible and (goal.missing <= _NEAR or not game.play[goal.name].is_combo)
    ]


def wanting(goals: Iterable[Goal], card: str) -> list[Goal]:
    """Those that the card would bring nearer, were it taken into the hand."""
    return [
        goal
        for goal in goals
        if any(card in lack.place.group.names and not lack.on_table for lack in goal.lacking)
    ]


def nearest(goals: Iterable[Goal]) -> list[Goal]:
    """All that are ready, and enough others for a short list."""
    return [goal for index, goal in enumerate(goals) if goal.best or index < _SHOWN]


def worth(play: Play) -> str:
    """Such as '3 with 2 Up Quarks + Down Quark'."""
    return f"{phrases.points(play)} with {phrases.recipe(play) or 'no other card'}"
