"""The whole kit, read back from the PDF."""

import re
from collections import Counter

import pytest

from quarkosmos.definition import from_source, read
from quarkosmos.engine import load
from quarkosmos.errors import QuarkosmosError
from quarkosmos.faces import science
from quarkosmos.lab.simulation import simulate
from quarkosmos.press.kit import make_kit
from quarkosmos.press.lesson import lesson_for
from quarkosmos.press.order import Order, Paper, Part
from quarkosmos.words import phrases
from quarkosmos.words.rulebook import rulebook
from tests.naive import invented
from tests.naive.source import source
from tests.press.measuring import cards_on, has_bitmaps, name_of, pages, size_of, text_of

SIZES = {Paper.A4: (210, 297), Paper.LETTER: (215.9, 279.4)}


def squeezed(text):
    """Without the spaces and hyphens at which a line may break."""
    return re.sub(r"[\s\u200b\x02\ufffe-]", "", text)


def printed(definition, *parts):
    return text_of(*pages(make_kit(definition, Order(parts=parts)).pdf))


@pytest.mark.parametrize(
    ("game", "paper", "sheets"),
    [("quarks", Paper.LETTER, 12), ("cosmosis", Paper.A4, 6), ("molecules", Paper.A4, 9)],
)
def test_a_kit_has_every_rule_and_answer_on_eight_pages_and_then_every_card(game, paper, sheets):
    definition = read(game)
    kit = make_kit(definition, Order(paper))
    every_page = pages(kit.pdf)
    assert len(kit.pdf) < 5_000_000
    assert len(every_page) - 8 == kit.sheets == sheets
    assert all(size_of(page) == pytest.approx(SIZES[paper], abs=0.01) for page in every_page)

    cards = [card for page in every_page[8:] for card in cards_on(page)]
    assert all((card.width, card.height) == pytest.approx((63, 88), abs=0.01) for card in cards)
    copies = {card.name: card.copies for card in definition.cards}
    assert Counter(name_of(card, definition) for card in cards) == copies
    assert not any(map(has_bitmaps, every_page[8:]))

    texts = [squeezed(text_of(page)) for page in every_page[:8]]
    cover, rules, aid, scores = texts[0], texts[1] + texts[2], texts[3], texts[4]
    guide, worksheet = texts[5] + texts[6], texts[7]

    assert squeezed(definition.credit) in cover
    assert f"9–{len(every_page)}" in cover
    for section in rulebook(definition):
        for words in (*section.paragraphs, *(cell for row in section.rows for cell in row)):
            assert squeezed(words) in rules
    assert re.search(r"Aworkedturn.*Youhold.*Youmake.*Yourturnisover", rules)
    for play in definition.plays:
        for words in (play.name, phrases.recipe(play), phrases.effects(play)):
            assert squeezed(words) in aid
    assert scores.count("WHATYOUMADE") == 4
    assert "45minutelesson" in guide
    fit = re.search(r"groupsof[34]\.Anaverage.*?about(\d+)minutes\.Theplanallows(\d+)", guide)
    assert int(fit[1]) <= int(fit[2])
    for question in lesson_for(definition).questions:
        assert squeezed(question.ask) in worksheet
        assert squeezed(question.answer) in guide
        assert squeezed(question.answer) not in worksheet
    for card in definition.cards:
        assert squeezed(science(definition, card.name).note) in guide


def test_the_kit_follows_the_house_rules_and_the_target():
    definition = read("cosmosis", ["three-card-minimum", "empty-start"], target=37)
    *rules, aid = pages(make_kit(definition, Order(parts=[Part.RULES, Part.AID])).pdf)
    for text in (text_of(*rules), text_of(aid)):
        assert "First to 37 points" in text
        assert "Nebula + 2 or more" in text
        assert "Nebula + 1 or more" not in text
        assert "deal none" in text or "Start with 0 cards" in text


def test_the_aid_has_a_box_for_quick_alone():
    assert re.findall(r"House rule (\S+):", printed(read("cosmosis"), Part.AID)) == ["quick"]


def test_the_guide_gives_the_simulated_length_under_the_chosen_rules():
    text = printed(read("quarks", ["many-hadrons"], target=6), Part.GUIDE)
    turns = [
        round(3 * simulate(load("quarks", rules, 6), ["medium"] * 3, 300, seed=1).mean_rounds)
        for rules in (["many-hadrons"], ["many-hadrons", "quick"])
    ]
    assert re.search(rf" 3 \d+ min {turns[0]} turns \d+ min {turns[1]} turns", text)
    assert "mean of 300 simulated games" in text
    assert "Use the house rule ‘quick’" in text
    assert "printed without it" in text


def test_a_game_that_would_last_for_years_still_gets_its_guide(own_game):
    text = printed(read(own_game(["Fox", "Hen"]), target=10**15), Part.GUIDE)
    assert "An average game is over 600 turns, or over 300 minutes" in text


def test_a_play_that_needs_and_does_nothing_is_still_listed():
    definition = from_source(source(invented.rules(3)))
    text = printed(definition, Part.RULES)
    assert all(play.name in text for play in definition.plays)


def test_ones_own_game_gets_a_whole_kit_in_which_its_text_stays_text(own_game, odd_names):
    kit = make_kit(read(own_game()), Order())
    booklet = pages(kit.pdf)[: -kit.sheets]
    text, cards = text_of(*booklet), text_of(*pages(kit.pdf)[-kit.sheets :])
    for name in odd_names:
        assert squeezed(name) in squeezed(text_of(booklet[2]))
        assert name in cards
    for words in ("#Zoo/$ <&>", "Pair $x$", "Play #1", "#panic() // -- `x`", "A game as a model"):
        assert words in text
    assert "1/8, or about 12%" in text


def test_a_character_that_the_font_lacks_is_named_with_its_card(own_game):
    with pytest.raises(QuarkosmosError, match=r"card 'Cat 猫'.*U\+732B"):
        make_kit(read(own_game(["Dog", "Cat 猫", "Hen", "Ox", *"ABCDEFGH"])), Order())


def test_a_character_that_the_font_lacks_is_found_outside_the_cards_too(own_game):
    rules = own_game() / "game.toml"
    rules.write_text(rules.read_text("utf-8").replace("Refill", '"Refill 🎲"'), "utf-8")
    with pytest.raises(QuarkosmosError, match=r"'Refill 🎲'.*U\+1F3B2"):
        make_kit(read(rules), Order(parts=[Part.AID]))
