import json
import random
from collections import Counter

import pytest

from quarkosmos import IllegalMove, bot, load
from quarkosmos.definition import built_in_games
from quarkosmos.errors import BadSave
from quarkosmos.records import Match, SavedGame, Seat, read_saved, write_saved
from quarkosmos.terminal.replay import show_replay
from tests.definition.damage import damage

SEATS = [Seat(name="Ada"), Seat(name="Bot", bot="easy"), Seat(name="Émile")]


def played_out(game, moves=10_000, seed=2**127 + 1):
    match, player = Match.deal(game, SEATS, seed), bot("easy", game, seed=1)
    while match.state.actor is not None and len(match.moves) < moves:
        match.play(player.choose(match.state.view(match.state.actor)))
    return match


def reread(match, change=lambda data: None):
    data = json.loads(match.saved().to_json())
    change(data)
    return Match.resume(SavedGame.from_json(json.dumps(data).encode()))


@pytest.mark.parametrize("moves", [0, 37, 10_000])
@pytest.mark.parametrize("game", built_in_games())
def test_a_record_replays_to_the_same_position(game, moves):
    match = played_out(load(game, ["quick"], target=30), moves)
    again = reread(match)
    assert again.state.position() == match.state.position()
    assert again.saved().to_json() == match.saved().to_json()
    assert again.bot_seed == match.bot_seed


def test_it_stands_alone(copy_of, tmp_path):
    folder = copy_of("molecules")
    match = played_out(load(folder), moves=20)
    write_saved(tmp_path / "game.json", match.saved())
    (folder / "cards.csv").unlink()
    assert Match.resume(read_saved(tmp_path / "game.json")).state.scores == match.state.scores


def test_the_seed_is_text_and_each_move_has_what_it_drew():
    match = played_out(load("quarks"), moves=2)
    data = json.loads(match.saved().to_json())
    assert (data["version"], data["seed"]) == (1, str(2**127 + 1))
    drawn = [
        e["card"] for move in data["moves"] for e in move.get("events", []) if e["what"] == "draw"
    ]
    assert drawn == data["start"]["deck"][: len(drawn)] != []


def test_an_illegal_move_is_not_recorded():
    match = played_out(load("quarks"), moves=3)
    with pytest.raises(IllegalMove):
        match.play("keep Gluon")
    assert len(match.moves) == 3


def test_others_do_not_see_a_kept_or_drawn_card():
    position = {"game": "quarks", "hands": [["Quantum Mechanics"], []]}
    state = load("quarks").from_position(position | {"deck": ["Gluon", "Muon", "Photon"]})
    match = Match(state, SEATS[:2], seed=0)
    for move in ["play Quantum Mechanics", "keep Muon", "pass"]:
        match.play(move)

    def log(seat):
        return repr([played.as_seen_by(seat) for played in match.moves])

    assert "keep Muon" in log(0)
    assert "Muon" not in log(1)
    assert "Photon" in log(1)
    assert "Muon" not in log(None)
    assert "Photon" not in log(None)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.update(version=2), "has version '2'"),
        (lambda data: data.update(format="chess"), "not a quarkosmos saved game"),
        (lambda data: data["definition"].update(name="\ud800"), "is not a saved game"),
        (lambda data: data.pop("moves"), "damaged at 'moves'"),
        (lambda data: data["moves"][4].update(move="keep Gluon"), "Move 5 of the saved game"),
        (lambda data: data["moves"][4].update(points=50), "its points"),
        (lambda data: data["moves"][4].update(seat=7), "no seat 7"),
        (lambda data: data["opening"][-1].update(card="Yeti"), "no card 'Yeti'"),
        (lambda data: data["opening"][-1].update(card="\x1b[2J"), "is damaged: there is no card"),
        (lambda data: data["definition"].update(format=2), "Upgrade quarkosmos"),
        (lambda data: data["start"].update(version=2), "upgrade quarkosmos"),
        (lambda data: data["moves"].pop(), "result is not the one"),
        (lambda data: data["seats"].append({"name": "X"}), "seats do not match"),
        (lambda data: data["start"]["deck"].append("Muon" * 2), "no card 'MuonMuon'"),
        (
            lambda data: data["definition"]["cards"]["Gluon"].update(copies=999),
            "The limit is 1,000",
        ),
    ],
)
def test_damage_is_named(change, message):
    with pytest.raises(BadSave, match=message):
        reread(played_out(load("quarks", ["quick"])), change)


def test_any_damage_is_refused_or_else_replays(capsys):
    sound, outcomes = played_out(load("molecules"), moves=6).saved().to_json(), Counter()
    for seed in range(60):
        dice, data = random.Random(seed), json.loads(sound)
        part = data[dice.choice(["seats", "start", "opening", "moves"])]
        damage(part, dice, ["Neon", "keep", "pass", "@1", ":", "seat", "card", "draw"])
        try:
            show_replay(SavedGame.from_json(json.dumps(data).encode()))
            outcomes["replayed"] += 1
        except BadSave:
            outcomes["refused"] += 1
    assert min(outcomes["refused"], outcomes["replayed"]) > 3
    assert "\x1b" not in capsys.readouterr().out


@pytest.mark.parametrize("length", [0, 1, 500, -2])
def test_a_cut_off_file(length):
    with pytest.raises(BadSave, match="is cut off"):
        SavedGame.from_json(played_out(load("cosmosis"), 5).saved().to_json()[:length])


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path, match = tmp_path / "game.json", played_out(load("quarks"), 5)
    path.write_text("before")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match=r"game\.json"):
        write_saved(path, match.saved())
    assert [file.read_text() for file in tmp_path.iterdir()] == ["before"]
