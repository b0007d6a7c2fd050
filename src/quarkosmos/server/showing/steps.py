"""The moves of a match as one seat saw them: in words for the log, and as data to animate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from quarkosmos.engine import Event
from quarkosmos.engine.moves import PileName, VerbName
from quarkosmos.engine.notation import parse_seen
from quarkosmos.records import Match, Played
from quarkosmos.words.log import Narrator

_parts = lru_cache(maxsize=4096)(parse_seen)


@dataclass
class Step:
    number: int  # of moves made, with this one
    seat: int
    verb: VerbName
    name: str | None
    paid: tuple[str, ...]
    target: int | None
    pile: PileName | None
    points: int
    events: tuple[Event, ...]
    line: str | None
    aftermath: list[str]  # the events in words


def is_worth_showing(played: Played) -> bool:
    return played.move != "pass" or bool(played.events)


def steps_of(
    match: Match, names: Sequence[str], seat: int | None, first: int, last: int | None = None
) -> Iterator[Step]:
    narrator, game = Narrator(names, seat), match.game.definition
    for number, played in enumerate(match.moves[first:last], start=first + 1):
        if is_worth_showing(played):
            seen = played.as_seen_by(seat)
            move = _parts(game, seen.move)
            line = narrator.move(seen.seat, move, seen.points)
            aftermath = narrator.events(seen.events, thief=seen.seat)
            yield Step(number, seen.seat, *move, seen.points, seen.events, line, aftermath)


def scores_by_round(match: Match) -> list[list[int]]:
    """Every seat's score at the start, and after each round."""
    players = match.state.players
    scores, seat = list(match.start["scores"]), match.start["turn"]
    rounds = [scores.copy()]
    for played in match.moves:
        scores[played.seat] += played.points
        for event in played.events:
            if event.what in ("turn", "miss") and event.seat != seat:
                rounds += [scores.copy()] * ((seat + 1) % players == 0)
                seat = event.seat
    return rounds if scores == rounds[-1] and len(rounds) > 1 else [*rounds, scores]
