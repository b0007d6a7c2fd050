"""Writes a State out as a position."""

from typing import TYPE_CHECKING, Any

from quarkosmos.engine.board import QUESTIONS
from quarkosmos.engine.core import Core
from quarkosmos.engine.events import seats_in
from quarkosmos.engine.kernel.layout import packed, rows
from quarkosmos.engine.kernel.rules import NONE
from quarkosmos.engine.kernel.state import SPECTATOR, Board, Sighting, StateRecord
from quarkosmos.engine.position_format import VERSION

if TYPE_CHECKING:
    from quarkosmos.engine.state import State


def describe(state: "State") -> dict[str, Any]:
    core, record = state.game._core, state._record.fields
    board, dice = record.board, record.dice
    return state._public_dict() | {
        "hands": [core.counted(record.hands[seat].count) for seat in range(board.players)],
        "deck": [core.names[card] for card in record.deck[: board.deck_size][::-1]],
        "version": VERSION,
        "progress": {
            "turns": board.turns,
            "decision": None if state.actor is None else _decision(core, board),
            "ending": None if state.ending == "target" else state.ending,
            "stirred": board.stirred,
            "scored": board.scored,
            "idle_turns": board.idle_turns,
            "dry_turns": board.dry_turns,
            "misses": state.misses,
        },
        "memory": _memory(core, record),
        "dice": "".join(f"{word:016x}" for word in (dice.a, dice.b, dice.c, dice.counter)),
    }


def stops(core: Core, play: str | None) -> list[int]:
    """Where in the program a play's effects, or else the turn's own steps, can ask a decision."""
    return [
        index
        for index, (owner, step) in enumerate(core.program)
        if step.action in QUESTIONS and (owner.name if owner else None) == play
    ]


def _decision(core: Core, board: Board) -> dict[str, Any]:
    play = core.program[board.step][0]
    in_turn = board.stage if play else board.step
    decision: dict[str, Any] = {
        "step": stops(core, None).index(in_turn),
        "made": board.made[: len(core.program[in_turn][1].allowances)],
        "owed": board.owed,
        "window": board.window,
    }
    if play:
        decision |= {
            "resolving": play.name,
            "effect": stops(core, play.name).index(board.step),
            "target": None if board.target == NONE else board.target,
        }
    return decision


def _memory(core: Core, record: StateRecord) -> dict[str, Any]:
    memory, board = record.memory, record.board
    deck_top = memory.deck_seen_by[: board.deck_size][::-1]
    while deck_top and not deck_top[-1]:
        deck_top.pop()
    sightings = rows(Sighting, packed(memory.sightings, memory.sighting_count))
    recalls = {seat: memory.recalls[seat] for seat in (*range(board.players), SPECTATOR)}
    return {
        "deck_top": [_seats(seen_by) for seen_by in deck_top],
        "hands": [
            {"holder": holder, "card": core.names[card], "seen_by": _seats(seen_by | 1 << holder)}
            for card, holder, seen_by in sightings
        ],
        "deck_bottom": [
            {
                "seat": None if seat == SPECTATOR else seat,
                "depth": min(recall.depth, board.deck_size),
                "among": core.counted(recall.count),
            }
            for seat, recall in recalls.items()
            if recall.depth and board.deck_size
        ],
    }


def _seats(seen_by: int) -> list[int] | None:
    seats = seats_in(seen_by)
    return None if seats is None else list(seats)
