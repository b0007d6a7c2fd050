"""`hard`: judges every move at a glance, then plays the close ones out in imagined deals."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from quarkosmos.bots.player import CompiledBot
from quarkosmos.bots.search.brains import grasp_of
from quarkosmos.bots.search.calibration import calibrated
from quarkosmos.bots.search.kernel.lookahead import MAX_TRIALS, glance_at, try_out
from quarkosmos.bots.search.knowledge import file_name
from quarkosmos.engine import Game, View
from quarkosmos.engine.core import desk
from quarkosmos.engine.kernel.rules import NONE
from quarkosmos.errors import QuarkosmosError

Chances = NDArray[np.float64]


@dataclass(frozen=True)
class Habits:
    rounds: int  # looked ahead
    work: int  # for one decision: moves listed in imagined games
    trials: int  # moves tried, at most
    doubt: float  # how far a glance may misjudge the gap between two moves, in an even game


# Each the best of nine settings, by what its changes of mind gained in a separate judgement.
TRAINED = Habits(rounds=2, work=10_000, trials=4, doubt=0.012)
UNTRAINED = Habits(rounds=3, work=20_000, trials=MAX_TRIALS, doubt=0.015)
_DOUBTS_BEHIND = 1.25  # a move further behind than this at a glance is not tried
_LEAST = 1e-6  # chance, so that moves can still be ranked in a game that looks decided
_HEAD_START = 2  # doubts, for `medium`'s choice where there is no network


class Hard(CompiledBot):
    def __init__(self, game: Game, seed: int | None, work: int | None = None) -> None:
        grasp = grasp_of(game)
        self._brain, self._thought = grasp.brain, grasp.new_thought()
        self._rules_name, self._calibration = grasp.file_name, grasp.calibration
        self.is_trained = grasp.brain.fields.is_trained
        self._habits = TRAINED if self.is_trained else UNTRAINED
        self._work = self._habits.work if work is None else work
        super().__init__("hard", game, seed, self._thought)

    def chances(self, view: View) -> list[float]:
        """By legal move of the actor's View."""
        count = len(self._moves_of(view))
        return list(map(float, self._weigh(view, count))) if count > 1 else [self.chance(view)]

    def chance(self, view: View) -> float:
        """Of the View's seat, whoever is to move."""
        if view.seat is None:
            raise QuarkosmosError("A spectator has no chance of winning: pass a seat's View.")
        if view.actor is None:
            return (view.seat in view.winners) / len(view.winners)
        if (count := len(view.legal_moves())) > 1:
            return float(self._weigh(view, count).max())
        _, chances = self._glance(view, 1)
        if not self.is_trained and self._try_out(view, [NONE]):
            return self._thought.fields.total / self._thought.fields.deals
        game_left = self._thought.fields.glance.scene.game_left
        return float(calibrated(self._calibration, chances, game_left, view.players)[0])

    def _pick(self, view: View) -> int:
        if view.game is not self.game and file_name(view.game.definition) != self._rules_name:
            raise QuarkosmosError("This `hard` was made for other rules. Make one for this game.")
        return int(self._weigh(view, len(view.legal_moves())).argmax())

    def _weigh(self, view: View, count: int) -> Chances:
        favourite, chances = self._glance(view, count)
        game_left = self._thought.fields.glance.scene.game_left
        if chances.max() < 1 and self.is_trained:
            chances = self._refine(view, chances)
        elif chances.max() < 1:
            chances = self._second_guess(view, chances, favourite)
        return calibrated(self._calibration, chances, game_left, view.players)

    def _refine(self, view: View, chances: Chances) -> Chances:
        """Moves with the very same chance differ only in alike cards, and one is tried for all."""
        negated, moves, alike = np.unique(-chances, return_index=True, return_inverse=True)
        distinct: Chances = -negated
        best = distinct[0]
        close = np.count_nonzero(distinct >= best - _DOUBTS_BEHIND * self._doubt(best))
        tried = slice(min(close, self._habits.trials))
        if close > 1 and self._try_out(view, moves[tried].tolist()):
            distinct[tried] = best + self._gains(distinct[tried] - best, best)
        return distinct[alike]

    def _second_guess(self, view: View, chances: Chances, favourite: int) -> Chances:
        """The scores alone say little of a move, so `medium`'s choice is presumed the best."""
        others = [index for index in np.argsort(-chances, kind="stable") if index != favourite]
        tried, anchor = [favourite, *others][: self._habits.trials], chances[favourite]
        if is_tried := self._try_out(view, tried):
            anchor = self._thought.fields.total / self._thought.fields.deals
        anchor = min(max(anchor, _LEAST), 1 - _LEAST)
        behind = -_HEAD_START * self._doubt(anchor)
        presumed = behind * (np.array(tried) != favourite)
        gains = self._gains(presumed, anchor) if is_tried else presumed
        chances[:] = anchor + min(gains.min(), behind)
        chances[tried] = anchor + gains
        return chances

    def _doubt(self, chance: float) -> float:
        return self._habits.doubt * max(4 * chance * (1 - chance), 1e-9)

    def _gains(self, presumed: Chances, anchor: float) -> Chances:
        """Over the first move tried: presumption and trial, each weighed by its precision."""
        thought = self._thought.fields
        trials = [thought.trials[index] for index in range(len(presumed))]
        mean = np.array([trial.gain for trial in trials]) / thought.deals
        square = np.array([trial.gain_squared for trial in trials]) / thought.deals
        # Two deals' worth of wide disagreement, lest a few that happen to agree pass for proof.
        spread = square - mean**2 + 2 * (5 * self._doubt(anchor)) ** 2 / thought.deals
        trust = 1 / (1 + spread / thought.deals / self._doubt(anchor) ** 2)
        gains: Chances = presumed + trust * (mean - presumed)
        return gains

    def _glance(self, view: View, count: int) -> tuple[int, Chances]:
        thought = self._thought
        rules = self.game._core.rules
        favourite = glance_at(rules, self._brain.raw, view._record.raw, thought.raw, desk.raw)
        return favourite, np.array(thought.fields.glance.chances[:count])

    def _try_out(self, view: View, moves: list[int]) -> bool:
        """False if the work did not suffice for one deal."""
        thought = self._thought.fields
        thought.rounds, thought.work = self._habits.rounds, self._work
        thought.trial_count = len(moves)
        for number, index in enumerate(moves):
            thought.trials[number].index = index
        rules = self.game._core.rules
        try_out(rules, self._brain.raw, view._record.raw, self._thought.raw, desk.raw)
        return thought.deals > 0
