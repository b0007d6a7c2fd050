"""Plays bots against each other, and counts who wins."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from quarkosmos.engine import Game
from quarkosmos.engine.core import desk
from quarkosmos.engine.game import GameSource, loaded
from quarkosmos.engine.kernel.layout import Block, Bytes, bytes_of
from quarkosmos.errors import QuarkosmosError
from quarkosmos.lab.intervals import wilson
from quarkosmos.lab.kernel.games import WIN, Totals, play_games
from quarkosmos.lab.lineup import Lineup, saving_faults
from quarkosmos.lab.pools import MAX_GAMES, Interrupted, Pool, Progress, check_range, open_pool


@dataclass(frozen=True)
class Simulation:
    bots: tuple[str, ...]
    seed: int
    games: int
    moves: int
    seconds: float  # of playing, without start-up
    wins: tuple[float, ...]  # by bot, with ties split
    seat_wins: tuple[float, ...]
    mean_rounds: float  # turns begun, divided by players
    dead_games: int

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """By bot, the 95% interval of its rate of winning."""
        return [wilson(wins, self.games) for wins in self.wins]


def simulate(
    game: GameSource,
    bots: Sequence[str | type],
    games: int,
    seed: int | None = 0,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Game i is dealt from `seed * 2**64 + i`, and moves each bot i seats on.

    So the result does not depend on `workers`. `progress` is told how many games are done.
    """
    if isinstance(bots, str):
        raise QuarkosmosError('Give the bots as a list of names, such as ["medium", "random"].')
    seed = secrets.randbits(63) if seed is None else seed
    with open_pool(workers) as pool:
        return simulate_on(pool, loaded(game), bots, games, seed, progress)


def simulate_on(
    pool: Pool,
    game: Game,
    bots: Sequence[str | type],
    games: int,
    seed: int,
    progress: Progress | None = None,
) -> Simulation:
    job = _Counting(Lineup(game, bots, seed))
    check_range("games", games, 1, MAX_GAMES)
    pool.warm(job)
    totals, started = Block(Totals), time.perf_counter()
    sums = totals.raw.view(np.int64)

    def result() -> Simulation:
        counted, players = totals.fields, job.lineup.players
        return Simulation(
            bots=job.lineup.bots,
            seed=seed,
            games=counted.games,
            moves=counted.moves,
            seconds=time.perf_counter() - started,
            wins=tuple(won / WIN for won in counted.wins[:players]),
            seat_wins=tuple(won / WIN for won in counted.seat_wins[:players]),
            mean_rounds=counted.turns / players / counted.games,
            dead_games=counted.dead_games,
        )

    try:
        with saving_faults():
            for part in pool.run(job, games, progress):
                sums += part.view(np.int64)
    except KeyboardInterrupt:
        if totals.fields.games:
            raise Interrupted(result()) from None
        raise
    return result()


@dataclass(frozen=True)
class _Counting:
    """A Job whose part is the bytes of a Totals."""

    lineup: Lineup
    block = 1

    def play(self, games: range, stop: Bytes) -> list[Bytes]:
        if not self.lineup.is_compiled:
            if not games:
                self.lineup.warm_up()
            return [self._in_python(number, stop) for number in games if not stop[0]]
        arena, rules = self.lineup.arena(), self.lineup.game._core.rules
        play_games(rules, arena.raw, desk.raw, games.start, games.stop, stop)
        return [bytes_of(arena.fields.totals).copy()]

    def _in_python(self, number: int, stop: Bytes) -> Bytes:
        state, block = self.lineup.deal(number), Block(Totals)
        totals = block.fields
        totals.games, totals.moves = 1, sum(1 for _ in self.lineup.moves(state, number, stop))
        totals.turns = state._board.turns
        totals.dead_games = state.ending in ("standstill", "drought")
        for seat in state.winners:
            share = WIN // len(state.winners)
            totals.seat_wins[seat] = totals.wins[self.lineup.bot_at(seat, number)] = share
        return block.raw
