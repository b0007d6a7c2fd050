"""Commands that we suggest, written so that they can be pasted."""

import os
import shlex
import subprocess
from pathlib import Path

_join = subprocess.list2cmdline if os.name == "nt" else shlex.join  # cmd.exe keeps single quotes


def command(*words: object) -> str:
    return _join(["quarkosmos", *map(str, words)])


def as_game(folder: Path) -> str:
    """A bare name such as quarks would mean the built-in game."""
    return str(folder) if len(folder.parts) > 1 else f"./{folder}"
