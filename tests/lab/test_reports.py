import base64
import csv
import errno
import io
import json
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from quarkosmos.lab.reports import saving
from quarkosmos.lab.reports.data import as_csv
from quarkosmos.lab.reports.pages import as_html
from quarkosmos.lab.reports.report import Report
from tests.lab.support import fruit, studied

FEW = ("--games", 100, "--seed", 1)
ODD_NAMES = ["<script>alert(1)</script>", "=1+1", "$x^$ & [red]", "1/2", "氢"]


def test_balance_in_all_three_forms(call_command, tmp_path):
    files = ("-o", "r.html", "-o", "r.json", "-o", "r.csv")
    printed = call_command("balance", "molecules", "--players", 3, *FEW, *files, "--json").stdout
    report = json.loads(printed)
    assert report == json.loads((tmp_path / "r.json").read_text())
    assert (report["games"], report["players"], report["complete"]) == (100, 3, True)
    assert all(each["low"] <= each["value"] <= each["high"] for each in report["figures"])

    rows = list(csv.DictReader(io.StringIO((tmp_path / "r.csv").read_text("utf-8-sig"))))
    assert {row["label"] for row in rows if not row["finding"]} == {report["label"]}
    told = [finding["text"] for finding in report["findings"]]
    assert [row["finding"] for row in rows if row["finding"]] == told
    assert [float(row["high"]) for row in rows if row["high"]] == [
        figure["high"] for figure in report["figures"]
    ]

    page = BeautifulSoup((tmp_path / "r.html").read_text("utf-8"), "html.parser")
    assert [span.text for span in page.select(".findings span")] == told
    assert [image["src"][:5] for image in page.select("[src], [href]")] == ["data:"] * 5


def test_a_games_text_stays_text():
    game = fruit(name="<b>Fruit</b>", cards={name: {"copies": 2} for name in ODD_NAMES})
    report = Report("balance", studied(game, games=250))
    page = BeautifulSoup(as_html(report), "html.parser")
    assert page.h1.text == "The balance of <b>Fruit</b>"
    assert set(ODD_NAMES) <= {heading.text for heading in page.select("th")}
    assert not page.select("script")
    chart = ElementTree.fromstring(base64.b64decode(page.select("img")[1]["src"].split(",")[1]))
    assert set(ODD_NAMES) <= set(chart.itertext())

    cells = {cell for row in csv.reader(io.StringIO(as_csv(report).decode())) for cell in row}
    assert {"'=1+1", "'1/2", "氢"} <= cells
    assert not any(cell.startswith(("=", "+", "@")) for cell in cells)


def test_compare(call_command, tmp_path):
    flags = ("--with", "quick", "--set", "water.points=3", "-o", "c.html", "--json")
    report = json.loads(call_command("compare", "molecules", *flags, *FEW).stdout)
    assert report["edits"] == ["Water points: values + 4 → values + 3", "house rules: none → quick"]
    rounds = report["versions"][1]["figures"][0]
    assert rounds["difference"] == {"value": -4, "low": -4, "high": -4, "real": True}
    assert "values + 3" in (tmp_path / "c.html").read_text("utf-8")


def test_compare_shows_what_was_added():
    changed = fruit(combos={"Cake": {"recipe": "Apple + Fig", "points": "50"}})
    report = Report("compare", studied(fruit(), changed, games=250))
    assert report.findings[0].text.startswith("Worse: the change brings")
    assert any("Cake is worth too much" in finding.text for finding in report.findings)
    added = BeautifulSoup(as_html(report), "html.parser").table
    assert (added.tbody.th.text, bool(added.select(".flawed"))) == ("Cake", True)


def test_compare_says_when_nothing_was_changed():
    (finding,) = Report("compare", studied(fruit(), fruit(), games=30)).findings
    assert "the same cards and rules" in finding.text


def test_sweep(call_command, tmp_path):
    shown = call_command("sweep", "molecules", "--vary", "rounds=2..6:4", "-o", "s.html", *FEW)
    assert "Rounds: from 2.00 at 2 to 10.0 at 10." in shown.stdout
    page = BeautifulSoup((tmp_path / "s.html").read_text("utf-8"), "html.parser")
    assert [cell.text for cell in page.thead.select("th")] == ["rounds", "2", "6", "10 (now)"]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("balance quarks -o r.pdf", "must end in .html, .json or .csv"),
        ("balance quarks -o nowhere/r.html", "cannot be written: No such file"),
        ("tune quarks -o my-quarks/game.toml/new --aim rounds=9", "cannot be written"),
        ("balance my-quarks -o my-quarks/cards.csv", "a game's card list"),
        ("balance quarks --players 9", "2 to 8 players"),
        ("balance quarks --games 5", "from 30 to"),
        ("balance quarks --bot clever", "There is no bot 'clever'"),
        ("balance quarks --workers 2 --scheduler 127.0.0.1:1", "--workers or --scheduler"),
        ("compare quarks", "Give a second game"),
        ("compare quarks --with quik", "Did you mean 'quick'"),
        ("compare quarks --set target=5,6", "takes one value"),
        ("sweep quarks --vary target=1..99", "up to 25 values"),
        ("sweep quarks --vary target=10", "is 10 already"),
        ("sweep quarks --vary target=1..3 --vary row=1..2", "varies one number"),
        ("tune quarks -o new", "at least one --aim"),
        ("tune quarks -o my-quarks --aim rounds=9", "already exists"),
        ("tune quarks -o new --aim rounds=9 --trials 0", "number of trials"),
    ],
)
def test_bad_input_is_refused_before_any_game(call_command, copy_of, command, message):
    copy_of("quarks")
    name, *rest = command.split()
    refused = call_command(name, "--games", 10**12, *rest)
    assert (refused.returncode, message in refused.stderr) == (1, True), refused.stderr


def test_a_disk_that_fills_costs_only_the_file(call_command, monkeypatch):
    def full(_report):
        raise OSError(errno.ENOSPC, "No space left on device", "r.csv")

    monkeypatch.setitem(saving._WRITERS, ".csv", full)
    failed = call_command("balance", "molecules", *FEW, "-o", "r.csv")
    assert (failed.returncode, "No space" in failed.stderr) == (1, True)
    assert "A game lasts" in failed.stdout
