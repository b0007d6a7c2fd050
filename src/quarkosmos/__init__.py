"""Quarks and Cosmosis, two science card games, on one compiled engine.

The names below are the public interface. They load on first use, so importing the package is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from quarkosmos.errors import BadGame, BadPosition, IllegalMove, QuarkosmosError

if TYPE_CHECKING:
    from quarkosmos.bots import Bot, bot
    from quarkosmos.engine import Game, Move, State, View, load
    from quarkosmos.lab.simulation import simulate

__all__ = [
    "BadGame",
    "BadPosition",
    "Bot",
    "Game",
    "IllegalMove",
    "Move",
    "QuarkosmosError",
    "State",
    "View",
    "bot",
    "load",
    "simulate",
]

_HOMES = {"Bot": "bots", "bot": "bots", "simulate": "lab.simulation"}


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # so that a type checker still reports a misspelt name

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module 'quarkosmos' has no attribute '{name}'")
        found = globals()[name] = getattr(
            import_module(f".{_HOMES.get(name, 'engine')}", __name__), name
        )
        return found
