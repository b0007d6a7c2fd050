"""Bots at one game: compiled ones in the kernel's own loop, any others in Python's."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import filterfalse
from typing import cast

from quarkosmos.bots import Bot, bot
from quarkosmos.bots.kernel.mind import Level
from quarkosmos.bots.minds import prepare
from quarkosmos.bots.own import BotFault, is_own, name_of
from quarkosmos.engine import Game, Move, State
from quarkosmos.engine.game import check_players
from quarkosmos.engine.kernel.layout import Block, Bytes
from quarkosmos.engine.seeds import halves
from quarkosmos.english import fold
from quarkosmos.files import data_folder, write_whole
from quarkosmos.lab.kernel.games import Arena
from quarkosmos.limits import MAX_NAME_LENGTH
from quarkosmos.records import Match, Seat

_COMPILED = {level.name.lower(): level for level in Level}


class _FaultyGame(Exception):
    """Its arguments are a message and a saved game, which travel back from any worker."""


class Lineup:
    """Game i is dealt from `seed * 2**64 + i`, and moves each bot i seats on."""

    def __init__(self, game: Game, bots: Sequence[str | type], seed: int) -> None:
        check_players(len(bots))
        self.game, self.players, self._seed = game, len(bots), halves(seed)[0]
        self.bots = tuple(_checked_name(name_of(name), game) for name in bots)
        self.is_compiled = set(self.bots) <= set(_COMPILED)
        self._arena = self._prepared_arena() if self.is_compiled else None

    def arena(self) -> Block[Arena]:
        """A fresh one, for a compiled lineup."""
        return cast(Block[Arena], self._arena).copy()

    def deal(self, number: int) -> State:
        return self.game.deal(self.players, self._seed_of(number))

    def bot_at(self, seat: int, number: int) -> int:
        return (seat - number) % self.players

    def warm_up(self) -> None:
        """Takes the engine and the built-in bots through one choice, which compiles them."""
        state = self.deal(0)
        while len(moves := state.legal_moves()) == 1:
            state.apply(moves[0])
        for name in filterfalse(is_own, self.bots if moves else ()):
            bot(name, self.game, 0).choose(state.view(state.actor))

    def moves(self, state: State, number: int, stop: Bytes) -> Iterator[Move]:
        """Plays out a game in Python. Each move is given just before it is made."""
        made: list[Move] = []
        try:
            # New bots for each game, so that none remembers the games that its worker had before.
            bots = [self._bot(index, number) for index in range(self.players)]
            while (seat := state.actor) is not None and not stop[0]:
                made.append(bots[self.bot_at(seat, number)].choose(state.view(seat)))
                yield made[-1]
                state.apply(made[-1])
        except BotFault as fault:
            message = f"{fault} That was at move {len(made) + 1} of game {number}."
            raise _FaultyGame(message, self._saved(number, made)) from fault

    def _prepared_arena(self) -> Block[Arena]:
        arena = Block(Arena)
        arena.fields.players, arena.fields.seed = self.players, self._seed
        for index, name in enumerate(self.bots):
            prepare(arena.fields.minds[index], _COMPILED[name], self.game.definition)
        return arena

    def _seed_of(self, number: int) -> int:
        return self._seed % 2**64 * 2**64 + number

    def _bot(self, index: int, number: int) -> Bot:
        """Its seed is no clue to the deal."""
        digest = hashlib.sha256(f"{self._seed_of(number)} {index}".encode()).digest()
        return bot(self.bots[index], self.game, int.from_bytes(digest[:16]))

    def _saved(self, number: int, moves: list[Move]) -> bytes:
        names = (self.bots[self.bot_at(seat, number)] for seat in range(self.players))
        seats = [Seat(name=name[:MAX_NAME_LENGTH], bot=name[:MAX_NAME_LENGTH]) for name in names]
        match = Match.deal(self.game, seats, self._seed_of(number))
        for move in moves:
            match.play(move)
        return match.saved().to_json()


@contextmanager
def saving_faults() -> Iterator[None]:
    """Puts the game that shows a bot's fault in a file on this machine, and names it."""
    try:
        yield
    except _FaultyGame as fault:
        message, saved = fault.args
        folder = data_folder() / "faults"
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{hashlib.sha256(saved).hexdigest()[:12]}.json"
        write_whole(path, saved)
        raise BotFault(f"{message}\nThe game so far is saved in {path}") from fault


def _checked_name(name: str, game: Game) -> str:
    return fold(name) if fold(name) in _COMPILED else bot(name, game, 0).name
