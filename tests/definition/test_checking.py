"""What `check` reports of a folder, and the limits that a folder must keep."""

import json
import os

import pytest

from quarkosmos import BadGame, load
from quarkosmos.definition import built_in_games, check, from_source, read
from quarkosmos.definition.folder import read_inside
from quarkosmos.definition.problems import MOST_PROBLEMS
from quarkosmos.definition.scaffold import start_game
from tests.definition.support import replace


def refusal(folder, *house_rules):
    with pytest.raises(BadGame) as raised:
        check(folder, house_rules)
    return str(raised.value)


def warnings(folder):
    return "\n".join(map(str, check(folder).warnings))


def deck(cards, **settings):
    turn = {"Go": "draw 1, play any Goal + 1 Combo, discard down to the limit"}
    game = {"format": 1, "name": "Big", "target": 9, "starting_hand": 7, "hand_limit": 7}
    return game | {"turn": turn, "cards": cards, "groups": {"Goal": [], "Combo": []}} | settings


@pytest.mark.parametrize("game", built_in_games())
def test_built_in_games_are_clean(game):
    assert check(game).warnings == []


def test_every_problem_is_reported_at_once_with_its_place(copy_of):
    folder = copy_of("quarks")
    replace(
        folder / "cards.csv",
        ("Muon,1,", "Muon,one,"),
        ("U + U + D,", "U + Uq + Dwon Quark,"),
        ("draw 3", "drew 3"),
    )
    replace(folder / "game.toml", ("hand_limit", "hand_limt"), ('"Meson"', '"Mesin"'))
    report = refusal(folder)
    for expected in [
        "cards.csv, row 12, column B (copies): 'one' will not do",
        "cards.csv, row 14, column F (recipe): 'Uq' is no card",
        "'Dwon Quark' is no card, type or group of this game. Did you mean 'Down Quark'?",
        "cards.csv, row 39, column G (effect): 'drew 3' is not a step",
        "game.toml, line 11, column 13: There is no setting 'hand_limt' here. Did you mean 'hand_l",
        "game.toml, line 21, column 10: 'Mesin' is no card, type or group. Did you mean 'Meson'?",
    ]:
        assert expected in report
    assert "With the house rule" not in report


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("turn.Accelerator", "turn.Acelerator", "Did you mean 'Accelerator'?"),
        ("draw 2, draw up", "draw 2, drow up", "With the house rule quick: 'draw 2, drow up"),
        ('"table or hand"', '"table or hands"', "Did you mean 'table or hand'?"),
    ],
)
def test_house_rules_that_are_off_are_checked_too(copy_of, old, new, message):
    folder = copy_of("quarks")
    replace(folder / "game.toml", (old, new))
    assert read(folder).deck_size == 100
    assert message in refusal(folder)


def test_house_rules_that_disagree(copy_of):
    folder = copy_of("cosmosis")
    replace(folder / "game.toml", ('groups.Star = ["Non-old Star"]', "starting_hand = 2"))
    assert "both change 'starting_hand'" in refusal(folder, "empty-start", "no-old-stars")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "Upgrade quarkosmos"),
        ("format = 1", 'format = "2.0"', "Upgrade quarkosmos"),
        ("format = 1", "format = 1.5", "should be a whole number"),
        ("format = 1", 'format = 1\nbased_on = "Qarks"', "Did you mean 'quarks'?"),
        ('name = "Quarks"', 'name = " "', "is not a name"),
        ("Collision = ", '"Collision " = ""\nCollision = ', "'Collision' is given twice"),
        ("[house_rules.recycle]", "[house_rules.Quick]", "too like the name 'quick'"),
        ("turn.Accelerator", "a." * 50 + "a", "nested too deeply"),
        pytest.param("target", "a." * 400_000 + "a", "100 full stops", id="long key"),
        pytest.param(
            "target = 10 ", "target = 0x" + "f" * 5000, "cannot be read", id="long number"
        ),
        ("target = 10 ", "target = ", "game.toml cannot be read: Invalid value (at line 9"),
        ("hand_limit =", "hand limit =", "or with _ (hand_limit)"),
        ("[plays.Special]", "[plays.Particle Decay]", "several words in quotes"),
        ('"draw 1"', "draw 1", "Put any text in quotes"),
        ('"draw 1"', "“draw 1”", "not curly ones"),
        ("target = 10 ", "# ", "The game has no end"),
        ("target = 10 ", "target = true", "should be a whole number"),
        ("Collision = ", "# ", "needs a step for playing"),
        ('"draw 1"', '"an opponent misses a turn"', "only a card or combo can choose one"),
        ('"draw 1"', '"take 1 from the row"', "There is no row"),
    ],
)
def test_mistakes_in_the_rules(copy_of, old, new, message):
    folder = copy_of("quarks")
    replace(folder / "game.toml", (old, new))
    with pytest.raises(BadGame) as raised:
        read(folder)
    assert message in str(raised.value)


def test_warnings(copy_of):
    folder = copy_of("quarks")
    replace(
        folder / "cards.csv",
        ("Strange Quark,6", "Strange Quark,2"),
        ("Top Quark,2,Quark", "Top Quark,2,Oddity"),
        ("Muon,1,Lepton", "Muon,1,Leptonn"),
        ("Sigma,1,Baryon", "Sigma,1,Barion"),
        ("Kaon,2,Meson", "Kaon,2,Mesonic"),
        ("Proton,3,Baryon,,3,U + U + D", "Proton,3,Baryon,,3,3 T"),
    )
    replace(folder / "game.toml", ("target = 10 ", "target = 500"))
    found = warnings(folder)
    assert "row 17, column F (recipe): Omega can never be played: it needs 3 of Strange" in found
    assert "Hydrogen Atom can never be played: it needs 1 of Proton" in found
    assert "Kaon can never be played: no step of the turn plays the type Mesonic" in found
    assert "row 6, column A (name): Nothing uses Top Quark" in found
    assert "Only Muon has the type 'Leptonn'. Did you mean 'Lepton'?" in found
    assert "Did you mean 'Baryon'?" in found
    assert "The target of 500 cannot be reached" in found
    assert "science.toml: This file is read only in a built-in game" in found


def test_warns_of_a_combo_larger_than_the_hand(copy_of):
    folder = copy_of("cosmosis")
    replace(folder / "game.toml", ('"3+ Galaxy"', '"6 Galaxy"'))
    assert "it takes 6 cards from a hand of at most 5" in warnings(folder)


def test_a_folder_reads_nothing_outside_itself(copy_of, tmp_path):
    folder = copy_of("molecules")
    (tmp_path / "secret.png").write_bytes(b"")
    (folder / "cards.csv").rename(tmp_path / "outside.csv")
    (folder / "cards.csv").symlink_to(tmp_path / "outside.csv")
    assert "leads outside the game's folder" in refusal(folder)
    (folder / "cards.csv").unlink()
    (folder / "cards.csv").write_text("name,copies,picture\nA,1,../secret.png\n")
    assert "column C (picture): '../secret.png' leads outside" in refusal(folder)


@pytest.mark.parametrize("written", ["Art\\Café.PNG", "./art/café.png"])
def test_a_folder_made_on_another_system_reads_the_same(copy_of, tmp_path, written):
    folder = copy_of("molecules")
    (folder / "game.toml").rename(folder / "Game.toml")
    (folder / "art").mkdir()
    (folder / "art" / "cafe\N{COMBINING ACUTE ACCENT}.png").write_bytes(b"picture")
    replace(folder / "cards.csv", (",text", ",text,picture"), ('bond."', f'bond.",{written}'))
    start_game(tmp_path / "copy", str(folder))
    for each in (folder, tmp_path / "copy"):
        assert read_inside(each, read(each).card["Hydrogen"].picture) == b"picture"


def test_a_file_that_an_editor_renamed_is_pointed_out(copy_of):
    folder = copy_of("molecules")
    (folder / "game.toml").rename(folder / "game.toml.txt")
    assert "has no file 'game.toml'. It has 'game.toml.txt'." in refusal(folder)


def test_a_spreadsheet_saved_under_another_name_is_pointed_out(copy_of):
    folder = copy_of("molecules")
    for name in ("cards.ods", "old cards.csv", "~$cards.xlsx"):
        (folder / name).touch()
    os.utime(folder / "old cards.csv", (0, 0))
    os.utime(folder / "cards.csv", (1000, 1000))
    (unread,) = (each.message for each in check(folder).warnings if "newer" in each.message)
    assert unread.startswith("'cards.ods' is newer, but is not read.")
    (folder / "cards.csv").unlink()
    assert "Save 'cards.ods' or 'old cards.csv' as one of these." in refusal(folder)


def test_thousands_of_problems_stop_the_reading():
    with pytest.raises(BadGame, match="These are the first") as raised:
        from_source(deck({"A": {}}, groups={"Goal": [f"B{n}" for n in range(100_000)]}))
    assert len(str(raised.value).splitlines()) == 1 + MOST_PROBLEMS


def test_a_file_past_the_limit(copy_of):
    folder = copy_of("quarks")
    (folder / "cards.csv").write_bytes(b"," * 1_000_001)
    assert "larger than the limit of 1,000,000 bytes" in refusal(folder)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (deck({f"C{n}": {} for n in range(251)}), "251 different cards. The limit is 250"),
        (deck({"A": {"copies": 999}, "B": {"copies": 2}}), "1,001 cards. The limit is 1,000"),
        (
            deck(
                {f"C{n}": {} for n in range(20)},
                hand_limit=20,
                combos={"All": {"recipe": "3+ Any"}},
            ),
            "All has too many ways to pay for it from a hand that can reach 20 cards",
        ),
    ],
    ids=["names", "cards", "ways"],
)
def test_limits(source, message):
    with pytest.raises(BadGame, match=message):
        from_source(source)


def test_a_wildcard_is_fine_where_hands_are_small():
    cards = {f"C{n}": {"copies": 4} for n in range(250)}
    assert from_source(deck(cards, combos={"All": {"recipe": "3+ Any"}})).deck_size == 1000


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["quarkz"], "Did you mean 'quarks'?"),
        (["~$cards.xlsx"], "There is no game"),
        (["quarks", ["recylce"]], "Did you mean 'recycle'?"),
        (["quarks", [], 0], "whole number from 1"),
        (["quarks", [], 2.5], "whole number from 1"),
    ],
)
def test_wrong_arguments(arguments, message):
    with pytest.raises(BadGame) as raised:
        load(*arguments)
    assert message in str(raised.value)


def test_check_names_the_game_as_the_other_commands_do(call_command, tmp_path):
    start_game(tmp_path / "my_deck", "molecules")
    checked = json.loads(call_command("check", "my_deck", "--json").stdout)
    assert (checked["game"], checked["name"]) == ("my-deck", "My deck")


def test_which_plays_are_playable_and_which_empty_the_hand():
    cards = {
        "Mine": {"type": "Goal", "effect": "discard your hand"},
        "Ours": {"type": "Goal", "effect": "draw 1, everyone discards their hand"},
        "Stray": {"effect": "discard 1"},
    }
    game = from_source(deck(cards))
    assert game.playable == {"Mine", "Ours"}
    assert [play.empties_hand for play in game.plays] == [True, True, False]
