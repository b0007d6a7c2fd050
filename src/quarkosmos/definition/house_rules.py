"""A house rule is an overlay: settings that replace the game's own before anything is resolved."""

import copy
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from quarkosmos.definition.model import Definition
from quarkosmos.definition.problems import Key, Report
from quarkosmos.definition.schema import GameData
from quarkosmos.english import fold, quoted, unknown
from quarkosmos.errors import BadGame

_FIXED = ("format", "name", "based_on", "house_rules")


def choose(data: GameData, names: Iterable[str]) -> tuple[str, ...]:
    """The named house rules, once each, in the order that the game lists them."""
    offered = {fold(name): name for name in data.house_rules}
    chosen = set()
    for name in names:
        if fold(name) not in offered:
            none = "" if offered else f" {data.name} has no house rules."
            raise BadGame(unknown("house rule", name, data.house_rules) + none)
        chosen.add(offered[fold(name)])
    return tuple(name for name in data.house_rules if name in chosen)


def overlay(data: GameData, chosen: Iterable[str], report: Report) -> dict[str, Any]:
    """The data under the house rules. The report learns that their values were written there."""
    result = data.model_dump(exclude_unset=True)
    set_by: dict[Key, tuple[str, Any]] = {}
    for rule in chosen:
        for key, value in _settings(data.house_rules[rule].model_extra or {}):
            written_at = report.locate(("house_rules", rule, *key))
            rival, rival_value = set_by.setdefault(key, (rule, value))
            if rival_value != value:
                setting = quoted(".".join(map(str, key)))
                raise BadGame(f"The house rules {rival} and {rule} both change {setting}.")
            if objection := _objection(result, key):
                report.add(written_at, objection)
                continue
            _assign(result, key, copy.deepcopy(value))
            report.locations[key] = written_at
    return result


def settings_of(definition: Definition, rule: str) -> dict[Key, Any]:
    """What a house rule on offer replaces."""
    settings = _settings(definition.source["house_rules"][rule])
    return {key: value for key, value in settings if key != ("about",)}


def made_standard(definition: Definition) -> dict[Key, Any]:
    """The changes that make the game as played into the game as written. None removes a key."""
    changes: dict[Key, Any] = {}
    for rule in definition.house_rules:
        changes |= settings_of(definition, rule) | {("house_rules", rule): None}
    if definition.target != changes.get(("target",), definition.source.get("target")):
        changes[("target",)] = definition.target
    return changes


def _settings(section: Mapping[str, Any], above: Key = ()) -> Iterator[tuple[Key, Any]]:
    for name, value in section.items():
        if isinstance(value, dict):
            yield from _settings(value, (*above, name))
        else:
            yield (*above, name), value


def _objection(data: Mapping[str, Any], key: Key) -> str | None:
    """A slip in a name must not quietly add a phase, card or combo."""
    if key[0] in _FIXED:
        return f"A house rule cannot change {quoted(key[0])}."
    noun = {"turn": "phase", "cards": "card", "combos": "combo"}.get(str(key[0]))
    existing = data.get(str(key[0]), {})
    if noun and len(key) > 1 and isinstance(existing, dict) and key[1] not in existing:
        return unknown(noun, str(key[1]), existing)
    return None


def _assign(data: dict[Any, Any], key: Key, value: Any) -> None:
    for part in key[:-1]:
        if not isinstance(data.get(part), dict):
            data[part] = {}
        data = data[part]
    data[key[-1]] = value
