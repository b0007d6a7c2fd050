"""Reads the public part of a game, which States and Views both have, by name."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal

from quarkosmos.definition import Step
from quarkosmos.definition.terms import Action
from quarkosmos.engine.core import Core
from quarkosmos.engine.kernel.layout import packed, rows
from quarkosmos.engine.kernel.state import NO_STEP, Board, Ending, Role, TableCard
from quarkosmos.engine.moves import in_written_order

if TYPE_CHECKING:
    from quarkosmos.engine.game import Game

Question = Literal["play", "discard", "keep", "take"]

QUESTIONS: dict[Action, Question] = {
    Action.PLAY: "play",
    Action.DISCARD: "discard",
    Action.DISCARD_TO: "discard",
    Action.OPPONENT_DISCARDS: "discard",
    Action.LOOK: "keep",
    Action.TAKE: "take",
}


@dataclass(frozen=True)
class Laid:
    """A card on a table, with the cards from the hand that paid for it."""

    card: str
    paid: tuple[str, ...]
    used: bool


@lru_cache(maxsize=2048)  # most moves change no table
def _tables(core: Core, players: int, cards: bytes) -> list[list[Laid]]:
    piles: list[tuple[int, int, list[str]]] = []
    for card, seat, role in rows(TableCard, cards):
        if role != Role.PAYMENT:
            piles.append((seat, role, []))
        piles[-1][2].append(core.names[card])
    tables: list[list[Laid]] = [[] for _ in range(players)]
    for seat, role, (name, *paid) in piles:
        tables[seat].append(Laid(name, in_written_order(paid), role == Role.USED))
    return tables


class Public:
    """What everyone at the table knows."""

    __slots__ = ("_actor", "_board", "game")
    game: "Game"
    _board: Board
    _actor: int | None

    @property
    def players(self) -> int:
        return self._board.players

    @property
    def actor(self) -> int | None:
        """The seat that must decide now, not always the one whose turn it is. None once over."""
        return self._actor

    @property
    def turn(self) -> int:
        """The seat whose turn it is."""
        return self._board.turn

    @property
    def round(self) -> int:
        """Counted from 1."""
        return (self._board.turns - 1) // self.players + 1

    @property
    def phase(self) -> str | None:
        step = self._board.step if self._board.stage == NO_STEP else self._board.stage
        return None if self._actor is None else self.game._core.phases[step]

    @property
    def asking(self) -> Question | None:
        """What the actor must decide."""
        return None if self._actor is None else QUESTIONS[self._step.action]

    @property
    def owed(self) -> int:
        """How many cards the actor has yet to discard, keep or take, if there are that many."""
        return 0 if self._actor is None else self._board.owed

    @property
    def resolving(self) -> str | None:
        """The play whose effect the actor is answering."""
        play = None if self._actor is None else self.game._core.program[self._board.step][0]
        return play.name if play else None

    @property
    def scores(self) -> list[int]:
        return self._board.scores[: self.players]

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over. A tie is a shared win."""
        if self._actor is not None:
            return []
        scores = self.scores
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    @property
    def ending(self) -> str | None:
        """Why the game is over: target, last_round, empty_deck, standstill or drought."""
        return None if self._actor is not None else Ending(self._board.ending).name.lower()

    @property
    def hand_sizes(self) -> list[int]:
        return self._board.hand_sizes[: self.players]

    @property
    def deck_size(self) -> int:
        return self._board.deck_size

    @property
    def discard(self) -> list[str]:
        """From the bottom up."""
        return self.game._core.stacked(self._board.discard)

    @property
    def played(self) -> list[str]:
        """Cards played this turn that go to the discard pile when it ends."""
        return self.game._core.stacked(self._board.played)

    @property
    def row(self) -> list[str]:
        return self.game._core.counted(self._board.row.count) if self.game.definition.row else []

    @property
    def misses(self) -> list[int]:
        """By seat, the turns still to be missed."""
        return self._board.misses[: self.players]

    @property
    def tables(self) -> list[list[Laid]]:
        return list(map(list, _tables(self.game._core, self.players, self._laid_cards)))

    @property
    def _laid_cards(self) -> bytes:
        return packed(self._board.table, self._board.table_size)

    @property
    def _step(self) -> Step:
        return self.game._core.program[self._board.step][1]

    def _public_dict(self) -> dict[str, Any]:
        return {
            "game": self.game.definition.key,
            "turn": self.turn,
            "scores": self.scores,
            "tables": [
                [{"card": laid.card, "with": list(laid.paid), "used": laid.used} for laid in table]
                for table in self.tables
            ],
            "discard": self.discard,
            "played": self.played,
            "row": self.row,
        }
