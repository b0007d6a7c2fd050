"""Whole games, by clicking."""

from playwright.sync_api import expect

from quarkosmos.records import Match, read_saved
from tests.browser.player import LAPTOP, PHONE


def set_up(person, way, game, target, hints=True):
    """With a target that the first score or two will reach."""
    person.visit().press(way)
    form = person.page.locator(".setup")
    form.get_by_role("radio", name=game).check()
    form.get_by_label("Points to win").fill(str(target))
    form.get_by_role("checkbox", name="Quick").check()
    form.get_by_label("Allow hints").set_checked(hints)
    form.locator(".submit button").click()


def join(person, name):
    person.page.get_by_label("Your name").fill(name)
    person.press("Join")


def test_quarks_alone_to_a_winner_and_its_saved_game(player):
    ada = player(PHONE)
    set_up(ada, "Set up a game", "Quarks", 2)
    ada.play_to_the_end()
    with ada.page.expect_download() as download:
        ada.page.get_by_role("link", name="Download").click()
    ada.sees(f"with {max(Match.resume(read_saved(download.value.path())).state.scores)} points")


def test_cosmosis_alone_to_a_winner_with_hints_off_and_then_on(player):
    ada = player(LAPTOP)
    set_up(ada, "Set up a game", "Cosmosis", 9, hints=False)
    ada.page.wait_for_selector(".bar.yours")
    expect(ada.page.locator(".ask")).to_have_count(0)
    ada.press("Menu")
    ada.press("Turn hints on")
    ada.press("Close", "dialog")
    ada.page.wait_for_selector(".ask")
    ada.play_to_the_end()
    ada.sees("Winner", ".ranking")


def test_quarks_in_two_browsers_to_a_winner_and_a_rematch(player):
    ada, bo = player(LAPTOP), player(PHONE)
    set_up(ada, "Play with friends", "Quarks", 2)
    bo.visit().page.get_by_label("Code of a table").fill(ada.page.inner_text(".code").lower())
    bo.press("Join")
    join(bo, "<img src=x onerror=alert(1)>")
    ada.sees("<img src=x onerror=alert(1)>", ".opponents")
    ada.play_to_the_end(bo)
    ada.press("Rematch")
    bo.press("Join the rematch")
    bo.page.wait_for_selector(".bar.yours")


def test_cosmosis_in_two_browsers_to_a_winner_through_a_reload_and_a_killed_server(player, server):
    table = server.table("cosmosis", house_rules=["quick"], target=9, skip_forced=True)
    ada, bo = player(PHONE).sit_at(table, 0), player(LAPTOP).sit_at(table, 1)
    hand = ada.page.locator(".hand").text_content()
    ada.page.reload()
    expect(ada.page.locator(".hand")).to_have_text(hand)
    server.kill()
    for person in (ada, bo):
        person.sees("Reconnecting")
    server.start()
    for person in (ada, bo):
        person.page.wait_for_selector(".notice", state="detached")
    expect(ada.page.locator(".hand")).to_have_text(hand)
    ada.play_to_the_end(bo)
    bo.sees("Winner", ".ranking")


def test_the_guided_game_of_quarks_by_keyboard_and_its_replay(player):
    ada = player(LAPTOP, "dark").visit()
    ada.press("Learn in two minutes", '[aria-label="Quarks"]')
    cards = ["Top Quark", "Proton", "Atomic Fission", "Hydrogen Atom", "Glueball"]
    for step, card in enumerate(cards, start=1):
        ada.sees(f"Step {step} of 5")
        for _ in range(20):
            if ada.page.evaluate("document.activeElement.dataset.card") == card:
                break
            is_in_hand = ada.page.evaluate("document.activeElement.matches('.hand *')")
            ada.page.keyboard.press("ArrowRight" if is_in_hand else "Shift+Tab")
        ada.page.keyboard.press("Enter")
        ada.page.keyboard.press("Enter")
    ada.sees("You win with 10 points.")
    ada.check_accessible()
    ada.page.get_by_role("link", name="Replay").click()
    ada.press("Next move")
    ada.sees("You discard Top Quark.", ".bar")
    ada.page.keyboard.press("ArrowLeft")
    ada.sees("The cards are dealt.", ".bar")
    ada.page.get_by_label("Whose hand").select_option("Medium bot")
    ada.sees("Pion", ".hand")


def test_the_guided_game_of_cosmosis_with_cards_in_motion(player):
    ada = player(PHONE, pace=0.5).visit()
    ada.press("Learn in two minutes", '[aria-label="Cosmosis"]')
    ada.sees("Step 1 of 4")
    ada.check_fits()
    ada.card("Quasar").tap()
    ada.card("Quasar").tap()
    ada.sees("Step 2 of 4")
    ada.press("Solar System", ".combos")
    ada.play("Nova")
    ada.sees("Step 3 of 4")
    ada.play("Gravitational Lens")
    ada.sees("Step 4 of 4")
    ada.press("Galaxy Cluster", ".combos")
    ada.press("Score +16")
    ada.sees("You win with 25 points.")
    ada.press("Play a real game")
    ada.sees("first to 100 points", "h1")


def test_a_class_with_a_pupil_who_learns_while_waiting_and_one_who_is_away(player, server):
    teacher = player(LAPTOP).visit()
    teacher.press("Host a class")
    teacher.press("Open the room")
    code = teacher.page.inner_text(".code")
    teacher.sees("House rules: quick.")
    sam = player(PHONE).load(f"/r/{code}")
    assert not sam.page.evaluate("isSecureContext")
    join(sam, "Sam")
    sam.press("Learn in two minutes")
    sam.sees("Step 1 of 5")
    server.client.post(f"/api/rooms/{code}/join", json={"name": "Kit"}).raise_for_status()
    teacher.sees("2 players waiting")

    teacher.press("Seat everyone")
    sam.sees("Kit", ".opponents")
    teacher.sees("Kit is away")
    expect(teacher.page.get_by_text("Sam is away")).to_have_count(0)
    teacher.press("End all after this round")
    teacher.press("Press again")
    sam.sees("Last round", "h1")
    teacher.check_accessible()
    sam.play_to_the_end()
    sam.sees("Game over", "h1")
    sam.page.get_by_role("link", name="Replay").click()
    teacher.press("Remove Kit from the class")
    expect(teacher.page.get_by_text("Remove Kit")).to_have_count(0)
    teacher.press("play again")
    sam.sees("Medium bot", ".opponents")
