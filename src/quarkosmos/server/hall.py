"""All the tables and rooms: opens new ones, and brings old ones back from the database."""

import asyncio
from collections.abc import Sequence

from quarkosmos.engine.game import check_players
from quarkosmos.engine.seeds import fresh_seed
from quarkosmos.english import fold, quoted
from quarkosmos.records import Match
from quarkosmos.server import playing
from quarkosmos.server.catalogue import Catalogue, Edition, bot_named
from quarkosmos.server.guides import guide_for
from quarkosmos.server.identity import ROOM_CODE_LENGTH, TABLE_CODE_LENGTH, new_code
from quarkosmos.server.refusals import Missing
from quarkosmos.server.residents import Residents
from quarkosmos.server.room import Room
from quarkosmos.server.storage import Store
from quarkosmos.server.storage.records import Chair, Options, Record, RoomRecord, TableRecord
from quarkosmos.server.storage.store import add_move, put
from quarkosmos.server.table import Table, with_bot
from quarkosmos.server.warming import warm_up_play, warm_up_search

_SWEEP_SECONDS = 60


def chairs_for(seats: Sequence[str]) -> list[Chair]:
    check_players(len(seats))
    chairs: list[Chair] = []
    for seat in seats:
        chairs.append(Chair() if fold(seat) == "human" else with_bot(chairs, bot_named(seat)))
    return chairs


class Hall:
    def __init__(self, store: Store, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.ready = asyncio.Event()
        self._store = store
        self._tables = Residents(self._load_table)
        self._rooms = Residents(self._load_room)

    async def run(self) -> None:
        """Gets ready, and then keeps memory tidy until it is cancelled."""
        try:
            await asyncio.to_thread(warm_up_play, self.catalogue)
            self.ready.set()
            await asyncio.to_thread(warm_up_search, self.catalogue)
            while True:
                await asyncio.sleep(_SWEEP_SECONDS)
                self.sweep()
        finally:
            for table in self._tables.alive():
                table.stop()

    def sweep(self) -> None:
        self._tables.let_go_of_idle()
        self._rooms.let_go_of_idle()

    async def table(self, code: str) -> Table:
        await self.ready.wait()
        table = await self._tables.get(code.upper())
        table.carry_on()
        return table

    async def room(self, code: str) -> Room:
        await self.ready.wait()
        return await self._rooms.get(code.upper())

    async def open_table(
        self,
        edition: Edition,
        chairs: Sequence[Chair],
        options: Options,
        host: str,
        room: str | None = None,
    ) -> Table:
        await self.ready.wait()
        game, seed = edition.game, fresh_seed()
        if options.guided:
            state = game.from_position(guide_for(game.definition).position, seed)
        else:
            state = game.deal(len(chairs), seed)
        match = Match(state, (), seed)
        record = TableRecord(
            id=await self._free_code(TableRecord, TABLE_CODE_LENGTH),
            edition=edition.id,
            host=host,
            chairs=tuple(chairs),
            options=options,
            deal=playing.deal_of(match),
            room=room,
        )
        playing.play_forced(match, record)
        forced = (add_move(record.id, n, 0, m, chosen=False) for n, m in enumerate(match.moves))
        await self._store.write(put(record), *forced)
        self._tables.keep(record.id, Table(self._store, edition, record, match))
        return await self.table(record.id)

    async def open_rematch(self, old: Table) -> Table:
        """The same players with the same tokens, and the next of them to start."""
        first, *rest = (chair.but(stand_in=False) for chair in old.record.chairs)
        options = old.record.options.but(guided=False)
        return await self.open_table(old.edition, [*rest, first], options, old.record.host)

    async def open_class_table(self, room: Room, chairs: Sequence[Chair]) -> Table:
        record = room.record
        return await self.open_table(room.edition, chairs, record.options, record.host, record.id)

    async def open_room(self, edition: Edition, options: Options, host: str) -> Room:
        code = await self._free_code(RoomRecord, ROOM_CODE_LENGTH)
        record = RoomRecord(id=code, edition=edition.id, host=host, options=options)
        await self._store.write(put(record))
        return self._rooms.keep(code, Room(self._store, edition, record))

    async def _free_code(self, kind: type[Record], length: int) -> str:
        while await self._store.get(kind, code := new_code(length)):
            pass
        return code

    async def _load_table(self, code: str) -> Table:
        record = await self._store.get(TableRecord, code)
        if record is None:
            raise Missing(f"There is no table {quoted(code)} here.")
        edition, stored = await asyncio.gather(
            self.catalogue.find(record.edition), self._store.moves_of(code)
        )
        moves = (row.played.move for row in stored)
        match = await asyncio.to_thread(playing.replayed, edition.game, record.deal, moves)
        version = max([record.version, *(row.version for row in stored)])
        decisions = [number for number, row in enumerate(stored) if row.chosen]
        return Table(self._store, edition, record.but(version=version), match, decisions)

    async def _load_room(self, code: str) -> Room:
        record = await self._store.get(RoomRecord, code)
        if record is None:
            raise Missing(f"There is no room {quoted(code)} here.")
        tables = await asyncio.gather(*map(self.table, record.tables))
        return Room(self._store, await self.catalogue.find(record.edition), record, tables)
