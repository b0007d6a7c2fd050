"""The data of aid.typ: the turn, and every recipe in the symbols of the cards."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from quarkosmos.definition import Definition, Group, Place, Play
from quarkosmos.english import listed, plural
from quarkosmos.limits import MAX_PAID
from quarkosmos.press.art import Art
from quarkosmos.words import phrases

_MOST_REPEATED = 6  # cards in a recipe; a longer one is shown with numbers
_MOST_MEMBERS = 11  # symbols that fit across a column


def aid(definition: Definition, art: Art) -> dict[str, Any]:
    deck = [card.name for card in definition.in_deck]
    plays = [play for play in definition.plays if play.is_combo or play.name in deck]
    kinds: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for play in sorted(plays, key=lambda play: not play.scores):
        title = plural(play.type) if play.is_combo else f"{play.type} cards"
        kinds[title].append(_entry(play, art))
    asked = [(place.group, play) for play in plays for place in play.places]
    on_cards = {group for group, play in asked if not play.is_combo}
    groups = dict.fromkeys(
        group for group, _ in asked if 1 < len(group.names) < len(definition.cards)
    )
    return {
        "phases": [(phase.name, phrases.sentence(phase.steps)) for phase in definition.phases],
        "quick": definition.quick_rule,
        "kinds": list(kinds.items()),
        "groups": [_key(group, deck, group in on_cards, art) for group in groups],
        "uses_table": any(play.needs_table(place) for play in plays for place in play.places),
        "uses_values": any(any(play.scoring.per_value) for play in plays),
    }


def _entry(play: Play, art: Art) -> dict[str, Any]:
    return {
        "sign": art.sign(play.name),
        "name": play.name,
        "is_combo": play.is_combo,
        "signs": [sign for place in play.places for sign in _signs(play, place, art)],
        "recipe": phrases.recipe(play),
        "points": phrases.points(play),
        "effects": phrases.effects(play),
    }


def _signs(play: Play, place: Place, art: Art) -> Iterator[dict[str, Any]]:
    """A combo has no card that would teach the symbol of a group, so it names the group."""
    is_named = play.is_combo and len(place.group.names) > 1
    sign = {
        "art": None if is_named else art.group_sign(place.group),
        "label": place.group.label,
        "on_table": play.needs_table(place),
        "amount": "",
    }
    if place.most > place.least:
        upwards = " or more" if place.most == MAX_PAID else f"–{place.most}"
        yield sign | {"amount": f"×{place.least}{upwards}"}
    elif place.least > 1 and (is_named or play.least_paid > _MOST_REPEATED):
        yield sign | {"amount": f"×{place.least}"}
    else:
        yield from [sign] * place.least


def _key(group: Group, deck: list[str], is_on_cards: bool, art: Art) -> dict[str, Any]:
    """What a group stands for, with its own symbol if cards show that, or else its members'."""
    members = [name for name in deck if name in group.names]
    shown = [] if is_on_cards or len(members) > _MOST_MEMBERS else members
    return {
        "label": group.label,
        "members": listed(members, "or"),
        "sign": art.group_sign(group) if is_on_cards else None,
        "signs": list(map(art.sign, shown)),
    }
