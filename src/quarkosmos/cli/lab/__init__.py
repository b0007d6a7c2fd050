"""The lab's commands."""

import typer

from quarkosmos.cli.lab.odds import odds
from quarkosmos.cli.lab.reports import balance, compare, sweep
from quarkosmos.cli.lab.tune import tune


def register(app: typer.Typer) -> None:
    for command in (odds, balance, compare, sweep, tune):
        app.command()(command)
