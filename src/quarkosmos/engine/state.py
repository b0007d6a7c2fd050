"""A game in progress."""

from typing import TYPE_CHECKING, Any

from quarkosmos.engine import positions
from quarkosmos.engine.board import Public
from quarkosmos.engine.core import desk
from quarkosmos.engine.events import Event, read_journal
from quarkosmos.engine.kernel import entries
from quarkosmos.engine.kernel.desk import MoveRecord
from quarkosmos.engine.kernel.entries import ONLY_PASS
from quarkosmos.engine.kernel.layout import Block
from quarkosmos.engine.kernel.rules import NONE
from quarkosmos.engine.kernel.state import NO_STEP, SPECTATOR, StateRecord
from quarkosmos.engine.kernel.views import ViewRecord
from quarkosmos.engine.moves import Move
from quarkosmos.engine.view import View
from quarkosmos.english import quoted
from quarkosmos.errors import QuarkosmosError

if TYPE_CHECKING:
    from quarkosmos.engine.game import Game

_NO_MOVE = b""
_PASS = bytes(MoveRecord.dtype.itemsize)  # starts a turn that stands before its first step


class State(Public):
    """Everything about a game, secrets too. Made by `Game.deal` or `Game.from_position`."""

    __slots__ = ("_legal", "_record")

    def __init__(self, game: "Game", record: Block[StateRecord]) -> None:
        self.game = game
        self._record = record
        self._board = board = record.fields.board
        self._step_kernel(_PASS if board.step == NO_STEP and board.actor != NONE else _NO_MOVE)

    def __repr__(self) -> str:
        return f"<State of {self.game.name}, round {self.round}, scores {self.scores}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return State, (self.game, self._record)

    def legal_moves(self) -> list[Move]:
        """Each distinct move once; none when the game is over."""
        return [*self._legal]

    def apply(self, move: str) -> None:
        """Makes a Move, or the move that notation means. IllegalMove says why not."""
        self._step_kernel(self._find(move)._code)

    def view(self, seat: int | None) -> View:
        """What the seat may know. None is a spectator."""
        if seat is not None and seat not in range(self.players):
            raise QuarkosmosError(f"The seats are 0 to {self.players - 1}, not {quoted(seat)}.")
        record, observer = Block(ViewRecord), SPECTATOR if seat is None else int(seat)
        entries.observe(self.game._core.rules, self._record.raw, observer, record.raw)
        return View(self.game, record, self._actor, self._legal if seat == self._actor else ())

    def events(self) -> list[Event]:
        """What followed from the last move or the deal, secrets too; see `Event.as_seen_by`."""
        return [*read_journal(self.game._core, self._record.fields.journal)]

    def position(self) -> dict[str, Any]:
        """Everything, ready for JSON. `Game.from_position` resumes it exactly."""
        return positions.describe(self)

    def copy(self) -> "State":
        twin = object.__new__(State)
        twin.game, twin._record = self.game, self._record.copy()
        twin._board, twin._actor, twin._legal = twin._record.fields.board, self._actor, self._legal
        return twin

    __copy__ = copy

    def __deepcopy__(self, _: object) -> "State":
        return self.copy()

    def _find(self, move: str) -> Move:
        try:
            return self._legal[self._legal.index(move)]
        except ValueError:
            pass  # outside the handler, so that a refusal has no other error chained to it
        return self.view(self._actor)._find(move)

    def _step_kernel(self, move: bytes) -> None:
        core = self.game._core
        actor, count = core.step(core.rules, self._record.raw, desk.raw, move)
        self._actor = None if actor == NONE else actor
        self._legal: tuple[Move, ...] = core.only_pass if count == ONLY_PASS else core.listed(count)
