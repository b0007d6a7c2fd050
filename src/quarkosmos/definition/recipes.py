"""Reads recipes as people write them: `U + U + D`, `1 Meson + 2 Carriers`, `3+ different Star`."""

import re
from dataclasses import replace

from quarkosmos.definition.model import BETWEEN_CARDS, Definition, Place
from quarkosmos.definition.problems import Complain
from quarkosmos.definition.terms import Likeness
from quarkosmos.definition.vocabulary import Vocabulary
from quarkosmos.english import quoted
from quarkosmos.errors import QuarkosmosError
from quarkosmos.limits import MAX_CARDS, MAX_PAID, MAX_PLACES

# A part runs to the next plus sign that is neither in quotes nor the "or more" of its number.
_PART = re.compile(r'(?:^|\+)((?:\s*\d+\s*\+)?(?:"[^"]*"|[^+])*)')
_OR_MORE = re.compile(r"(\d+)\s*\+")
_AMOUNT = re.compile(
    r"(?P<least>\d{1,9}(?!\d))\s*"
    r"(?:(?P<open>\+|or\s+more\b)|(?:-|–|to)\s*(?P<most>\d{1,9}(?!\d)))?(?P<rest>.+)",
    re.IGNORECASE,
)
_OTHER_NOTATION = re.compile(r"[,;&\d]|(?i:\b(?:and|two|three|four|five)\b)|^[A-Z]{2,}$")
_LIKENESSES = {
    r"(.+) of (?:the same|one) type": Likeness.SAME_TYPE,
    r"(.+) of different types": Likeness.DIFFERENT_TYPES,
    r"(?:of the |all )?(?:same|identical) (.+)": Likeness.SAME_NAME,
    r"(?:all )?different (.+)": Likeness.DIFFERENT_NAMES,
}


def read_recipe(text: str, vocabulary: Vocabulary, complain: Complain) -> tuple[Place, ...]:
    if not text:
        return ()
    parts = _parts(text, vocabulary, complain)
    places = _merged([place for part in parts if (place := _place(part, vocabulary, complain))])
    if len(places) > MAX_PLACES:
        complain(f"{quoted(text)} has {len(places)} different parts. The limit is {MAX_PLACES}.")
    elif (needed := sum(place.least for place in places)) > MAX_PAID:
        complain(f"{quoted(text)} takes {needed} cards. The limit is {MAX_PAID}.")
    else:
        return tuple(places)
    return ()


def read_cards(text: str, definition: Definition) -> list[str]:
    """Particular cards, as in `2 Up Quarks, Gluon` or `U + U + D`."""
    vocabulary, cards = Vocabulary.of(definition), []
    for item in filter(None, map(str.strip, BETWEEN_CARDS.split(text))):
        is_one_name = vocabulary.knows(_amount(item, vocabulary)[2]) and not _OR_MORE.match(item)
        for part in [item] if is_one_name else _parts(item, vocabulary, _refuse):
            least, most, words = _amount(part, vocabulary)
            if least != most or least > MAX_CARDS:
                _refuse(f"{quoted(part)} needs an exact number of cards, up to {MAX_CARDS:,}.")
            cards += [vocabulary.find_name(words)] * least
    return cards


def _refuse(reason: str) -> None:
    raise QuarkosmosError(reason)


def _parts(text: str, vocabulary: Vocabulary, complain: Complain) -> list[str]:
    parts = [part.strip() for part in _PART.findall(re.sub("[“”„]", '"', text))]
    if not all(parts):
        complain(f"{quoted(text)} has a stray '+'. Put a name that has a '+' in double quotes.")
        return []
    for part in parts:
        if (opening := _OR_MORE.match(part)) and vocabulary.knows(number := opening[1]):
            complain(
                f'{quoted(part)} could start with the card {number} (write "{number}", in quotes) '
                f"or with an amount (write {number} or more)."
            )
            return []
    return parts


def _amount(part: str, vocabulary: Vocabulary) -> tuple[int, int, str]:
    """The least and the most that a part asks for, and the rest of its words."""
    if vocabulary.knows(part) or not (amount := _AMOUNT.fullmatch(part)):
        return 1, 1, part
    least, words = int(amount["least"]), amount["rest"].strip()
    most = max(least, MAX_PAID) if amount["open"] else int(amount["most"] or least)
    return least, most, words if vocabulary.knows(words) else re.sub(r"^(?:x\s|[×*])\s*", "", words)


def _place(part: str, vocabulary: Vocabulary, complain: Complain) -> Place | None:
    least, most, words = _amount(part, vocabulary)
    if most < max(least, 1):
        complain(f"{quoted(part)} asks for no cards. Write a number from 1, or a range like 2-4.")
        return None
    words, likeness = _likeness(words, vocabulary)
    form = " Write a recipe like '2 A + B'." if _OTHER_NOTATION.search(words) else ""
    group = vocabulary.find_cards(words, lambda problem: complain(problem + form))
    if group is None:
        return None
    if likeness is Likeness.DIFFERENT_NAMES:
        most = max(least, min(most, len(group.names)))
    return Place(group, least, min(most, MAX_PAID), likeness)


def _likeness(words: str, vocabulary: Vocabulary) -> tuple[str, Likeness]:
    if not vocabulary.knows(words):
        for pattern, likeness in _LIKENESSES.items():
            if match := re.fullmatch(pattern, words, re.IGNORECASE):
                return match[1], likeness
    return words, Likeness.ANY


def _merged(places: list[Place]) -> list[Place]:
    """`U + U + D` as `2 U + D`."""
    merged: dict[object, Place] = {}
    for index, place in enumerate(places):
        key = place.group.names if place.likeness is Likeness.ANY else index
        if earlier := merged.get(key):
            most = min(MAX_PAID, earlier.most + place.most)
            merged[key] = replace(earlier, least=earlier.least + place.least, most=most)
        else:
            merged[key] = place
    return list(merged.values())
