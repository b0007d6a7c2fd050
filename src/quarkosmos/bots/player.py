"""A bot: View in, Move out."""

from abc import ABC, abstractmethod
from typing import Any

from quarkosmos.bots.kernel.choice import choose_for
from quarkosmos.bots.kernel.mind import Level, Mind
from quarkosmos.bots.minds import prepare
from quarkosmos.engine import Game, Move, View
from quarkosmos.engine.core import desk
from quarkosmos.engine.kernel import entries
from quarkosmos.engine.kernel.dice import Stream
from quarkosmos.engine.kernel.layout import Block, bytes_of
from quarkosmos.engine.seeds import halves
from quarkosmos.errors import QuarkosmosError


class Bot(ABC):
    """What `bot` makes, for one thread. A bot of one's own may derive from it, but need not."""

    @abstractmethod
    def choose(self, view: View) -> Move:
        """A legal move for the actor's View. With one seed, the same Views get the same Moves."""

    def reseed(self, seed: int | None) -> None:  # noqa: B027 (a bot may have no use for it)
        """Starts the bot's own random numbers afresh."""


class NamedBot(Bot):
    """One that `bot` made. It checks the View, and thinks only where there is a choice."""

    def __init__(self, name: str, game: Game) -> None:
        self.name = name
        self.game = game

    def __repr__(self) -> str:
        return f"<Bot {self.name} for {self.game.name}>"

    def choose(self, view: View) -> Move:
        moves = self._moves_of(view)
        return moves[self._pick(view) if len(moves) > 1 else 0]

    @abstractmethod
    def _pick(self, view: View) -> int:
        """An index into the View's legal moves, of which there are several."""

    def _moves_of(self, view: View) -> list[Move]:
        if not isinstance(view, View):
            raise QuarkosmosError("A bot chooses from a View: pass `state.view(state.actor)`.")
        if view.game is not self.game and view.game._core.names != self.game._core.names:
            raise QuarkosmosError(f"This bot plays {self.game.name}, not {view.game.name}.")
        moves = view.legal_moves()
        if not moves:
            raise QuarkosmosError("There is no move to choose: the View is not the actor's.")
        return moves


class CompiledBot(NamedBot):
    """One that thinks in the kernel, and keeps its dice there."""

    def __init__(self, name: str, game: Game, seed: int | None, with_dice: Block[Any]) -> None:
        super().__init__(name, game)
        self._with_dice = with_dice  # the whole block, or a copy of the bot would have two dice
        self.reseed(seed)

    def reseed(self, seed: int | None) -> None:
        entries.seed(bytes_of(self._with_dice.fields.dice), *halves(seed), Stream.BOT.value)


class PlainBot(CompiledBot):
    """`random`, `easy` or `medium`."""

    def __init__(self, level: Level, game: Game, seed: int | None) -> None:
        self._mind = Block(Mind)
        prepare(self._mind.fields, level, game.definition)
        super().__init__(level.name.lower(), game, seed, self._mind)

    def _pick(self, view: View) -> int:
        return choose_for(view.game._core.rules, view._record.raw, self._mind.raw, desk.raw)
