"""The numbers of a game that the lab can turn, and the games that result."""

import copy
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from quarkosmos.definition import Definition, from_source
from quarkosmos.definition.house_rules import settings_of
from quarkosmos.definition.problems import Key
from quarkosmos.definition.scoring import split_added
from quarkosmos.definition.vocabulary import Vocabulary
from quarkosmos.english import fold, listed, quoted, unknown
from quarkosmos.errors import BadGame, QuarkosmosError

MAX_VALUES = 10_000

SETTINGS = ("target", "rounds", "hand_limit", "starting_hand", "row")
_COLUMNS = ("copies", "points", "value")
_WHOLE = r"-?\d{1,16}"
_RANGE = re.compile(rf"({_WHOLE})(?:\.\.|…|-|–|to)({_WHOLE})(?:(?::|by)(\d{{1,16}}))?")


@dataclass(frozen=True)
class Dial:
    """A setting, or a column of one card or combo. In a formula it is the number added last."""

    key: Key

    def __str__(self) -> str:
        return ".".join(map(str, self.key[-2:]))

    @property
    def subject(self) -> str:
        return str(self.key[1]) if len(self.key) > 1 else ""

    def reading(self, definition: Definition) -> int:
        """0 for a target or a last round that the game does not have."""
        if self.key[-1] == "points":
            return self._formula(definition)[1]
        holder = definition.card[self.subject] if self.subject else definition
        return getattr(holder, str(self.key[-1])) or 0

    def set_by(self, definition: Definition) -> list[str]:
        """The chosen house rules that set it."""
        chosen = definition.house_rules
        return [rule for rule in chosen if self.key in settings_of(definition, rule)]

    def written(self, definition: Definition, number: int) -> int | str:
        """What the game's files would say."""
        rest = self._formula(definition)[0] if self.key[-1] == "points" else ""
        if not rest:
            return number
        return f"{rest} {'-' if number < 0 else '+'} {abs(number)}" if number else rest

    def _formula(self, definition: Definition) -> tuple[str, int]:
        play = definition.play.get(self.subject)
        return split_added(play.scoring.formula if play else "")


def read_range(text: str, definition: Definition) -> tuple[Dial, Sequence[int]]:
    """Such as 'Pion.copies=1..4', 'target=6..14:2' or 'hand_limit=5,7'. Both ends are tried."""
    name, equals, numbers = text.rpartition("=")
    if not equals or not name.strip():
        raise QuarkosmosError(
            f"{quoted(text)} needs a number's name, '=' and its values, such as 'hand_limit=5..9' "
            f"or {quoted(definition.cards[0].name + '.copies=1,2,4')}."
        )
    dial, values = _dial_named(name.strip(), definition), _values(numbers)
    for end in {values[0], values[-1]}:
        turned(definition, {dial: end})
    return dial, values


def read_ranges(texts: Sequence[str], definition: Definition) -> dict[Dial, Sequence[int]]:
    ranges: dict[Dial, Sequence[int]] = {}
    for dial, values in (read_range(text, definition) for text in texts):
        if ranges.setdefault(dial, values) is not values:
            raise QuarkosmosError(f"{quoted(dial)} is given twice.")
    return ranges


def turned(definition: Definition, settings: Mapping[Dial, int]) -> Definition:
    """The game with those numbers, checked as strictly as a folder."""
    source: dict[Any, Any] = copy.deepcopy(dict(definition.source))
    for dial, number in settings.items():
        if rules := dial.set_by(definition):
            raise QuarkosmosError(
                f"{quoted(dial)} cannot be changed: a house rule sets it ({listed(rules)})."
            )
        holder = source[dial.key[0]][dial.key[1]] if dial.subject else source
        holder[dial.key[-1]] = dial.written(definition, number)
    target = None if Dial(("target",)) in settings else definition.target
    try:
        return from_source(source, definition.house_rules, target)
    except BadGame as error:
        told = listed(f"{dial} at {number}" for dial, number in settings.items())
        raise BadGame(f"The game cannot be played with {told}. {error}") from None


def _dial_named(name: str, definition: Definition) -> Dial:
    if setting := next((each for each in SETTINGS if fold(each) == fold(name)), None):
        return Dial((setting,))
    parts = re.fullmatch(r"(.+)[. ](\w+)", name)
    if not parts or fold(parts[2]) not in _COLUMNS:
        forms = [f"NAME.{column}" for column in _COLUMNS]
        raise QuarkosmosError(unknown("number", name, [*SETTINGS, *forms]))
    subject = Vocabulary.of(definition).find_name(parts[1], or_combo=True)
    column = fold(parts[2])
    section = "cards" if subject in definition.card else "combos"
    if column == "points" and not definition.source[section][subject].get("points"):
        raise QuarkosmosError(f"{quoted(subject)} has no points to change.")
    if column != "points" and section == "combos":
        raise QuarkosmosError(f"{quoted(subject)} is a combo, which has points but no {column}.")
    if column == "value" and not any(card.value for card in definition.cards):
        raise QuarkosmosError(
            f"The cards of {definition.name} have no values. Did you mean points?"
        )
    return Dial((section, subject, column))


def _values(text: str) -> Sequence[int]:
    values: Sequence[int]
    squeezed = text.replace(" ", "") if "," in text or not re.search(r"\d +\d", text) else ""
    if re.fullmatch(rf"{_WHOLE}(,{_WHOLE})*", squeezed) and not re.search(r",0\d", squeezed):
        values = sorted({int(item) for item in squeezed.split(",")})
    elif match := _RANGE.fullmatch(squeezed):
        first, last, step = int(match[1]), int(match[2]), int(match[3] or 1)
        if first > last or not step:
            raise QuarkosmosError(
                f"The range {quoted(text)} must go upward, in steps of 1 or more."
            )
        values = range(first, last + 1, step)
    else:
        raise QuarkosmosError(
            f"{quoted(text)} is not a list or range of whole numbers, such as 1,2,4 or 5..9, "
            "or 60..100:10 for steps of 10."
        )
    if len(values) > MAX_VALUES:
        raise QuarkosmosError(f"{quoted(text)} has more than the limit of {MAX_VALUES:,} values.")
    return values
