"""random, easy and medium."""

import pickle
from collections import Counter

import pytest

from quarkosmos import QuarkosmosError, bot, load, simulate

QUARKS, COSMOSIS = load("quarks"), load("cosmosis")


def rate(game, *bots):
    return simulate(game, bots, 2000, seed=1).wins[0] / 2000


def medium_plays(game, *hands, **position):
    deck = ["Top Quark", "Top Quark"] if game is QUARKS else ["Nova", "Nova"]
    state = game.from_position({"game": game.name, "hands": hands, "deck": deck} | position)
    while len(state.legal_moves()) == 1:
        state.apply(state.legal_moves()[0])
    return bot("medium", game, seed=1).choose(state.view(state.actor))


def test_the_levels_rank_as_named():
    assert rate(QUARKS, "medium", "random") > 0.88
    assert rate(COSMOSIS, "medium", "random") > 0.98
    for game in (QUARKS, COSMOSIS, load("molecules")):
        assert rate(game, "medium", "easy") > 0.6
        assert rate(game, "easy", "random") > 0.6


@pytest.mark.parametrize(("game", "rounds"), [(QUARKS, 28.2), (COSMOSIS, 46.1)])
def test_medium_is_as_quick_as_a_plain_heuristic(game, rounds):
    result = simulate(game, ["medium", "medium"], 4000, seed=1)
    assert result.mean_rounds == pytest.approx(rounds, rel=0.06)


def test_medium_scores_most_and_keeps_its_best_combo():
    hand = ["Pion", "Proton", "Up Quark", "Up Quark", "Down Quark"]
    assert medium_plays(QUARKS, hand, []) == "play Proton: Down Quark, Up Quark, Up Quark"
    hand = ["Quasar", "Quasar", "Blazar", "Seyfert", "Seyfert"]
    assert medium_plays(COSMOSIS, hand, []) == "discard Nova"


def test_medium_uses_specials_with_sense():
    nearly = ["Pentaquark", "Proton", "Neutron", "Up Quark", "Down Quark", "Strange Quark"]
    assert medium_plays(QUARKS, [*nearly, "Super Collider"], []) == "pass"
    assert medium_plays(QUARKS, ["Muon", "Super Collider"], []) == "play Super Collider"
    assert medium_plays(QUARKS, ["Atomic Fission", "Pion", "Up Quark", "Down Quark"], []) == (
        "play Atomic Fission"
    )
    hands = ["Positron Beam"], ["Gluon", "Gluon"], ["Photon"]
    assert medium_plays(QUARKS, *hands, scores=[0, 2, 8]) == "play Positron Beam @2"


def test_random_is_uniform_over_the_distinct_moves():
    hand = ["Up Quark"] * 6 + ["Muon", "Gluon"]
    state = QUARKS.from_position({"game": "quarks", "hands": [hand, []], "deck": []})
    state.apply("pass")
    player = bot("random", QUARKS, seed=1)
    counts = Counter(player.choose(state.view(0)) for _ in range(3000))
    assert list(counts.values()) == pytest.approx([1000] * 3, abs=100)


@pytest.mark.parametrize("level", ["random", "easy", "medium"])
def test_a_seed_repeats(level):
    def moves(seed):
        state, player, made = QUARKS.deal(3, seed=5), bot(level, QUARKS, seed), []
        while state.actor is not None:
            made.append(player.choose(state.view(state.actor)))
            state.apply(made[-1])
        return made

    assert moves(1) == moves(1) != moves(2)


def test_misuse_is_explained():
    state = QUARKS.deal(2, seed=1)
    with pytest.raises(QuarkosmosError, match="Did you mean 'medium'"):
        bot("meduim", QUARKS)
    with pytest.raises(QuarkosmosError, match="chooses from a View"):
        bot("easy", QUARKS).choose(state)
    with pytest.raises(QuarkosmosError, match="not the actor's"):
        bot("easy", QUARKS).choose(state.view(1))
    with pytest.raises(QuarkosmosError, match="plays Cosmosis"):
        bot("easy", COSMOSIS).choose(state.view(0))


@pytest.mark.parametrize("level", ["random", "ismcts"])
def test_a_pickled_bot_can_be_reseeded(level):
    game = load("cosmosis")
    state = game.deal(2, seed=1)
    while len(state.legal_moves()) < 4:
        state.apply(state.legal_moves()[-1])
    view, copied = state.view(state.actor), pickle.loads(pickle.dumps(bot(level, game, 0)))
    for seed in range(1, 6):
        copied.reseed(seed)
        assert copied.choose(view) == bot(level, game, seed).choose(view)
