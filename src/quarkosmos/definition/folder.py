"""Finds a game's folder and reads its files, and no file outside it, into plain data."""

import os
import re
import unicodedata
from pathlib import Path, PureWindowsPath
from typing import Any

from quarkosmos.definition import grids
from quarkosmos.definition.problems import Location, Report
from quarkosmos.definition.schema import FORMAT, refuse_newer
from quarkosmos.definition.sheets import CARDS, COMBOS, read_list
from quarkosmos.definition.toml_text import locate_settings, parse
from quarkosmos.english import did_you_mean, fold, listed, nearest, quoted
from quarkosmos.errors import BadGame
from quarkosmos.limits import MAX_FILE_BYTES

BUILT_IN = Path(__file__).parent.parent / "games"
RULES_FILE = "game.toml"
LESSON_FILE = "lesson.toml"
_CARD_LISTS = ("cards.csv", "cards.tsv", "cards.xlsx")
_LIKE_A_CARD_LIST = re.compile(r"(?i)(?![~.]).*cards.*\.(?:[ct]sv|xls[xm]?|ods|numbers)(?:\.txt)?")


def built_in_games() -> list[str]:
    return ["quarks", "cosmosis", "molecules"]


def is_built_in(folder: Path) -> bool:
    return folder.resolve().parent == BUILT_IN.resolve()


def find(game: str | os.PathLike[str]) -> Path:
    """The folder of a built-in name or a path. `./quarks` is a folder; `quarks` is built in."""
    if isinstance(game, str) and game.strip().lower() in built_in_games():
        return BUILT_IN / game.strip().lower()
    path = Path(os.path.expanduser(game))  # noqa: PTH111 (pathlib raises on ~$cards.xlsx)
    if os.path.isdir(path) and os.fspath(game):  # noqa: PTH112 (is_dir raises on a long name)
        return path
    if path.name.lower() in (RULES_FILE, *_CARD_LISTS) and path.is_file():
        return path.parent
    names = built_in_games()
    raise BadGame(
        f"There is no game {quoted(game)}.{did_you_mean(path.name, names)} "
        f"Give a game's folder, or one of {listed(names)}."
    )


def read(folder: Path, report: Report) -> dict[str, Any]:
    source = _read_rules(folder, report)
    if "cards" in source:
        report.at("cards")("Cards belong in the card list, not in this file.")
    sheets = read_sheets(folder)
    (label, grid), *others = sheets.items()
    source["cards"] = read_list(CARDS, label, grid, report)
    for label, grid in others:
        written = source.setdefault("combos", {})
        for name, combo in read_list(COMBOS, label, grid, report).items():
            if not isinstance(written, dict) or name in written:
                report.at("combos", name)(f"{quoted(name)} is a combo in {RULES_FILE} too.")
            else:
                written[name] = combo
    return source


def card_list(folder: Path) -> Path:
    found = [folder / name for name in _names_in(folder) if name.lower() in _CARD_LISTS]
    if len(found) > 1:
        names = listed(path.name for path in found)
        raise BadGame(f"{folder} has more than one card list: {names}. Keep the one you mean.")
    if not found:
        others = [quoted(path.name) for path in other_spreadsheets(folder)]
        hint = f" Save {listed(others, 'or')} as one of these." if others else ""
        raise BadGame(f"{folder} has no card list. It needs {listed(_CARD_LISTS, 'or')}.{hint}")
    return found[0]


def other_spreadsheets(folder: Path) -> list[Path]:
    """Files such as `cards.ods` and `cards (1).csv`, which a designer may take for the list."""
    names = (name for name in _names_in(folder) if name.lower() not in _CARD_LISTS)
    return [folder / name for name in names if _LIKE_A_CARD_LIST.fullmatch(name)]


def read_sheets(folder: Path) -> dict[str, grids.Grid]:
    """The grid of cards, then that of combos if there is one, by how messages name them."""
    file = card_list(folder).name
    if not file.lower().endswith(".xlsx"):
        return {file: grids.read_delimited(file, _read_text(folder, file), CARDS.is_header)}
    book = grids.read_workbook(file, read_inside(folder, file))
    combos = [title for title in book if fold(title) in ("combos", "combo")]
    rest = [title for title in book if title not in combos]
    cards = (
        [title for title in rest if fold(title) == "cards"]
        or [title for title in rest if any(map(CARDS.is_header, book[title]))]
        or rest[:1]
    )
    if len(cards) != 1:
        raise BadGame(f"{file} needs one sheet of cards. Name the one you mean 'cards'.")
    for title in rest:
        is_unread = title not in cards and not any(map(CARDS.is_header, book[title]))
        if is_unread and not combos and any(map(COMBOS.is_header, book[title])):
            raise BadGame(f"{file}: the sheet {quoted(title)} looks like combos. Name it 'combos'.")
    filled = [title for title in combos if any(map(any, book[title]))]
    return {f"{file}, sheet {quoted(title)}": book[title] for title in cards + filled}


def has_file(folder: Path, name: str) -> bool:
    return _entry(folder, name) is not None


def parts_of(name: str) -> tuple[str, ...]:
    """The way from a game's folder to a file, written with either kind of slash."""
    path = PureWindowsPath(name)
    if path.anchor or ".." in path.parts:
        raise _outside(name)
    return path.parts


def path_inside(folder: Path, name: str) -> Path:
    """A regular file of the game's own."""
    path = folder.resolve()
    for part in parts_of(name):
        if (entry := _entry(path, part)) is None:
            near = nearest(part, _names_in(path), cutoff=0.8)
            hint = f" It has {quoted(near)}." if near else ""
            raise BadGame(f"{folder} has no file {quoted(name)}.{hint}")
        path = Path(os.path.realpath(path / entry))
        if not path.is_relative_to(folder.resolve()):
            raise _outside(name)
    if not path.is_file():
        raise BadGame(f"{quoted(name)} in {folder} is not a file.")
    return path


def _outside(name: str) -> BadGame:
    return BadGame(f"{quoted(name)} leads outside the game's folder, which a game may not read.")


def _entry(folder: Path, name: str) -> str | None:
    """Case and the encoding of accents are forgiven on every system, as they are on some."""
    if os.path.lexists(folder / name):
        return name
    return next((each for each in _names_in(folder) if _caseless(each) == _caseless(name)), None)


def _caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        raise BadGame(f"{folder} cannot be read: {error.strerror}.") from None


def read_inside(folder: Path, name: str, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path_inside(folder, name).open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BadGame(f"{folder / name} cannot be read: {error.strerror}.") from None
    if len(content) > limit:
        raise BadGame(f"{name} is larger than the limit of {limit:,} bytes.")
    return content


def _read_text(folder: Path, name: str) -> str:
    """Our own files are UTF-8, which spares a game's start the loading of a decoder."""
    content = read_inside(folder, name)
    return content.decode() if is_built_in(folder) else grids.decode(content)


def read_toml_text(folder: Path, name: str) -> str:
    """With plain spaces and line ends, whichever editor wrote it."""
    text = _read_text(folder, name).replace("\N{NO-BREAK SPACE}", " ")
    return "\n".join(text.splitlines()) + "\n"


def _read_rules(folder: Path, report: Report) -> dict[str, Any]:
    text = read_toml_text(folder, RULES_FILE)
    source = parse(RULES_FILE, text)
    refuse_newer("The game", source, FORMAT)
    report.locations[()] = Location(RULES_FILE)
    report.locations |= dict(locate_settings(RULES_FILE, text))
    return source
