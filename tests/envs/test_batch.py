"""The batch plays the same games as the engine, and shows them as real Views would."""

import copy
import itertools
import multiprocessing
import pickle
import sys

import numpy as np
import pytest

import quarkosmos as qk
from quarkosmos.envs import BatchEnv
from tests.engine.support import load, own_game
from tests.envs.support import varied


def follow(env, seed, steps, skip_forced, choose=None):
    """Checks each step against States played alongside. Returns the rewards of finished games."""
    encoding, game, players = env.encoding, env.encoding.game, env.encoding.players
    seeds = [itertools.count(seed * 2**64 + row, env.size) for row in range(env.size)]

    def settled(state):
        while skip_forced and len(state.legal_moves()) == 1:
            state.apply(state.legal_moves()[0])
        return state

    def deal(row):
        fresh = game.deal(players, next(seeds[row]))
        skipped = settled(fresh.copy())
        return fresh if skipped.actor is None else skipped

    step, states, rewards = env.reset(seed), [deal(row) for row in range(env.size)], []
    for _ in range(steps):
        for row, state in enumerate(states):
            view = state.view(state.actor)
            assert step.seats[row] == state.actor
            assert np.array_equal(step.observations[row], encoding.observe(view))
            assert np.array_equal(step.masks[row], encoding.mask(view))
        step = env.step(actions := choose(step) if choose else env.random_actions())
        for row, state in enumerate(states):
            before = state.scores
            state.apply(encoding.move(actions[row]))
            assert np.array_equal(step.points[row], np.subtract(settled(state).scores, before))
            assert step.rewards[row].tolist() == pytest.approx(encoding.rewards(state))
            assert step.done[row] == (state.actor is None)
            if step.done[row]:
                states[row] = deal(row)
                rewards.append(step.rewards[row].tolist())
    assert [env.state(row).position() for row in range(env.size)] == [s.position() for s in states]
    return rewards


def test_every_array_equals_what_real_views_give():
    finished = 0
    for seed, state, _ in varied(24):
        skip = seed % 4 < 2
        finished += len(
            follow(BatchEnv(state.game, state.players, 2, skip_forced=skip), seed, 80, skip)
        )
    assert finished > 10


@pytest.mark.parametrize("name", ["quarks", "cosmosis"])
def test_whole_games_on_two_threads(name):
    env = BatchEnv(name, 2, 3, target=10, skip_forced=True, workers=2)
    assert [1, -1] in follow(env, 5, 300, skip_forced=True)


@pytest.mark.parametrize(
    ("turn", "settings", "length"),
    [
        ("play any Card", {}, lambda view: len(view.tables[0])),
        (
            "play any Card",
            {"plays": {"Card": {"card_goes_to": "discard"}}},
            lambda v: len(v.played),
        ),
        ("take 40 from the row, play any Card", {"row": 3}, lambda view: len(view.known_hands[0])),
    ],
)
def test_long_lists_and_the_most_names_survive_packing(turn, settings, length):
    cards = {f"C{number}": {"copies": 1, "type": "Card", "points": "1"} for number in range(250)}
    game = own_game(cards, turn, starting_hand=60, hand_limit=100, target=999, **settings)
    env = BatchEnv(game, 2, 2)
    follow(env, 1, 38, False, choose=lambda step: step.masks.cumsum(axis=1).argmax(axis=1))
    assert length(env.state(0).view(1)) == 38


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks by choice.")
def test_a_forked_process_steps_on_threads_of_its_own():
    env = BatchEnv(load("quarks"), size=4, workers=2)
    env.reset(1)
    child = multiprocessing.get_context("fork").Process(target=env.reset, daemon=True)
    child.start()
    child.join(120)
    assert child.exitcode == 0


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("game", ["quarks", "cosmosis"])
def test_a_copy_goes_on_as_the_batch_does(game, duplicate):
    env = BatchEnv(game, 3, 8, house_rules=["quick"], target=6, skip_forced=True, workers=2)
    with pytest.raises(qk.QuarkosmosError, match="call `reset` first"):
        duplicate(env).random_actions()
    env.reset(5)
    for _ in range(70):
        env.step(env.random_actions())
    twin = duplicate(env)
    ours, theirs = ([e.step(e.random_actions()) for _ in range(400)] for e in (env, twin))
    np.testing.assert_equal(ours, theirs)
    assert any(step.done.any() for step in ours)


def test_a_game_without_any_choice_is_still_reported():
    cards = {"A": {"copies": 2, "type": "Card", "recipe": "2 B", "points": "1"}}
    game = own_game(cards | {"B": {"copies": 2, "type": "Part"}}, "play any Card")
    assert follow(BatchEnv(game, 2, 1, skip_forced=True), 1, 3, skip_forced=True) == [[0, 0]] * 3


def test_arrays_and_parts_of_them_that_a_caller_keeps_are_never_overwritten():
    env = BatchEnv(load("quarks"), size=4)
    env.reset(1)
    kept = []
    for number in range(12):
        step = env.step(env.random_actions())
        if number % 2:
            kept += [(part, part.copy()) for part in (step.observations[1:][1], step.masks)]
    assert all(np.array_equal(part, copy) for part, copy in kept)


def test_a_seed_repeats_and_no_seed_does_not():
    env = BatchEnv(load("cosmosis"), size=16)

    def run(seed):
        env.reset(seed)
        return [env.step(env.random_actions()).observations.tolist() for _ in range(9)]

    assert run(3) == run(3) != run(4)
    assert run(None) != run(None)


def test_random_actions_are_uniform():
    env = BatchEnv(load("cosmosis"), size=1)
    env.reset(2)
    legal = np.flatnonzero(env.step([0]).masks[0])
    picked, counts = np.unique([env.random_actions() for _ in range(3000)], return_counts=True)
    assert picked.tolist() == legal.tolist()
    assert len(legal) > 2
    assert counts == pytest.approx(3000 / len(legal), rel=0.2)


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([0, 1], "Action 1 in game 1: .*discard"),
        ([0, 426], "game 1: The actions are 0 to 425"),
        ([-1, 0], "game 0: The actions are 0 to 425"),
        ([0, 2**16], "game 1: The actions are 0 to 425"),
        ([0.0, 0.0], "whole numbers"),
        ([0], r"in the shape \(1,\)"),
    ],
)
def test_an_illegal_action_is_explained_and_changes_no_game(actions, message):
    env = BatchEnv(load("quarks"), size=2)
    env.reset(1).masks[:] = True  # a caller's own arrays do not decide what is legal
    before = [env.state(row).position() for row in range(2)]
    with pytest.raises(qk.IllegalMove, match=message):
        env.step(actions)
    assert [env.state(row).position() for row in range(2)] == before


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: BatchEnv(size=0), "games in a batch"),
        (lambda: BatchEnv(size=10**9), "games in a batch"),
        (lambda: BatchEnv(workers=0), "workers"),
        (lambda: BatchEnv(size=1).step([0]), "call `reset` first"),
        (lambda: BatchEnv(size=1).state(1), "0 to 0, not 1"),
        (lambda: BatchEnv(size=1).reset("x"), "whole number"),
    ],
)
def test_bad_use_is_named(call, message):
    with pytest.raises(qk.QuarkosmosError, match=message):
        call()
