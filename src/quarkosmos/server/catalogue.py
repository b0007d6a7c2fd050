"""The games on offer, and their editions: a game with its house rules and target."""

import asyncio
import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from weakref import WeakValueDictionary

from quarkosmos import bots, definition
from quarkosmos.definition import Definition
from quarkosmos.engine import Game
from quarkosmos.english import fold, unknown
from quarkosmos.errors import BadGame, QuarkosmosError
from quarkosmos.lab.simulation import simulate
from quarkosmos.server.refusals import Missing
from quarkosmos.server.storage import Store
from quarkosmos.server.storage.records import EditionRecord
from quarkosmos.server.storage.store import put

BOTS = tuple(level for level in bots.LEVELS if level != "ismcts")
USUAL_BOT = "medium"  # fills empty seats, stands in, and moves when time is up

_GAMES_MEASURED = 200
_GAMES_TRIED = 4
_SLOW_TRIAL_SECONDS = 0.05  # a game this slow is judged by the trial, so the server starts promptly


@dataclass(frozen=True, eq=False)
class Edition:
    record: EditionRecord
    game: Game

    @property
    def id(self) -> str:
        return self.record.id


@dataclass(frozen=True)
class Length:
    """One way to play that the front page offers."""

    name: str
    house_rules: tuple[str, ...]
    rounds: float  # the mean between two bots


class Catalogue:
    def __init__(self, store: Store, folders: Iterable[str] = ()) -> None:
        self._store = store
        self.games: dict[str, Definition] = {}
        for each in [*definition.built_in_games(), *folders]:
            self._offer(definition.read(each))
        self.standard = {key: self._edition(_record_of(game)) for key, game in self.games.items()}
        self.lengths: dict[str, list[Length]] = {}
        self._in_use = WeakValueDictionary({each.id: each for each in self.standard.values()})
        self._chosen: WeakValueDictionary[object, Edition] = WeakValueDictionary()

    def measure(self) -> None:
        """Finds how long each game lasts, for the front page."""
        for key, edition in self.standard.items():
            ways = {"Standard": edition.game}
            if quick := edition.game.definition.quick_rule:
                ways["Quick"] = Game(definition.from_source(edition.record.source, [quick]))
            self.lengths[key] = [
                Length(name, game.house_rules, _mean_rounds(game)) for name, game in ways.items()
            ]

    async def choose(self, name: str, rules: Sequence[str], target: int | None) -> Edition:
        """An edition of a game on offer, stored. The name is never read as a path."""
        key = next((key for key in self.games if fold(key) == fold(name)), None)
        if key is None:
            raise BadGame(unknown("game", name, self.games))
        choice = key, tuple(rules), target
        if (edition := self._chosen.get(choice)) is None:
            source = self.games[key].source
            record = _record_of(
                await asyncio.to_thread(definition.from_source, source, rules, target)
            )
            await self._store.write(put(record))
            edition = self._chosen[choice] = await self.find(record.id)
        return edition

    async def find(self, key: str) -> Edition:
        if edition := self._in_use.get(key):
            return edition
        record = await self._store.get(EditionRecord, key)
        if record is None:
            raise Missing("There is no such edition of a game here.")
        return self._in_use.setdefault(key, await asyncio.to_thread(self._edition, record))

    def _offer(self, game: Definition) -> None:
        rival = self.games.setdefault(game.key, game)
        if rival.source != game.source:
            raise BadGame(
                f"Two games are called {game.name}. Change the name in {game.folder}/game.toml."
            )

    def _edition(self, record: EditionRecord) -> Edition:
        resolved = definition.from_source(record.source, record.house_rules, record.target)
        offered = self.games.get(resolved.key)
        if offered and offered.source == resolved.source:
            resolved = replace(resolved, folder=offered.folder)  # for the cards' own pictures
        return Edition(record, Game(resolved))


def bot_named(name: str) -> str:
    """Only a level gets through, since `bots.bot` would import any module."""
    if fold(name) not in BOTS:
        raise QuarkosmosError(unknown("bot", name, BOTS))
    return fold(name)


def _record_of(game: Definition) -> EditionRecord:
    record = EditionRecord(
        id="", source=dict(game.source), house_rules=game.house_rules, target=game.target
    )
    return record.but(id=hashlib.sha256(record.model_dump_json().encode()).hexdigest()[:20])


def _mean_rounds(game: Game) -> float:
    play = partial(simulate, game, [USUAL_BOT] * 2, workers=1)
    trial = play(_GAMES_TRIED)
    return (trial if trial.seconds > _SLOW_TRIAL_SECONDS else play(_GAMES_MEASURED)).mean_rounds
