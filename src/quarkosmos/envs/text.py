"""A View, and what a seat witnesses, as plain text."""

import json
from collections.abc import Iterable

from quarkosmos.engine import Event, Move, View
from quarkosmos.engine.moves import as_others_see


def describe(view: View) -> str:
    """A line for each part of the View that is not empty."""
    return "\n".join(
        f"{key}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in view.to_dict().items()
        if value not in (None, [])
    )


def witnessed(seat: int | None, actor: int, move: Move, events: Iterable[Event]) -> str:
    """One line on a move and all that followed from it, as the seat or a spectator saw them."""
    seen = [event.as_seen_by(seat) for event in events]
    return "; ".join(
        [
            f"{actor} {move if seat == actor else as_others_see(move)}",
            *(f"{event.what} {event.seat} {event.card or ''}".rstrip() for event in seen),
        ]
    )
