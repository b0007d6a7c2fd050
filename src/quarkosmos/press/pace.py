"""How long a game lasts, measured by simulation, and how to fit one into a lesson."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from math import ceil

from quarkosmos.bots import bot
from quarkosmos.definition import Definition, from_source
from quarkosmos.engine import Game
from quarkosmos.errors import BadGame
from quarkosmos.lab.measures import SECONDS_A_TURN
from quarkosmos.lab.simulation import simulate

SEED = 1
BOT = "medium"
GROUP_SIZES = (2, 3, 4, 5)
_LARGEST_ADVISED = 4
_GAMES, _FEWEST_GAMES = 300, 3
_MOST_ROUNDS = 300  # hours at a table; a huge target would otherwise be played for ever

# Work is counted and not timed, so that a kit is the same on any machine.
_WORK = 250_000_000  # for one figure: a second or two
_TRIAL_WORK = 10_000_000


@dataclass(frozen=True)
class Length:
    """The mean over some games."""

    players: int
    rounds: float
    is_cut_short: bool  # so the true length is greater

    @property
    def turns(self) -> int:
        return round(self.rounds * self.players)

    @property
    def minutes(self) -> int:
        return ceil(self.turns * SECONDS_A_TURN / 60)


@dataclass(frozen=True)
class Pace:
    """One set of rules, at each size of group."""

    definition: Definition
    games: int
    lengths: list[Length]

    def group_for(self, minutes: int) -> Length:
        """The largest group that finishes in time, or else a pair."""
        small = (length for length in self.lengths if length.players <= _LARGEST_ADVISED)
        in_time = (each for each in small if each.minutes <= minutes and not each.is_cut_short)
        return [self.lengths[0], *in_time][-1]


def paces(definition: Definition) -> list[Pace]:
    """The chosen rules without `quick` and, last, with it, if it goes with them."""
    quick, chosen = definition.quick_rule, set(definition.house_rules)
    if not quick:
        return [_measure(definition)]
    try:
        other = _under(definition, chosen ^ {quick})
    except BadGame:
        return [_measure(definition)]
    slow, fast = (other, definition) if quick in chosen else (definition, other)
    return [_measure(slow), _measure(fast)]


def _under(definition: Definition, house_rules: Collection[str]) -> Definition:
    """The game with other house rules. A target that was chosen outright is kept."""
    usual = from_source(definition.source, definition.house_rules).target
    target = None if definition.target == usual else definition.target
    return from_source(definition.source, house_rules, target)


def _measure(definition: Definition) -> Pace:
    """A game that is long or slow is played fewer times and, if need be, cut short."""
    work, played, is_over = _trial(definition)
    affordable = _WORK * played // work  # rounds
    most = max(1, min(_MOST_ROUNDS, affordable // _FEWEST_GAMES, definition.rounds or _MOST_ROUNDS))
    games = max(_FEWEST_GAMES, min(_GAMES, affordable // (played if is_over else most)))
    game, lengths = Game(replace(definition, rounds=most)), []
    for players in GROUP_SIZES:
        rounds = simulate(game, [BOT] * players, games, SEED).mean_rounds
        lengths.append(Length(players, rounds, most != definition.rounds and rounds > most / 2))
    return Pace(definition, games, lengths)


def _trial(definition: Definition) -> tuple[int, int, bool]:
    """The work and the rounds of one game, or of its start, and whether it was finished."""
    game = Game(definition)
    state, player, work = game.deal(max(GROUP_SIZES), SEED), bot(BOT, game, SEED), 1
    while state.actor is not None and work < _TRIAL_WORK:
        view = state.view(state.actor)
        work += _work_of(len(definition.plays), len(view.hand), len(view.legal_moves()))
        state.apply(player.choose(view))
    return work, state.round, state.actor is None


def _work_of(plays: int, held: int, choices: int) -> int:
    """Of one decision, fitted roughly to timings. The bot weighs the choices that each leaves."""
    return 250 + plays * held + 60 * choices * min(choices, 100)
