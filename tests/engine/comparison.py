"""Plays one game on the kernel and on the naive implementation, which must agree throughout."""

import random
from itertools import count, islice

from quarkosmos.definition.ways import largest_hands
from tests.engine.support import pick
from tests.naive.game import Game as NaiveGame


def assert_same(state, naive):
    position, in_order = state.position(), naive.rules.in_order
    expected = {
        "turn": naive.turn,
        "scores": naive.scores,
        "hands": [in_order(hand) for hand in naive.hands],
        "tables": naive.tables,
        "deck": naive.deck,
        "discard": naive.discard,
        "played": naive.played,
        "row": in_order(naive.row),
        "dice": naive.dice.hex(),
    }
    assert {key: position[key] for key in expected} == expected
    assert sorted((str(move), move.points) for move in state.legal_moves()) == sorted(
        naive.moves.items()
    )
    assert (state.actor, state.winners, state.ending) == (naive.actor, naive.winners, naive.ending)
    assert (position["progress"]["turns"], state.misses) == (naive.turns, naive.misses)
    assert (state.hand_sizes, state.deck_size) == (list(map(len, naive.hands)), len(naive.deck))


def assert_same_goals(state, naive, seat, bounds):
    rules, hand, unused = naive.rules, naive.hands[seat], naive.unused(seat)
    goals = state.view(seat).goals()
    assert sorted(goal.name for goal in goals) == sorted(
        name
        for name, play in rules.plays.items()
        if (play.points != "0" or play.bonuses) and (name in hand or name not in rules.cards)
    )
    for goal in goals:
        play = rules.plays[goal.name]
        assert goal.missing == min(map(sum, rules.shortfalls(play, hand, unused))), goal
        assert set(goal.helpers) == set(hand) & state.game.definition.play[goal.name].ingredients
        points = {paid: rules.points(play, paid) for paid in rules.payments(play, hand, unused)}
        assert goal.possible or not points
        # The best payment must be one that a discard before the play's step can spare.
        room = max(
            bound - (play.name in rules.cards)
            for bound, (kind, *allowances) in zip(bounds, rules.turn, strict=True)
            if kind == "play" and any(play.name in names for names, _ in allowances)
        )
        spared = [scored for paid, scored in points.items() if len(paid) <= room]
        if goal.best:
            assert goal.best.points == points[goal.best.paid] >= max(spared, default=0)
        else:
            assert not spared


def play_both(game, rules, players, seed, position=None, longest=None):
    """Returns what happened, by kind."""
    state = game.from_position(position, seed) if position else game.deal(players, seed)
    naive, dice = NaiveGame(rules, players, seed, position), random.Random(seed)
    bounds = largest_hands(game.definition)
    for number in islice(count(), longest):
        assert_same(state, naive)
        if naive.actor is None:
            break
        if number % 11 == 0:
            assert_same_goals(state, naive, dice.randrange(players), bounds)
        if state.asking == "play" and not position:
            assert state.hand_sizes[state.turn] <= bounds[naive.stage]
        move = pick(dice, naive.moves)
        if move.startswith("play"):
            naive.seen.update(parts_of(rules.plays[state._find(move).name]))
        state.apply(move)
        naive.apply(move)
    return naive.seen


def parts_of(play):
    yield play.points
    yield from (place.alike for place in play.places)
    yield from (condition for _, condition, _ in play.bonuses)
    yield from play.pay_from.values()
