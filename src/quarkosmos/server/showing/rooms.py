"""A room as its host sees it, or as a pupil or a newcomer does."""

from dataclasses import dataclass, field

from quarkosmos.server.identity import digest
from quarkosmos.server.playing import Status
from quarkosmos.server.room import Room
from quarkosmos.server.showing.snapshots import Sitter, sitters
from quarkosmos.server.table import Table


@dataclass
class Progress:
    id: str
    status: Status
    seats: list[Sitter]
    scores: list[int]
    winners: list[int]
    actor: int | None
    round: int
    is_last_round: bool


@dataclass
class RoomSnapshot:
    id: str
    edition: str
    is_host: bool
    has_hints: bool
    name: str | None = None  # the caller's, once they have joined
    table: str | None = None  # the caller's, once they are seated
    pupils: list[str] = field(default_factory=list)  # for the host
    waiting: list[str] = field(default_factory=list)  # for the host
    tables: list[Progress] = field(default_factory=list)  # for the host


def room_snapshot(room: Room, token: str | None) -> RoomSnapshot:
    record = room.record
    is_host = digest(token or "") == record.host
    snapshot = RoomSnapshot(record.id, record.edition, is_host, record.options.hints)
    if snapshot.is_host:
        snapshot.pupils = [pupil.name for pupil in record.pupils]
        snapshot.waiting = [pupil.name for pupil in record.pupils if not pupil.table]
        snapshot.tables = [_progress(room, table) for table in room.tables]
    elif pupil := room.pupil(token):
        snapshot.name, snapshot.table = pupil.name, pupil.table
    return snapshot


def _progress(room: Room, table: Table) -> Progress:
    state, last_round = table.match.state, table.record.last_round
    seats = sitters(table)
    if table.status == "over":  # a pupil who reads the review has not gone
        for sitter, chair in zip(seats, table.record.chairs, strict=True):
            sitter.present |= room.present[chair.token or ""] > 0
    return Progress(
        id=table.id,
        status=table.status,
        seats=seats,
        scores=state.scores,
        winners=table.winners,
        actor=state.actor if table.status == "playing" else None,
        round=min(state.round, last_round or state.round),
        is_last_round=last_round is not None,
    )
