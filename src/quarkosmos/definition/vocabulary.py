"""The words of one game (names, symbols, types, tags and groups) and the cards that each means."""

import re
from collections import defaultdict
from collections.abc import Iterable

from quarkosmos.definition.model import Definition, Group
from quarkosmos.definition.problems import Complain, Report
from quarkosmos.definition.schema import CardEntry, ComboEntry, GameData
from quarkosmos.english import did_you_mean, fold, listed, quoted, singulars, unknown
from quarkosmos.errors import QuarkosmosError

_EVERY_CARD = ("any", "anycard", "anycards", "anything", "card", "cards")


class Vocabulary:
    def __init__(self, data: GameData, report: Report) -> None:
        self._cards = frozenset(data.cards)
        self._combos = frozenset(data.combos)
        self._written: dict[str, list[Group]] = defaultdict(list)
        self._folded: dict[str, list[Group]] = defaultdict(list)
        self._singular: dict[str, list[Group]] = defaultdict(list)
        for name in (*data.cards, *data.combos):
            self._learn(name, Group(name, frozenset([name])))
        for name, card in data.cards.items():
            if card.symbol:
                self._learn(card.symbol, Group(name, frozenset([name])))
        self.groups = tuple(_gather_groups(data, report))
        for group in self.groups:
            self._learn(group.label, self._spelled_out(group, data))

    @classmethod
    def of(cls, definition: Definition) -> "Vocabulary":
        """The names and symbols of a game that is read already, for `find_name`."""
        cards = {card.name: CardEntry(symbol=card.symbol) for card in definition.cards}
        combos = {play.name: ComboEntry() for play in definition.plays if play.is_combo}
        return cls(GameData(cards=cards, combos=combos), Report())

    def find_name(self, words: str, *, or_combo: bool = False) -> str:
        """The one card that somebody means by a name or a symbol."""
        names = self._cards | self._combos if or_combo else self._cards
        found = {group.label: group for group in self._meanings(words) if group.label in names}
        if len(found) > 1:
            raise QuarkosmosError(self._ambiguous(words, list(found.values())))
        if not found:
            what = "card or combo" if or_combo else "card"
            raise QuarkosmosError(unknown(what, words, sorted(names)))
        return next(iter(found))

    def find(self, words: str, complain: Complain) -> Group | None:
        """What `Up Quark`, `leptons`, `"Na+"` or `Star or Dense Body` stands for."""
        words = words.strip()
        if not self.knows(words) and len(options := re.split(r"(?i)\s+or\s+", words)) > 1:
            found = [group for option in options if (group := self.find(option, complain))]
            names = frozenset().union(*(group.names for group in found))
            return Group(" or ".join(group.label for group in found), names) if found else None
        meanings = list({group.names: group for group in self._meanings(words)}.values())
        if len(meanings) == 1:
            return meanings[0]
        complain(self._ambiguous(words, meanings) if meanings else self._unknown(words))
        return None

    def find_cards(self, words: str, complain: Complain) -> Group | None:
        group = self.find(words, complain)
        if group and not group.names <= self._cards:
            complain(f"{quoted(words)} stands for a combo, and only cards can be paid.")
            return None
        return group

    def knows(self, words: str) -> bool:
        return bool(self._meanings(words.strip()))

    def _learn(self, word: str, group: Group) -> None:
        self._written[word].append(group)
        self._folded[fold(word)].append(group)
        for singular in singulars(fold(word)):
            self._singular[singular].append(group)

    def _spelled_out(self, group: Group, data: GameData) -> Group:
        """A group such as MSS, which only shortens another, is shown by the longer name."""
        members = data.groups.get(group.label, [])
        if len(members) == 1 and Group(members[0], group.names) in self.groups:
            return Group(members[0], group.names)
        return group

    def _meanings(self, words: str) -> list[Group]:
        if words not in self._written and (inner := re.fullmatch(r'"(.+)"', words)):
            return self._folded.get(fold(inner[1]), [])[:1]  # cards were learned first
        folded = fold(words)
        exact = self._written.get(words) or self._folded.get(folded, [])
        plural = [group for stem in singulars(folded) for group in self._folded.get(stem, [])]
        if exact:
            # "Planets" may be a card or several of the type Planet, but "Os" is never several O.
            return exact + [group for group in plural if len(group.names) > 1]
        if near := plural or self._singular.get(folded):
            return near
        if folded in _EVERY_CARD:
            return [Group("card", self._cards)]
        bare = re.sub(r"(?i)^any\s+|\s+cards?$", "", words)
        return self._meanings(bare) if bare != words else []

    def _unknown(self, words: str) -> str:
        hint = did_you_mean(words, self._written)
        return f"{quoted(words)} is no card, type or group of this game.{hint}"

    def _ambiguous(self, words: str, meanings: list[Group]) -> str:
        options = [
            f'the card {group.label} (write "{group.label}", in quotes)'
            if group.names == {group.label}
            else f"any {group.label} (write {group.label}"
            + (", once no card has that name)" if group.label in self._cards else ")")
            for group in meanings
        ]
        return f"{quoted(words)} could mean {listed(options, 'or')}."


def _gather_groups(data: GameData, report: Report) -> Iterable[Group]:
    """Types, tags and groups. Those that share a name are one group."""
    labels: dict[str, str] = {}
    members: dict[str, set[str]] = defaultdict(set)

    def key_of(label: str) -> str:
        labels.setdefault(fold(label), label)
        return fold(label)

    for name, entry in (*data.cards.items(), *data.combos.items()):
        members[key_of(entry.type)].add(name)
    for name, card in data.cards.items():
        for tag in filter(None, re.split(r"\s*[,;]\s*", card.tags)):
            members[key_of(tag)].add(name)

    symbols = {card.symbol: name for name, card in data.cards.items() if card.symbol}
    named = {fold(word): name for word, name in symbols.items()}
    named |= {fold(name): name for name in (*data.cards, *data.combos)}
    includes: dict[str, set[str]] = {key_of(label): set() for label in data.groups}
    for label, words in data.groups.items():
        for word in words:
            forms = (fold(word), *singulars(fold(word)))
            match = next((form for form in forms if form in named or form in labels), None)
            if match is None:
                hint = did_you_mean(word, (*labels.values(), *data.cards))
                report.at("groups", label)(f"{quoted(word)} is no card, type or group.{hint}")
            elif match in named:
                members[fold(label)].add(symbols.get(word, named[match]))
            else:
                includes[fold(label)].add(match)

    for key, label in labels.items():
        reached, frontier = {key}, {key}
        while frontier := {each for at in frontier for each in includes.get(at, ())} - reached:
            reached |= frontier
        yield Group(label, frozenset().union(*(members[each] for each in reached)))
