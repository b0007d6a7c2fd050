"""Recipes, steps and points, as people write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quarkosmos import BadGame, QuarkosmosError
from quarkosmos.definition import from_source
from quarkosmos.definition.recipes import read_cards
from quarkosmos.definition.terms import Action, Condition, Likeness, Pile
from quarkosmos.limits import MAX_PAID


def game_with(entry, more_cards=()):
    cards = {
        "Up Quark": {"type": "Quark", "symbol": "U", "value": 2},
        "Down Quark": {"type": "quarks", "symbol": "D", "tags": "Heavy; Blue"},
        "Spiral Galaxy": {"type": "Galaxy"},
        "Nova": {"type": "Star"},
        "Na+": {"type": "Ion"},
        "Planets": {"type": "Planet"},
        "Moons": {"type": "Planet"},
        "Oxygen": {"type": "Atom", "symbol": "O"},
        "Osmium": {"type": "Atom", "symbol": "Os"},
        "7 of Hearts": {"type": "Heart"},
        **dict(more_cards),
    }
    game = {"format": 1, "name": "Test", "target": 9, "starting_hand": 3, "hand_limit": 5, "row": 2}
    game["turn"] = {"Go": "draw 1, play 1 Combo, discard down to the limit"}
    game["cards"] = {name: {"copies": 4, **card} for name, card in cards.items()}
    return from_source(game | {"combos": {"It": {"recipe": "U", **entry}}})


def combo(**entry):
    return game_with(entry).play["It"]


@pytest.mark.parametrize(
    ("recipe", "places"),
    [
        ("U + U + D", [("Up Quark", 2, 2), ("Down Quark", 1, 1)]),
        ("u+d+U", [("Up Quark", 2, 2), ("Down Quark", 1, 1)]),
        ("2U", [("Up Quark", 2, 2)]),
        ("2 x up quarks", [("Up Quark", 2, 2)]),
        ("UPQUARK", [("Up Quark", 1, 1)]),
        ("3 Galaxies + 2 Novae", [("Galaxy", 3, 3), ("Nova", 2, 2)]),
        ("2 Quark cards", [("Quark", 2, 2)]),
        ("Nova + 1+ Quark", [("Nova", 1, 1), ("Quark", 1, MAX_PAID)]),
        ("2 or more Quarks", [("Quark", 2, MAX_PAID)]),
        ("2-4 Quark + 0 to 1 Nova", [("Quark", 2, 4), ("Nova", 0, 1)]),
        ("2 Nova or Galaxy", [("Nova or Galaxy", 2, 2)]),
        ("Moon", [("Moons", 1, 1)]),
        ("2 Heavy", [("Heavy", 2, 2)]),
        ('"Na+" + 2 “Planets”', [("Na+", 1, 1), ("Planets", 2, 2)]),
        ("Os + 2 O", [("Osmium", 1, 1), ("Oxygen", 2, 2)]),
        ("7 of Hearts", [("7 of Hearts", 1, 1)]),
        ("3 cards", [("card", 3, 3)]),
    ],
)
def test_recipes(recipe, places):
    assert [(p.group.label, p.least, p.most) for p in combo(recipe=recipe).places] == places


@pytest.mark.parametrize(
    ("recipe", "likeness"),
    [
        ("3 same Quark", Likeness.SAME_NAME),
        ("3 of the same card", Likeness.SAME_NAME),
        ("2+ different Quarks", Likeness.DIFFERENT_NAMES),
        ("3 cards of the same type", Likeness.SAME_TYPE),
        ("3 cards of different types", Likeness.DIFFERENT_TYPES),
    ],
)
def test_likeness(recipe, likeness):
    assert [place.likeness for place in combo(recipe=recipe).places] == [likeness]


@pytest.mark.parametrize(
    ("effect", "steps"),
    [
        ("Draw 2 cards.", [(Action.DRAW, 2)]),
        ("draw a card, then discard one", [(Action.DRAW, 1), (Action.DISCARD, 1)]),
        ("Discard hand & draw 7 new cards", [(Action.DISCARD_HAND, 0), (Action.DRAW, 7)]),
        ("draw up to the limit + 1", [(Action.DRAW_TO, 6)]),
        ("An opponent misses a turn", [(Action.OPPONENT_MISSES, 1)]),
        ("opponent discards 2 random cards", [(Action.OPPONENT_DISCARDS_AT_RANDOM, 2)]),
        ("take a card from an opponent", [(Action.STEAL, 1)]),
    ],
)
def test_effects(effect, steps):
    assert [(step.action, step.amount) for step in combo(effect=effect).effects] == steps


def test_looking_and_taking():
    (look,) = combo(effect="Look at next 7 cards & keep one").effects
    assert (look.action, look.amount, look.keep) == (Action.LOOK, 7, 1)
    (take,) = combo(effect="take 2 from the top of the discard pile or the deck").effects
    assert (take.amount, take.piles) == (2, (Pile.DECK, Pile.TOP_OF_DISCARD))


@pytest.mark.parametrize(
    ("points", "base", "per_value"),
    [
        (4, 4, 0),
        ("4.0", 4, 0),
        ("cards * cards", 9, 0),
        ("n × n", 9, 0),
        ("(cards + 1)^2", 16, 0),
        ("Values + 2", 2, 1),
        ("2 x sum - cards", -3, 2),
        ("values * cards", 0, 3),
    ],
)
def test_points_for_three_cards(points, base, per_value):
    scoring = combo(recipe="3 Quarks", points=points).scoring
    assert (scoring.base[3], scoring.per_value[3]) == (base, per_value)


def test_values_that_the_recipe_fixes_are_worked_out():
    scoring = combo(recipe="Nova + 1+ U", points="values * 2 + 1").scoring
    assert (scoring.base[2:5], any(scoring.per_value)) == ((5, 9, 13), False)


def test_bonuses():
    bonuses = combo(bonus="+2 per Quark; 3 with Nova, 1 if all different").scoring.bonuses
    assert [(bonus.points, bonus.condition) for bonus in bonuses] == [
        (2, Condition.PER_CARD),
        (3, Condition.WITH_CARD),
        (1, Condition.ALL_DIFFERENT),
    ]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"recipe": "2 Qarks"}, "'Qarks' is no card, type or group of this game. Did you mean 'Qu"),
        ({"recipe": "2+ Planets"}, "could mean the card Planets"),
        ({"recipe": "Na+ + U"}, "stray '+'"),
        ({"recipe": "U, U, D"}, "Write a recipe like '2 A + B'."),
        ({"recipe": "U and D"}, "Write a recipe like"),
        ({"recipe": "UUD"}, "Write a recipe like"),
        ({"recipe": "0 U"}, "asks for no cards"),
        ({"recipe": "21 U"}, "The limit is 20"),
        ({"recipe": "0+ U"}, "needs a recipe of at least one card"),
        ({"recipe": "It"}, "only cards can be paid"),
        ({"effect": "drow 2"}, "Did you mean 'draw 2'?"),
        ({"effect": "steal a card"}, "Write one like 'draw 2', 'take 1 from an opponent'"),
        ({"effect": "draw 101"}, "from 1 to 100"),
        ({"effect": "take 1 from the rwo"}, "Did you mean 'row'?"),
        ({"effect": "play 1 Combo"}, "belongs in the [turn]"),
        ({"points": "crads"}, "Did you mean 'cards'?"),
        ({"points": "-3"}, "cannot cost points"),
        ({"points": "2.5"}, "whole numbers"),
        ({"points": "9^9^9^9"}, "powers up to"),
        ({"points": "values * values"}, "do not multiply"),
        ({"points": "__import__('os').getpid()"}, "Use whole numbers"),
        ({"bonus": "lots"}, "is not a bonus"),
    ],
)
def test_mistakes(entry, message):
    with pytest.raises(BadGame) as refusal:
        combo(**entry)
    assert message in str(refusal.value)


NUMBERED = {"2": {}, "3": {}, "Ace": {"symbol": "1"}}


@pytest.mark.parametrize(
    ("recipe", "places"),
    [
        ('"2" + "3"', [("2", 1, 1), ("3", 1, 1)]),
        ("2 or more 3", [("3", 2, MAX_PAID)]),
        ("4+ 3 + 2", [("3", 4, MAX_PAID), ("2", 1, 1)]),
        ("2 x 3", [("3", 2, 2)]),
    ],
)
def test_cards_named_by_numbers(recipe, places):
    found = game_with({"recipe": recipe}, NUMBERED).play["It"].places
    assert [(p.group.label, p.least, p.most) for p in found] == places


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        ("2 + 3", 'write "2", in quotes'),
        ("U + 3+ Quark", "write 3 or more"),
        ("1 + U", 'write "1", in quotes'),
        ("23", "'23' is no card"),
        ("1-23", "is no card"),
    ],
)
def test_a_number_that_could_be_a_card_or_an_amount(recipe, message):
    with pytest.raises(BadGame, match=message):
        game_with({"recipe": recipe}, NUMBERED)


ALIKE = NUMBERED | {"Cobalt": {"symbol": "Co"}, "Monoxide": {"symbol": "CO"}, "1,3-Diene": {}}


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("2 Co, CO", ["Cobalt", "Cobalt", "Monoxide"]),
        ("2 Spiral Galaxies,1,3-Diene", ["Spiral Galaxy", "Spiral Galaxy", "1,3-Diene"]),
        ("2U + d, 2 × O", ["Up Quark", "Up Quark", "Down Quark", "Oxygen", "Oxygen"]),
        ("2 Na+, Planets, 7 of Hearts", ["Na+", "Na+", "Planets", "7 of Hearts"]),
        ("2, 2 3", ["2", "3", "3"]),
        ("", []),
    ],
)
def test_a_list_of_cards(text, cards):
    assert read_cards(text, game_with({}, ALIKE)) == cards


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("co", "could mean the card Cobalt"),
        ("2 + 3", "could start with the card 2"),
        ("Quark", "There is no card 'Quark'"),
        ("It", "There is no card 'It'"),
        ("4+ U", "an exact number"),
        ("999999999 U", "up to 1,000"),
    ],
)
def test_mistakes_in_a_list_of_cards(text, message):
    with pytest.raises(QuarkosmosError, match=message):
        read_cards(text, game_with({}, ALIKE))


PIECES = [*'+-*^()",;& 019²٣\0', "U", " or ", "same ", "draw ", "take ", " from ", "cards", "limit"]


@given(
    st.sampled_from(["recipe", "effect", "points", "bonus"]),
    st.lists(st.sampled_from(PIECES), max_size=9).map("".join),
)
def test_any_text_is_read_or_refused(column, text):
    try:
        play = combo(**{column: text})
    except BadGame as refusal:
        assert "problem" in str(refusal)  # noqa: PT017
    else:
        assert 1 <= play.least_paid <= MAX_PAID
