"""Draws what one seat sees: scores, tables, its hand and its nearest goals."""

from collections import defaultdict
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Column, Table
from rich.text import Text

from quarkosmos.engine import Goal, Laid, View
from quarkosmos.english import counted, listed
from quarkosmos.terminal.screen import Palette
from quarkosmos.words import needs, phrases
from quarkosmos.words.rulebook import aim

_DISCARDS_SHOWN = 4


def board(view: View, names: Sequence[str], palette: Palette) -> RenderableType:
    definition = view.game.definition
    phase = f" · {view.phase} phase" if view.phase else ""
    parts = [_seats(view, names, palette), _piles(view, names, palette)]
    if view.seat is not None and view.actor is not None:
        parts += ["", _hand(view, palette), *_goals(view, palette)]
    return Panel(
        Group(*parts),
        title=Text(f"{definition.name} · round {view.round}{phase}", "bold"),
        title_align="left",
        subtitle=Text(aim(definition)),
        subtitle_align="right",
        border_style="dim",
    )


def _grid(*columns: Column) -> Table:
    return Table(*columns, box=None, show_header=False, pad_edge=False)


def _seats(view: View, names: Sequence[str], palette: Palette) -> RenderableType:
    grid = _grid(Column(), Column(justify="right", no_wrap=True), Column(no_wrap=True), Column())
    for seat, table in enumerate(view.tables):
        laid = Text(", ").join(_laid(each, palette) for each in table)
        if missed := view.misses[seat]:
            laid.append(f" (will miss {counted(missed, 'turn')})", "dim")
        grid.add_row(
            Text(f"{'>' if seat == view.turn else ' '} {names[seat]}", "bold"),
            Text(counted(view.scores[seat], "point"), "bold green"),
            Text(counted(view.hand_sizes[seat], "card"), "dim"),
            laid,
        )
    return grid


def _laid(laid: Laid, palette: Palette) -> Text:
    return Text(f"{laid.card} (used)", "dim") if laid.used else palette.name(laid.card)


def _piles(view: View, names: Sequence[str], palette: Palette) -> RenderableType:
    grid = _grid(Column(style="dim", no_wrap=True), Column())
    deck = Text(counted(view.deck_size, "card"))
    if view.deck_top:
        known = (palette.name(name) if name else Text("?") for name in view.deck_top)
        deck += Text(", from the top: ") + Text(", ").join(known)
    grid.add_row("  Deck", deck)
    if discards := view.discard:
        latest = Text(", ").join(map(palette.name, discards[::-1][:_DISCARDS_SHOWN]))
        grid.add_row("  Discards", Text(f"{len(discards)}, from the top: ") + latest)
    for label, cards in (("Row", view.row), ("Played", view.played)):
        if cards:
            grid.add_row(f"  {label}", palette.cards(cards))
    for name, cards in zip(names, view.known_hands, strict=True):
        if cards:
            grid.add_row("  Seen", Text(f"{name} holds ") + palette.cards(cards))
    return grid


def _hand(view: View, palette: Palette) -> RenderableType:
    definition = view.game.definition
    by_type: dict[str, list[str]] = defaultdict(list)
    for name in view.hand:
        by_type[definition.card[name].type].append(name)
    grid = _grid(Column(style="dim", no_wrap=True), Column())
    for kind, cards in by_type.items():
        grid.add_row(f"  {kind}", palette.cards(cards))
    heading = f"Your hand: {counted(len(view.hand), 'card')}, limit {definition.hand_limit}"
    return Group(Text(heading, "bold"), grid)


def _goals(view: View, palette: Palette) -> list[RenderableType]:
    plays = view.game.definition.play
    goals = [goal for goal in view.goals() if goal.helpers or not plays[goal.name].is_combo]
    shown = needs.nearest(goals)
    grid = _grid(Column(), Column(justify="right"), Column())
    for goal in shown:
        worth = str(goal.best.points) if goal.best else phrases.points(plays[goal.name])
        grid.add_row(Text("  ") + palette.name(goal.name), worth, _status(goal, palette))
    return ["", Text("Nearest goals, and their points", "bold"), grid] if shown else []


def _status(goal: Goal, palette: Palette) -> Text:
    if goal.best:
        return Text("ready: ", "bold green") + palette.cards(goal.best.paid)
    if not goal.possible:
        return Text("no longer possible", "dim")
    return Text(
        f"needs {listed(map(str, goal.lacking))}" if goal.lacking else "needs a larger hand"
    )
