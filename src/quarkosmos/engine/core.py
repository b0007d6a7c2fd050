"""What a Game, its States and its Views share: the compiled rules, and names for their numbers."""

import struct
import threading
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from itertools import compress
from operator import itemgetter
from typing import Any

import numpy as np

from quarkosmos.definition import Definition
from quarkosmos.engine.encoding import encode, program_of
from quarkosmos.engine.kernel import entries
from quarkosmos.engine.kernel.compiler import direct
from quarkosmos.engine.kernel.desk import Desk, MoveRecord, Verb
from quarkosmos.engine.kernel.layout import Array, Block, Bytes
from quarkosmos.engine.kernel.rules import NONE
from quarkosmos.engine.kernel.state import Bag, Stack
from quarkosmos.engine.moves import Move, Parts, PileName, in_written_order
from quarkosmos.limits import MAX_MOVES

_MOVE_SIZE = MoveRecord.dtype.itemsize
_MOVE_HEAD = struct.Struct("=bbhib")
_PILES: tuple[PileName, ...] = ("deck", "row", "discard")


class _ThreadDesk(threading.local):
    """Room for the kernel to work in. Each thread has its own, and nothing stays in it."""

    def __init__(self) -> None:
        self.block = Block(Desk)
        self.raw, self.lacking = self.block.raw, self.block.fields.search.lacking
        self.moves = self.raw.view(Desk.dtype)["moves"].view(np.uint8).data


desk = _ThreadDesk()


@lru_cache(maxsize=256)
def _splitter(count: int) -> Callable[[memoryview], tuple[bytes, ...]]:
    return struct.Struct(f"{_MOVE_SIZE}s" * count).unpack_from


@cache  # finding it takes Numba's lock, which another thread may hold for a whole compile
def _step() -> Callable[[Bytes, Bytes, Bytes, bytes], tuple[int, int]]:
    return direct(entries.step, desk.raw, desk.raw, desk.raw, b"")


class _MoveBook(dict[bytes, Move]):
    """Each Move is built once, from the kernel's bytes, and then reused."""

    def __init__(self, definition: Definition) -> None:
        self._definition = definition

    def __missing__(self, code: bytes) -> Move:
        if len(self) > MAX_MOVES:
            self.clear()
        verb, where, what, points, paid_count = _MOVE_HEAD.unpack_from(code)
        cards = self._definition.cards
        if verb == Verb.PLAY:
            paid = in_written_order([cards[i].name for i in code[_MOVE_HEAD.size :][:paid_count]])
            name = self._definition.plays[what].name
            parts = Parts("play", name, paid, None if where == NONE else where)
        else:
            parts = Parts(
                Verb(verb).name.lower(),  # type: ignore[arg-type]
                None if what == NONE else cards[what].name,
                pile=None if where == NONE else _PILES[where],
            )
        move = self[code] = Move(parts, points, code)
        return move


class Core:
    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.rules = encode(definition).raw
        self.program = program_of(definition)
        self.phases = [phase.name for phase in definition.phases for _ in phase.steps]  # by step
        self.names = [card.name for card in definition.cards]
        self.card_ids = {name: index for index, name in enumerate(self.names)}
        self.play_ids = {play.name: index for index, play in enumerate(definition.plays)}
        self._moves = _MoveBook(definition)
        a_pass = _MOVE_HEAD.pack(Verb.PASS, NONE, NONE, 0, 0).ljust(_MOVE_SIZE, b"\0")
        self.only_pass = (self._moves[a_pass],)

    def __reduce__(self) -> tuple[Any, ...]:
        return Core, (self.definition,)

    @cached_property
    def step(self) -> Callable[[Bytes, Bytes, Bytes, bytes], tuple[int, int]]:
        return _step()

    def listed(self, count: int) -> tuple[Move, ...]:
        """The moves that the kernel has just listed on this thread's desk."""
        codes = _splitter(count)(desk.moves)
        if count > 1:
            return itemgetter(*codes)(self._moves)  # type: ignore[no-any-return]
        return (self._moves[codes[0]],) if count else ()

    def code(self, cards: Iterable[str]) -> bytes:
        return bytes(map(self.card_ids.__getitem__, cards))

    def bag(self, cards: Iterable[str]) -> Block[Bag]:
        return self.bag_of_code(self.code(cards))

    def bag_of_code(self, code: bytes) -> Block[Bag]:
        bag = Block(Bag)
        entries.fill(self.rules, bag.raw, code)
        return bag

    def counted(self, count: Array[int]) -> list[str]:
        """Each card as often as it is counted, in the order of the card list."""
        copies, cards = count[: len(self.names)], []
        for card in compress(range(len(copies)), copies):
            cards += [self.names[card]] * copies[card]
        return cards

    def stacked(self, stack: Stack) -> list[str]:
        return [self.names[card] for card in stack.cards[: stack.size]]
