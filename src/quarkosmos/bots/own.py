"""A person's own Python bot, named as `module:Class`, and held to the rules."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from quarkosmos.bots.player import NamedBot
from quarkosmos.engine import Game, View
from quarkosmos.english import quoted
from quarkosmos.errors import IllegalMove, QuarkosmosError

HOW_TO_NAME = "For your own class Greedy in mybot.py, in the current folder, write mybot:Greedy."


class BotFault(QuarkosmosError):
    """A person's own bot raised an error, or chose a move that the rules do not allow."""


def name_of(bot: str | type) -> str:
    return f"{bot.__module__}:{bot.__qualname__}" if isinstance(bot, type) else str(bot)


def is_own(name: str) -> bool:
    return ":" in name


class OwnBot(NamedBot):
    """Imports the module, from the installed packages or else the current folder."""

    def __init__(self, name: str, game: Game, seed: int | None) -> None:
        super().__init__(name.strip(), game)
        made_by = self._find_class()
        with self._blamed("could not be made from the arguments `game` and `seed`"):
            wanted, offered = inspect.signature(made_by).parameters, {"game": game, "seed": seed}
            self._own = made_by(**{key: offered[key] for key in offered if key in wanted})
        if not callable(getattr(self._own, "choose", None)):
            raise QuarkosmosError(f"The bot {quoted(self.name)} has no method `choose(view)`.")

    def reseed(self, seed: int | None) -> None:
        """Passed on, if the class has such a method."""
        if hasattr(self._own, "reseed"):
            with self._blamed("failed in `reseed`"):
                self._own.reseed(seed)

    def _pick(self, view: View) -> int:
        with self._blamed("failed in `choose`"):
            answer = self._own.choose(view)
        try:
            return view.legal_moves().index(view._find(answer))
        except IllegalMove as refusal:
            raise BotFault(
                f"The bot {quoted(self.name)} chose {quoted(answer)}, which is illegal. {refusal}"
            ) from None

    def _find_class(self) -> Any:
        module, _, name = self.name.partition(":")
        if not all(part.isidentifier() for part in (*module.split("."), name)):
            raise QuarkosmosError(f"{quoted(self.name)} names no bot. {HOW_TO_NAME}")
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))  # a command's path lacks it, unlike Python's own
        with self._blamed("could not be loaded"):
            found = importlib.import_module(module.removesuffix(".py"))
        if not hasattr(found, name):  # the file is named, as an installed module may hide one's own
            where = getattr(found, "__file__", None) or f"The module {found.__name__}"
            raise BotFault(
                f"The bot {quoted(self.name)} could not be loaded. {where} has no {quoted(name)}."
            )
        return getattr(found, name)

    @contextmanager
    def _blamed(self, failure: str) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}".rstrip(".: ")
            message = f"The bot {quoted(self.name)} {failure}. {cause}{_whereabouts(error)}."
            raise BotFault(message) from error


def _whereabouts(error: BaseException) -> str:
    """The last line that ran of the first file that is neither this one nor Python's importer."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename not in (__file__, importlib.__file__) and frame.filename[0] != "<"
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
