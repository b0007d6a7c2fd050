import json

import openpyxl
import pytest

from quarkosmos import QuarkosmosError
from quarkosmos.definition import from_source, read
from quarkosmos.definition.scaffold import start_game
from quarkosmos.lab import tuning
from quarkosmos.lab.aims import read_aims
from quarkosmos.lab.dials import read_range, read_ranges, turned
from quarkosmos.lab.measures import Figure
from quarkosmos.lab.pools import Interrupted, open_pool
from quarkosmos.lab.study import Setup
from tests.lab.support import ctrl_c_after, fruit


def tuned(game, aims, ranges=(), trials=40, **more):
    aims, ranges = read_aims([aims], 2), read_ranges(ranges, game)
    with open_pool(1) as pool:
        return tuning.tune(pool, game, aims, ranges, Setup(games=500, seed=1), trials, **more)


def settings(game, *texts):
    return {dial: values[0] for dial, values in read_ranges(texts, game).items()}


@pytest.mark.parametrize(
    ("text", "name", "values"),
    [
        ("hand limit = 5 to 7", "hand_limit", [5, 6, 7]),
        ("target=60..100:20", "target", [60, 80, 100]),
        ("nebula.Copies=4, 2,2", "Nebula.copies", [2, 4]),
        ("Star Birth points=-1..1", "Star Birth.points", [-1, 0, 1]),
    ],
)
def test_ranges(text, name, values):
    dial, found = read_range(text, read("cosmosis"))
    assert (str(dial), list(found)) == (name, values)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rounds", "needs a number's name"),
        ("hand_limt=3", "Did you mean 'hand_limit'"),
        ("Hydrogn.copies=3", "Did you mean 'Hydrogen'"),
        ("Water.copies=3", "is a combo"),
        ("Neon.points=3", "no points to change"),
        ("row=5..2", "must go upward"),
        ("row=1.5", "whole numbers"),
        ("row=1 2", "whole numbers"),
        ("target=1,000", "whole numbers"),
        ("target=1..999999999999", "more than the limit"),
        ("Neon.copies=-1..3", "cannot be played with Neon.copies at -1"),
        ("Neon.copies=1..2000", "cannot be played with Neon.copies at 2000"),
        ("rounds=3..5", "a house rule sets it"),
    ],
)
def test_bad_ranges(text, message):
    with pytest.raises(QuarkosmosError, match=message):
        read_range(text, read("molecules", ["quick"]))


def test_a_card_may_go_by_its_symbol():
    assert str(read_range("Ne.copies=3", read("molecules"))[0]) == "Neon.copies"


@pytest.mark.parametrize(
    ("points", "now", "at_five"),
    [
        ("2.0", 2, "5"),
        ("2,0", 2, "5"),
        ("(1 + 1)", 2, "5"),
        ("cards + 2,00", 2, "cards + 5"),
        ("cards² − 1.0", -1, "cards² + 5"),
        ("cards * 2", 0, "cards * 2 + 5"),
        ("9 + cards * -1", 0, "9 + cards * -1 + 5"),
        ("9 + cards x -1", 0, "9 + cards x -1 + 5"),
    ],
)
def test_points_are_replaced_however_they_are_written(points, now, at_five):
    game = fruit(combos={"Pie": {"points": points}})
    dial, _ = read_range("Pie.points=5", game)
    changed = turned(game, {dial: 5})
    assert (dial.reading(game), changed.play["Pie"].scoring.formula) == (now, at_five)
    assert dial.reading(changed) == 5


def test_aims():
    aims = read_aims(["20 rounds, Seats within 1 %", "choice = 60-70%", "dead games<=2%"], 4)
    assert [(aim.measure, max(0, aim.low), aim.high) for aim in aims] == [
        ("rounds", 19, 21),
        ("seat_wins", 0.24, 0.26),
        ("choice", 0.6, 0.7),
        ("dead_games", 0, 0.02),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("more fun", "is not an aim"),
        ("runds=3", "Did you mean 'rounds'"),
        ("rounds=10%", "not a percentage"),
        ("choice>0.6", "needs a percentage"),
        ("choice>100%", "leaves no room"),
        ("rounds=20..10", "leaves no room"),
        ("seats<0%", "cannot be met"),
        ("rounds<10, rounds>12", "cannot both be met"),
    ],
)
def test_bad_aims(text, message):
    with pytest.raises(QuarkosmosError, match=message):
        read_aims([text], 2)


def test_it_picks_its_own_numbers_and_confirms_on_fresh_seeds():
    game = fruit(target=30, rounds=99, cards={"Stone": {"copies": 2}})
    result = tuned(game, "rounds=9..12, no dead card")
    assert {str(dial): n for dial, n in result.changes.items()}["Stone.copies"] == 0
    assert [aim.verdict(result.before) for aim in result.aims] == ["missed", "missed"]
    assert [aim.verdict(result.after) for aim in result.aims] == ["met", "met"]
    assert (result.confirmation.setup.seed, result.after[Figure("rounds")].games) == (2, 2500)


def test_it_leaves_alone_what_a_house_rule_sets():
    offered = fruit(house_rules={"bare": {"starting_hand": 0, "target": 20}})
    result = tuned(from_source(offered.source, ["bare"], target=10), "4 rounds", trials=8)
    assert {str(dial) for dial in result.changes} == {"rounds"}


def test_what_is_good_already_is_left_alone():
    result = tuned(fruit(), "8 rounds")
    assert (result.changes, result.trials) == ({}, 1)


def test_an_aim_out_of_reach_is_reported_as_missed():
    result = tuned(fruit(), "30 rounds", ["rounds=6..11"])
    assert (list(result.changes.values()), result.aims[0].verdict(result.after)) == ([11], "missed")


def test_ctrl_c_gives_the_best_so_far():
    def stage(title, _):
        return ctrl_c_after(0) if title.startswith("Trial 4 ") else None

    with pytest.raises(Interrupted) as stopped:
        tuned(fruit(), "30 rounds", ["rounds=1..40"], stage=stage)
    so_far = stopped.value.so_far
    assert (list(so_far.changes.values()), so_far.confirmation) == ([18], None)


def test_the_command_writes_the_game_that_it_confirmed(call_command, tmp_path):
    (tmp_path / "short").mkdir()
    (tmp_path / "short" / ".DS_Store").touch()
    flags = ("--aim", "4 rounds", "--vary", "rounds=2..12", "--games", 100, "--json")
    result = json.loads(call_command("tune", "molecules", "-o", "short", *flags).stdout)
    assert (result["changes"], result["met"]) == ({"rounds": 4}, True)
    assert read(tmp_path / "short").rounds == 4


@pytest.mark.parametrize("rules", [[], ["race"]])
def test_a_target_chosen_outright_is_written_where_it_counts(copy_of, tmp_path, rules):
    folder = copy_of("molecules")
    with (folder / "game.toml").open("a") as file:
        file.write("[house_rules.race]\ntarget = 20\n")
    tuning.write(tmp_path / "new", read(folder, rules, target=33), {})
    assert read(tmp_path / "new", rules).target == 33


CHANGES = ("Neon.copies=5", "Neon.value=1", "Water.points=-1", "Element Gas.points=3", "row=3")


def assert_revised(folder, new):
    game = read(folder)
    changes = settings(game, *CHANGES)
    tuning.write(new, game, changes)
    written, meant = read(new), turned(game, changes)
    assert (written.cards, written.plays, written.row) == (meant.cards, meant.plays, 3)
    assert written.play["Water"].scoring.formula == "values - 1"
    assert "row = 3 " in (new / "game.toml").read_text("utf-8")
    assert "# cards that lie face up" in (new / "game.toml").read_text("utf-8")


def test_a_card_list_keeps_its_notes_and_its_separator(copy_of, tmp_path):
    folder = copy_of("molecules")
    rows = [
        f"{card.name};{card.copies};{card.type};{card.symbol};{card.value}"
        for card in read(folder).cards
    ]
    lines = [
        "My deck",
        "",
        "Card;Qty;type;symbol;value;Notes",
        *(f'{row};"é; 007"' for row in rows),
    ]
    (folder / "cards.csv").write_bytes("\r\n".join(lines).encode("windows-1252"))
    assert_revised(folder, tmp_path / "new")
    lines[10] = 'Neon;5;Noble Gas;Ne;1;"é; 007"'
    assert (tmp_path / "new" / "cards.csv").read_text("utf-8-sig").splitlines() == lines


def test_a_workbook_keeps_its_notes_as_text(tmp_path):
    start_game(tmp_path / "mine", "molecules", workbook=True)
    book = openpyxl.load_workbook(tmp_path / "mine" / "cards.xlsx")
    book["cards"]["M1"], book["cards"]["M2"] = "Notes", "=1+1"
    book["cards"]["M2"].data_type = "s"
    book.save(tmp_path / "mine" / "cards.xlsx")
    assert_revised(tmp_path / "mine", tmp_path / "new")
    note = openpyxl.load_workbook(tmp_path / "new" / "cards.xlsx")["cards"]["M2"]
    assert (note.value, note.data_type) == ("=1+1", "s")
