"""Many games stepped at once, as NumPy arrays. It needs no extra."""

import operator
import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from quarkosmos.engine import State
from quarkosmos.engine.game import GameSource
from quarkosmos.engine.kernel.compiler import direct
from quarkosmos.engine.kernel.desk import MoveRecord
from quarkosmos.engine.kernel.dice import Dice, Stream
from quarkosmos.engine.kernel.layout import Block
from quarkosmos.engine.kernel.rules import NONE
from quarkosmos.engine.seeds import dice_for, halves
from quarkosmos.envs.encoding import Encoding
from quarkosmos.envs.kernel import batch
from quarkosmos.envs.kernel.actions import Catalogue, index_moves
from quarkosmos.envs.kernel.batch import Games, Longs, Settings, Step, Workspace
from quarkosmos.envs.memory import Recycler, aligned_zeros, shelves, unpacked
from quarkosmos.errors import IllegalMove, QuarkosmosError
from quarkosmos.lab.pools import MAX_WORKERS, check_range

MAX_SIZE = 2**18
_NO_ACTIONS = np.zeros(0, np.int64)


class BatchEnv:
    """`size` games side by side. Each step takes one action for each, from whoever must decide.

    With `skip_forced`, a move that is the only legal one is made unasked. `workers` is a number of
    threads, or None for all cores; the games do not depend on it.
    """

    def __init__(
        self,
        game: GameSource = "quarks",
        players: int = 2,
        size: int = 1024,
        *,
        house_rules: Iterable[str] = (),
        target: int | None = None,
        skip_forced: bool = False,
        workers: int | None = 1,
    ) -> None:
        threads = min(os.cpu_count() or 1, MAX_WORKERS) if workers is None else workers
        check_range("games in a batch", size, 1, MAX_SIZE)
        check_range("workers", threads, 1, MAX_WORKERS)
        self.size = operator.index(size)
        self.encoding = encoding = Encoding(game, players, house_rules=house_rules, target=target)
        self._settings = Block(Settings)
        settings = self._settings.fields
        settings.players, settings.size, settings.skip_forced = players, size, bool(skip_forced)
        usual, overflow = shelves(encoding.game.definition, encoding.players, self.size)
        self._games = Games(
            rules=encoding.game._core.rules,
            catalogue=_catalogue(encoding).raw,
            plan=encoding._plan.raw,
            settings=self._settings.raw,
            usual=usual,
            overflow=overflow,
            dealt=np.zeros(self.size, np.int64),
            legal=np.zeros((encoding.action_count, self.size), np.uint16),
            legal_counts=np.zeros(self.size, np.int64),
        )
        self._dice = Block(Dice)
        self._observations = Recycler((self.size, encoding.observation_size), np.int16)
        self._masks = Recycler((self.size, encoding.action_count), np.bool_)
        cuts = sorted({self.size * thread // threads for thread in range(threads + 1)})
        room = Workspace.dtype.itemsize
        self._shares = [(aligned_zeros(1, room)[0], *rows) for rows in pairwise(cuts)]
        self._kernel: Callable[..., None] | None = None
        self._lock = threading.RLock()  # two callers at once would corrupt the kernel's memory

    def __repr__(self) -> str:
        return f"<BatchEnv of {self.size:,} games of {self.encoding.game.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy is built afresh, since locks, compiled code and alignment do not travel."""
        build = partial(type(self), workers=len(self._shares))
        with self._lock:
            progress = [array.copy() for array in self._progress()]
        return build, (self.encoding.game, self.encoding.players, self.size), progress

    def __setstate__(self, progress: list[NDArray[Any]]) -> None:
        for array, saved in zip(self._progress(), progress, strict=True):
            array[...] = saved

    def reset(self, seed: int | None = None) -> Step:
        """Deals every game afresh. Row r's k-th game has the seed `seed * 2**64 + k * size + r`."""
        with self._lock:
            self._settings.fields.seed = halves(seed)[0]
            self._dice = dice_for(seed, Stream.BOT.value)
            self._games.dealt[:] = 0
            return self._advance(_NO_ACTIONS)

    def step(self, actions: ArrayLike) -> Step:
        """If any action is illegal, IllegalMove says which and why, and no game changes."""
        given, games = np.asarray(actions), self._games
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise IllegalMove(
                f"A step takes {self.size:,} whole numbers, one for each game, "
                f"not {given.dtype} values in the shape {given.shape}."
            )
        chosen = given.astype(np.int64)
        with self._lock:
            self._check_dealt()
            if (row := batch.first_illegal(games.legal, games.legal_counts, chosen)) != NONE:
                try:
                    self.state(row).apply(self.encoding.move(given[row]))
                except IllegalMove as refusal:
                    raise IllegalMove(f"Action {given[row]} in game {row}: {refusal}") from None
            return self._advance(chosen)

    def random_actions(self) -> Longs:
        """A uniformly chosen legal action for each game. They repeat with the seed of `reset`."""
        actions, games = np.empty(self.size, np.int64), self._games
        with self._lock:
            self._check_dealt()
            batch.pick_at_random(games.legal, games.legal_counts, self._dice.raw, actions)
        return actions

    def state(self, row: int) -> State:
        """A copy of one game, secrets too: to look into, or to give a bot its View."""
        if row not in range(self.size):
            raise QuarkosmosError(f"The games are 0 to {self.size - 1}, not {row!r}.")
        with self._lock:
            self._check_dealt()
            record = unpacked((self._games.usual, self._games.overflow), int(row))
        return State(self.encoding.game, record)

    def _progress(self) -> list[NDArray[Any]]:
        """All that tells two batches of one game, size and number of players apart."""
        games = self._games
        states: list[NDArray[Any]] = [games.usual.rows, games.overflow.rows]
        legal: list[NDArray[Any]] = [games.legal, games.legal_counts]
        return [*states, *legal, games.settings, games.dealt, self._dice.raw]

    def _check_dealt(self) -> None:
        if not self._games.dealt[0]:
            raise QuarkosmosError("No game has been dealt yet: call `reset` first.")

    def _advance(self, actions: Longs) -> Step:
        size, players = self.size, self.encoding.players
        out = Step(
            observations=self._observations.empty(),
            masks=self._masks.empty(),
            seats=np.zeros(size, np.int64),
            rewards=np.zeros((size, players), np.float32),
            points=np.zeros((size, players), np.float32),
            done=np.zeros(size, np.bool_),
        )
        own, *others = [(self._games, actions, out, *share) for share in self._shares]
        kernel = self._kernel = self._kernel or direct(batch.advance, *own)
        running = [_helpers(os.getpid()).submit(kernel, *share) for share in others]
        try:
            kernel(*own)  # it releases the interpreter's lock
        finally:
            for share in running:
                share.result()
        return out


@cache
def _helpers(process: int) -> ThreadPoolExecutor:
    """By process, since a fork does not copy threads. They start when first needed."""
    return ThreadPoolExecutor(MAX_WORKERS)


def _catalogue(encoding: Encoding) -> Block[Catalogue]:
    catalogue = Block(Catalogue)
    codes = np.frombuffer(b"".join(move._code for move in encoding.moves), MoveRecord.dtype)
    catalogue.raw.view(Catalogue.dtype)["moves"][0, : len(codes)] = codes
    catalogue.fields.count = len(codes)
    index_moves(catalogue.raw)
    return catalogue
