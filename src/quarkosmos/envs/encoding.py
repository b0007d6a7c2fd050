"""A game as a learner meets it: numbered actions, observations as vectors, and rewards."""

import hashlib
import json
import operator
from collections.abc import Iterable
from math import prod
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from quarkosmos.engine import Game, Move, State, View, load
from quarkosmos.engine.game import GameSource, check_players
from quarkosmos.engine.kernel.layout import Block
from quarkosmos.english import quoted
from quarkosmos.envs.actions import action_table
from quarkosmos.envs.kernel.features import Plan, Shorts, reward, write_view
from quarkosmos.envs.observations import parts_of, stops_of
from quarkosmos.errors import IllegalMove, QuarkosmosError


class Encoding:
    """What all the environments share. It also lets a trained policy play from any View."""

    VERSION = 1
    """Of the order of the actions and the meaning of an observation."""

    def __init__(
        self,
        game: GameSource = "quarks",
        players: int = 2,
        *,
        house_rules: Iterable[str] = (),
        target: int | None = None,
    ) -> None:
        check_players(players)
        if isinstance(game, Game) and (house_rules or target is not None):
            raise QuarkosmosError("A loaded Game has its rules already: give them to `load`.")
        self.game = game if isinstance(game, Game) else load(game, house_rules, target)
        self.players = int(players)
        self.moves = action_table(self.game, self.players)
        self._actions: dict[str, int] = {move: action for action, move in enumerate(self.moves)}

        parts = parts_of(self.game, self.players, max(move.points for move in self.moves))
        self._shapes = {name: part.shape for name, part in parts.items()}
        self.high = np.concatenate([np.full(prod(s), high, np.int16) for s, high in parts.values()])
        self._plan, start = Block(Plan), 0
        for name, shape in self._shapes.items():
            setattr(self._plan.fields, name, start)
            start += prod(shape)
        for index, card in enumerate(self.game.definition.cards):
            self._plan.fields.copies[index] = card.copies
        for place, step in enumerate(stops_of(self.game)):
            self._plan.fields.stops[step] = place

    def __repr__(self) -> str:
        return f"<Encoding of {self.game.name} for {self.players} players>"

    @property
    def action_count(self) -> int:
        return len(self.moves)

    @property
    def observation_size(self) -> int:
        return len(self.high)

    @property
    def fingerprint(self) -> str:
        """Changes with the version, the actions or the layout. Save it beside trained weights."""
        layout = [self.VERSION, self.moves, self.game._core.names, self._shapes]
        return hashlib.sha256(json.dumps(layout).encode()).hexdigest()[:16]

    def move(self, action: SupportsIndex) -> Move:
        try:
            number = operator.index(action)
        except TypeError:
            raise IllegalMove(f"An action is a whole number, not {quoted(action)}.") from None
        if number not in range(self.action_count):
            raise IllegalMove(f"The actions are 0 to {self.action_count - 1}, not {number}.")
        return self.moves[number]

    def action(self, move: str) -> int:
        """The number of a Move, or of its notation as `str(move)` spells it."""
        if not isinstance(move, str) or move not in self._actions:
            raise IllegalMove(f"{quoted(move)} is not in the action table of {self.game.name}.")
        return self._actions[move]

    def mask(self, view: View) -> NDArray[np.bool_]:
        """True at each legal action; all false unless the View is the actor's."""
        self._check(view)
        mask = np.zeros(self.action_count, np.bool_)
        mask[[self.action(move) for move in view.legal_moves()]] = True
        return mask

    def observe(self, view: View) -> Shorts:
        self._check(view)
        observation = np.zeros(self.observation_size, np.int16)
        write_view(self.game._core.rules, self._plan.raw, view._record.raw, observation)
        return observation

    def split(self, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """The named parts of an observation, or of an array of them, without copying."""
        if np.shape(observations)[-1:] != self.high.shape:
            raise QuarkosmosError(
                f"An observation has {self.observation_size:,} numbers, "
                f"but these are in the shape {np.shape(observations)}."
            )
        ends = np.cumsum([prod(shape) for shape in self._shapes.values()])
        pieces = np.split(observations, ends[:-1], axis=-1)
        return {
            name: piece.reshape(*piece.shape[:-1], *shape)
            for (name, shape), piece in zip(self._shapes.items(), pieces, strict=True)
        }

    def rewards(self, state: State | View) -> list[float]:
        """By seat; zero until the game is over."""
        winners, share = state.winners, reward.py_func  # type: ignore[attr-defined]
        return [
            share(state.players, len(winners), seat in winners) if winners else 0.0
            for seat in range(state.players)
        ]

    def _check(self, view: View) -> None:
        """The kernel checks no bounds, so a View of other rules must not reach it."""
        if not isinstance(view, View):
            raise QuarkosmosError("An observation is made from a View: pass `state.view(seat)`.")
        ours, theirs = self.game._core, view.game._core
        same_rules = theirs is ours or np.array_equal(theirs.rules, ours.rules)
        if not same_rules or view.players != self.players:
            raise QuarkosmosError(
                f"This encoding is of {self.game!r} with {self.players} players. "
                "The View is of other rules or another number of players."
            )
