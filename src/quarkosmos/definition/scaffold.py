"""Starts a game folder of one's own, as a commented copy of another game."""

import io
import re
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

import openpyxl
import tomlkit
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from quarkosmos.definition import folder as files
from quarkosmos.definition.grids import Grid, decode, read_delimited
from quarkosmos.definition.loading import read
from quarkosmos.definition.revising import Changes, revise
from quarkosmos.definition.schema import tidy
from quarkosmos.definition.sheets import CARDS, COMBOS
from quarkosmos.errors import QuarkosmosError
from quarkosmos.files import write_whole
from quarkosmos.limits import MAX_NAME_LENGTH, MAX_PICTURE_BYTES

_WIDEST_COLUMN = 50
_CRIB = """
# A crib. The full reference is docs/game-format.md in the quarkosmos repository.
#   Card list   name and copies are needed; type, symbol, tags, value, points, bonus, recipe,
#               effect, text and picture are optional; any other column is for your notes.
#   Recipes     U + U + D | 1 Meson + 2 Carriers | 3+ Star | 2-4 Planet | 2 Star or Dense Body
#               3 same Quark | 3 different Lepton | 3 cards of the same type
#   Points      4 | cards * cards | values + 2        Bonuses   1 per Gluon | 2 if all different
#   Steps       draw 2 | discard 1 | look at 7 and keep 1 | take 1 from the row or the deck
#               take 1 from the discard pile | take 1 from an opponent | an opponent misses a turn
#   Endings     target = 10 | rounds = 12 | empty_deck = "last round"
"""


def refuse_occupied(folder: Path) -> None:
    # macOS leaves hidden files in a folder that looks empty.
    if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise QuarkosmosError(
            f"{folder} already exists and is not an empty folder. Name a new one."
        )


def start_game(
    folder: Path, model: str | Path, changes: Changes | None = None, *, workbook: bool = False
) -> list[str]:
    """Writes the new game's files, and returns their names. No existing file is touched."""
    definition, source = read(model), files.find(model)
    refuse_occupied(folder)
    changes = changes or {}

    text = files.read_toml_text(source, files.RULES_FILE).replace(_CRIB, "")
    if files.is_built_in(source):
        text = text.replace("\nabout =", f'\nbased_on = "{source.resolve().name}"\nabout =', 1)
    text, listing = revise(source, text, changes)
    rules = tomlkit.parse(text)
    title = " ".join(re.split(r"[\s_-]+", folder.resolve().name)).strip()[:MAX_NAME_LENGTH]
    rules["name"] = title[:1].upper() + title[1:] or definition.name

    card_list = files.card_list(source).name
    contents = {card_list: listing}
    if workbook and not card_list.lower().endswith(".xlsx"):
        cards = read_delimited(card_list, decode(listing), CARDS.is_header)
        combos = _combo_grid(rules.unwrap().get("combos", {}))
        contents = {"cards.xlsx": _workbook({"cards": cards, "combos": combos})}
        if "combos" in rules:
            rules["combos"] = _moved_note()
    contents[files.RULES_FILE] = (tomlkit.dumps(rules) + _CRIB).encode()
    pictures = {card.picture for card in definition.cards}
    pictures |= {new for key, new in changes.items() if key[0] == "cards" and key[-1] == "picture"}
    for picture in filter(None, pictures):
        name = "/".join(files.parts_of(picture))
        contents[name] = files.read_inside(source, picture, MAX_PICTURE_BYTES)
    if not files.is_built_in(source) and files.has_file(source, files.LESSON_FILE):
        contents[files.LESSON_FILE] = files.read_inside(source, files.LESSON_FILE)
    _write_all(folder, contents)
    return sorted(contents)


def _write_all(folder: Path, contents: dict[str, bytes]) -> None:
    """Or none, since half a game would make the next try refuse the folder."""
    with ExitStack() as undo:
        for name, content in contents.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, content)
            undo.callback((folder / name).unlink, missing_ok=True)
        undo.pop_all()


def _moved_note() -> tomlkit.items.Table:
    table = tomlkit.table()
    table.add(tomlkit.comment("The combos are on the sheet 'combos' of cards.xlsx."))
    return table


def _combo_grid(combos: Mapping[str, Mapping[str, object]]) -> Grid:
    columns = [column for column in COMBOS.columns if column != "type"]
    if any(combo.get("type", "Combo") != "Combo" for combo in combos.values()):
        columns.append("type")
    rows = ({"name": name, **combo} for name, combo in combos.items())
    return [columns, *([tidy(str(row.get(column, ""))) for column in columns] for row in rows)]


def _workbook(sheets: dict[str, Grid]) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for title, grid in sheets.items():
        sheet = book.create_sheet(title)
        for row, texts in enumerate(grid, start=1):
            for column, text in enumerate(texts, start=1):
                is_number = re.fullmatch(r"0|[1-9][0-9]{0,8}", text)
                cell = sheet.cell(row, column, int(text) if is_number else text or None)
                if text and not is_number:
                    cell.data_type = "s"  # so that a text like =1+1 never becomes a formula
                cell.font = Font(bold=row == 1)
        for column in range(max(map(len, grid))):
            width = _width(texts[column] for texts in grid if column < len(texts))
            sheet.column_dimensions[get_column_letter(column + 1)].width = width
        sheet.freeze_panes = "B2"
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _width(texts: Iterable[str]) -> int:
    return min(_WIDEST_COLUMN, max(map(len, texts)) + 3)
