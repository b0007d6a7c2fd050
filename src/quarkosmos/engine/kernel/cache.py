"""Keeps compiled functions on disk, where several processes share them."""

import hashlib
import logging
import os
import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import numba
import platformdirs
from filelock import BaseFileLock, FileLock
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.compiler_lock import global_compiler_lock

_PACKAGE = Path(__file__).parents[2]


def keep_on_disk(dispatcher: Any) -> None:
    if folder := _cache_folder(_kernel_of(dispatcher)):
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher._cache = _Cache(dispatcher.py_func)
        finally:
            numba.config.CACHE_DIR = usual
        dispatcher.compile = partial(_in_turn, folder, dispatcher.compile)


class _Cache(FunctionCache):  # type: ignore[misc]
    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(OSError):  # a full disk only costs the next run another wait
            super().save_overload(signature, result)


def _in_turn(folder: Path, compile_: Callable[[Any], Any], signature: Any) -> Any:
    """Numba's index is not safe for two writers. The second also finds its work done."""
    # Always in this order, or two threads could deadlock.
    with global_compiler_lock, _lock_of(folder, os.getpid()):
        return compile_(signature)


@cache
def _lock_of(folder: Path, process: int) -> BaseFileLock:
    """By process, since a fork may not use its parent's lock."""
    return FileLock(folder / "lock")


def _kernel_of(dispatcher: Any) -> Path:
    return Path(dispatcher.py_func.__code__.co_filename).parent


@cache
def _fingerprint(kernel: Path) -> bytes:
    """Of a kernel folder's source, and of all that it compiles in from elsewhere."""
    constants = [_PACKAGE / "limits.py", _PACKAGE / "definition" / "terms.py"]
    source = b"".join(path.read_bytes() for path in [*sorted(kernel.glob("*.py")), *constants])
    layers = sorted(set(re.findall(rb"^from quarkosmos\.([\w.]+?)\.kernel", source, re.MULTILINE)))
    below = [_PACKAGE.joinpath(*layer.decode().split("."), "kernel") for layer in layers]
    imported = b"".join(_fingerprint(other) for other in below if other != kernel)
    return hashlib.sha256(source + imported).digest()


@cache
def _cache_folder(kernel: Path) -> Path | None:
    """Named by the source, since Numba misses a change in a callee or in the bounds checks."""
    settings = f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode()
    digest = hashlib.sha256(settings + _fingerprint(kernel))
    root = numba.config.CACHE_DIR or platformdirs.user_cache_dir("quarkosmos", appauthor=False)
    folder = Path(root) / f"kernel-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"room")
    except OSError:
        return None
    return folder


class _Announcer(event.Listener):  # type: ignore[misc]
    """Explains the wait, once, when a function is not found in the cache."""

    announced = False

    def on_start(self, compiling: Any) -> None:
        dispatcher = compiling.data["dispatcher"]
        if (dispatcher.py_func.__module__ or "").startswith("quarkosmos.") and not self.announced:
            self.announced = True
            is_kept = _cache_folder(_kernel_of(dispatcher))
            after = "It is kept for later runs" if is_kept else "No cache folder is writable"
            logging.getLogger("quarkosmos").warning(
                "Compiling a part used for the first time, in up to half a minute. %s.", after
            )

    def on_end(self, compiling: Any) -> None:
        pass


event.register("numba:compile", _Announcer())
