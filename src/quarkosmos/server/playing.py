"""Moves made on a draft of a match, which becomes the table's only once it is stored."""

from collections.abc import Iterable, Sequence
from typing import Literal

from quarkosmos.bots import Bot
from quarkosmos.engine import Game, State
from quarkosmos.errors import IllegalMove
from quarkosmos.records import Match
from quarkosmos.server.storage.records import Deal, TableRecord

Status = Literal["waiting", "playing", "over"]


def deal_of(match: Match) -> Deal:
    return Deal(seed=str(match.seed), start=match.start, opening=match.opening)


def replayed(game: Game, deal: Deal, moves: Iterable[str] = ()) -> Match:
    """Unlike `Match.resume`, this shares a Game. The seats are named when the game is saved."""
    match = Match(game.from_position(deal.start), (), int(deal.seed), deal.opening)
    for move in moves:
        match.play(move)
    return match


def moment(state: State) -> tuple[int | None, int, int]:
    """Stays the same for as long as one player goes on deciding in one turn."""
    return state.actor, state.turn, state.round


def _has_ended(state: State, record: TableRecord) -> bool:
    return state.actor is None or (
        record.last_round is not None and state.round > record.last_round
    )


def status_of(state: State, record: TableRecord) -> Status:
    if not record.is_full:
        return "waiting"
    return "over" if _has_ended(state, record) else "playing"


def play_chosen(draft: Match, seat: int, moves: Sequence[str]) -> None:
    """One decision, which may be several moves, such as a pass and then a discard."""
    for index, move in enumerate(moves):
        # Were the next move tried, its refusal would tell what a move never made had drawn.
        if index and draft.moves[-1].events:
            raise IllegalMove("A move that turns up cards or ends the turn must be sent last.")
        if draft.state.actor != seat:
            raise IllegalMove("It is not your move.")
        draft.play(move)


def play_bot(draft: Match, bot: Bot) -> None:
    """Until somebody else must decide, or another turn begins."""
    state, start = draft.state, moment(draft.state)
    while moment(state) == start:
        bot.reseed(draft.bot_seed)
        draft.play(bot.choose(state.view(state.actor)))


def play_forced(draft: Match, record: TableRecord) -> None:
    """The moves in which people have no real choice, at a table that skips them."""
    if not (record.options.skip_forced and record.is_full):
        return
    state = draft.state
    while (seat := state.actor) is not None and not _has_ended(state, record):
        moves = state.legal_moves()
        loses_all = moves[0].verb == "discard" and state.owed >= state.hand_sizes[seat]
        if record.chairs[seat].bot or not (len(moves) == 1 or loses_all):
            return
        draft.play(moves[0])
