"""A person's legal moves as a numbered list, the scoring ones first."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from quarkosmos.engine import Goal, Move, View
from quarkosmos.english import counted, listed
from quarkosmos.terminal.screen import Palette
from quarkosmos.words import needs, phrases

_USES_SHOWN = 2


@dataclass(frozen=True)
class Option:
    move: Move
    label: Text
    note: Text


def question(view: View, names: Sequence[str]) -> str:
    cause = f"{view.resolving}: " if view.resolving else ""
    if view.asking == "play":
        return "Your play."
    if view.asking == "discard" and view.turn != view.seat:
        cause = f"{names[view.turn]} played {view.resolving} at you. "
    owed = min(view.owed, len(view.hand)) if view.asking == "discard" else view.owed
    return (
        f"{cause}Choose {counted(owed, 'card')} to {view.asking}{', one at a time' * (owed > 1)}."
    )


def options(view: View, names: Sequence[str], palette: Palette) -> list[Option]:
    moves = view.legal_moves()
    if view.asking == "play":
        moves.sort(key=lambda move: (move.verb == "pass", -move.points))
        return [_play(view, move, names, palette) for move in moves]
    goals = needs.worth_keeping_for(view.game.definition, view.goals())
    spoilers = view.spoilers() if view.asking == "discard" else []
    if view.asking == "discard":  # the cards that will be missed least come first
        moves.sort(key=lambda move: (move.name in spoilers, _need(goals, move.name)))
    return [
        Option(move, _card_label(move, palette), _card_note(view, goals, move, spoilers))
        for move in moves
    ]


def _play(view: View, move: Move, names: Sequence[str], palette: Palette) -> Option:
    if move.name is None:
        return Option(move, Text("Pass"), Text())
    label = Text("Play ") + palette.name(move.name)
    if move.paid:
        label += Text(" with ") + palette.cards(move.paid)
    if move.target is not None:
        label.append(f" at {names[move.target]}")
    note = Text(f"+{counted(move.points, 'point')} " if move.points else "", "bold green")
    return Option(
        move, label, note + Text(phrases.effects(view.game.definition.play[move.name]), "dim")
    )


def _card_label(move: Move, palette: Palette) -> Text:
    card = palette.name(move.name) if move.name else Text("the top card")
    pile = {None: "", "deck": " of the deck", "row": " from the row"}.get(
        move.pile, " from the discards"
    )
    return Text.assemble(f"{move.verb.capitalize()} ", card, pile)


def _card_note(view: View, goals: list[Goal], move: Move, spoilers: list[str]) -> Text:
    if move.name in spoilers and (best := goals[0].best):
        return Text(f"! spoils {best.name} ({counted(best.points, 'point')})", "bold red")
    play = view.game.definition.play.get(move.name or "")
    if play and play.effects:
        return Text(phrases.effects(play), "dim")
    if move.verb == "discard":
        uses = [goal.name for goal in goals if move.name in goal.helpers]
    else:
        uses = [goal.name for goal in needs.wanting(goals, move.name or "")]
    if play and not uses:
        return Text(f"scores {needs.worth(play)}", "dim")
    return Text(f"helps {listed(uses[:_USES_SHOWN])}" if uses else "", "dim")


def _need(goals: list[Goal], card: str | None) -> float:
    """Higher for a card that a nearer goal wants."""
    wanting = (goal for goal in goals if card == goal.name or card in goal.helpers)
    return max((1 / (1 + goal.missing) for goal in wanting), default=0)
