"""The commands for designers: new and check."""

from pathlib import Path
from typing import Annotated

import typer

from quarkosmos.cli.options import AsJson, GameName, HouseRules, Target, print_json


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    model: Annotated[
        str, typer.Option("--from", metavar="GAME", help="The game to start from.")
    ] = "molecules",
    xlsx: Annotated[
        bool, typer.Option("--xlsx", help="Put the cards and the combos in one workbook.")
    ] = False,
    house_rule: HouseRules = None,
    target: Target = None,
) -> None:
    """Start a game of your own, as a copy of another, with any house rules made standard."""
    from quarkosmos.definition import read
    from quarkosmos.definition.house_rules import made_standard
    from quarkosmos.definition.scaffold import start_game
    from quarkosmos.terminal.pages import show_new_game

    changes = made_standard(read(model, house_rule or [], target))
    show_new_game(folder, start_game(folder, model, changes, workbook=xlsx))


def check(
    game: GameName, house_rule: HouseRules = None, target: Target = None, as_json: AsJson = False
) -> None:
    """Report every problem that would stop a game being played or printed."""
    from quarkosmos import definition
    from quarkosmos.press.proof import proofread
    from quarkosmos.terminal.pages import show_check

    checked = proofread(definition.check(game, house_rule or [], target))
    if not as_json:
        show_check(checked)
    else:
        found = checked.definition
        print_json(
            {
                "game": found.key,
                "name": found.name,
                "cards": {card.name: card.copies for card in found.cards},
                "combos": [play.name for play in found.plays if play.is_combo],
                "house_rules": list(found.house_rules_offered),
                "warnings": [str(warning) for warning in checked.warnings],
            }
        )
