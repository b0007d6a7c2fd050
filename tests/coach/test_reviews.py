import json
import random
from functools import cache

import pytest

from quarkosmos import QuarkosmosError, bot
from quarkosmos.coach import opinions, review
from quarkosmos.coach.ledger import Ledger
from quarkosmos.records import Match, Seat, write_saved
from tests.engine.support import cards, load, start

SEATS = [Seat(name="Bo", bot="hard"), Seat(name="[red]Ada")]


@cache
def played(*levels, seed=2):
    """The last stretch of a game."""
    game = load("cosmosis")
    state = game.from_position(game.deal(2, seed).position() | {"scores": [70, 70]})
    match, bots = Match(state, SEATS, seed), [bot(level, game, seed) for level in levels]
    while (actor := match.state.actor) is not None:
        match.play(bots[actor].choose(match.state.view(actor)))
    return match


def blunder(deck):
    """Bo breaks up a combo of 25 points."""
    state = start("cosmosis", "2 Quasar, 2 Blazar, Seyfert", "Moons", deck=deck)
    match = Match(state, SEATS, seed=1)
    for move in ("pass", "discard Seyfert"):
        match.play(move)
    return match


def test_a_blunder_is_found_with_the_better_move():
    (mistake,) = review(blunder("Nova, Binary, Pulsar"), 0).mistakes
    assert (mistake.number, mistake.played, mistake.better) == (
        2,
        "discard Seyfert",
        "discard Nova",
    )
    assert sorted(mistake.hand) == sorted(cards("2 Quasar, 2 Blazar, Seyfert, Nova"))
    assert mistake.cost > 0.05
    assert mistake.played_text.endswith("the cards for Active Region (16 points).")
    assert "it scores 25 points" in mistake.better_text


def test_a_decision_is_judged_without_hindsight():
    lucky, unlucky = blunder("Nova, Pulsar, Seyfert"), blunder("Nova, Pulsar, Binary")
    assert review(lucky, 0).mistakes == review(unlucky, 0).mistakes != []


def test_good_play_is_not_blamed_and_bad_play_is():
    match = played("hard", "random")
    good, bad = review(match, 0), review(match, 1)
    assert good.mistakes == []
    assert good.ledger.own > -0.03
    assert bad.mistakes
    assert all(match.moves[each.number - 1].move == each.played for each in bad.mistakes)
    assert bad.ledger.own == pytest.approx(-good.ledger.others, abs=0.03)
    assert [moment.round for moment in good.chances[:3]] == [1, 2, 3]
    assert (good.chances[-1].chance, bad.chances[-1].chance) == (1, 0)


def test_the_three_costliest_are_shown_in_order(monkeypatch):
    match = played("easy", "easy")

    def dearer_each_round(view, seed):
        return {
            move: 0.2 + view.round / 50 * (move == max(view.legal_moves()))
            for move in view.legal_moves()
        }

    monkeypatch.setattr(opinions, "move_chances", dearer_each_round)
    costs = [mistake.cost for mistake in review(match, 0).mistakes]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert costs[0] >= (match.state.round - 2) / 50


def test_noise_is_not_taken_for_a_mistake(monkeypatch):
    """Every move is as good as any other, and each opinion is about five points out."""

    def noisy(view, seed):
        dice = random.Random(seed)
        return {move: dice.gauss(0.5, 0.05) for move in view.legal_moves()}

    monkeypatch.setattr(opinions, "move_chances", noisy)
    monkeypatch.setattr(opinions, "win_chance", lambda view, seed: 0.5)
    results = [review(played("easy", "easy", seed=seed), 0) for seed in range(8)]
    decisions = sum(result.decisions for result in results)
    assert sum(len(result.mistakes) for result in results) <= 1
    # Picking and measuring with the same opinion would blame 0.05 on each decision.
    assert sum(result.ledger.own for result in results) / decisions > -0.015


@pytest.mark.parametrize("players", [2, 3, 7])
def test_the_ledger_adds_up_as_printed(players):
    ledger = Ledger.balanced(players, own=-0.126, others=0.044, result=1)
    *parts, result = (int(line.figure.replace("−", "-").strip("%")) for line in ledger.lines)
    assert sum(parts) == result == 100
    assert ledger.luck == pytest.approx(1 - 1 / players + 0.082)
    assert ledger.luck_share == pytest.approx(ledger.luck / (ledger.luck + 0.17))


def test_progress_can_stop_a_review():
    def stop(done, total):
        assert 0 <= done < total
        if done == 3:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        review(played("hard", "random"), 0, stop)
    with pytest.raises(QuarkosmosError, match="seats are 0 to 1"):
        review(played("hard", "random"), 2)


def test_the_command(call_command, tmp_path):
    write_saved(tmp_path / "game.json", played("hard", "random").saved())
    data = json.loads(call_command("review", "game.json", "--json").stdout)
    assert (data["version"], data["game"], data["seat"]) == (1, "cosmosis", 1)
    page = call_command("review", "game.json", "--player", "[RED]ada").stdout
    assert "the review for [red]Ada" in page
    assert f"1. Round {data['mistakes'][0]['round']}. Your chance fell" in page
    assert data["ledger"]["verdict"] in page
    refused = call_command("review", "game.json", "--player", "3")
    assert refused.returncode == 1
    assert "There is no player '3'" in refused.stderr


def test_a_game_with_no_moves_yet(call_command, tmp_path):
    write_saved(tmp_path / "game.json", Match.deal(load("quarks"), SEATS, 1).saved())
    page = call_command("review", "game.json").stdout
    assert "The game is not over." in page
    assert "Of your 0 decisions" in page
