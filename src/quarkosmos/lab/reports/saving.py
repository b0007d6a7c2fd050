"""Writes a report in the form that a file's name asks for."""

import json
import secrets
from collections.abc import Iterable
from pathlib import Path

from quarkosmos.definition.folder import RULES_FILE
from quarkosmos.definition.scaffold import refuse_occupied
from quarkosmos.errors import QuarkosmosError
from quarkosmos.files import write_whole
from quarkosmos.lab.reports.data import as_csv, as_json
from quarkosmos.lab.reports.report import Report

_ROOM = 200_000  # bytes, which is about what a report takes


def _as_html(report: Report) -> bytes:
    from quarkosmos.lab.reports.pages import as_html  # the charts take a second to import

    return as_html(report)


_WRITERS = {
    ".html": _as_html,
    ".json": lambda report: json.dumps(as_json(report), indent=1).encode() + b"\n",
    ".csv": as_csv,
}


def check_files(paths: Iterable[Path]) -> None:
    """Before the games are played, so that no work is lost to a slip."""
    for path in paths:
        if path.suffix.lower() not in _WRITERS:
            raise QuarkosmosError(f"The report {path} must end in .html, .json or .csv.")
        if path.is_dir():
            raise QuarkosmosError(f"{path} is a folder. Name a file.")
        if path.name.lower() == "cards.csv" and path.with_name(RULES_FILE).exists():
            raise QuarkosmosError(f"{path} is the name of a game's card list. Choose another.")
        _try_writing(path, path.parent)


def check_new_folder(folder: Path) -> None:
    refuse_occupied(folder)
    _try_writing(folder, next(each for each in (folder, *folder.parents) if each.exists()))


def _try_writing(path: Path, folder: Path) -> None:
    """Only a real file tells: permissions say nothing of a full disk, or of Windows's own lists."""
    probe = folder / f".{secrets.token_hex(6)}.probe"
    try:
        write_whole(probe, bytes(_ROOM))
    except OSError as error:
        raise QuarkosmosError(
            f"{path} cannot be written: {error.strerror}. Choose another place."
        ) from None
    probe.unlink()


def save(report: Report, paths: Iterable[Path]) -> None:
    for path in paths:
        write_whole(path, _WRITERS[path.suffix.lower()](report))
