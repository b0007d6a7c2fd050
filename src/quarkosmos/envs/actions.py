"""The action table: every move that a game's rules could ever allow, in a fixed order."""

from collections.abc import Iterator

from quarkosmos.definition import Play
from quarkosmos.definition.terms import Action, Aim, Pile
from quarkosmos.engine import Game, Move
from quarkosmos.engine.board import QUESTIONS
from quarkosmos.engine.core import Core, desk
from quarkosmos.engine.kernel.desk import MoveRecord, Verb
from quarkosmos.engine.kernel.layout import Block
from quarkosmos.engine.kernel.rules import NONE
from quarkosmos.english import quoted
from quarkosmos.envs.kernel.actions import MAX_ACTIONS, list_every_payment
from quarkosmos.errors import BadGame

_MAX_TRIES = 2_000_000  # payments, whole or in part, over all of a game's plays


def action_table(game: Game, players: int) -> tuple[Move, ...]:
    """Pass, the discards, the keeps, the takes and then the plays."""
    return tuple(_with_plays(game._core, players, list(_other_moves(game._core))))


def _other_moves(core: Core) -> Iterator[Move]:
    steps = [step for _, step in core.program]
    piles = {pile for step in steps for pile in step.piles}
    kinds = {
        (Verb.DISCARD, NONE): any(QUESTIONS.get(step.action) == "discard" for step in steps),
        (Verb.KEEP, NONE): any(step.action is Action.LOOK and step.keep for step in steps),
        (Verb.TAKE, Pile.ROW): Pile.ROW in piles,
        (Verb.TAKE, Pile.DISCARD): Pile.DISCARD in piles or Pile.TOP_OF_DISCARD in piles,
    }
    yield _move(core, Verb.PASS, NONE, NONE)
    for (verb, where), is_asked in kinds.items():
        if is_asked:
            yield from (_move(core, verb, card, where) for card in range(len(core.names)))
    if Pile.DECK in piles:
        yield _move(core, Verb.TAKE, NONE, Pile.DECK)


def _with_plays(core: Core, players: int, table: list[Move]) -> list[Move]:
    definition, tries = core.definition, _MAX_TRIES
    deck = core.bag(card.name for card in definition.cards for _ in range(card.copies))
    for number, play in enumerate(definition.plays):
        if play.name not in definition.playable:
            continue
        tries = list_every_payment(core.rules, number, deck.raw, desk.raw, tries)
        count, seats = desk.block.fields.move_count, 1 if play.aim is Aim.NOBODY else players
        if not tries or len(table) + count * seats > MAX_ACTIONS:
            raise BadGame(_too_large(core, play))
        for move in sorted(set(core.listed(count)), key=lambda move: _by_payment(core, move)):
            table += [move] if seats == 1 else [_aimed(core, move, at) for at in range(seats)]
    return table


def _by_payment(core: Core, move: Move) -> tuple[int, list[int]]:
    """Not the kernel's order of search, which is free to change."""
    return len(move.paid), sorted(core.code(move.paid))


def _move(core: Core, verb: Verb, what: int, where: int) -> Move:
    record = Block(MoveRecord)
    record.fields.verb, record.fields.what, record.fields.where = verb, what, where
    return core._moves[record.raw.tobytes()]


def _aimed(core: Core, move: Move, seat: int) -> Move:
    record = Block(MoveRecord)
    record.raw[:] = list(move._code)
    record.fields.where = seat
    return core._moves[record.raw.tobytes()]


def _too_large(core: Core, play: Play) -> str:
    return (
        f"{core.definition.name} has too many different moves for an action table, which holds "
        f"{MAX_ACTIONS:,}. The count ran over at the ways to pay for {quoted(play.name)}. "
        "Let recipes take fewer cards or fewer kinds of card, or lower the hand limit."
    )
