import re
from dataclasses import replace
from pathlib import Path

import pytest
from scipy.stats import binomtest

import quarkosmos as qk
from quarkosmos.bots.player import PlainBot
from quarkosmos.engine.kernel import entries
from quarkosmos.engine.kernel.dice import Stream
from quarkosmos.engine.kernel.layout import bytes_of
from quarkosmos.lab.pools import Interrupted, Pool
from quarkosmos.records import Match, read_saved
from tests.lab.support import Greedy, ctrl_c_after, fruit

OWN = "tests.lab.support:"


def untimed(result):
    return replace(result, seconds=0)


@pytest.mark.parametrize(
    ("bots", "games"),
    [(["medium", "random", "easy"], 700), ([OWN + "Forgetful", "medium"], 12)],
)
def test_any_number_of_workers_gives_one_result(bots, games):
    game = qk.Game(fruit())
    one, *others = (untimed(qk.simulate(game, bots, games, 5, workers)) for workers in (1, 2, 7))
    assert others == [one, one]
    assert (one.games, sum(one.wins), sum(one.seat_wins)) == pytest.approx([games] * 3)
    assert untimed(qk.simulate(game, bots, games, 6, 1)).moves != one.moves


def test_a_searching_bot_repeats_too():
    game = qk.Game(fruit(rounds=2))
    one, two = (untimed(qk.simulate(game, ["Hard", "easy"], 4, 1, workers)) for workers in (1, 2))
    assert one == two
    assert one.bots == ("hard", "easy")


def compiled_twin(game, index, seed, number):
    player = qk.bot("random", game)
    entries.seed(bytes_of(player._mind.fields.dice), number, seed, Stream.BOT.value + index)
    return player


@pytest.mark.parametrize(
    ("name", "twin"), [("random", compiled_twin), (OWN + "Greedy", lambda *_: Greedy())]
)
def test_game_i_is_dealt_from_the_seed_and_i_with_the_bots_moved_on(name, twin):
    game, seed, moves, wins = qk.load("molecules"), 3, 0, [0, 0, 0]
    for number in range(5):
        state = game.deal(3, seed * 2**64 + number)
        players = [twin(game, index, seed, number) for index in range(3)]
        while state.actor is not None:
            state.apply(players[(state.actor - number) % 3].choose(state.view(state.actor)))
            moves += 1
        for seat in state.winners:
            wins[(seat - number) % 3] += 1 / len(state.winners)
    result = qk.simulate(game, [name] * 3, 5, seed)
    assert (result.moves, result.wins, result.mean_rounds) == (moves, pytest.approx(wins), 10)


def test_intervals_are_wilsons():
    result = qk.simulate(qk.load("quarks"), ["medium", "easy"], 200)
    for wins, interval in zip(result.wins, result.intervals, strict=True):
        assert interval == pytest.approx(binomtest(int(wins), 200).proportion_ci(method="wilson"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((["medium"], 10), "2 to 8 players, not 1"),
        ((["medium", "meduim"], 10), "Did you mean 'medium'"),
        ((["easy", "nowhere:Bot"], 10), "'nowhere:Bot' could not be loaded"),
        ((["easy", "easy"], 0), "number of games must be from 1"),
        ((["easy", "easy"], 10**13), "number of games must be from 1"),
        ((["easy", "easy"], 10, "x"), "A seed is a whole number"),
        ((["easy", "easy"], 10, 0, 0), "number of workers must be from 1"),
    ],
)
def test_bad_input(arguments, message):
    with pytest.raises(qk.QuarkosmosError, match=message):
        qk.simulate(qk.Game(fruit()), *arguments)


@pytest.mark.parametrize(("name", "cause"), [("Crashing", "ZeroDivision"), ("Cheating", "illegal")])
def test_a_faulty_bot_is_named_and_its_game_saved(name, cause):
    with pytest.raises(qk.QuarkosmosError, match=f"{OWN}{name}.*{cause}.* of game 0") as raised:
        qk.simulate(qk.Game(fruit()), ["medium", OWN + name], 50, workers=2)
    match = Match.resume(read_saved(Path(re.search("saved in (.*)", str(raised.value))[1])))
    assert (match.seats[match.state.actor].bot, match.state.round) == (OWN + name, 3)


def test_ctrl_c_keeps_the_first_games():
    game, bots = qk.Game(fruit()), ["easy", "random"]
    with pytest.raises(Interrupted) as stopped:
        qk.simulate(game, bots, 10**12, workers=2, progress=ctrl_c_after(100))
    so_far = stopped.value.so_far
    assert untimed(so_far) == untimed(qk.simulate(game, bots, so_far.games))


def test_ctrl_c_ends_a_game_that_never_would():
    endless = qk.load("cosmosis", target=10**15)
    with pytest.raises(KeyboardInterrupt):
        qk.simulate(endless, ["medium", "medium"], 1, progress=ctrl_c_after(0))


def test_a_games_name_and_no_seed_give_a_run_that_can_be_repeated():
    first = qk.simulate("quarks", ["easy", "random"], 20, seed=None)
    again = qk.simulate(qk.load("quarks"), first.bots, 20, first.seed)
    assert (first.moves, first.wins) == (again.moves, again.wins)
    assert qk.bot("easy", "quarks").choose(qk.load("quarks").deal().view(0))
    with pytest.raises(qk.QuarkosmosError, match="as a list of names"):
        qk.simulate("quarks", "medium,random", 10)


def test_built_in_bots_have_chosen_before_the_clock_starts(monkeypatch):
    """A first choice compiles, and `seconds` is of playing alone."""
    steps, pick, run = [], PlainBot._pick, Pool.run
    monkeypatch.setattr(PlainBot, "_pick", lambda *given: steps.append("pick") or pick(*given))
    monkeypatch.setattr(Pool, "run", lambda *given: steps.append("run") or run(*given))
    qk.simulate("quarks", [Greedy, "medium"], 1, workers=1)
    assert steps[:2] == ["pick", "run"]
