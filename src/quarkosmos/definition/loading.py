"""The ways in: a Definition from a folder or from saved data, and a full check of a folder."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from quarkosmos.definition import folder as files
from quarkosmos.definition.advice import advise
from quarkosmos.definition.model import Definition
from quarkosmos.definition.problems import Key, Location, Problem, Report
from quarkosmos.definition.resolve import resolve
from quarkosmos.english import listed, quoted
from quarkosmos.errors import BadGame

_PICTURES = (".png", ".jpg", ".jpeg")


@dataclass(frozen=True)
class Checked:
    definition: Definition
    warnings: list[Problem]
    locations: dict[Key, Location]


def read(
    game: str | os.PathLike[str], house_rules: Iterable[str] = (), target: int | None = None
) -> Definition:
    """A built-in game or a game folder. Raises BadGame with every problem found."""
    folder, report = files.find(game), Report(gives_up=True)
    definition = resolve(files.read(folder, report), report, house_rules, target, folder)
    _check_pictures(definition, folder, report)
    report.raise_if_any()
    return definition


def from_source(
    source: Mapping[str, Any], house_rules: Iterable[str] = (), target: int | None = None
) -> Definition:
    """A game from data shaped like `Definition.source`, checked as strictly as a folder."""
    report = Report(gives_up=True)
    definition = resolve(source, report, house_rules, target)
    report.raise_if_any()
    return definition


def check(
    game: str | os.PathLike[str], house_rules: Iterable[str] = (), target: int | None = None
) -> Checked:
    """Like `read`, but also tries each house rule on offer, and gives warnings."""
    folder, report = files.find(game), Report(gives_up=True)
    source = files.read(folder, report)
    as_written = dict(report.locations)
    definition = resolve(source, report, house_rules, target, folder)
    _check_pictures(definition, folder, report)
    for rule in definition.house_rules_offered:
        trial = Report(dict(as_written), gives_up=True)
        resolve(source, trial, [rule], target, folder)
        own = [each for each in trial.problems if each not in report.problems]
        for problem in own:
            report.add(problem.location, f"With the house rule {rule}: {problem.message}")
    report.raise_if_any()
    warnings = Report(report.locations)
    advise(definition, warnings)
    if not files.is_built_in(folder) and files.has_file(folder, "science.toml"):
        warnings.add(Location("science.toml"), "This file is read only in a built-in game.")
    _warn_of_unread_edits(folder, warnings)
    return Checked(definition, warnings.in_order(), report.locations)


def _warn_of_unread_edits(folder: Path, warnings: Report) -> None:
    """A spreadsheet program offers to save in its own format, which leaves the list as it was."""
    card_list = files.card_list(folder)
    for other in files.other_spreadsheets(folder):
        if other.lstat().st_mtime > card_list.stat().st_mtime:
            warnings.add(
                Location(card_list.name),
                f"{quoted(other.name)} is newer, but is not read. "
                f"If your changes are there, save it as {card_list.name}.",
            )


def _check_pictures(definition: Definition, folder: Path, report: Report) -> None:
    for card in filter(lambda card: card.picture, definition.cards):
        complain = report.at("cards", card.name, "picture")
        try:
            if files.path_inside(folder, card.picture).suffix.lower() not in _PICTURES:
                complain(f"{quoted(card.picture)} should end in {listed(_PICTURES, 'or')}.")
        except BadGame as error:
            complain(str(error))
