"""Reads what a play scores: a formula such as `cards * cards` or `values + 2`, and bonuses."""

import ast
import re
from functools import lru_cache

from quarkosmos.definition.model import Bonus, Scoring
from quarkosmos.definition.problems import Complain
from quarkosmos.definition.terms import Condition
from quarkosmos.definition.vocabulary import Vocabulary
from quarkosmos.english import did_you_mean, quoted
from quarkosmos.limits import MAX_BONUSES, MAX_NAME_LENGTH, MAX_PAID, MAX_POINTS

_Line = tuple[int, int]
"""A number of points that may depend on the values paid: base + slope * values."""

_NOTHING = (0,) * (MAX_PAID + 1)
_MAX_POWER = 4
_ZERO_DECIMALS = r"(?<=\d)[.,]00?\b"  # spreadsheets write 2 as 2.0, or as 2,0
_ADDED_LAST = re.compile(r"(?P<rest>.*[\w)])(?<!\b[xX])\s*(?P<added>[-−+]\s*\d+)")
_SPELLINGS = {
    r"×|(?<![a-z])x(?![a-z])": "*",
    r"\^": "**",
    r"²": "**2",
    r"−": "-",
    _ZERO_DECIMALS: "",
    r"\b(?:sum|value)\b": "values",
    r"\b(?:n|card)\b": "cards",
}
_BONUS = re.compile(
    r"\+?\s?(?P<points>\d+) (?:points? )?"
    r"(?:if all (?:the )?(?P<alike>same|different)|(?P<how>per|for each|with) (?P<cards>.+))",
    re.IGNORECASE,
)


class _Unreadable(Exception):
    pass


def read_points(formula: str, bonuses: tuple[Bonus, ...], complain: Complain) -> Scoring:
    try:
        base, per_value = _tabulate(formula) if formula else (_NOTHING, _NOTHING)
    except _Unreadable as reason:
        complain(f"{quoted(formula)} will not do for points. {reason}")
        base = per_value = _NOTHING
    return Scoring(formula, base, per_value, bonuses)


def split_added(formula: str) -> tuple[str, int]:
    """A sound formula as the part that varies, if any, and the number added to it last."""
    base, per_value = _tabulate(formula or "0")
    if len(set(base)) == 1 and not any(per_value):
        return "", base[0]
    if parts := _ADDED_LAST.fullmatch(re.sub(_ZERO_DECIMALS, "", formula)):
        return parts["rest"], int(parts["added"].replace("−", "-").replace(" ", ""))
    return formula, 0


def read_bonuses(text: str, vocabulary: Vocabulary, complain: Complain) -> tuple[Bonus, ...]:
    bonuses = []
    for phrase in filter(None, re.split(r"\s?(?:;|,\s)\s?", text)):
        match = _BONUS.fullmatch(phrase)
        if not match:
            forms = "'2 per Carbon', '2 with Carbon', '2 if all same' or '2 if all different'"
            complain(f"{quoted(phrase)} is not a bonus. Write one like {forms}.")
        elif (points := int(match["points"])) > MAX_POINTS:
            complain(f"{quoted(phrase)} is too large. The limit is {MAX_POINTS:,} points.")
        elif match["alike"]:
            bonuses.append(Bonus(points, Condition[f"ALL_{match['alike'].upper()}"]))
        elif group := vocabulary.find_cards(match["cards"], complain):
            once = match["how"].lower() == "with"
            bonuses.append(
                Bonus(points, Condition.WITH_CARD if once else Condition.PER_CARD, group)
            )
    if len(bonuses) > MAX_BONUSES:
        complain(f"{quoted(text)} has {len(bonuses)} bonuses. The limit is {MAX_BONUSES}.")
    return tuple(bonuses)


@lru_cache(maxsize=256)
def _tabulate(formula: str) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The base and the slope for each number of cards. The formula is parsed, never run."""
    if len(formula) > MAX_NAME_LENGTH:
        raise _Unreadable(f"The limit is {MAX_NAME_LENGTH} characters.")
    text = formula.lower()
    for spelling, standard in _SPELLINGS.items():
        text = re.sub(spelling, standard, text)
    try:
        if re.search(r"#|\d[a-z_]", text):  # Python's comments and its other ways to write numbers
            raise SyntaxError
        tree = ast.parse(text, mode="eval").body
    except SyntaxError:
        raise _Unreadable("Write a whole number, or a sum such as 'values + 2'.") from None
    base, per_value = zip(*(_evaluate(tree, cards) for cards in range(MAX_PAID + 1)), strict=True)
    if max(base) <= 0 and max(per_value) <= 0 and min(base + per_value) < 0:
        raise _Unreadable("A play cannot cost points.")
    return base, per_value


def _evaluate(node: ast.expr, cards: int) -> _Line:
    match node:
        case ast.Constant(value=int(number)):
            line = (int(number), 0)
        case ast.Name(id="cards"):
            line = (cards, 0)
        case ast.Name(id="values"):
            line = (0, 1)
        case ast.Name(id=word):
            hint = did_you_mean(word, ("cards", "values"))
            raise _Unreadable(f"The only words that points know are 'cards' and 'values'.{hint}")
        case ast.UnaryOp(op=ast.UAdd() | ast.USub() as sign, operand=operand):
            by = 1 if isinstance(sign, ast.UAdd) else -1
            line = _combine(ast.Mult(), (by, 0), _evaluate(operand, cards))
        case ast.BinOp(left=left, op=operator, right=right):
            line = _combine(operator, _evaluate(left, cards), _evaluate(right, cards))
        case _:
            raise _Unreadable("Use whole numbers, 'cards', 'values', brackets and + - * ^.")
    if max(map(abs, line)) > MAX_POINTS:
        raise _Unreadable(f"The limit is {MAX_POINTS:,} points.")
    return line


def _combine(operator: ast.operator, left: _Line, right: _Line) -> _Line:
    match operator, left, right:
        case ast.Add(), (a, b), (c, d):
            return a + c, b + d
        case ast.Sub(), (a, b), (c, d):
            return a - c, b - d
        case ast.Mult(), (a, b), (c, d) if not (b and d):
            return a * c, a * d + b * c
        case ast.Pow(), (a, 0), (power, 0) if 0 <= power <= _MAX_POWER:
            return a**power, 0
    raise _Unreadable(
        f"Use + - * and powers up to ^{_MAX_POWER}, and do not multiply 'values' by itself."
    )
