"""A move, and how it is written."""

from typing import Literal, NamedTuple, Self

VerbName = Literal["pass", "play", "discard", "keep", "take"]
PileName = Literal["deck", "row", "discard"]


class Parts(NamedTuple):
    verb: VerbName
    name: str | None = None
    paid: tuple[str, ...] = ()
    target: int | None = None
    pile: PileName | None = None

    def __str__(self) -> str:
        paid = ", ".join(self.paid)
        return "".join(
            [
                self.verb,
                f" {self.name}" if self.name else "",
                f": {paid}" if paid else "",
                f" @{self.target}" if self.target is not None else "",
                f" from {self.pile}" if self.pile else "",
            ]
        )


def in_written_order(cards: list[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=str.casefold))


UNSEEN_KEEP = Parts("keep")


def as_others_see(notation: str) -> str:
    """The card that a player keeps is the only secret in a move."""
    return str(UNSEEN_KEEP) if notation.startswith("keep ") else notation


class Move(str):
    """A legal move. It is its own notation, so it compares, hashes and saves as that text."""

    __slots__ = ("_code", "_parts", "_points")
    _code: bytes  # the kernel's MoveRecord
    _parts: Parts
    _points: int

    def __new__(cls, parts: Parts, points: int, code: bytes) -> Self:
        move = super().__new__(cls, str(parts))
        move._parts, move._points, move._code = parts, points, code
        return move

    def __reduce__(self) -> tuple[type[Self], tuple[Parts, int, bytes]]:
        return type(self), (self._parts, self._points, self._code)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @property
    def verb(self) -> VerbName:
        return self._parts.verb

    @property
    def name(self) -> str | None:
        """The card or combo played, or the card discarded, kept or taken."""
        return self._parts.name

    @property
    def paid(self) -> tuple[str, ...]:
        return self._parts.paid

    @property
    def target(self) -> int | None:
        """The seat that a play is aimed at."""
        return self._parts.target

    @property
    def pile(self) -> PileName | None:
        """Where a card is taken from."""
        return self._parts.pile

    @property
    def points(self) -> int:
        return self._points
