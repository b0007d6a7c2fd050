"""The command that reviews a saved game."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from quarkosmos.cli.options import AsJson, print_json


def review(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A saved game; 'last' is your latest.")
    ],
    player: Annotated[
        str | None,
        typer.Option(
            metavar="WHO",
            help="A player's name, or their seat counted from 1.",
            show_default="the first person",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Review a saved game: your chances, your costliest decisions, and your luck."""
    from quarkosmos.records import Match, read_saved
    from quarkosmos.terminal.review import review_with_progress, seat_of, show_review
    from quarkosmos.terminal.saves import meant_by

    match = Match.resume(read_saved(meant_by(file)))
    result = review_with_progress(match, seat_of(match.seats, player))
    if as_json:
        print_json(asdict(result))
    else:
        show_review(result, match.game.definition)
