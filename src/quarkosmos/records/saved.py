"""The saved-game format. It holds its own rules and what each move did, so it stands alone."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from quarkosmos import limits
from quarkosmos.definition.schema import Name, tidy
from quarkosmos.engine.events import Event
from quarkosmos.engine.moves import as_others_see
from quarkosmos.english import quoted
from quarkosmos.errors import BadSave
from quarkosmos.files import write_whole

FORMAT: Literal["quarkosmos-game"] = "quarkosmos-game"
VERSION = 1


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Seat(_Part):
    name: Name
    bot: Name | None = None  # None is a person


@dataclass(frozen=True, slots=True)  # not a model, since one is made for every move
class Played:
    """One move, and what followed from it."""

    seat: int
    move: Annotated[str, AfterValidator(tidy)]
    points: int = 0
    events: tuple[Event, ...] = ()

    def as_seen_by(self, seat: int | None) -> "Played":
        """Without what that seat, or a spectator, may not know."""
        events = tuple([event.as_seen_by(seat) for event in self.events])
        move = self.move if seat == self.seat else as_others_see(self.move)
        return Played(self.seat, move, self.points, events)


class Result(_Part):
    ending: Literal["target", "last_round", "empty_deck", "standstill", "drought"]
    scores: Annotated[list[int], Field(min_length=1)]
    winners: Annotated[list[int], Field(min_length=1)]


class SavedGame(_Part):
    format: Literal["quarkosmos-game"]
    version: int
    definition: dict[str, Any]  # the game's files as JSON
    house_rules: tuple[str, ...]
    target: int | None
    seats: Annotated[
        tuple[Seat, ...], Field(min_length=limits.MIN_PLAYERS, max_length=limits.MAX_PLAYERS)
    ]
    seed: Annotated[str, Field(pattern=r"^[0-9]{1,39}$")]  # text, since JavaScript would round it
    start: dict[str, Any]  # the position at the first decision
    opening: tuple[Event, ...]  # what happened between the deal and that decision
    moves: tuple[Played, ...]
    result: Result | None

    @model_validator(mode="after")
    def _is_fit_to_show(self) -> Self:
        """A record is shown before it is replayed."""
        events = [*self.opening, *(event for played in self.moves for event in played.events)]
        for card in {event.card for event in events}:
            if card and card != tidy(card):
                raise ValueError(f"there is no card {quoted(card)}")
        named = {played.seat for played in self.moves} | {event.seat for event in events}
        for seat in named.union(self.result.winners if self.result else ()):
            if seat not in range(len(self.seats)):
                raise ValueError(f"there is no seat {seat}")
        return self

    def to_json(self) -> bytes:
        return self.model_dump_json(exclude_defaults=True).encode() + b"\n"

    @classmethod
    def from_json(cls, content: bytes, label: str = "The saved game") -> Self:
        try:
            data = json.loads(content)
            json.dumps(data, ensure_ascii=False).encode()  # JSON can hold half a character
        except (ValueError, RecursionError) as error:
            raise BadSave(f"{label} is cut off, or is not a saved game ({error}).") from None
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise BadSave(f"{label} is not a quarkosmos saved game.")
        if data.get("version") != VERSION:
            raise BadSave(
                f"{label} has version {quoted(data.get('version'))}, and this quarkosmos reads "
                f"version {VERSION}. If it is from a newer one, upgrade quarkosmos."
            )
        try:
            return cls.model_validate(data)
        except ValidationError as invalid:
            first = invalid.errors()[0]
        where = f" at {quoted('.'.join(map(str, first['loc'])))}" if first["loc"] else ""
        raise BadSave(f"{label} is damaged{where}: {first['msg'].removeprefix('Value error, ')}.")


def read_saved(path: Path) -> SavedGame:
    with path.open("rb") as file:
        content = file.read(limits.MAX_SAVE_BYTES + 1)
    if len(content) > limits.MAX_SAVE_BYTES:
        raise BadSave(f"{path} is larger than the limit of {limits.MAX_SAVE_BYTES:,} bytes.")
    return SavedGame.from_json(content, str(path))


def write_saved(path: Path, saved: SavedGame) -> None:
    write_whole(path, saved.to_json())
