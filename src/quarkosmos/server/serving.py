"""Runs the server until it is stopped."""

import gc
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import uvicorn

from quarkosmos.errors import QuarkosmosError
from quarkosmos.files import data_folder
from quarkosmos.server.app import create_app
from quarkosmos.server.catalogue import Catalogue
from quarkosmos.server.hall import Hall
from quarkosmos.server.network import Network, listen, settings_for
from quarkosmos.server.storage import Store

_OPEN_FILES = 10_000
_TICKS_BETWEEN_FULL_COLLECTIONS = 6_000  # ten minutes


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, network: Network, store: Store, browse: bool
    ) -> None:
        super().__init__(config)
        self._network, self._store, self._browse = network, store, browse

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(f"The table is at {self._network.home} (Ctrl+C stops it)", flush=True)
        for link in self._network.links():
            print(f"Other devices can join at {link}", flush=True)
        if self._browse:  # in a thread, since some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[self._network.home], daemon=True).start()

    async def on_tick(self, counter: int) -> bool:
        """Collects garbage ten times a second, which keeps each pause brief.

        Python would wait for the count of objects to grow. A busy server replaces objects without
        adding many, so each collection would find a second's worth, and stall every table.
        """
        gc.collect(1 if counter % _TICKS_BETWEEN_FULL_COLLECTIONS else 2)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        self._store.close()  # the last chance: uvicorn now raises the signal that stopped it


def allow_many_sockets() -> None:
    """macOS starts a process with room for 256, which one class would fill."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < soft < _OPEN_FILES:
            most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def _tune_process() -> None:
    sys.setswitchinterval(0.001)  # the database's thread must get the interpreter promptly
    gc.disable()  # _Server.on_tick collects
    allow_many_sockets()
    # Ctrl+C then ends the process, rather than waiting for a thread that is compiling.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def serve(
    folders: Iterable[str], host: str, port: int, db: Path | None, url: str | None, browse: bool
) -> None:
    if url is not None and not url.startswith(("http://", "https://")):
        raise QuarkosmosError("--url should begin with http:// or https://.")
    try:
        listener = listen(host, port)
    except QuarkosmosError as error:
        raise QuarkosmosError(
            f"{error} If quarkosmos is running there, open that address. "
            "If not, run `quarkosmos serve` with another --port or --host."
        ) from None
    path = db or data_folder() / "tables.sqlite"
    with listener, closing(Store(path)) as store:
        network = Network(store, host, listener.getsockname()[1], url)
        app = create_app(Hall(store, Catalogue(store, folders)), network)
        _tune_process()
        _Server(settings_for(app, is_main=True), network, store, browse).run([listener])
