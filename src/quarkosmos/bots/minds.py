"""Prepares a compiled bot's Mind for a game."""

from statistics import fmean

from quarkosmos.bots.kernel.mind import Level, Mind
from quarkosmos.definition import Definition, Play

LEVELS = (*(level.name.lower() for level in Level), "hard", "ismcts")

# A special in the hand, against an average goal. Enough to pick one up, not to hoard it.
_SPECIAL_SHARE = 0.1
# Round values from a coarse search for the shortest games of Quarks and Cosmosis in self-play.
_PER_LACKING_CARD = 0.25
_PER_UNBUILT_CARD = 0.05  # one that must first be played to the table
_BESIDE_THE_BEST = 0.6


def prepare(mind: Mind, level: Level, definition: Definition) -> None:
    mind.level, mind.others = level, _BESIDE_THE_BEST
    points = {
        play.name: _usual_points(definition, play) for play in definition.plays if play.scores
    }
    special = _SPECIAL_SHARE * fmean(points.values() or [1])
    for index, play in enumerate(definition.plays):
        if play.name in definition.playable:
            scoring, prize = play.scoring, mind.prizes[index]
            prize.points = points.get(play.name, special)
            prize.discounts[: len(play.places)] = [
                _PER_UNBUILT_CARD if play.needs_table(place) else _PER_LACKING_CARD
                for place in play.places
            ]
            prize.varies = len(set(scoring.base)) > 1 or any(scoring.per_value + scoring.bonuses)


def _usual_points(definition: Definition, play: Play) -> float:
    values = sum(
        place.least * fmean([definition.card[name].value for name in place.group.names] or [0])
        for place in play.places
    )
    scoring, paid = play.scoring, play.least_paid
    return max(1, scoring.base[paid] + scoring.per_value[paid] * values)
