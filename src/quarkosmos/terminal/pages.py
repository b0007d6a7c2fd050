"""Pages about a game's definition: its rules, its check, and a new copy of it."""

from pathlib import Path

from rich import box
from rich.table import Table

from quarkosmos.definition import Definition
from quarkosmos.definition.loading import Checked
from quarkosmos.english import counted, listed
from quarkosmos.terminal.commands import as_game, command
from quarkosmos.terminal.screen import console
from quarkosmos.words.rulebook import aim, rulebook

_WIDTH = 100


def show_rules(definition: Definition) -> None:
    out = console()
    out.width = min(out.width, _WIDTH)
    out.rule(definition.name, style="dim")
    for section in rulebook(definition):
        out.print(f"\n{section.title}", style="bold cyan")
        if section.paragraphs:
            out.print(("\n" if not section.rows else " ").join(section.paragraphs))
        if section.rows:
            table = Table(*section.columns, box=box.SIMPLE_HEAD, show_edge=False)
            table.columns[0].style = "bold"
            for row in section.rows:
                table.add_row(*row)
            out.print(table)
    if definition.credit:
        out.print(f"\n{definition.credit}", style="dim")


def show_check(checked: Checked) -> None:
    out, game = console(), checked.definition
    for warning in checked.warnings:
        out.print(f"Warning: {warning}", style="yellow", soft_wrap=True)
    combos = sum(play.is_combo for play in game.plays)
    extras = {"combo": combos, "house rule": len(game.house_rules_offered)}
    parts = [
        f"{counted(game.deck_size, 'card')} of {counted(len(game.cards), 'name')}",
        *(counted(number, what) for what, number in extras.items() if number),
    ]
    warnings = f", with {counted(len(checked.warnings), 'warning')}" if checked.warnings else ""
    out.print(
        f"{game.name} is ready to play{warnings}: {listed(parts)}; {aim(game)}.", soft_wrap=True
    )


def show_new_game(folder: Path, files: list[str]) -> None:
    console().print(
        f"Wrote {listed(files)} in {folder}. Edit them, then:\n"
        f"  {command('check', as_game(folder))}\n  {command('play', as_game(folder))}",
        soft_wrap=True,
    )
