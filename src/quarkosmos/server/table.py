"""One table. Each change takes the lock, goes to disk, and only then shows in memory."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from quarkosmos import bots
from quarkosmos.records import Match, SavedGame, Seat
from quarkosmos.server import playing
from quarkosmos.server.bell import Bell
from quarkosmos.server.catalogue import USUAL_BOT, Edition
from quarkosmos.server.identity import check_host, digest, distinct, new_token
from quarkosmos.server.refusals import Conflict, Forbidden, Refusal, Unavailable, Unidentified
from quarkosmos.server.storage import Store
from quarkosmos.server.storage.records import Chair, TableRecord
from quarkosmos.server.storage.store import add_move, drop_moves, put

# More threads than cores, so that a quick bot never queues behind slow ones.
_THINKERS = ThreadPoolExecutor(16, "bot")
_RETRY_SECONDS = 2


def with_bot(chairs: Sequence[Chair], level: str) -> Chair:
    """A chair for a bot, named unlike the others."""
    name = distinct(f"{level.capitalize()} bot", (chair.name for chair in chairs))
    return Chair(name=name, bot=level)


class Table:
    def __init__(
        self,
        store: Store,
        edition: Edition,
        record: TableRecord,
        match: Match,
        decisions: Sequence[int] = (),
    ) -> None:
        self.edition, self.record, self.match = edition, record, match
        self.version, self.status = record.version, playing.status_of(match.state, record)
        self.bell = Bell()
        self.present: Counter[int] = Counter()  # by seat, the pages that are connected
        self._store = store
        self._lock = asyncio.Lock()
        self._decisions = list(decisions)  # the number of the first move of each
        self._bots: dict[str, bots.Bot] = {}
        self._pilot: asyncio.Task[None] | None = None
        self._timed: object = None  # the moment that the timer is running for
        self._alarm: asyncio.TimerHandle | None = None
        self._deadline: float | None = None

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def names(self) -> list[str]:
        return [chair.name or "" for chair in self.record.chairs]

    @property
    def winners(self) -> list[int]:
        """As in the engine, but also once the host's last round has been played."""
        scores = self.match.state.scores if self.status == "over" else []
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    @property
    def seconds_left(self) -> float | None:
        return None if self._deadline is None else max(0, self._deadline - time.monotonic())

    @property
    def can_undo(self) -> bool:
        """Not after the end, which makes the whole deal public."""
        is_alone = sum(not chair.bot for chair in self.record.chairs) == 1 and not self.record.room
        return is_alone and bool(self._decisions) and self.status == "playing"

    def seat_of(self, token: str | None) -> int:
        if token is None:
            raise Unidentified("Send your seat's token, as 'Authorization: Bearer TOKEN'.")
        seat = self.viewer(token)
        if seat is None:
            raise Forbidden("The host's token holds no seat. Send the token from joining.")
        return seat

    def viewer(self, token: str | None) -> int | None:
        """The token's seat. The host, like a caller with no token, is a spectator."""
        if token is None or (proof := digest(token)) == self.record.host:
            return None
        for seat, chair in enumerate(self.record.chairs):
            if chair.token == proof:
                return seat
        raise Unidentified("That token is not for this table.")

    def saved(self) -> SavedGame:
        self.check_over()
        seats = tuple(Seat(name=chair.name or "", bot=chair.bot) for chair in self.record.chairs)
        return self.match.saved().model_copy(update={"seats": seats})

    def check_over(self) -> None:
        if self.status != "over":
            raise Forbidden("That shows every hand, so it must wait until the game is over.")

    async def join(self, name: str) -> tuple[int, str]:
        async with self._lock:
            chairs = self.record.chairs
            seat = next((seat for seat, chair in enumerate(chairs) if not chair.name), None)
            if seat is None:
                raise Conflict("Every seat at this table is taken.")
            # The log says "You" to whoever reads it, so among people nobody can be called that.
            reserved = ["You"] * (sum(not chair.bot for chair in chairs) > 1)
            token = new_token()
            chair = Chair(name=distinct(name, self.names + reserved), token=digest(token))
            await self._commit(self._seating(seat, chair))
            return seat, token

    async def start(self, token: str | None) -> None:
        """Gives the empty seats to bots."""
        check_host(self.record.host, token)
        async with self._lock:
            chairs = list(self.record.chairs)
            for seat, chair in enumerate(chairs):
                chairs[seat] = chair if chair.name else with_bot(chairs, USUAL_BOT)
            await self._commit(self.record.but(chairs=tuple(chairs)))

    async def move(self, seat: int, version: int, moves: Sequence[str]) -> int:
        async with self._lock:
            self._check_playing(version)
            draft = self.match.copy()
            playing.play_chosen(draft, seat, moves)
            await self._commit(draft=draft, chosen=True)
            return self.version

    async def undo(self, version: int) -> int:
        async with self._lock:
            self._check_playing(version)
            if not self.can_undo:
                raise Forbidden("Only a move of your own, alone against bots, can be taken back.")
            kept = [played.move for played in self.match.moves[: self._decisions[-1]]]
            draft = await asyncio.to_thread(
                playing.replayed, self.edition.game, self.record.deal, kept
            )
            await self._commit(self.record, draft)
            return self.version

    async def set_stand_in(self, token: str | None, seat: int, wanted: bool) -> None:
        """For the seat's own player, or the host."""
        if self.viewer(token) != seat:
            check_host(self.record.host, token)
        async with self._lock:
            if seat not in range(len(self.record.chairs)) or not self.record.chairs[seat].token:
                raise Refusal("No person has that seat.")
            await self._commit(self._seating(seat, self.record.chairs[seat].but(stand_in=wanted)))

    async def set_hints(self, token: str | None, wanted: bool) -> None:
        check_host(self.record.host, token)
        async with self._lock:
            if wanted != self.record.options.hints:
                await self._commit(self.record.but(options=self.record.options.but(hints=wanted)))

    async def call_last_round(self) -> None:
        async with self._lock:
            if self.status == "playing":
                await self._commit(self.record.but(last_round=self.match.state.round))

    async def rematch(self, deal_again: Callable[[], Awaitable["Table"]]) -> str:
        """The next table's id, the same for everyone who asks."""
        async with self._lock:
            if self.status != "over" or self.record.room:
                raise Refusal("A rematch follows a finished game. In a class, the host deals.")
            rematch = self.record.rematch or (await deal_again()).id
            if not self.record.rematch:
                await self._commit(self.record.but(rematch=rematch))
            return rematch

    def carry_on(self) -> None:
        """Sets the timer and the bots going, if it is their moment."""
        self._wind_timer()
        if self._bot_due() and (self._pilot is None or self._pilot.done()):
            self._pilot = asyncio.create_task(self._run_bots())

    def stop(self) -> None:
        for pending in (self._pilot, self._alarm):
            if pending:
                pending.cancel()

    def _check_playing(self, version: int) -> None:
        if version != self.version:
            raise Conflict(f"The table has moved on to version {self.version}. Look again.")
        if self.status != "playing":
            is_over = self.status == "over"
            raise Refusal("The game is over." if is_over else "Play begins when all are seated.")

    def _seating(self, seat: int, chair: Chair) -> TableRecord:
        chairs = self.record.chairs
        return self.record.but(chairs=(*chairs[:seat], chair, *chairs[seat + 1 :]))

    async def _commit(
        self, record: TableRecord | None = None, draft: Match | None = None, *, chosen: bool = False
    ) -> None:
        version, before = self.version + 1, len(self.match.moves)
        changes = [put(record.but(version=version))] if record else []
        record, draft = record or self.record, draft or self.match.copy()
        playing.play_forced(draft, record)
        if len(draft.moves) < before:
            changes.append(drop_moves(self.id, len(draft.moves)))
        changes += [
            add_move(self.id, number, version, played, chosen=chosen and number == before)
            for number, played in enumerate(draft.moves[before:], start=before)
        ]
        await self._store.write(*changes)

        self.record, self.match, self.version = record, draft, version
        self.status = playing.status_of(draft.state, record)
        if chosen:
            self._decisions.append(before)
        elif len(draft.moves) < before:
            self._decisions.pop()
        self.carry_on()
        self.bell.ring()

    def _bot_due(self) -> str | None:
        actor, chairs = self.match.state.actor, self.record.chairs
        if actor is None or self.status != "playing":
            return None
        # With every person away, stand-ins would finish the game before anyone came back.
        stands_in = chairs[actor].stand_in and (
            self.record.last_round is not None
            or any(chair.token and not chair.stand_in for chair in chairs)
        )
        return chairs[actor].bot or (USUAL_BOT if stands_in or self._deadline == 0 else None)

    async def _run_bots(self) -> None:
        """A bot thinks without the lock, and its moves are dropped if the table has changed."""
        loop = asyncio.get_running_loop()
        while level := self._bot_due():
            version, draft = self.version, self.match.copy()
            await loop.run_in_executor(_THINKERS, self._think, level, draft)
            try:
                async with self._lock:
                    if self.version == version:
                        await self._commit(draft=draft)
            except Unavailable:
                logging.getLogger("quarkosmos").warning("A bot will try its move again.")
                await asyncio.sleep(_RETRY_SECONDS)

    def _think(self, level: str, draft: Match) -> None:
        if level not in self._bots:
            self._bots[level] = bots.bot(level, self.edition.game)
        playing.play_bot(draft, self._bots[level])

    def _wind_timer(self) -> None:
        seconds, state = self.record.options.timer, self.match.state
        if seconds is None:
            return
        chair = self.record.chairs[state.actor or 0]
        is_timed = self.status == "playing" and not chair.bot and not chair.stand_in
        timed = playing.moment(state) if is_timed else None
        if timed != self._timed:
            if self._alarm:
                self._alarm.cancel()
            self._timed, self._alarm, self._deadline = timed, None, None
            if timed:
                self._deadline = time.monotonic() + seconds
                self._alarm = asyncio.get_running_loop().call_later(seconds, self._time_up)

    def _time_up(self) -> None:
        self._deadline = 0
        self.carry_on()
