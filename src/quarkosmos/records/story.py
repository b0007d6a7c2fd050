"""The moves of a record as lines for one reader."""

from quarkosmos.definition import Definition
from quarkosmos.engine.notation import parse_seen
from quarkosmos.records.saved import Played
from quarkosmos.words.log import Narrator


def tell(definition: Definition, narrator: Narrator, played: Played) -> list[str]:
    """The move and what followed. Pass `played.as_seen_by(seat)` unless the reader may know all."""
    line = narrator.move(played.seat, parse_seen(definition, played.move), played.points)
    return [*filter(None, [line]), *narrator.events(played.events, thief=played.seat)]
