"""What follows from a move without anybody deciding: draws, shuffles, a new turn."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, cast

from quarkosmos.engine.core import Core
from quarkosmos.engine.kernel.layout import packed, rows
from quarkosmos.engine.kernel.rules import NONE
from quarkosmos.engine.kernel.state import EVERYONE, Entry, Happening, Journal
from quarkosmos.limits import MAX_PLAYERS

What = Literal["turn", "draw", "forced_discard", "shuffle", "look", "steal", "reveal", "miss"]

_WHATS = {happening.value: cast(What, happening.name.lower()) for happening in Happening}


@dataclass(frozen=True)
class Event:
    what: What
    seat: int  # for a steal, the seat that loses the card
    card: str | None = None
    seen_by: tuple[int, ...] | None = None  # the seats that know the card; None is everyone

    def as_seen_by(self, seat: int | None) -> "Event":
        """The event without what that seat, or a spectator, may not know."""
        if self.seen_by is None:
            return self
        return _event(self.what, self.seat, self.card if seat in self.seen_by else None, EVERYONE)


def read_journal(core: Core, journal: Journal) -> tuple[Event, ...]:
    return _events(core, packed(journal.entries, journal.size))


@lru_cache(maxsize=4096)  # most moves lead to a new turn and a draw
def _events(core: Core, entries: bytes) -> tuple[Event, ...]:
    return tuple(
        _event(_WHATS[happening], seat, None if card == NONE else core.names[card], seen_by)
        for happening, seat, card, seen_by in rows(Entry, entries)
    )


@lru_cache(maxsize=8192)  # a long history then holds each distinct event once
def _event(what: What, seat: int, card: str | None, seen_by: int) -> Event:
    return Event(what, seat, card, seats_in(seen_by))


def seats_in(seen_by: int) -> tuple[int, ...] | None:
    """The seats of a mask, or None if a spectator knows too."""
    seats = tuple(seat for seat in range(MAX_PLAYERS) if seen_by >> seat & 1)
    return None if seen_by == EVERYONE else seats
