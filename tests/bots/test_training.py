"""Training, and the files that it makes."""

import json
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest

import quarkosmos as qk
from quarkosmos.bots.search import calibration, knowledge
from quarkosmos.bots.search.brains import Grasp
from quarkosmos.bots.search.hard import Hard
from quarkosmos.bots.search.kernel import practice
from quarkosmos.engine.core import desk
from quarkosmos.lab.training import course, train
from quarkosmos.lab.training.learner import gradients, randomise

QUARKS = qk.load("quarks")


def shipped(game):
    grasp = Grasp(game)
    learned = knowledge.find(game.definition, grasp.inputs)
    grasp.adopt(learned)
    return grasp, learned


def chances_given(weights, inputs, race):
    first = np.maximum(inputs @ weights.first, 0)
    second = np.maximum(first @ weights.second + weights.second_bias, 0)
    return 1 / (1 + np.exp(-race - second @ weights.last))


@pytest.mark.parametrize(
    ("name", "least"), [("quarks", 0.6), ("cosmosis", 0.7), ("molecules", 0.7)]
)
def test_the_shipped_networks_beat_medium(name, least):
    """Which they would not, if the inputs had changed their meaning since the training."""
    grasp, _ = shipped(qk.load(name))
    gym = course.new_gym(grasp, 99)
    won = practice.spar(grasp.game._core.rules, grasp.brain.raw, gym.raw, desk.raw, 400)
    assert won / 400 > least


def test_the_kernel_and_the_learner_compute_the_same_network():
    grasp, _ = shipped(QUARKS)
    gym, inputs = course.new_gym(grasp, 1), np.zeros((practice.LESSONS, grasp.inputs), np.float32)
    practice.practise(QUARKS._core.rules, grasp.brain.raw, gym.raw, desk.raw, inputs)
    lessons = gym.raw.view(practice.Gym.dtype)["lessons"][0]
    given = chances_given(grasp.weights, inputs, lessons["race"])
    assert given == pytest.approx(lessons["chance"], abs=1e-5)
    assert lessons["target"].mean() == pytest.approx(given.mean(), abs=0.005)


def test_the_gradients_are_those_of_the_loss():
    random = np.random.default_rng(0)
    weights = knowledge.Weights(*map(np.zeros, knowledge.Weights.shapes(5)))
    randomise(weights, random)
    inputs, race, targets = random.normal(size=(9, 5)), random.normal(size=9), random.random(9)

    def loss():
        given = chances_given(weights, inputs, race)
        return -np.mean(targets * np.log(given) + (1 - targets) * np.log(1 - given))

    for array, slope in zip(weights.arrays, gradients(weights, inputs, race, targets), strict=True):
        before, nudge = loss(), 1e-8 * random.normal(size=array.shape)
        array += nudge
        assert loss() - before == pytest.approx((slope * nudge).sum(), rel=1e-3, abs=0)


def test_calibration_finds_a_planted_optimism():
    random = np.random.default_rng(0)
    true, left = random.normal(size=100_000), random.random(100_000)
    won = random.random(100_000) < 1 / (1 + np.exp(-true))
    called = 1 / (1 + np.exp(-true - 0.6 * left))
    factors = calibration.fit(called, left, np.full(100_000, 2), won)
    assert factors == pytest.approx((1, 0, -0.6, 0), abs=0.06)


def test_a_seed_repeats():
    first, again, other = (train(QUARKS, seed, 1, test_games=2).weights for seed in (1, 1, 2))
    assert np.array_equal(first.first, again.first)
    assert not np.array_equal(first.first, other.first)


def test_train_makes_a_file_that_hard_then_uses(call_command, monkeypatch):
    monkeypatch.setattr("quarkosmos.lab.training.TEST_GAMES", 400)
    assert not Hard(qk.load("molecules", ["quick"]), 0).is_trained
    done = call_command("train", "molecules", "--house-rule", "quick", "--lessons", 10**5, "--json")
    result = json.loads(done.stdout)
    assert set(result) >= {"saved", "seed", "lessons", "against_medium", "games"}
    assert result["interval"][0] > 0.5
    assert Path(result["file"]).parent == knowledge.own_folder()
    assert Hard(qk.load("molecules", ["quick"]), 0).is_trained


def test_train_saves_nothing_weaker_than_medium(call_command, monkeypatch):
    monkeypatch.setattr("quarkosmos.lab.training.TEST_GAMES", 200)
    assert "nothing was saved" in call_command("train", "quarks", "--lessons", 1).stderr
    assert not list(knowledge.own_folder().iterdir())
    assert "must number 1 to" in call_command("train", "quarks", "--lessons", 0).stderr


@pytest.mark.parametrize(
    ("is_full", "code", "message"),
    [(False, 130, "nothing was saved"), (True, 1, "trained: No space")],
)
def test_train_ends_early_and_cleanly(call_command, monkeypatch, is_full, code, message):
    """A full disk shows before the training begins."""
    monkeypatch.setattr("quarkosmos.lab.training.train", Mock(side_effect=KeyboardInterrupt))
    if is_full:
        monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(28, "No space left on device")))
    done = call_command("train", "quarks")
    assert (done.returncode, list(knowledge.own_folder().iterdir())) == (code, [])
    assert message in done.stderr


def test_the_better_file_is_kept_and_used():
    grasp, learned = shipped(QUARKS)
    path = knowledge.own_folder() / grasp.file_name
    path.parent.mkdir(parents=True)
    for rate, is_kept, used in (
        (0.55, True, learned.against_medium),
        (0.9, True, 0.9),
        (0.8, False, 0.9),
    ):
        assert knowledge.keep_if_better(path, replace(learned, against_medium=rate)) == is_kept
        assert knowledge.find(QUARKS.definition, grasp.inputs).against_medium == used


def test_a_file_belongs_to_the_rules_and_not_the_texts(copy_of):
    def name_after(old, new):
        cards = folder / "cards.csv"
        cards.write_text(cards.read_text("utf-8").replace(old, new), "utf-8")
        return knowledge.file_name(qk.load(folder).definition)

    folder, usual = copy_of("quarks"), knowledge.file_name(QUARKS.definition)
    assert name_after("The lightest quark.", "Light.") == usual
    assert name_after("Up Quark,10", "Up Quark,11") != usual
    mixes = [[], *([rule] for rule in QUARKS.definition.house_rules_offered)]
    assert len({knowledge.file_name(qk.load("quarks", mix).definition) for mix in mixes}) == len(
        mixes
    )


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"last": np.zeros(3)},
        {"last": np.full(64, np.nan)},
        {"pace": np.zeros(3)},
        {"first": np.array([{}], object)},  # a pickle
        {"extra": np.zeros(10**6)},
        None,
    ],
)
def test_a_damaged_file_is_named(change, tmp_path):
    grasp, _ = shipped(QUARKS)
    sound, path = knowledge.SHIPPED / grasp.file_name, tmp_path / "damaged.npz"
    with np.load(sound) as stored:
        np.savez(path, **dict(stored) | (change or {}))
    if change is None:
        path.write_bytes(sound.read_bytes()[:500])
    with pytest.raises(qk.QuarkosmosError, match=r"damaged\.npz is damaged"):
        knowledge.read(path, grasp.inputs)
