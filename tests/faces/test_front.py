import base64
import io
import os
import re
import subprocess
import sys
import xml.etree.ElementTree as ET
from itertools import combinations

import numpy as np
import pytest
from PIL import ExifTags, Image

from quarkosmos.definition import from_source, read
from quarkosmos.errors import QuarkosmosError
from quarkosmos.faces import Finish, back, deck_mark, face, science
from quarkosmos.faces.themes import plain, theme_of

GAMES = ["quarks", "cosmosis", "molecules"]
SEVEN_POINTS = 7 * 254 / 72  # in tenths of a millimetre


def deck(game, finish=None):
    finish = finish or Finish()
    return [face(game, card.name, finish) for card in game.cards] + [back(game, finish)]


def text_sizes(node, scale=1.0):
    if match := re.search(r"scale\((\S+) (\S+)\)", node.get("transform", "")):
        scale *= min(map(float, match.groups()))
    if node.tag.endswith("text"):
        yield float(node.get("font-size")) * scale
    for child in node:
        yield from text_sizes(child, scale)


def corner(svg):
    """The words that show in a fanned hand, from the top down."""
    lines = ET.fromstring(svg).findall("{*}text[@text-anchor='middle']")
    return [line.text for line in lines if float(line.get("x")) < 140]


@pytest.mark.parametrize("name", ["quarks", "cosmosis"])
def test_every_built_in_card_has_a_picture_of_its_own(games, render, name):
    game = games[name]
    assert set(theme_of(game).pictures) == set(game.card)
    wordless = [re.sub("<text.*?</text>", "", svg) for svg in deck(game)[:-1]]
    pictures = [image[32:105, 30:] for image in render(wordless)]
    for (a, first), (b, second) in combinations(zip(game.card, pictures, strict=True), 2):
        changed = (np.abs(first - second).max(axis=2) > 0.1).mean()
        assert changed > 0.05, (a, b)


@pytest.mark.parametrize("name", GAMES)
def test_nothing_is_under_seven_points(games, name):
    for svg in [*deck(games[name]), deck_mark("#12", Finish())]:
        assert min(text_sizes(ET.fromstring(svg))) >= SEVEN_POINTS


@pytest.mark.parametrize("name", GAMES)
def test_cards_can_share_a_page_and_stay_vectors(games, name):
    svgs = deck(games[name])
    ids = [re.findall(r' id="(\w+)"', svg) for svg in svgs]
    assert sum(map(len, ids)) == len(set().union(*ids))
    for svg, own in zip(svgs, ids, strict=True):
        assert set(re.findall(r"url\(#(\w+)\)", svg)) == set(own)
        assert not re.search("<(filter|image|style|script)", svg)


@pytest.mark.parametrize("name", GAMES)
def test_a_face_says_all_that_the_card_teaches(games, words, name):
    game = games[name]
    for card in game.cards:
        lines = words(face(game, card.name))
        assert card.text in " ".join(lines)
        assert {card.name, card.type} <= set(lines)
        assert {figure.value for figure in science(game, card.name).figures} <= set(lines)


@pytest.mark.parametrize("name", ["quarks", "cosmosis"])
def test_no_built_in_corner_or_picture_runs_out_of_room(games, name, monkeypatch):
    monkeypatch.setattr(plain, "picture", lambda *_: pytest.fail("The picture was left out."))
    for game in (games[name], read(name, games[name].house_rules_offered)):
        assert not any("…" in corner(svg) for svg in deck(game))


@pytest.mark.parametrize(
    ("game", "card", "shown"),
    [
        ("quarks", "Proton", ["p", "3", "pts", "U", "U", "D"]),
        ("quarks", "Pentaquark", ["Θ", "5", "pts", "U", "U", "D", "D", "S"]),
        ("quarks", "Beta Decay Score", ["4", "pts", "p", "n", "Z"]),
        ("quarks", "Quantum Mechanics", ["look at", "7", "keep", "1"]),
        ("molecules", "Carbon", ["C", "value", "2", "CD", "MF", "Me"]),
    ],
)
def test_the_corner_is_enough_to_play_from(games, game, card, shown):
    assert corner(face(games[game], card)) == shown


def test_a_long_recipe_is_counted_in_the_corner(own_game, words):
    tower = {"name": "Tower", "type": "Goal", "recipe": "6 Brick + 2+ Beam", "points": "cards"}
    svg = face(own_game({"name": "Brick"}, {"name": "Beam"}, tower), "Tower")
    assert corner(svg) == ["pts", "Br", "×6", "Be", "×2+"]
    assert "Points: 8, 9, 10…" in " ".join(words(svg))


def test_combos_and_payments_follow_the_house_rules(games, words):
    def combos(game, card):
        return {line for line in words(face(game, card)) if line in game.play}

    assert combos(games["cosmosis"], "Quasar") == {"Active Region"}
    changed = read("cosmosis", ["active-galaxies", "no-old-stars"])
    assert combos(changed, "Quasar") == {"Active Region", "Galaxy Cluster"}
    assert combos(changed, "White Dwarf") == {"Small Star Death"}
    assert "Needs 2 Baryons (on table)." in words(face(games["quarks"], "Fusion Score"))
    assert "Needs 2 Baryons." in words(face(read("quarks", ["hand-hadrons"]), "Fusion Score"))


def test_a_game_started_from_quarks_keeps_its_art_and_takes_the_edits(games, edited_quarks):
    game = edited_quarks("Proton,3,Baryon,,3,U + U + D", "Proton,3,Baryon,,7,U + T")
    assert corner(face(game, "Proton")) == ["p", "7", "pts", "U", "T"]
    assert science(game, "Proton") == science(games["quarks"], "Proton")
    assert face(game, "Muon") == face(games["quarks"], "Muon")


def test_a_new_card_in_such_a_game_gets_a_plain_face(edited_quarks, words):
    game = edited_quarks("Muon,1,Lepton", "Axion,1,Dark Matter")
    assert {"Axion", "Dark Matter", "Ax"} <= set(words(face(game, "Axion")))
    assert science(game, "Axion").figures == ()


def test_a_game_that_only_shares_a_built_in_name_borrows_nothing(own_game):
    rules = own_game({"name": "Proton"}).folder / "game.toml"
    plain = face(read(rules), "Proton")
    rules.write_text(rules.read_text().replace('"Mine"', '"Quarks"'))
    assert science(read(rules), "Proton").figures == ()
    assert face(read(rules), "Proton") == plain


def test_a_saved_game_has_the_same_faces(games):
    assert deck(from_source(games["cosmosis"].source)) == deck(games["cosmosis"])


def test_another_process_gives_the_same_bytes_without_numba(games):
    code = (
        "import sys; from quarkosmos.definition import read; from quarkosmos.faces import *;"
        "g = read('molecules'); print(ascii([face(g, c) for c in g.card]));"
        "assert 'numba' not in sys.modules"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", code], text=True, env=os.environ | {"PYTHONHASHSEED": "1"}
    )
    assert printed.strip() == ascii(deck(games["molecules"])[:-1])


@pytest.mark.parametrize("name", GAMES)
def test_bleed_extends_the_card_and_moves_nothing(games, render, name):
    trimmed, bled = (deck(games[name], Finish(bleed=mm))[-3:] for mm in (0, 3))
    for card, larger, image in zip(trimmed, bled, render(bled), strict=True):
        assert 'width="63mm" height="88mm" viewBox="0 0 630 880"' in card
        assert 'width="69mm" height="94mm" viewBox="-30 -30 690 940"' in larger
        assert re.findall("<text.*?</text>", card) == re.findall("<text.*?</text>", larger)
        assert not (np.abs(image - (1, 0, 1)).max(axis=2) < 0.05).any()  # the bare page


@pytest.mark.parametrize("name", GAMES)
def test_ink_saver_leaves_the_paper_mostly_white(games, render, name):
    full, saving = (render(deck(games[name], Finish(ink_saver=on)), 1) for on in (False, True))
    assert max(1 - image.mean() for image in saving) < 0.2
    assert 1 - np.mean(saving) < (1 - np.mean(full)) / 4


@pytest.mark.parametrize("file", ["cat.png", "cat.jpg"])
def test_a_card_may_bring_a_picture(own_game, render, tmp_path, file):
    Image.new("RGB", (30, 50), "#00ff00").save(tmp_path / file)
    game = own_game({"name": "Cat", "picture": file})
    shown, restored = render([face(each, "Cat") for each in (game, from_source(game.source))])
    assert np.allclose(shown[40:120, 32:], (0, 1, 0), atol=0.05)
    assert not np.allclose(restored[40:120, 32:], (0, 1, 0), atol=0.05)


def test_a_phones_photograph_is_upright_and_no_larger_than_it_need_be(own_game, render, tmp_path):
    sideways, exif = Image.new("RGB", (2400, 2000), "#0000ff"), Image.Exif()
    sideways.paste("#00ff00", (0, 0, 1200, 2000))
    exif[ExifTags.Base.Orientation] = 6  # its left side is the top
    sideways.save(tmp_path / "cat.jpg", exif=exif)
    svg = face(own_game({"name": "Cat", "picture": "cat.jpg"}), "Cat")
    (shown,) = render([svg])
    assert np.allclose(shown[40:60, 32:], (0, 1, 0), atol=0.05)
    assert np.allclose(shown[100:120, 32:], (0, 0, 1), atol=0.05)
    embedded = base64.b64decode(re.search(r'base64,(.*?)"', svg)[1])
    assert Image.open(io.BytesIO(embedded)).size == (900, 1080)


def test_sixteen_bit_grey_stays_grey(own_game, render, tmp_path):
    Image.new("I;16", (30, 30), 2**15).save(tmp_path / "cat.png")
    (shown,) = render([face(own_game({"name": "Cat", "picture": "cat.png"}), "Cat")])
    assert np.allclose(shown[40:120, 32:], 0.5, atol=0.05)


def cut_off(kind):
    saved = io.BytesIO()
    Image.radial_gradient("L").save(saved, kind)
    return saved.getvalue()[:700]


@pytest.mark.parametrize(
    "content",
    [b"", b"<svg/>", bytes(5_000_001), cut_off("PNG"), cut_off("JPEG")],
    ids=["empty", "svg", "huge", "half a PNG", "half a JPEG"],
)
def test_a_bad_picture_is_an_error_on_paper_and_left_out_on_screen(own_game, tmp_path, content):
    (tmp_path / "cat.png").write_bytes(content)
    game = own_game({"name": "Cat", "picture": "cat.png"})
    with pytest.raises(QuarkosmosError, match=r"The card 'Cat'.*cat\.png"):
        face(game, "Cat")
    assert "<image" not in face(game, "Cat", Finish(screen=True))


def test_an_unknown_card_gets_a_suggestion(games):
    with pytest.raises(QuarkosmosError, match="Did you mean 'Proton'"):
        face(games["quarks"], "Protn")


@pytest.mark.parametrize(
    "options",
    [{"bleed": -1}, {"bleed": 11}, {"bleed": float("nan")}],
)
def test_an_impossible_finish_is_refused(options):
    with pytest.raises(QuarkosmosError, match="bleed"):
        Finish(**options)
