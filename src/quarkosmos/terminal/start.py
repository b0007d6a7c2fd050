"""Starts or resumes a game in the terminal, and says how to come back to it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.text import Text

from quarkosmos import definition
from quarkosmos.bots import BotFault
from quarkosmos.bots.own import is_own
from quarkosmos.engine import load
from quarkosmos.english import listed, quoted
from quarkosmos.errors import INTERRUPTED, QuarkosmosError
from quarkosmos.records import Match, read_saved
from quarkosmos.terminal import prompts, saves
from quarkosmos.terminal.commands import command
from quarkosmos.terminal.screen import console
from quarkosmos.terminal.seating import seats_from
from quarkosmos.terminal.session import Session, Unsaved


def new_game(
    game: str | None,
    seats: list[str],
    house_rules: list[str],
    target: int | None,
    seed: int | None,
    save: Path | None,
) -> None:
    out, sitting = console(), seats_from(seats)
    saves.refuse_existing(save)
    if game is None:
        with _stopping(out, "Start one with: quarkosmos play quarks"):
            choice = _choose_game(out)
        if isinstance(choice, Path):
            return resume(choice, None, save)
        game = choice
    match = Match.deal(load(game, house_rules, target), sitting, seed)
    return _play(out, match, save or saves.new_path())


def resume(path: Path, game: str | None, save: Path | None) -> None:
    path = saves.meant_by(path, unfinished=True)
    match = Match.resume(read_saved(path))
    if game is not None and definition.read(game).name != match.game.name:
        raise QuarkosmosError(f"{path} is a game of {match.game.name}, not {game}.")
    if save != path:
        saves.refuse_existing(save)
    out = console()
    with _leaving(out, path):
        _ask_for_own_bots(out, match)
    _play(out, match, save or path)


def _ask_for_own_bots(out: Console, match: Match) -> None:
    """A saved game may be anybody's, so the code that it names runs only if the person names it."""
    for name in dict.fromkeys(seat.bot for seat in match.seats if seat.bot and is_own(seat.bot)):
        out.print(Text(f"This game has the bot {quoted(name)}, which is Python code."))
        if prompts.ask(out, "If you trust it, type its name to run it:") != name:
            raise QuarkosmosError(f"The bot {quoted(name)} was not run, so the game cannot go on.")


def _play(out: Console, match: Match, path: Path) -> None:
    session = Session(out, match, path)
    out.print(f"{match.game.name}: {listed(seat.name for seat in match.seats)}.", style="bold")
    with _leaving(out, path):
        session.run()
    out.print(f"See where it was won or lost with: {command('review', path)}", soft_wrap=True)
    out.print(f"See it again with: {command('replay', path)}", soft_wrap=True)


@contextmanager
def _leaving(out: Console, path: Path) -> Iterator[None]:
    """However a game stops, the person learns how to come back."""
    go_on = command("play", "--resume", path)
    try:
        with _stopping(out, f"The game is saved. Go on with: {go_on}"):
            yield
    except Unsaved as unsaved:
        advice = "Name another file with --save."
        if path.is_file() and path.stat().st_size:
            advice = f"Your earlier moves are safe. Mend that, then go on with: {go_on}"
        raise QuarkosmosError(f"{path} cannot be written: {unsaved}. {advice}") from None
    except BotFault as fault:
        shown = f"The game is saved up to the fault. See it with: {command('replay', path)}"
        raise BotFault(f"{fault}\n{shown}") from None


@contextmanager
def _stopping(out: Console, way_back: str) -> Iterator[None]:
    """The three ways to leave a prompt."""
    try:
        yield
    except EOFError:
        out.print()
        raise QuarkosmosError(f"The input ended before the game did. {way_back}") from None
    except (prompts.Quit, KeyboardInterrupt) as reason:
        out.print(f"\n{way_back}", soft_wrap=True)
        sys.exit(0 if isinstance(reason, prompts.Quit) else INTERRUPTED)


def _choose_game(out: Console) -> str | Path:
    games = {name: definition.read(name) for name in definition.built_in_games()}
    choices: list[str | Path] = list(games)
    rows = [(Text(game.name, "bold cyan"), Text(game.about)) for game in games.values()]
    if latest := saves.latest(unfinished=True):
        choices.append(latest[0])
        about = f"Your last game of {latest[1].definition.get('name')}, where you left it."
        rows.append((Text("Resume", "bold green"), Text(about)))
    out.print("Which game?", style="bold")
    return choices[prompts.choose(out, rows)]
