"""What one seat may know."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from quarkosmos.engine import goals, refusals
from quarkosmos.engine.board import Public
from quarkosmos.engine.kernel import entries
from quarkosmos.engine.kernel.dice import Stream
from quarkosmos.engine.kernel.layout import Block, packed, rows
from quarkosmos.engine.kernel.state import SPECTATOR, StateRecord
from quarkosmos.engine.kernel.views import HIDDEN, Held, ViewRecord
from quarkosmos.engine.moves import Move
from quarkosmos.engine.notation import parse
from quarkosmos.engine.seeds import dice_for
from quarkosmos.errors import IllegalMove

if TYPE_CHECKING:
    from quarkosmos.engine.game import Game
    from quarkosmos.engine.state import State


class View(Public):
    """A snapshot that holds no secret and no link to its State. Made by `State.view`."""

    __slots__ = ("_hand", "_legal", "_record")

    def __init__(
        self, game: "Game", record: Block[ViewRecord], actor: int | None, legal: tuple[Move, ...]
    ) -> None:
        self.game = game
        self._record, self._board = record, record.fields.board
        self._actor, self._legal = actor, legal
        self._hand: list[str] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"<View of {self.game.name} for seat {self.seat}, round {self.round}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return View, (self.game, self._record, self._actor, self._legal)

    @property
    def seat(self) -> int | None:
        """None for a spectator."""
        seat = self._record.fields.seat
        return None if seat == SPECTATOR else seat

    @property
    def hand(self) -> list[str]:
        """In the order of the card list."""
        if self._hand is None:
            self._hand = self.game._core.counted(self._record.fields.hand.count)
        return [*self._hand]

    @property
    def deck_top(self) -> list[str | None]:
        """The deck from the top, as far down as the seat remembers; None for a card between."""
        record = self._record.fields
        deck = record.deck[record.dark : self.deck_size]
        return [None if card == HIDDEN else self.game._core.names[card] for card in deck[::-1]]

    @property
    def known_hands(self) -> list[list[str]]:
        """By seat, the cards that the other hands are known to hold."""
        record = self._record.fields
        hands: list[list[str]] = [[] for _ in range(self.players)]
        for card, holder in sorted(rows(Held, packed(record.held, record.held_count))):
            hands[holder].append(self.game._core.names[card])
        return hands

    @property
    def unseen(self) -> Counter[str]:
        """The copies whose place the seat does not know."""
        return Counter(self.game._core.counted(self._record.fields.unseen))

    def legal_moves(self) -> list[Move]:
        """Empty unless the seat is the actor, since the list would give a hand away."""
        return [*self._legal]

    def why_not(self, move: str) -> str | None:
        """Why the seat may not make the move now, or None if it may."""
        try:
            self._find(move)
        except IllegalMove as refusal:
            return str(refusal)
        return None

    def goals(self) -> list[goals.Goal]:
        """Each combo, and each scoring card in the hand: the ready ones first, then the nearest."""
        return goals.goals_of(self, self.hand)

    def spoilers(self) -> list[str]:
        """The cards without which the hand's best score would be lower."""
        hand = self.hand
        best = goals.best_points(self.goals())

        def spoils(card: str) -> bool:
            index = hand.index(card)
            return goals.best_points(goals.goals_of(self, hand[:index] + hand[index + 1 :])) < best

        return list(filter(spoils, dict.fromkeys(hand))) if best else []

    def sample(self, seed: int | None = None) -> "State":
        """A whole State, with the hidden cards dealt at random, that gives this same View."""
        from quarkosmos.engine.state import State

        record, dice = Block(StateRecord), dice_for(seed, Stream.SAMPLE.value)
        entries.sample(self.game._core.rules, self._record.raw, dice.raw, record.raw)
        return State(self.game, record)

    def to_dict(self) -> dict[str, Any]:
        """Everything in the View, ready for JSON."""
        recall, asking = self._record.fields.recall, self.asking
        made = self._board.made[: len(self._step.allowances)] if asking == "play" else []
        return self._public_dict() | {
            "seat": self.seat,
            "actor": self.actor,
            "round": self.round,
            "phase": self.phase,
            "asking": asking,
            "owed": self.owed,
            "resolving": self.resolving,
            "made": made,
            "misses": self.misses,
            "idle_turns": self._board.idle_turns,
            "dry_turns": self._board.dry_turns,
            "winners": self.winners,
            "ending": self.ending,
            "hand": self.hand,
            "hand_sizes": self.hand_sizes,
            "deck_size": self.deck_size,
            "deck_top": self.deck_top,
            "known_hands": self.known_hands,
            "deck_bottom": {
                "depth": recall.depth,
                "among": self.game._core.counted(recall.count) if recall.depth else [],
            },
        }

    def _unused(self) -> list[str]:
        """The seat's cards on the table that can still pay."""
        seat = self.seat
        if seat is None or not self._board.table_size:
            return []
        return self.game._core.counted(self._board.unused[seat].count)

    def _find(self, notation: str) -> Move:
        """The legal move that the notation means."""
        if not isinstance(notation, str):
            raise IllegalMove(f"A move is a Move or its notation, not {type(notation).__name__}.")
        if notation not in self._legal:
            parts = parse(self.game.definition, notation)
            if (notation := str(parts)) not in self._legal:
                raise IllegalMove(refusals.explain(self, parts))
        return self._legal[self._legal.index(notation)]
