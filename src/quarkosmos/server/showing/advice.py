"""What each card in a hand is for, and how near each combo is, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from quarkosmos.definition import Definition
from quarkosmos.engine import Goal, Lack
from quarkosmos.english import counted, listed
from quarkosmos.words import needs, phrases

Tone = Literal["ready", "near", "far", "spare", "impossible", "special"]

_TAG_LENGTH = 26
_USES_SHOWN = 3
_NOTES_KEPT = 20_000


@dataclass(frozen=True)
class Note:
    name: str
    tone: Tone
    tag: str  # a few words, to fit under a card
    text: str


@dataclass
class Advice:
    cards: list[Note]
    combos: list[Note]  # the ready ones, then the nearest


def advise(game: Definition, hand: Sequence[str], goals: Sequence[Goal]) -> Advice:
    own = {goal.name: goal for goal in goals}
    near = needs.worth_keeping_for(game, goals)
    cards = [
        _on_goal(game, own[name]) if name in own else _on_card(game, name, near)
        for name in dict.fromkeys(hand)
    ]
    combos = [goal for goal in goals if game.play[goal.name].is_combo and goal.helpers]
    return Advice(cards, [_on_goal(game, goal) for goal in needs.nearest(combos)])


def on_offered(game: Definition, name: str, goals: Sequence[Goal]) -> Note:
    """About a card that could be taken or kept."""
    if wanting := needs.wanting(needs.worth_keeping_for(game, goals), name):
        verb = "Completes" if wanting[0].missing == 1 else "Helps"
        tone: Tone = "near" if wanting[0].missing == 1 else "far"
        return Note(name, tone, f"{verb} {wanting[0].name}", f"{verb} {wanting[0].name}.")
    play = game.play.get(name)
    if play and play.scores:
        return Note(name, "far", f"Scores {phrases.points(play)}", f"Scores {needs.worth(play)}.")
    return _on_card(game, name, [])


@lru_cache(maxsize=_NOTES_KEPT)
def _on_goal(game: Definition, goal: Goal) -> Note:
    if goal.best:
        return Note(goal.name, "ready", "Ready", "You have all that it needs.")
    if not goal.possible:
        text = "It can no longer be made: the cards that it needs are out of play."
        return Note(goal.name, "impossible", "No longer possible", text)
    if not goal.lacking:
        return Note(goal.name, "far", "Needs more cards", "It needs a larger hand.")
    lacks = goal.lacking
    tag = " + ".join(_briefly(game, lack, len(lacks) > 1) for lack in lacks)
    tone: Tone = "near" if goal.missing == 1 else "far"
    return Note(goal.name, tone, f"Needs {tag}", f"It still needs {listed(map(str, lacks))}.")


def _briefly(game: Definition, lack: Lack, is_one_of_several: bool) -> str:
    if not is_one_of_several:
        return str(lack).replace(" on your table", ", built")
    label = lack.place.group.label
    card = game.card.get(label)
    word = card.symbol if card and card.symbol else label
    return word + f"\u00a0×{lack.count}" * (lack.count > 1)


def _on_card(game: Definition, name: str, near: Sequence[Goal]) -> Note:
    if name in game.play:
        return _on_special(game, name)
    uses = [(goal.name, goal.missing) for goal in near if name in goal.helpers]
    return _on_uses(name, tuple(uses[:_USES_SHOWN]))


@lru_cache(maxsize=_NOTES_KEPT)
def _on_special(game: Definition, name: str) -> Note:
    play = game.play[name]
    effects = phrases.effects(play)
    cost = f" It costs {phrases.recipe(play)}." if play.places else ""
    tag = effects.removesuffix(".") if 0 < len(effects) <= _TAG_LENGTH else play.type
    return Note(name, "special", tag, effects + cost)


@lru_cache(maxsize=_NOTES_KEPT)
def _on_uses(name: str, uses: tuple[tuple[str, int], ...]) -> Note:
    """Each use is a goal, and how many cards it lacks."""
    if not uses:
        return Note(name, "spare", "Not needed yet", "None of your nearest goals needs it.")
    nearest, missing = uses[0]
    goals = (f"{goal} ({counted(n, 'card') + ' short' if n else 'ready'})" for goal, n in uses)
    tone: Tone = "near" if missing <= 1 else "far"
    return Note(name, tone, f"For {nearest}", f"It helps pay for {listed(goals)}.")
