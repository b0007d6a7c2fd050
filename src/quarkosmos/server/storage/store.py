"""SQLite behind one thread. Writes that wait together share a transaction and its sync to disk."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import Executable, Table, bindparam, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.exc import DBAPIError

from quarkosmos.records import Played
from quarkosmos.server.refusals import Unavailable
from quarkosmos.server.storage.database import opened
from quarkosmos.server.storage.records import Record
from quarkosmos.server.storage.schema import moves

Kind = TypeVar("Kind", bound=Record)
Result = TypeVar("Result")

_GATHER_SECONDS = 0.004  # between transactions, so that a busy server makes fewer and larger ones

_PLAYED = TypeAdapter(Played)
_ADD_MOVE = insert(moves)
_DROP_MOVES = moves.delete().where(
    moves.c.table_id == bindparam("table"), moves.c.number >= bindparam("kept")
)


class Change(NamedTuple):
    statement: Executable
    values: dict[str, Any]


class StoredMove(NamedTuple):
    version: int
    chosen: bool
    played: Played


def put(record: Record) -> Change:
    return Change(_upsert(record.shelf), {"id": record.id, "record": record.model_dump_json()})


def add_move(table: str, number: int, version: int, played: Played, *, chosen: bool) -> Change:
    text = _PLAYED.dump_json(played, exclude_defaults=True).decode()
    place = {"table_id": table, "number": number, "version": version, "chosen": chosen}
    return Change(_ADD_MOVE, place | {"played": text})


def drop_moves(table: str, kept: int) -> Change:
    return Change(_DROP_MOVES, {"table": table, "kept": kept})


@cache
def _upsert(shelf: Table) -> Executable:
    statement = insert(shelf)
    return statement.on_conflict_do_update(["id"], set_={"record": statement.excluded.record})


class Store:
    def __init__(self, path: Path) -> None:
        self._closing = ExitStack()
        self._connection = self._closing.enter_context(opened(path))
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Sequence[Change], asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._thread.shutdown()
        self._closing.close()

    async def get(self, kind: type[Kind], key: str) -> Kind | None:
        rows = await self._read(select(kind.shelf.c.record).where(kind.shelf.c.id == key))
        return kind.model_validate_json(rows[0].record) if rows else None

    async def moves_of(self, table: str) -> list[StoredMove]:
        query = select(moves.c.version, moves.c.chosen, moves.c.played)
        rows = await self._read(query.where(moves.c.table_id == table).order_by(moves.c.number))
        return [
            StoredMove(row.version, row.chosen, _PLAYED.validate_json(row.played)) for row in rows
        ]

    async def write(self, *changes: Change) -> None:
        """Returns once all of the changes are on disk. If it raises, none is."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((changes, written))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await written

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            changes = [change for some, _ in batch for change in some]
            still_wanted = (written for _, written in batch if not written.cancelled())
            try:
                await self._in_thread(self._commit, changes)
            except Exception as error:
                for written in still_wanted:
                    written.set_exception(error)
            else:
                for written in still_wanted:
                    written.set_result(None)
            await asyncio.sleep(_GATHER_SECONDS)

    def _commit(self, changes: list[Change]) -> None:
        with self._connection.begin():
            for statement, alike in groupby(changes, lambda change: change.statement):
                self._connection.execute(statement, [change.values for change in alike])

    async def _read(self, query: Executable) -> Sequence[Any]:
        def rows() -> Sequence[Any]:
            with self._connection.begin():
                return self._connection.execute(query).all()

        return await self._in_thread(rows)

    async def _in_thread(self, work: Callable[..., Result], *arguments: object) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except DBAPIError as error:
            logging.getLogger("quarkosmos").error("The database failed: %s.", error.orig)
            raise Unavailable(f"The server's database failed: {error.orig}.") from None
