"""What a card teaches: its sentence, and the figures kept beside a built-in game."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from quarkosmos.definition import Card, Definition, built_in_games
from quarkosmos.definition.folder import BUILT_IN, is_built_in
from quarkosmos.english import unknown
from quarkosmos.errors import QuarkosmosError


@dataclass(frozen=True)
class Figure:
    label: str  # "Mass"
    value: str  # "938.3 MeV"


@dataclass(frozen=True)
class Science:
    sentence: str
    figures: tuple[Figure, ...]
    note: str  # what is true, where the game bends the science; otherwise ""


def science(definition: Definition, name: str) -> Science:
    """What the card of this name teaches. Any part may be empty."""
    card = card_named(definition, name)
    entry = _entries(family(definition)).get(name, {})
    figures = tuple(Figure(*pair) for pair in entry.get("figures", {}).items())
    return Science(card.text, figures, entry.get("note", ""))


def card_named(definition: Definition, name: str) -> Card:
    if name not in definition.card:
        raise QuarkosmosError(unknown("card", name, definition.card))
    return definition.card[name]


def family(definition: Definition) -> str:
    """The built-in game whose pictures and figures this one uses, or ""."""
    folder = definition.folder
    if definition.based_on or (folder and not is_built_in(folder)):
        return definition.based_on
    # A built-in game, or one from saved data, where the name is all that there is to go by.
    return definition.key if definition.key in built_in_games() else ""


@cache
def _entries(game: str) -> Mapping[str, Any]:
    file = BUILT_IN / game / "science.toml"
    return tomllib.loads(file.read_text("utf-8"))["cards"] if file.is_file() else {}
