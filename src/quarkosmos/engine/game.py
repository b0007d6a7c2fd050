"""A game's rules, ready to deal."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from quarkosmos import definition as definitions
from quarkosmos.definition import Definition
from quarkosmos.engine.arranging import arrange
from quarkosmos.engine.core import Core
from quarkosmos.engine.kernel import entries
from quarkosmos.engine.kernel.layout import Block
from quarkosmos.engine.kernel.state import StateRecord
from quarkosmos.engine.seeds import halves
from quarkosmos.engine.state import State
from quarkosmos.english import quoted
from quarkosmos.errors import QuarkosmosError
from quarkosmos.limits import MAX_PLAYERS, MIN_PLAYERS


class Game:
    """Never changes, so any number of States and threads can share it. Made by `load`."""

    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self._core = Core(definition)

    def __repr__(self) -> str:
        return f"<Game {' + '.join((self.name, *self.house_rules))}>"

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def target(self) -> int | None:
        """The score that wins, if the game has one."""
        return self.definition.target

    @property
    def house_rules(self) -> tuple[str, ...]:
        return self.definition.house_rules

    @property
    def cards(self) -> dict[str, int]:
        """The copies of each card, in the order of the card list."""
        return {card.name: card.copies for card in self.definition.cards}

    def deal(self, players: int = 2, seed: int | None = None) -> State:
        """A new game. A seed and the same moves give the same game on any machine."""
        check_players(players)
        record = Block(StateRecord)
        entries.deal(self._core.rules, record.raw, int(players), *halves(seed))
        return State(self, record)

    def from_position(self, position: Mapping[str, Any], seed: int | None = None) -> State:
        """A game at the position. A seed drives later shuffles, in place of the position's own."""
        return State(self, arrange(self._core, position, seed))


def load(
    game: str | os.PathLike[str], house_rules: Iterable[str] = (), target: int | None = None
) -> Game:
    """A built-in game by its name, or a game folder."""
    chosen = [house_rules] if isinstance(house_rules, str) else house_rules or ()
    return Game(definitions.read(game, chosen, target))


GameSource = Game | str | os.PathLike[str]


def loaded(game: GameSource) -> Game:
    return game if isinstance(game, Game) else load(game)


def check_players(players: int) -> None:
    if players not in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        number = players if isinstance(players, int) else quoted(players)
        raise QuarkosmosError(f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {number}.")
