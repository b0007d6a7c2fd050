"""Reads the phrases that make up a turn and a card's effect: `draw 1, play any Special`."""

import re
from dataclasses import dataclass

from quarkosmos.definition.model import Allowance, Step
from quarkosmos.definition.problems import Complain
from quarkosmos.definition.terms import Action, Pile
from quarkosmos.definition.vocabulary import Vocabulary
from quarkosmos.english import nearest, quoted, unknown
from quarkosmos.limits import MAX_ALLOWANCES, MAX_AMOUNT

_OPENING = r"(?:an? |the )?(?:draw|discard|everyone|opponent|look|take|play)\b"
_BETWEEN_STEPS = re.compile(rf"(?:\s?(?:[,;.&]|\band\b|\bthen\b))+\s?(?={_OPENING})", re.IGNORECASE)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

# Patterns over a phrase without its filler words, and an example of each for error messages.
_PHRASES = (
    (Action.DRAW, r"draw (?P<n>\d+)", "draw 2"),
    (Action.DRAW_TO, r"draw (?:up )?to (?P<n>\d+)", "draw up to the limit"),
    (Action.DISCARD, r"discard (?P<n>\d+)", "discard 1"),
    (Action.DISCARD_TO, r"discard (?:down )?to (?P<n>\d+)", "discard down to the limit"),
    (Action.DISCARD_HAND, r"discard hand", "discard your hand"),
    (Action.LOOK, r"look at (?P<n>\d+)(?:,? (?:and )?keep (?P<keep>\d+))?", "look at 7 and keep 1"),
    (Action.STEAL, r"take (?P<n>\d+) from opponent(?: at random)?", "take 1 from an opponent"),
    (Action.TAKE, r"take (?P<n>\d+) from (?P<piles>.+)", "take 1 from the row"),
    (Action.EVERYONE_DRAWS, r"everyone draws (?P<n>\d+)", "everyone draws 2"),
    (Action.EVERYONE_DISCARDS_HAND, r"everyone discards hands?", "everyone discards their hand"),
    (Action.OPPONENT_DISCARDS, r"opponent discards (?P<n>\d+)", "an opponent discards 3"),
    (
        Action.OPPONENT_DISCARDS_AT_RANDOM,
        r"opponent discards (?P<n>\d+) (?:at )?random",
        "an opponent discards 2 at random",
    ),
    (
        Action.OPPONENT_MISSES,
        r"opponent misses (?:(?P<n>\d+) )?turns?",
        "an opponent misses a turn",
    ),
)
_EXAMPLES = "'draw 2', 'take 1 from an opponent' or 'an opponent misses a turn'"
_PILES = {
    "deck": Pile.DECK,
    "row": Pile.ROW,
    "discard pile": Pile.DISCARD,
    "top of discard pile": Pile.TOP_OF_DISCARD,
}
_MAY_BE_ZERO = (
    Action.DRAW_TO,
    Action.DISCARD_TO,
    Action.DISCARD_HAND,
    Action.EVERYONE_DISCARDS_HAND,
)
_AIMED = (
    Action.OPPONENT_DISCARDS,
    Action.OPPONENT_DISCARDS_AT_RANDOM,
    Action.STEAL,
    Action.OPPONENT_MISSES,
)


@dataclass(frozen=True)
class StepReader:
    vocabulary: Vocabulary
    hand_limit: int
    has_row: bool

    def phase(self, text: str, complain: Complain) -> tuple[Step, ...]:
        steps = self._steps(text, complain)
        if any(step.action in _AIMED for step in steps):
            complain(f"{quoted(text)} needs an opponent, and only a card or combo can choose one.")
        return steps

    def effects(self, text: str, complain: Complain) -> tuple[Step, ...]:
        steps = self._steps(text, complain)
        if any(step.action is Action.PLAY for step in steps):
            complain(f"{quoted(text)} is not an effect: 'play' belongs in the [turn].")
        return steps

    def _steps(self, text: str, complain: Complain) -> tuple[Step, ...]:
        phrases = filter(None, _BETWEEN_STEPS.split(text.rstrip(".")))
        return tuple(step for phrase in phrases if (step := self._step(phrase, complain)))

    def _step(self, phrase: str, complain: Complain) -> Step | None:
        if phrase.lower().startswith("play "):
            return self._playing(phrase[len("play ") :], complain)
        bare = self._without_filler(phrase)
        for action, pattern, _ in _PHRASES:
            if match := re.fullmatch(pattern, bare):
                found = {name: text for name, text in match.groupdict().items() if text}
                least = 0 if action in _MAY_BE_ZERO else 1
                amount, keep = int(found.get("n", least)), int(found.get("keep", 0))
                if not least <= amount <= MAX_AMOUNT:
                    complain(f"{quoted(phrase)} needs a number from {least} to {MAX_AMOUNT}.")
                elif keep > amount:
                    complain(f"{quoted(phrase)} keeps more cards than it looks at.")
                piles = self._piles(found["piles"], complain) if "piles" in found else ()
                return Step(action, amount, keep, piles)
        meant = nearest(phrase, (example for *_, example in _PHRASES), cutoff=0.6)
        hint = f"Did you mean {quoted(meant)}?" if meant else f"Write one like {_EXAMPLES}."
        complain(f"{quoted(phrase)} is not a step that a game can have. {hint}")
        return None

    def _without_filler(self, phrase: str) -> str:
        text = re.sub(r"\ba card\b", "1", phrase.lower())
        for number, word in enumerate(_NUMBERS, start=1):
            text = re.sub(rf"\b{word}\b", str(number), text)
        text = re.sub(r"\b(?:an?|the|your|their|next|new|cards?)\b", "", text)
        text = re.sub(
            r"(?:hand )?limit\s*([+-]\s*\d+)?",
            lambda limit: str(self.hand_limit + int((limit[1] or "0").replace(" ", ""))),
            text,
        )
        return " ".join(text.replace("&", " and ").split())

    def _piles(self, text: str, complain: Complain) -> tuple[Pile, ...]:
        piles = set()
        for words in re.split(r",? or (?:from )?|, ", text):
            pile = _PILES.get(words, _PILES.get(f"{words} pile"))
            if pile is None:
                complain(unknown("pile", words, _PILES))
            elif pile is Pile.ROW and not self.has_row:
                complain("There is no row to take from. Set its size, as in `row = 4`.")
            else:
                piles.add(pile)
        if Pile.DISCARD in piles:
            piles.discard(Pile.TOP_OF_DISCARD)
        return tuple(sorted(piles))

    def _playing(self, text: str, complain: Complain) -> Step:
        allowances = []
        for part in text.split("+"):
            amount, _, words = part.strip().partition(" ")
            if amount.lower() != "any" and not (
                amount.isdecimal() and 0 < int(amount) <= MAX_AMOUNT
            ):
                complain(f"{quoted(part.strip())} should start with 'any' or a number from 1.")
            elif group := self.vocabulary.find(words, complain):
                allowances.append(Allowance(group, int(amount) if amount.isdecimal() else None))
        if len(allowances) > MAX_ALLOWANCES:
            complain(f"{quoted(text)} names too many groups. The limit is {MAX_ALLOWANCES}.")
        return Step(Action.PLAY, allowances=tuple(allowances))
