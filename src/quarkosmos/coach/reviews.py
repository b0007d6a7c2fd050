"""A game as one seat lived it: its chances, its costliest decisions, and its luck."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from quarkosmos.coach.hints import explain, plan_for
from quarkosmos.coach.ledger import Ledger
from quarkosmos.coach.opinions import Judge
from quarkosmos.coach.reasons import left_by
from quarkosmos.coach.wording import action, capitalised, percent
from quarkosmos.engine import Move, View
from quarkosmos.english import quoted
from quarkosmos.errors import QuarkosmosError
from quarkosmos.records import Match
from quarkosmos.words.log import Narrator

VERSION = 1

_SHOWN = 3
_SUSPECTS = 8  # the costliest decisions at first sight, which get a second look
_SECOND_LOOK = 6  # opinions
_LEAST_COST = 0.02  # below this, `hard` is no judge
_ERRORS_CLEAR = 3  # standard errors, by which a cost must stand above zero


@dataclass(frozen=True)
class Moment:
    moves: int  # made so far
    round: int
    scores: list[int]
    chance: float


@dataclass(frozen=True)
class Mistake:
    number: int  # of the move, counted from 1
    round: int
    hand: list[str]
    played: str  # notation
    better: str
    cost: float  # in the chance of winning
    cost_text: str
    played_text: str
    better_text: str


@dataclass(frozen=True)
class Review:
    """`dataclasses.asdict` makes it ready for JSON."""

    version: int
    game: str  # its key
    name: str
    names: list[str]
    seat: int
    outcome: str
    decisions: int  # those at which the seat had a choice
    chances: list[Moment]  # at the start of each of the seat's turns, and at the end
    mistakes: list[Mistake]  # the costliest first
    ledger: Ledger


@dataclass(frozen=True)
class _Decision:
    number: int
    view: View
    move: Move
    cost: float


def review(
    match: Match,
    seat: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
    *,
    is_over: bool = False,
) -> Review:
    """The same game gets the same review. `progress` may raise, to stop it.

    `is_over` says that play has stopped for good, so that the highest score has won.
    """
    if seat not in range(len(match.seats)):
        raise QuarkosmosError(f"The seats are 0 to {len(match.seats) - 1}, not {quoted(seat)}.")
    judge, names = Judge(match.game), [each.name for each in match.seats]
    total = len(match.moves) + _SUSPECTS
    chances: list[Moment] = []
    suspects: list[_Decision] = []
    decisions, own, others = 0, 0.0, 0.0
    for made, (view, move) in enumerate(_decisions(match)):
        progress(made, total)
        if view.seat == view.turn == seat and not (chances and chances[-1].round == view.round):
            chances.append(Moment(made, view.round, view.scores, judge.chance(view)))
        if len(view.legal_moves()) == 1:
            continue
        best, chance = judge.best(view)
        cost = 0.0 if best == move else judge.gap(view, best, move).mean
        if view.seat == seat:
            decisions, own = decisions + 1, own - cost
            suspects.append(_Decision(made + 1, view, move, cost))
            suspects = sorted(suspects, key=lambda each: -each.cost)[:_SUSPECTS]
        else:
            others += cost * _share(view.players, chances, chance)

    mistakes: dict[tuple[int, str], Mistake] = {}  # a move missed twice in a turn is one lesson
    for done, suspect in enumerate(suspects, start=len(match.moves)):
        progress(done, total)
        if suspect.cost > 0 and (mistake := _second_look(judge, suspect, names)):
            mistakes.setdefault((mistake.round, mistake.better), mistake)
    end = match.state.view(seat)
    outcome, result = _outcome(judge, end, Narrator(names, seat), is_over)
    chances.append(Moment(len(match.moves), end.round, end.scores, result))
    return Review(
        VERSION,
        match.game.definition.key,
        match.game.name,
        names,
        seat,
        outcome,
        decisions,
        chances,
        sorted(mistakes.values(), key=lambda each: -each.cost)[:_SHOWN],
        Ledger.balanced(len(names), own, others, result),
    )


def _decisions(match: Match) -> Iterator[tuple[View, Move]]:
    """Each move, with the View that its player chose it from."""
    state = match.game.from_position(match.start)
    for played in match.moves:
        yield state.view(played.seat), state._find(played.move)
        state.apply(played.move)


def _outcome(judge: Judge, end: View, narrator: Narrator, is_over: bool) -> tuple[str, float]:
    if end.actor is not None and not is_over:
        return "The game is not over.", judge.chance(end)
    winners = [seat for seat, score in enumerate(end.scores) if score == max(end.scores)]
    text = narrator.outcome(end.ending or "last_round", end.scores, winners)
    return text, (end.seat in winners) / len(winners)


def _share(players: int, chances: Sequence[Moment], theirs: float) -> float:
    """Of what an opponent throws away, the part that falls to the seat: more, the better placed."""
    if players == 2 or not chances:
        return 1 / (players - 1)
    mine = chances[-1].chance
    return mine / max(1 - theirs, mine) if mine else 0.0


def _second_look(judge: Judge, suspect: _Decision, names: Sequence[str]) -> Mistake | None:
    view, move = suspect.view, suspect.move
    better, chance = judge.best(view, judge.repeats)
    if better == move:
        return None
    gap = judge.gap(view, better, move, _SECOND_LOOK + judge.repeats)
    if gap.mean < max(_LEAST_COST, _ERRORS_CLEAR * gap.error):
        return None
    played = capitalised(action(move, names))
    if move.verb == "discard" and view.owed == 1:
        played += f": with the rest, {left_by(view, move)}"
    return Mistake(
        suspect.number,
        view.round,
        view.hand,
        str(move),
        str(better),
        gap.mean,
        f"Your chance fell from {percent(max(chance, gap.mean))} "
        f"to {percent(max(chance - gap.mean, 0))}.",
        f"{played}.",
        explain(plan_for(view, better), names),
    )
