"""A game with its history: who sits where, how it began, and every move since."""

import hashlib
from collections.abc import Sequence
from typing import Self, cast

from quarkosmos.definition import from_source
from quarkosmos.engine import Event, Game, State
from quarkosmos.engine.seeds import fresh_seed
from quarkosmos.english import quoted, unknown
from quarkosmos.errors import BadSave, QuarkosmosError
from quarkosmos.records.saved import FORMAT, VERSION, Played, Result, SavedGame, Seat


class Match:
    def __init__(
        self, state: State, seats: Sequence[Seat], seed: int, opening: Sequence[Event] | None = None
    ) -> None:
        """Records from the state on, which may be any position."""
        self.state = state
        self.seats = tuple(seats)
        self.seed = seed % 2**128
        self.start = state.position()
        self.opening = tuple(state.events() if opening is None else opening)
        self.moves: list[Played] = []

    @classmethod
    def deal(cls, game: Game, seats: Sequence[Seat], seed: int | None = None) -> Self:
        seed = fresh_seed() if seed is None else seed
        return cls(game.deal(len(seats), seed), seats, seed)

    @classmethod
    def resume(cls, saved: SavedGame, moves: int | None = None) -> Self:
        """Plays the saved moves again, or the first so many. Each must do what it did before."""
        try:
            game = Game(from_source(saved.definition, saved.house_rules, saved.target))
            match = cls(
                game.from_position(saved.start), saved.seats, int(saved.seed), saved.opening
            )
        except QuarkosmosError as error:
            raise BadSave(f"The saved game cannot be set up. {error}") from None
        if match.state.players != len(saved.seats):
            raise BadSave("The saved game's seats do not match its hands.")
        for event in saved.opening:
            if event.card is not None and event.card not in game.definition.card:
                raise BadSave(f"The saved game cannot be set up. {unknown('card', event.card, ())}")
        for number, played in enumerate(saved.moves[:moves], start=1):
            try:
                if match.play(played.move) != played:
                    raise BadSave("Its player, its points or the cards that it drew differ.")
            except QuarkosmosError as error:
                raise BadSave(
                    f"Move {number} of the saved game, {quoted(played.move)}, does not replay. "
                    f"{error}"
                ) from None
        if moves is None and match.result != saved.result:
            raise BadSave("The saved game's result is not the one that its moves lead to.")
        return match

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def result(self) -> Result | None:
        state = self.state
        outcome = {"ending": state.ending, "scores": state.scores, "winners": state.winners}
        return Result.model_validate(outcome) if state.actor is None else None

    @property
    def bot_seed(self) -> int:
        """For the next move's bot: the same after a resume, and no clue to the game's seed."""
        return int.from_bytes(
            hashlib.sha256(f"{self.seed} {len(self.moves)}".encode()).digest()[:16]
        )

    def play(self, notation: str) -> Played:
        """Makes the move and records it. IllegalMove says why not, and nothing changes."""
        seat, move = cast(int, self.state.actor), self.state._find(notation)
        self.state.apply(move)
        self.moves.append(Played(seat, str(move), move.points, tuple(self.state.events())))
        return self.moves[-1]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = vars(self) | {"state": self.state.copy(), "moves": self.moves.copy()}
        return twin

    def saved(self) -> SavedGame:
        """With every secret, so not for a player's eyes while the game goes on."""
        return SavedGame.model_construct(
            format=FORMAT,
            version=VERSION,
            definition=dict(self.game.definition.source),
            house_rules=self.game.house_rules,
            target=self.game.target,
            seats=self.seats,
            seed=str(self.seed),
            start=self.start,
            opening=self.opening,
            moves=tuple(self.moves),
            result=self.result,
        )
