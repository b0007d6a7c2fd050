"""Searches a game's numbers for some that meet a designer's aims."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from quarkosmos.definition import Definition, from_source
from quarkosmos.definition.problems import Key
from quarkosmos.definition.scaffold import start_game
from quarkosmos.errors import BadGame
from quarkosmos.lab.aims import Aim
from quarkosmos.lab.dials import Dial, turned
from quarkosmos.lab.measures import RIVALS, Profile
from quarkosmos.lab.pools import MAX_GAMES, Interrupted, Pool, Progress
from quarkosmos.lab.study import Setup, Study, Version, study

MAX_TRIALS = 10_000
CONFIRMING = 5  # times the games of a trial

_MARGIN = 1  # standard errors inside an aim, so that fresh games are likely to agree
_PRICE_OF_A_CHANGE = 0.02  # in an aim's units: of equals, the game nearest the designer's wins

Settings = Mapping[Dial, int]
Ranges = Mapping[Dial, Sequence[int]]


@dataclass(frozen=True)
class Tuning:
    aims: Sequence[Aim]
    changes: Settings
    trials: int
    before: Profile
    after: Profile
    confirmation: Study | None  # on fresh seeds. None after Ctrl-C: the profiles are the search's


def tune(
    pool: Pool,
    definition: Definition,
    aims: Sequence[Aim],
    ranges: Ranges,
    setup: Setup,
    trials: int,
    stage: Callable[[str, int], Progress | None] = lambda _title, _games: None,
) -> Tuning:
    """With no ranges, it picks some. `stage` is told of each run, and gives its Progress."""
    search = _Search(pool, definition, aims, setup, trials, stage)
    try:
        search.run(ranges)
        # The best of many noisy trials looks better than it is, so only new games can vouch for it.
        fresh = replace(setup, seed=setup.seed + 1, games=min(MAX_GAMES, CONFIRMING * setup.games))
        versions = [Version("Before", definition)]
        versions += [Version("After", turned(definition, search.best))] * bool(search.best)
        confirmed = search.play("Confirming", versions, fresh)
    except KeyboardInterrupt:
        if not search.tried:
            raise KeyboardInterrupt from None
        before, after = search.tried[frozenset()], search.tried[frozenset(search.best.items())]
        so_far = Tuning(aims, search.best, len(search.tried), before, after, None)
        raise Interrupted(so_far) from None
    before, after = confirmed.outcomes[0].profile, confirmed.outcomes[-1].profile
    return Tuning(aims, search.best, len(search.tried), before, after, confirmed)


def write(folder: Path, definition: Definition, changes: Settings) -> None:
    """The tuned game, as a copy of its folder. A target chosen outright goes in too."""
    assert definition.folder
    written = {dial.key: dial.written(definition, number) for dial, number in changes.items()}
    if definition.target != from_source(definition.source, definition.house_rules).target:
        # A house rule's own target would win over one at the top of the file.
        rules = Dial(("target",)).set_by(definition)
        sections: list[Key] = [("house_rules", rule) for rule in rules]
        for section in sections or [()]:
            written.setdefault((*section, "target"), definition.target or 0)
    start_game(folder, definition.folder, written)


class _Search:
    """A pattern search. It makes the best move of any one dial, and shortens strides that fail.

    Every trial plays the same seeds, so that less luck tells them apart.
    """

    def __init__(
        self,
        pool: Pool,
        definition: Definition,
        aims: Sequence[Aim],
        setup: Setup,
        trials: int,
        stage: Callable[[str, int], Progress | None],
    ) -> None:
        self._pool, self._definition, self._aims = pool, definition, aims
        self._setup, self._trials, self._stage = setup, trials, stage
        self.best: Settings = {}
        self.tried: dict[frozenset[tuple[Dial, int]], Profile] = {}

    def run(self, ranges: Ranges) -> None:
        as_it_is = self._profile({})
        ranges = ranges or self._usual_ranges(as_it_is)
        start = self._within(ranges)
        self._profile(start)
        self.best = start
        strides = {dial: max(1, len(values) // 4) for dial, values in ranges.items()}
        while strides and self._miss(self.best, _MARGIN) and len(self.tried) < self._trials:
            centre, bar = self.best, self._cost(self.best) - self._noise()
            for dial in list(strides):
                gains = False
                for settings in self._neighbours(centre, dial, ranges[dial], strides[dial]):
                    if (cost := self._cost(settings)) < bar:
                        gains = True
                        self.best = settings if cost < self._cost(self.best) else self.best
                if not gains:
                    strides[dial] //= 2
            if self.best is centre:
                strides = {dial: stride for dial, stride in strides.items() if stride}
            else:  # what did not help before may help now
                strides = {dial: strides.get(dial) or 1 for dial in ranges}

    def play(self, title: str, versions: Sequence[Version], setup: Setup) -> Study:
        with_skill = any(aim.measure in RIVALS for aim in self._aims)
        progress = self._stage(title, setup.games)
        return study(self._pool, versions, setup, progress, with_skill=with_skill)

    def _within(self, ranges: Ranges) -> Settings:
        """Moves each number that is not among its allowed values to the nearest that is."""
        now = {dial: dial.reading(self._definition) for dial in ranges}
        return {
            dial: min(values, key=lambda value: abs(value - now[dial]))
            for dial, values in ranges.items()
            if now[dial] not in values
        }

    def _neighbours(
        self, centre: Settings, dial: Dial, values: Sequence[int], stride: int
    ) -> Iterator[Settings]:
        """Those that can be played, each once it has been tried."""
        original = dial.reading(self._definition)
        at = bisect_left(values, centre.get(dial, original))
        indexes = {max(0, at - stride), min(len(values) - 1, at + stride)}
        if dial.key[-1] == "copies" and values[0] == 0:
            indexes.add(0)  # fewer of a dead card are no less dead, until there are none
        for index in sorted(indexes - {at}):
            settings = {**centre, dial: values[index]}
            if values[index] == original:
                del settings[dial]
            if len(self.tried) < self._trials:
                with suppress(BadGame):
                    self._profile(settings)
                    yield settings

    def _profile(self, settings: Settings) -> Profile:
        key = frozenset(settings.items())
        if key not in self.tried:
            version = Version("Trial", turned(self._definition, settings))
            title = f"Trial {len(self.tried) + 1} of at most {self._trials}"
            self.tried[key] = self.play(title, [version], self._setup).outcomes[0].profile
        return self.tried[key]

    def _miss(self, settings: Settings, margin: float) -> float:
        return sum(aim.miss(self._profile(settings), margin) for aim in self._aims)

    def _cost(self, settings: Settings) -> float:
        return self._miss(settings, _MARGIN) + _PRICE_OF_A_CHANGE * len(settings)

    def _noise(self) -> float:
        """A gain smaller than this may be luck: half a standard error of what is still missed."""
        return self._miss(self.best, _MARGIN) - self._miss(self.best, _MARGIN - 0.5)

    def _usual_ranges(self, profile: Profile) -> Ranges:
        """The game's length and hand sizes, and the copies of any card that misses an aim."""
        game, ranges = self._definition, {}
        for name in ("target", "rounds"):
            if now := getattr(game, name):
                step = max(1, now // 20)
                ranges[Dial((name,))] = range(now % step or step, 2 * now + 1, step)
        for name, least in (("hand_limit", 1), ("starting_hand", 0)):
            now = getattr(game, name)
            ranges[Dial((name,))] = range(max(least, now - 3), now + 4)
        for aim in self._aims:
            for figure, estimate in aim.figures(profile).items():
                if (card := game.card.get(figure.subject)) and estimate.interval()[0] < aim.low:
                    ranges[Dial(("cards", card.name, "copies"))] = range(card.copies + 2)
        return {dial: values for dial, values in ranges.items() if not dial.set_by(game)}
