"""The table server under load, on loopback: python -m benchmarks.server_load"""

import argparse
import asyncio
import gc
import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import psutil
import uvloop
from playwright.sync_api import sync_playwright
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from quarkosmos.server.serving import allow_many_sockets

HOST = "127.0.0.1"
GAMES = ("quarks", "cosmosis")
OPENED_AT_ONCE = 50
PAGE_LOADS = 5
IDLE_PERCENT = 10
TRANSFERRED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


class Http:
    """One kept-alive connection, so bare that the client leaves the CPU to the server."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self.writer = reader, writer

    async def call(self, path: str, body: object = None, token: str = "") -> tuple[int, Any]:
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: {HOST}\r\n"
            + f"Authorization: Bearer {token}\r\n" * bool(token)
            + f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self.writer.write(head.encode() + content)
        answer = (await self._reader.readuntil(b"\r\n\r\n")).lower()
        length = int(answer.partition(b"content-length:")[2].split()[0])
        return int(answer.split()[1]), from_json(await self._reader.readexactly(length))


class Table:
    """Two people, each on a socket, who choose at random among what the page would offer."""

    def __init__(self, http: Http, path: str, tokens: list[str]) -> None:
        self.http, self.path, self.tokens = http, path, tokens
        self.sockets: list[ClientConnection] = []
        self.seen: list[Any] = []
        self.waits: list[float] = []

    @classmethod
    async def open(cls, port: int, game: str) -> "Table":
        http = Http(*await asyncio.open_connection(HOST, port))
        body = {"game": game, "seats": ["human", "human"], "skip_forced": True}
        path = f"/api/tables/{(await http.call('/api/tables', body))[1]['id']}"
        joined = [await http.call(f"{path}/join", {"name": name}) for name in ("Ada", "Bo")]
        table = cls(http, path, [answer["token"] for _, answer in joined])
        for token in table.tokens:
            socket = await connect(f"ws://{HOST}:{port}{path}/live", proxy=None)
            await socket.send(json.dumps({"tokens": [token]}))
            table.sockets.append(socket)
            table.seen.append(from_json(await socket.recv()))
        return table

    async def play(self, start: float, seconds: int, dice: random.Random) -> None:
        """A wait runs from when the move was due, so a stall cannot hide the moves behind it."""
        for due in (start + second for second in range(seconds)):
            await asyncio.sleep(due - time.perf_counter())
            if (actor := self.seen[0]["view"]["actor"]) is None:
                return
            choices = [
                each for each in self.seen[actor]["decision"]["choices"] if not each["spare"]
            ]
            move, *then = dice.choice(choices)["moves"]
            body = {"version": self.seen[actor]["version"], "move": move, "then": then}
            status, answer = await self.http.call(f"{self.path}/moves", body, self.tokens[actor])
            if status != 200:
                raise RuntimeError(f"{move} was refused: {answer}")
            for seat, socket in enumerate(self.sockets):
                while self.seen[seat]["version"] < answer["version"]:
                    self.seen[seat] = from_json(await socket.recv())
            self.waits.append(time.perf_counter() - due)


@contextmanager
def serving(database: Path) -> Iterator[tuple[psutil.Process, int]]:
    """A server that is killed, not shut down."""
    command = [sys.executable, "-m", "quarkosmos", "serve", "--port", "0", "--db", str(database)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            port = int(process.stdout.readline().split()[4].rpartition(":")[2])
            asyncio.run(asyncio.wait_for(until_ready(port), 300))
            yield psutil.Process(process.pid), port
        finally:
            process.kill()


async def until_ready(port: int) -> None:
    http = Http(*await asyncio.open_connection(HOST, port))
    while (await http.call("/healthz"))[0] != 200:
        await asyncio.sleep(0.1)
    http.writer.close()


def until_idle(server: psutil.Process) -> None:
    """A server that is ready for games goes on to load the search."""
    while server.cpu_percent(interval=1) > IDLE_PERCENT:
        pass


async def load(server: psutil.Process, port: int, count: int, seconds: int) -> list[Table]:
    tables: list[Table] = []
    while len(tables) < count:
        batch = range(len(tables), min(count, len(tables) + OPENED_AT_ONCE))
        tables += await asyncio.gather(*(Table.open(port, GAMES[n % len(GAMES)]) for n in batch))
    gc.disable()  # the client's own pauses are not the server's
    dice, start, cpu = random.Random(1), time.perf_counter() + 0.5, sum(server.cpu_times()[:2])
    games = (table.play(start + dice.random(), seconds, dice) for table in tables)
    playing, peak = asyncio.gather(*games), 0
    async with asyncio.timeout(seconds + 120):
        while (await asyncio.wait([playing], timeout=0.5))[1]:
            peak = max(peak, server.memory_info().rss)
    await playing
    gc.enable()

    waits = [1000 * wait for table in tables for wait in table.waits]
    busy = 1000 * (sum(server.cpu_times()[:2]) - cpu) / len(waits)
    print(f"\n{count} tables, {2 * count} sockets, {len(waits):,} moves in {seconds} s")
    print(f"  move to both pushes: median {median(waits):.1f} ms, most {max(waits):.1f} ms")
    print(f"  p99 (target: under 50 ms)        {quantiles(waits, n=100)[-1]:.1f} ms")
    print(f"  peak memory (target: under 500)  {peak / 1e6:.0f} MB")
    print(f"  server's CPU time a move         {busy:.2f} ms")
    server.kill()
    return tables


async def count_lost(port: int, tables: list[Table]) -> int:
    http, lost = Http(*await asyncio.open_connection(HOST, port)), 0
    for table in tables:
        _, now = await http.call(table.path, token=table.tokens[0])
        lost += any(now[key] != table.seen[0][key] for key in ("version", "view"))
    http.writer.close()
    return lost


def first_page(port: int) -> None:
    runs = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(PAGE_LOADS):
            page = browser.new_page()
            page.goto(f"http://{HOST}:{port}/", wait_until="commit")
            shown = "document.querySelector('{}') && performance.now()".format
            offered = page.wait_for_function(f"() => {shown('.lengths button')}").json_value()
            page.wait_for_load_state("networkidle")
            size = page.evaluate(TRANSFERRED)
            click = "document.querySelector('.lengths button').click(), performance.now()"
            clicked = page.evaluate(click)
            dealt = page.wait_for_function(f"() => {shown('.bar.yours')}").json_value()
            runs.append((size / 1000, offered, dealt - clicked))
            page.close()
    size, offered, dealt = map(median, zip(*runs, strict=True))
    print(f"\nThe first page, with an empty cache (median of {PAGE_LOADS})")
    print(f"  transferred (target: under 500)  {size:.0f} kB")
    print(f"  to the Play button (under 1000)  {offered:.0f} ms")
    print(f"  from its click to a first move   {dealt:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=30)
    asked = parser.parse_args()
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "tables.sqlite"
        with serving(database) as (server, port):
            until_idle(server)  # so that the measured server has nothing to compile
        with serving(database) as (server, port):
            until_idle(server)
            tables = uvloop.run(load(server, port, asked.tables, asked.seconds))
        with serving(database) as (server, port):
            print(f"  tables changed by kill -9 (0)    {asyncio.run(count_lost(port, tables))}")
            first_page(port)


if __name__ == "__main__":
    main()
