"""A new folder, as a copy of another game."""

from unittest.mock import Mock

import pytest

from quarkosmos.definition import built_in_games, check, read
from quarkosmos.definition.folder import BUILT_IN
from quarkosmos.definition.scaffold import start_game
from quarkosmos.errors import QuarkosmosError
from tests.definition.support import replace


@pytest.mark.parametrize("workbook", [False, True])
@pytest.mark.parametrize("game", built_in_games())
def test_a_new_folder_is_the_same_game(tmp_path, game, workbook):
    written = start_game(tmp_path / "my_deck", game, workbook=workbook)
    copy, original = check(tmp_path / "my_deck").definition, read(game)
    assert written == ["cards.xlsx" if workbook else "cards.csv", "game.toml"]
    assert (copy.name, copy.based_on) == ("My deck", game)
    assert (copy.cards, copy.plays, copy.phases) == (
        original.cards,
        original.plays,
        original.phases,
    )
    assert copy.house_rules_offered == original.house_rules_offered


def test_new_keeps_text_as_text_and_touches_no_existing_file(copy_of, tmp_path):
    folder = copy_of("cosmosis")
    replace(folder / "cards.csv", ("Quasar,", "=1+1,"))
    start_game(tmp_path / "book", str(folder), workbook=True)
    assert read(tmp_path / "book").cards[0].name == "=1+1"
    with pytest.raises(QuarkosmosError, match="already exists"):
        start_game(folder, "quarks")
    assert read(folder).name == "Cosmosis"


def test_new_leaves_nothing_behind_on_a_full_disk(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", Mock(side_effect=[None, OSError(28, "No space left")]))
    (tmp_path / ".DS_Store").touch()
    with pytest.raises(OSError, match="No space left"):
        start_game(tmp_path, "molecules")
    assert [path.name for path in tmp_path.iterdir()] == [".DS_Store"]


def test_a_built_in_game_is_known_through_a_link(tmp_path, monkeypatch):
    (tmp_path / "link").symlink_to(BUILT_IN)
    monkeypatch.setattr("quarkosmos.definition.folder.BUILT_IN", tmp_path / "link")
    start_game(tmp_path / "mine", BUILT_IN / "quarks")
    assert read(tmp_path / "mine").based_on == "quarks"


def as_played(game):
    settings = ("target", "rounds", "empty_deck", "starting_hand", "hand_limit", "row")
    return [getattr(game, part) for part in (*settings, "cards", "plays", "phases", "groups")]


@pytest.mark.parametrize("game", built_in_games())
def test_house_rules_and_a_target_become_the_rules(call_command, tmp_path, game):
    kept, *chosen = read(game).house_rules_offered
    flags = [word for rule in chosen for word in ("--house-rule", rule)]
    assert call_command("new", "mine", "--from", game, "--target", 15, *flags).returncode == 0
    mine = read(tmp_path / "mine")
    assert as_played(mine) == as_played(read(game, chosen, 15))
    assert list(mine.house_rules_offered) == [kept]
    text = (tmp_path / "mine" / "game.toml").read_text("utf-8")
    assert "the steps of each.\n[turn]" in text
    assert "the settings above.\n[house_rules" in text or game == "molecules"


OWN_RULE = """[house_rules.own]
target = 40
cards.Neon = { copies = 7, text = "=1+1" }
combos.Water.bonus = "1 per H"
"""


@pytest.mark.parametrize(("before", "after"), [(False, []), (False, ["--xlsx"]), (True, [])])
def test_a_house_rule_changes_the_card_list(call_command, tmp_path, before, after):
    start_game(tmp_path / "old", "molecules", workbook=before)
    replace(tmp_path / "old" / "game.toml", ("# A crib", OWN_RULE + "# A crib"))
    call_command("new", "mine", "--from", "old", "--house-rule", "own", *after)
    assert as_played(read(tmp_path / "mine")) == as_played(read(tmp_path / "old", ["own"]))


@pytest.mark.parametrize(
    "layout",
    [
        "",
        "plays = { Water = {} }\n",
        '[plays]\nWater.payment_goes_to = "discard"\nWater.table_payment_goes_to = "table"\n',
    ],
)
def test_a_house_rule_adds_sections(call_command, copy_of, tmp_path, layout):
    folder = copy_of("molecules")
    added = 'plays.Water.pay_from.O = "hand or table"\nplays.Filter.card_goes_to = "table"'
    replace(folder / "game.toml", ("rounds = 6", added), ("[turn]", layout + "[turn]"))
    call_command("new", "mine", "--from", folder, "--house-rule", "quick")
    assert as_played(read(tmp_path / "mine")) == as_played(read(folder, ["quick"]))


def test_a_house_rule_that_has_no_column_to_go_in(call_command, copy_of, tmp_path):
    folder = copy_of("quarks")
    replace(folder / "game.toml", ('turn.Accelerator = "', 'cards.Pion.bonus = "1 per U"\n# '))
    refused = call_command("new", "mine", "--from", folder, "--house-rule", "quick")
    assert "cards.csv has no column 'bonus'" in refused.stderr
    assert not (tmp_path / "mine").exists()
