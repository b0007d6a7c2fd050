"""Changes some settings in a game's files, and leaves all else as its designer wrote it."""

import csv
import io
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import openpyxl
import tomlkit
from openpyxl.utils import column_index_from_string
from tomlkit.items import InlineTable

from quarkosmos.definition import folder as files
from quarkosmos.definition import grids
from quarkosmos.definition.problems import Key, Location, Report
from quarkosmos.definition.schema import tidy
from quarkosmos.definition.sheets import CARDS
from quarkosmos.english import quoted
from quarkosmos.errors import QuarkosmosError

Changes = Mapping[Key, Any]
"""The new value of each setting. None removes a section of the rules."""

_Cells = Mapping[Location, Any]

_COMMENTS, _HEADING, _MOVED = r"((?:^#.*\n)+)", r"(^\[.*\n)", "# (from above the heading)\n"


def revise(folder: Path, rules: str, changes: Changes) -> tuple[str, bytes]:
    """The text of the rules and the card list, with each change made where it was written."""
    report, settings, cells = Report(), {}, {}
    files.read(folder, report)
    for key, value in changes.items():
        if (place := report.locate(key)).file == files.RULES_FILE:
            settings[key] = value
        elif key in report.locations:
            cells[place] = value
        else:
            raise QuarkosmosError(
                f"{place.file} has no column {quoted(key[-1])} for the change to "
                f"{quoted(key[1])}. Add that column first."
            )
    name = files.card_list(folder).name
    content = files.read_inside(folder, name)
    revised = _revised_workbook if name.lower().endswith(".xlsx") else _revised_text
    return _revised_rules(rules, settings), revised(content, cells) if cells else content


def _revised_rules(text: str, changes: Changes) -> str:
    # tomlkit gives a heading's comments to the section above, and would add settings between them.
    rules = tomlkit.parse(re.sub(_COMMENTS + _HEADING, rf"\2\1{_MOVED}", text, flags=re.MULTILINE))
    for key, value in changes.items():
        _assign(rules, key, value)
    moved = _HEADING + _COMMENTS + re.escape(_MOVED)
    return re.sub(moved, r"\2\1", tomlkit.dumps(rules), flags=re.MULTILINE)


def _assign(rules: tomlkit.TOMLDocument, key: Key, value: Any) -> None:
    section: Any = rules
    for depth, part in enumerate(key, start=1):
        name = next((name for name in section if tidy(name) == tidy(str(part))), part)
        if depth == len(key) and value is None:
            del section[name]
        elif depth == len(key):
            section[name] = str(value) if isinstance(section.get(name), str) else value
        else:
            if name not in section:  # [plays.WORD] is the deepest heading that games use
                is_inline = depth > 2 or isinstance(section, InlineTable)
                section[name] = tomlkit.inline_table() if is_inline else tomlkit.table()
            section = section[name]


def _row_and_column(place: Location) -> tuple[int, int]:
    """Counted from 1. A column is told as 'E (points)'."""
    return place.row or 0, column_index_from_string(str(place.column).split()[0])


def _revised_text(content: bytes, cells: _Cells) -> bytes:
    text = grids.decode(content)
    separator = grids.separator_of(text, CARDS.is_header)
    rows = grids.split_rows("The card list", text, separator)
    for place, value in cells.items():
        row, column = _row_and_column(place)
        rows[row - 1] += [""] * (column - len(rows[row - 1]))
        rows[row - 1][column - 1] = str(value)
    revised = io.StringIO()
    csv.writer(revised, delimiter=separator).writerows(rows)
    return revised.getvalue().encode("utf-8-sig")  # the mark tells Excel the encoding


def _revised_workbook(content: bytes, cells: _Cells) -> bytes:
    # Formulas become their results: they could not be worked out again without a spreadsheet.
    book = openpyxl.load_workbook(io.BytesIO(content), data_only=True)
    for place, value in cells.items():
        sheet = next(each for each in book.worksheets if place.file.endswith(quoted(each.title)))
        cell = sheet.cell(*_row_and_column(place))
        cell.value = value
        if isinstance(value, str):
            cell.data_type = "s"  # so that a text like =1+1 never becomes a formula
    revised = io.BytesIO()
    book.save(revised)
    return revised.getvalue()
