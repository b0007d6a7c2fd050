"""The odds command."""

from dataclasses import asdict
from typing import Annotated

import typer

from quarkosmos.cli.options import AsJson, GameName, HouseRules, Target, print_json
from quarkosmos.errors import QuarkosmosError


def odds(
    game: GameName,
    hand: Annotated[
        str | None, typer.Option(metavar="CARDS", help="A hand to go on from: '2 Up Quarks, Pion'.")
    ] = None,
    draws: Annotated[
        int | None, typer.Option(metavar="K", help="Draws to look ahead.", show_default="5")
    ] = None,
    table: Annotated[str, typer.Option(metavar="CARDS", help="Unused cards on your table.")] = "",
    gone: Annotated[str, typer.Option(metavar="CARDS", help="Others that cannot be drawn.")] = "",
    house_rule: HouseRules = None,
    target: Target = None,
    as_json: AsJson = False,
) -> None:
    """Count the exact odds of each play: in an opening hand, or within some draws."""
    from quarkosmos.definition.recipes import read_cards
    from quarkosmos.engine import load
    from quarkosmos.lab.odds import opening, prospects
    from quarkosmos.terminal.odds import show_opening, show_prospects

    rules = load(game, house_rule or [], target)
    definition, ahead = rules.definition, None
    if hand is not None:
        held, laid, lost = (read_cards(text, definition) for text in (hand, table, gone))
        left = definition.deck_size - len(held + laid + lost)
        draws = max(0, min(5, left)) if draws is None else draws
        ahead = prospects(rules, held, draws, laid, lost)
    elif draws is not None or table or gone:
        raise QuarkosmosError("--draws, --table and --gone go on from a hand: give --hand too.")
    if as_json:
        extra = asdict(ahead) if ahead else {}
        print_json({"game": definition.key, **asdict(opening(rules)), **extra})
    elif ahead:
        show_prospects(definition, ahead, draws or 0)
    else:
        show_opening(definition, opening(rules))
