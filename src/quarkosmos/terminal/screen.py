"""The console, and the colours of a game's cards."""

import codecs
import io
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import cycle

from rich.console import Console
from rich.text import Text

from quarkosmos.definition import Definition

# From the terminal's own palette, so that they suit a light or a dark background.
_COLOURS = ("cyan", "yellow", "green", "magenta", "blue", "red", "bright_magenta", "bright_cyan")

_PLAIN = "quarkosmos.plain"
_STAND_INS = dict(zip("→·×…−–’│┐┘▁▂▃▄▅▆▇█", ">-x+--'|++___oo###", strict=True))


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """One ASCII character for each that the console lacks, so that columns stay in line."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end]
    near = (_STAND_INS.get(each) or unicodedata.normalize("NFKD", each)[0] for each in lacking)
    return "".join(each if each.isascii() else "?" for each in near), error.end


codecs.register_error(_PLAIN, _plainly)


def console(*, stderr: bool = False) -> Console:
    """Without markup, so that a card called [red] stays text."""
    out = Console(markup=False, emoji=False, highlight=False, stderr=stderr)
    if isinstance(out.file, io.TextIOWrapper):
        out.file.reconfigure(errors=_PLAIN)
    return out


class Palette:
    """A colour for each type of card. The words say the same, so colour is never needed."""

    def __init__(self, definition: Definition) -> None:
        types = {card.name: card.type for card in definition.cards}
        types |= {play.name: play.type for play in definition.plays}
        colours = dict(zip(dict.fromkeys(types.values()), cycle(_COLOURS)))
        self._of_name = {name: colours[kind] for name, kind in types.items()}

    def name(self, name: str) -> Text:
        return Text(name, self._of_name[name])

    def cards(self, names: Iterable[str]) -> Text:
        """Such as 'Up Quark ×2, Gluon'."""
        return Text(", ").join(
            self.name(name).append(f" ×{copies}" if copies > 1 else "")
            for name, copies in Counter(names).items()
        )
