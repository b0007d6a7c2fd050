"""Reads a move's notation, forgiving case, spacing and the order of the cards paid."""

import re
from collections.abc import Collection
from typing import cast, get_args

from quarkosmos.definition import Definition
from quarkosmos.definition.model import BETWEEN_CARDS
from quarkosmos.engine.moves import UNSEEN_KEEP, Parts, PileName, VerbName, in_written_order
from quarkosmos.english import did_you_mean, fold, quoted, unknown
from quarkosmos.errors import IllegalMove
from quarkosmos.limits import MAX_NAME_LENGTH, MAX_PAID

_MAX_LENGTH = (MAX_PAID + 2) * (MAX_NAME_LENGTH + 2)
_PLAY = re.compile(r"(?P<name>[^:@]+)(?::(?P<paid>[^:@]*))?(?:@ ?(?P<target>[0-9]{1,3}))?")
_TAKE = re.compile(r"(?:(?P<name>.+) )?from (?:the )?(?P<pile>deck|row|discard)(?: pile)?", re.I)


def parse(definition: Definition, notation: str) -> Parts:
    if len(notation) > _MAX_LENGTH:
        raise IllegalMove(f"{quoted(notation)} is too long to be a move.")
    word, _, rest = " ".join(notation.split()).partition(" ")
    match word.lower():
        case "pass" if not rest:
            return Parts("pass")
        case "discard" | "keep" as verb if rest:
            return Parts(cast(VerbName, verb), _named(rest, definition.card))
        case "take" if take := _TAKE.fullmatch(rest):
            card = take["name"] and _named(take["name"], definition.card)
            return Parts("take", card, pile=cast(PileName, take["pile"].lower()))
        case "play" if play := _PLAY.fullmatch(rest):
            paid = filter(str.strip, BETWEEN_CARDS.split(play["paid"] or ""))
            return Parts(
                "play",
                _named(play["name"], [*definition.card, *definition.play]),
                in_written_order([_named(card, definition.card) for card in paid]),
                int(play["target"]) if play["target"] else None,
            )
    verbs = get_args(VerbName)
    raise IllegalMove(
        f"{quoted(notation)} is not a move.{'' if word in verbs else did_you_mean(word, verbs)} "
        "Moves read 'play NAME: CARD, CARD @SEAT', 'discard CARD', 'keep CARD', "
        "'take CARD from row' or 'pass'."
    )


def parse_seen(definition: Definition, notation: str) -> Parts:
    """A move that has been made, as any seat saw it."""
    return UNSEEN_KEEP if notation == str(UNSEEN_KEEP) else parse(definition, notation)


def _named(words: str, names: Collection[str]) -> str:
    if words.strip() in names:
        return words.strip()
    by_fold = {fold(name): name for name in names}
    if fold(words) not in by_fold:
        raise IllegalMove(unknown("card", words.strip(), by_fold.values()))
    return by_fold[fold(words)]
