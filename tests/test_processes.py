"""A researcher's pool of processes gives what the parent gives, however its workers start."""

import multiprocessing
import subprocess
import sys

import pytest

SCRIPT = """
import multiprocessing, sys
import quarkosmos as qk

def play(game):
    state = game.deal(2, seed=1)
    bot = qk.bot("medium", game, seed=1)
    while state.actor is not None:
        state.apply(bot.choose(state.view(state.actor)))
    return state.position(), qk.simulate(game, ["medium", "random"], 200, seed=1, workers=2).wins

if __name__ == "__main__":
    game = qk.load("quarks")
    game.deal(2, seed=0)  # some compiled code is loaded before the workers start, some after
    context = multiprocessing.get_context(sys.argv[1])
    with context.Pool(2) as pool:
        early = pool.map(play, [game, game])
    expected = play(game)
    with context.Pool(1) as pool:
        late = pool.map(play, [game])
    assert early + late == [expected] * 3
"""


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_workers_play_as_the_parent_does(start, tmp_path):
    if start not in multiprocessing.get_all_start_methods():
        pytest.skip(f"This system cannot {start}.")
    script = tmp_path / "experiment.py"
    script.write_text(SCRIPT)
    done = subprocess.run(
        [sys.executable, script, start], capture_output=True, text=True, timeout=240
    )
    assert done.returncode == 0, done.stderr
