"""The commands for players: play, rules and replay."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from quarkosmos.cli.options import (
    AsJson,
    GameName,
    HouseRules,
    Seed,
    Target,
    print_json,
    split_list,
)
from quarkosmos.errors import QuarkosmosError


def play(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="[GAME]",
            help="quarks, cosmosis, molecules, or a game's folder. Without one, you are asked.",
        ),
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="LIST",
            help="2 to 8 of: you (a person), you:NAME, random, easy, medium, hard, ismcts, "
            "or your own Python bot as module:Class.",
            show_default="you,medium",
        ),
    ] = None,
    house_rule: HouseRules = None,
    target: Target = None,
    seed: Seed = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A new file to save in, instead of your data folder."),
    ] = None,
    resume: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Go on with a saved game; 'last' is your latest."),
    ] = None,
) -> None:
    """Play in the terminal. The game is saved after every move."""
    from quarkosmos.terminal import start

    if resume is None:
        chosen = split_list("you,medium" if seats is None else seats)
        start.new_game(game, chosen, house_rule or [], target, seed, save)
    elif any(setting is not None for setting in (seats, house_rule, target, seed)):
        raise QuarkosmosError(
            "A saved game has its own seats, rules and seed: give --resume alone."
        )
    else:
        start.resume(resume, game, save)


def rules(
    game: GameName, house_rule: HouseRules = None, target: Target = None, as_json: AsJson = False
) -> None:
    """Explain a game, with the house rules chosen."""
    from quarkosmos.definition import read
    from quarkosmos.terminal.pages import show_rules
    from quarkosmos.words.rulebook import rulebook

    definition = read(game, house_rule or [], target)
    if as_json:
        sections = list(map(asdict, rulebook(definition)))
        print_json({"game": definition.key, "name": definition.name, "sections": sections})
    else:
        show_rules(definition)


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A saved game; 'last' is your latest.")
    ],
    as_json: AsJson = False,
) -> None:
    """Show a saved game move by move, hidden cards too, and check it against the rules."""
    from quarkosmos.records import Match, read_saved
    from quarkosmos.terminal.replay import show_replay
    from quarkosmos.terminal.saves import meant_by

    saved = read_saved(meant_by(file))
    if not as_json:
        show_replay(saved)
        return
    state = Match.resume(saved).state
    print_json(
        {
            "game": state.game.definition.key,
            "moves": [played.move for played in saved.moves],
            "scores": state.scores,
            "winners": state.winners,
            "position": state.position(),
        }
    )
