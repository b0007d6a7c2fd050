"""Parses a TOML file, and finds where each setting is written, which tomllib does not tell."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from quarkosmos.definition.problems import Key, Location
from quarkosmos.errors import BadGame

_MOST_DOTS = 100  # on a line; tomllib takes time and memory by the square of a key's parts
_KEY = r"""(?:[\w-]+|"[^"]*"|'[^']*')"""
_DOTTED = rf"{_KEY}(?:\s*\.\s*{_KEY})*"
_SECTION = re.compile(rf"\s*\[\s*({_DOTTED})\s*\]")
_SETTING = re.compile(rf"\s*({_DOTTED})\s*=\s*")
_INLINE = re.compile(r"[{,]\s*([\w-]+)\s*=\s*")


def parse(file: str, text: str) -> dict[str, Any]:
    for number, line in enumerate(text.split("\n"), start=1):
        if line.count(".") > _MOST_DOTS and not line.startswith("#"):
            raise BadGame(f"{file}, line {number}: The limit is {_MOST_DOTS} full stops a line.")
    try:
        data = tomllib.loads(text)
        repr(data)  # fails on a number too long to show in a message
    except (ValueError, RecursionError) as error:
        raise BadGame(f"{file} cannot be read: {error}.{_hint(str(error), text)}") from None
    return data


def _hint(error: str, text: str) -> str:
    if re.search(r"=\s*[“„‘]", text):
        return ' Use straight quotes ("), not curly ones.'
    if error.startswith(("Expected '='", "Expected ']'")):
        return ' Write a name of several words in quotes ("Up Quark"), or with _ (hand_limit).'
    if error.startswith(("Invalid value", "Expected newline", "Unclosed inline table")):
        return ' Put any text in quotes, as in recipe = "2 H + O".'
    return ""


def locate_settings(file: str, text: str) -> Iterator[tuple[Key, Location]]:
    section: Key = ()
    for number, line in enumerate(text.split("\n"), start=1):
        with suppress(tomllib.TOMLDecodeError):  # a line inside a long string only looks like one
            if match := _SECTION.match(line):
                section = _parts(match[1])
                yield section, Location(file, number)
            elif match := _SETTING.match(line):
                key = (*section, *_parts(match[1]))
                yield key, Location(file, number, str(match.end() + 1))
                for inner in _INLINE.finditer(line, match.end()):
                    yield (*key, inner[1]), Location(file, number, str(inner.end() + 1))


def _parts(dotted: str) -> Key:
    parts: list[str] = []
    level: Any = tomllib.loads(f"{dotted} = 0")
    while level:
        ((name, level),) = level.items()
        parts.append(name)
    return tuple(parts)
