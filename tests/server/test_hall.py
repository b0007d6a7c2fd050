import asyncio
import gc
import threading
import weakref

import pytest
from numba.core.compiler_lock import global_compiler_lock

from quarkosmos import bots
from quarkosmos.server import limits, playing
from quarkosmos.server.hall import chairs_for
from quarkosmos.server.refusals import Unavailable
from quarkosmos.server.showing.snapshots import Onlooker, frame
from quarkosmos.server.storage.records import Options
from quarkosmos.server.warming import warm_up_play


async def seated(hall, *seats, game="quarks", target=None, **options):
    edition = await hall.catalogue.choose(game, [], target)
    table = await hall.open_table(edition, chairs_for(seats), Options(**options), host="")
    for _ in range(seats.count("human")):
        await table.join("Ada")
    return table


async def until(table, is_so):
    changed = asyncio.Event()
    with table.bell.heard_by(changed.set):
        while not is_so():
            changed.clear()
            await asyncio.wait_for(changed.wait(), 120)


def test_a_slow_bot_holds_up_nobody_else(inside, monkeypatch):
    released, play_bot = threading.Event(), playing.play_bot

    def slowly(draft, bot):
        assert bot.name != "easy" or released.wait(120)
        play_bot(draft, bot)

    async def story(hall, _):
        slow, quick = await seated(hall, "easy", "human"), await seated(hall, "medium", "medium")
        await until(quick, lambda: quick.winners)
        assert slow.match.moves == []
        released.set()
        await until(slow, lambda: slow.match.moves)

    monkeypatch.setattr(playing, "play_bot", slowly)
    inside(story)


def test_a_bot_finishes_the_turn_when_time_is_up(inside):
    async def story(hall, _):
        table = await seated(hall, "human", "human", timer=1)
        assert 0 < table.seconds_left <= 1
        await until(table, lambda: table.match.state.actor == 1)
        assert table.seconds_left > 0
        assert table.match.moves[0].seat == 0

    inside(story)


def test_an_idle_table_leaves_memory_but_not_the_database(inside, monkeypatch):
    async def story(hall, _):
        table = await seated(hall, "human", "human")
        await table.move(0, table.version, ["pass"])
        code, before, trace = (
            table.id,
            (table.version, table.match.state.position()),
            weakref.ref(table),
        )
        hall.sweep()
        assert await hall.table(code) is table  # it is still in use here
        del table
        hall.sweep()
        gc.collect()
        assert trace() is None
        first, second = await asyncio.gather(hall.table(code), hall.table(code))
        assert first is second
        assert (first.version, first.match.state.position()) == before

    monkeypatch.setattr(limits, "IDLE_SECONDS", 0)
    inside(story)


def test_a_move_that_finds_the_disk_full_is_not_made(inside):
    async def story(hall, _):
        table = await seated(hall, "human", "human", game="cosmosis", target=5_000)
        database = hall._store._connection.connection.driver_connection
        database.execute("PRAGMA max_page_count = 1")  # which SQLite reads as its present size

        async def step():
            state = table.match.state
            await table.move(state.actor, table.version, [state.legal_moves()[0]])

        with pytest.raises(Unavailable, match="disk is full"):  # noqa: PT012
            while True:
                before = table.version, table.match.state.position()
                await step()
        assert (table.version, table.match.state.position()) == before
        database.execute("PRAGMA max_page_count = 1000000")
        await step()
        return table.id, table.version, table.match.state.position()

    async def after_a_restart(hall, _):
        table = await hall.table(stored[0])
        assert (table.id, table.version, table.match.state.position()) == stored

    stored = inside(story)
    inside(after_a_restart)


def test_no_game_waits_while_the_search_compiles(inside, monkeypatch):
    async def story(hall, _):
        warm_up_play(hall.catalogue)
        monkeypatch.setattr(type(global_compiler_lock), "acquire", lambda _: pytest.fail("waited"))
        for game in ("quarks", "cosmosis", "molecules"):
            table = await seated(hall, "human", "human", game=game, target=7, skip_forced=True)
            while (actor := table.match.state.actor) is not None:
                Onlooker(table, actor).push()
                draft = table.match.copy()
                playing.play_bot(draft, bots.bot("medium", table.edition.game))
                await table._commit(draft=draft)
            assert frame(table, 1, 0).view["seat"] == 0

    inside(story)


def test_health_waits_for_the_engine(inside):
    async def story(hall, client):
        hall.ready.clear()
        assert (await client().get("/healthz")).status_code == 503
        assert (await client().get("/")).status_code == 200

    inside(story)


def test_a_request_that_is_cut_short_by_stopping_is_refused(inside):
    async def story(hall, client):
        hall.ready.clear()
        waiting = asyncio.create_task(client().get("/api/tables/BCDFGH"))
        while not hall.ready._waiters:
            await asyncio.sleep(0)
        waiting.cancel()
        answer = await waiting
        assert (answer.status_code, answer.json()) == (503, {"detail": "The server is stopping."})

    inside(story)
