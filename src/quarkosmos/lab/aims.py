"""What a designer wants of a game, and how far a game is from it."""

import re
from dataclasses import dataclass
from math import inf
from typing import Literal

from quarkosmos.definition.model import BETWEEN_CARDS
from quarkosmos.english import fold, quoted, unknown
from quarkosmos.errors import QuarkosmosError
from quarkosmos.lab import flaws
from quarkosmos.lab.intervals import Estimate, Scale, z_for
from quarkosmos.lab.measures import MEASURES, Figure, Profile

ABOUT = 0.05  # how near 'rounds=15' must come, as a part of it

Verdict = Literal["met", "missed", "too close to call"]

_WHOLE_GAME = (
    *("rounds", "minutes", "winning_score", "lead_changes"),
    *("dead_games", "ties", "comebacks", "choice", "scoring", "skill"),
)
_NUMBER = r"(\d{1,16}(?:\.\d+)?)(%?)"
_EXAMPLES = "'rounds=15', 'minutes=10..20', 'choice>60%', 'seats<1%' or 'no dead card'"


@dataclass(frozen=True)
class Aim:
    """Every figure of one measure should lie from `low` to `high`."""

    text: str
    measure: str
    low: float
    high: float
    unit: float  # a miss of this size counts as one, so that aims can be weighed together

    def figures(self, profile: Profile) -> dict[Figure, Estimate]:
        return {fig: est for fig, est in profile.items() if fig.measure == self.measure}

    def miss(self, profile: Profile, margin: float) -> float:
        """0 once each figure is inside by `margin` standard errors."""
        estimates = self.figures(profile).values()
        return sum(max(0, self._outside(est) + margin * est.error) for est in estimates) / self.unit

    def worst(self, profile: Profile) -> tuple[Figure, Estimate] | None:
        figures = self.figures(profile).items()
        return max(figures, key=lambda pair: round(self._outside(pair[1]), 9), default=None)

    def verdict(self, profile: Profile) -> Verdict:
        estimates = list(self.figures(profile).values())
        wide = (estimate.interval(z_for(len(estimates))) for estimate in estimates)
        if any(high < self.low or low > self.high for low, high in wide):
            return "missed"
        ends = [end for estimate in estimates for end in estimate.interval()]
        is_inside = ends and all(self.low - 1e-6 <= end <= self.high + 1e-6 for end in ends)
        return "met" if is_inside else "too close to call"

    def _outside(self, estimate: Estimate) -> float:
        return max(self.low - estimate.value, estimate.value - self.high)


def read_aim(text: str, players: int) -> Aim:
    text = " ".join(text.split())
    words = text.lower().replace("≤", "<").replace("≥", ">").replace(" %", "%")
    if fold(words).removesuffix("s") == "nodeadcard":
        return Aim(text, "played", flaws.DEAD_CARD, inf, flaws.DEAD_CARD / 2)
    if fold(words).removesuffix("s") == "nodeadplay":
        return Aim(text, "made", flaws.DEAD_PLAY, inf, flaws.DEAD_PLAY / 2)
    if seats := re.fullmatch(rf"seats? ?(?:<=?|=|within) ?{_NUMBER}", words):
        within = _amount(seats[1], seats[2], "seat_wins", text)
        if not within:
            raise QuarkosmosError(f"The aim {quoted(text)} cannot be met. Try 'seats<1%'.")
        return Aim(text, "seat_wins", 1 / players - within, 1 / players + within, 0.02)

    words = re.sub(rf"^({_NUMBER}) ([a-z_ ]+)$", r"\4=\1", words)  # '15 rounds'
    parts = re.fullmatch(
        rf"([a-z_ -]+?) ?([<>=])=? ?{_NUMBER}(?: ?(?:\.\.|-|to) ?{_NUMBER})?", words
    )
    if not parts or (parts[5] and parts[2] != "="):
        raise QuarkosmosError(f"{quoted(text)} is not an aim. Write one like {_EXAMPLES}.")
    measure = next((name for name in _WHOLE_GAME if fold(name) == fold(parts[1])), None)
    if measure is None:
        raise QuarkosmosError(unknown("figure", parts[1], _WHOLE_GAME))
    first = _amount(parts[3], parts[4] or parts[6], measure, text)
    if parts[5]:
        low, high = first, _amount(parts[5], parts[6], measure, text)
    else:
        about = (first * (1 - ABOUT), first * (1 + ABOUT))
        low, high = {"<": (-inf, first), ">": (first, inf), "=": about}[parts[2]]
    is_share = MEASURES[measure].scale is Scale.SHARE
    if low >= high or high <= 0 or (is_share and low >= 1):
        raise QuarkosmosError(f"The aim {quoted(text)} leaves no room to be met. Widen it.")
    return Aim(text, measure, low, high, max(first / 10, 0.01))


def read_aims(texts: list[str], players: int) -> list[Aim]:
    """Each text may hold several, between commas."""
    items = [item for text in texts for item in BETWEEN_CARDS.split(text) if item.strip()]
    aims = [read_aim(item, players) for item in items]
    if not aims:
        raise QuarkosmosError(f"Give at least one --aim, such as {_EXAMPLES}.")
    for aim in aims:
        for other in aims:
            if aim.measure == other.measure and aim.high <= other.low:
                raise QuarkosmosError(
                    f"The aims {quoted(aim.text)} and {quoted(other.text)} cannot both be met."
                )
    return aims


def _amount(digits: str, percent: str | None, measure: str, text: str) -> float:
    if MEASURES[measure].scale is not Scale.SHARE:
        if percent:
            raise QuarkosmosError(f"In the aim {quoted(text)}, {measure} is not a percentage.")
        return float(digits)
    if not percent or float(digits) > 100:
        raise QuarkosmosError(f"The aim {quoted(text)} needs a percentage from 0% to 100%.")
    return float(digits) / 100
