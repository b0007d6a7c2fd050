"""The specials, the coach, and the other moments of play, each on a stacked deck."""

from playwright.sync_api import expect

from tests.browser.player import LAPTOP, PHONE

PHONE_ON_ITS_SIDE = {"width": 844, "height": 390}
QUARKS = ["Up Quark", "Down Quark"] * 10 + ["Strange Quark", "Photon", "Z Boson"] * 6


def stacked(server, game, hands, deck, seats=None, **more):
    position = {"hands": hands, "deck": deck, **more}
    return server.table(game, seats or ["human"] * len(hands), position=position, skip_forced=True)


def test_every_special_of_quarks(player, server):
    specials = ["Particle Decay", "Atomic Fission", "Pauli Exclusion Principle", "Positron Beam"]
    hand = [*specials, "Quantum Mechanics", "Super Collider", "Omega"]
    theirs = [["Gluon", "Gluon", "Muon", "Electron"], ["Charm Quark"] * 3]
    deck = [*QUARKS[:7], "Top Quark", "Heisenberg Uncertainty", *QUARKS[7:]]
    table = stacked(server, "quarks", [hand, *theirs], deck)
    ada, bo = player(PHONE, "dark").sit_at(table, 0), player(LAPTOP).sit_at(table, 1)

    ada.play("Particle Decay")
    bo.sees("Ada plays Particle Decay with Omega.", ".log")
    ada.play("Atomic Fission")
    bo.sees("Ada draws 2 cards.", ".log")
    for special, target in [("Pauli Exclusion Principle", "Cy"), ("Positron Beam", "Bo")]:
        ada.page.wait_for_selector(".bar.yours")
        ada.card(special).click()
        ada.sees("Choose an opponent.")
        ada.press(target, ".opponents")
        ada.press(f"Play at {target}")
        bo.sees(f"Ada plays {special}", ".log")
    bo.sees("Cy discards 2 Charm Quarks.", ".log")
    for owed, card in [("3 cards", "Gluon"), ("2 cards", "Muon"), ("a card", "Electron")]:
        bo.sees(f"Ada played Positron Beam at youChoose {owed} to discard.", ".bar")
        bo.play(card)
    ada.play("Quantum Mechanics")
    ada.sees("Keep 1 of these cards.")
    expect(ada.page.locator(".offer .card")).to_have_count(7)
    ada.check_fits()
    ada.check_accessible()
    ada.play("Top Quark", ".offer")
    bo.sees("Ada keeps one.", ".log")
    ada.play("Super Collider")
    bo.sees("Ada draws 7 cards.", ".log")
    ada.play("Heisenberg Uncertainty")
    bo.sees("You discard Gluon.", ".log")
    bo.sees("Cy draws 7 cards.", ".log")


def test_red_shift_a_warning_another_payment_and_taking_it_back(player, server):
    hand = ["Red Shift", "Nebula", "Blue Star", "Red Giant", "Quasar", "Nova"]
    deck = ["Pulsar", "Moons", "Moons", "Planets", "Planets", "Blazar", "Blazar", "Seyfert"]
    ada = player(PHONE).sit_at(stacked(server, "cosmosis", [hand, []], deck, ["human", "easy"]), 0)
    ada.play("Red Shift")
    ada.sees("MoonsNextMoons2Planets3", "dialog")
    ada.press("Seyfert", "dialog")
    ada.sees("A spiral galaxy", "dialog .science")
    ada.check_accessible()
    ada.press("Close", "dialog")
    ada.sees("You have seen these", "dialog")
    ada.press("Close", "dialog")
    ada.card("Nebula").click()
    ada.sees("This spoils your Star Birth, worth 9 points.", ".bar")
    ada.press("Star Birth", ".combos")
    ada.press("+4", ".other-ways")
    ada.play("Nova")
    ada.sees("4 points", ".mine")
    ada.press("Take back")
    ada.sees("0 points", ".mine")
    expect(ada.page.locator(".hand .card")).to_have_count(6)


def test_a_hand_that_comes_round_again_has_nothing_picked_and_loses_no_move(player, server):
    hand, deck = ["Quasar", "Pulsar", "Moons", "Asteroids", "Black Hole"], ["Nova", "Binary"] * 2
    ada = player(PHONE).sit_at(stacked(server, "cosmosis", [hand, []], deck, ["human", "easy"]), 0)
    # The server gets each move, and the page never hears its answer.
    ada.page.evaluate("""() => {
        window.send = fetch.bind(window);
        fetch = (...asked) =>
            asked[1]?.body ? new Promise(() => send(...asked)) : send(...asked);
    }""")
    ada.play("Nova")
    ada.sees("Round 2", "h1")
    ada.page.wait_for_selector(".bar.yours")
    assert ada.card("Nova").get_attribute("aria-pressed") == "false"
    ada.play("Quasar")
    ada.sees("You discard Quasar.", ".unseen[role=log]")
    ada.page.evaluate("() => { fetch = send; }")


def test_a_blunder_a_hint_and_the_review(player, server):
    hands = [["Quasar", "Quasar", "Blazar", "Blazar", "Seyfert"], ["Asteroids"]]
    deck = ["Nova", "Moons", "Seyfert", "Pulsar", "Binary", "Nebula", "Planets"]
    table = stacked(server, "cosmosis", hands, deck, ["human", "hard"], scores=[76, 90])
    ada = player(PHONE, "dark").sit_at(table, 0)
    page = ada.page

    ada.press("Hint")
    ada.sees("Discard Nova, then make Active Region", ".hint")
    ada.sees("Hint", '.hand [data-card="Nova"]')
    ada.check_fits()
    ada.check_accessible()
    ada.press("Close the hint")
    expect(page.get_by_role("button", name="Hint")).to_be_focused()
    ada.play("Seyfert")
    ada.sees("End turn", ".bar.yours")
    ada.press("End turn")

    ada.sees("You draw Seyfert", ".unseen[role=log]")
    page.locator(".bar.yours .ask").press("Enter")
    ada.sees("it scores 25 points and wins the game", ".hint")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    ada.sees("You win with 101 points.")

    page.get_by_role("link", name="Review").click()
    ada.sees("You chose: Discard Seyfert:", ".mistakes")
    ada.sees("Result100%", ".ledger")
    ada.check_accessible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("link", name="in the replay").first.click()
    ada.sees("Replay", "h1")
    page.go_back()
    page.get_by_label("Hard bot").check()
    ada.sees("Result0%", ".ledger")


def test_taking_stealing_and_a_missed_turn(player, server):
    hands = [["Filter", "Pipette", "Fire Drill", "Catalyst"], ["Neon"]]
    row, discard = ["Carbon", "Nitrogen", "Carbon", "Helium"], ["Argon", "Chlorine"]
    table = stacked(server, "molecules", hands, ["Carbon"] * 6, row=row, discard=discard)
    ada = player(LAPTOP).sit_at(table, 0)
    for card in ("Nitrogen", "Helium"):
        ada.play(card, ".centre")
        ada.sees(f"You take {card} from the row.", ".log")
    ada.play("Filter")
    ada.play("Argon", ".offer")
    ada.play("Pipette")
    ada.sees("You take Neon from Bo.", ".log")
    ada.play("Fire Drill")
    ada.sees("misses 1 turn", ".opponents")
    ada.press("End turn")
    ada.sees("Bo misses a turn.", ".log")


def test_a_shared_screen_covers_each_hand_and_a_spectator_sees_none(player, server):
    hands = [["Pentaquark", *["Up Quark"] * 6], ["Tau Neutrino", *["Down Quark"] * 6]]
    table = stacked(server, "quarks", hands, ["Omega", "Sigma", "Gluon"])
    both, spectator = player(PHONE).sit_at(table, 0, 1), player(LAPTOP).sit_at(table)
    both.sees("Pass the screen to Ada")
    both.press("Show my hand")
    both.play("Up Quark")
    both.sees("Pass the screen to Bo")
    spectator.sees("Ada discards Up Quark.")
    for person in (both, spectator):
        shown = person.page.inner_html("#app")
        assert not [card for card in ("Pentaquark", "Tau", "Omega", "Sigma") if card in shown]
    both.press("Show my hand")
    both.sees("Sigma", ".hand")


def test_eight_full_tables_fit_and_are_accessible(player, server):
    made = ["Proton", "Neutron"] * 3 + ["Pion", "Kaon", "Eta-c", "Upsilon"] * 2 + ["Sigma", "Omega"]
    made += [
        f"{kind} Score" for kind in ("Lepton", "Fusion", "Meson", "Fermion", "Boson", "Hadron")
    ]
    tables = [[{"card": card, "used": card == "Pion"} for card in made[at::4]] for at in range(4)]
    hands = [QUARKS[:13], *[["Photon"]] * 6, []]
    table = stacked(
        server, "quarks", hands, ["Gluon"], ["human", *["medium"] * 7], tables=tables + [[]] * 4
    )
    ada = player(PHONE).sit_at(table, 0)
    ada.card("Gluon").click()
    ada.check_accessible()
    for size in (PHONE, PHONE_ON_ITS_SIDE, LAPTOP):
        ada.page.set_viewport_size(size)
        ada.check_fits()
    ada.page.emulate_media(color_scheme="dark")
    ada.check_accessible()


def test_a_page_that_comes_back_into_view_replaces_its_socket(player, server):
    table = stacked(server, "quarks", [QUARKS[:7], ["Photon"]], ["Omega", "Gluon"])
    bo = player(PHONE).sit_at(table, 1)
    # Counted at once, since after a long silence the page would connect again anyway.
    opened = bo.page.evaluate("""() => [true, false].map((value) => {
        const [Real, sockets] = [WebSocket, []];
        WebSocket = class extends Real { constructor(url) { sockets.push(super(url)); } };
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        delete document.hidden;
        WebSocket = Real;
        return sockets.length;
    })""")
    assert opened == [0, 1]
    table.move(0, "pass", "discard Omega")
    bo.sees("Ada discards Omega.")


def test_the_front_page_waits_for_the_engine_and_then_one_click_starts_a_game(player, server):
    ada, offers = player(PHONE, "dark"), server.client.get("/api/games").json()
    compiling = {"is_ready": False, "games": [game | {"lengths": []} for game in offers["games"]]}
    ada.page.route("**/api/games", lambda route: route.fulfill(json=offers | compiling))
    ada.visit().sees("Getting ready")
    assert ada.page.locator("main button:enabled").count() == 0
    ada.page.unroute("**/api/games")
    expect(ada.page.get_by_role("button", name="Play Quick").first).to_be_enabled()
    ada.check_accessible()
    ada.page.get_by_role("radio", name="Easy").check()
    ada.press("Play Quick", '[aria-label="Cosmosis"]')
    ada.page.wait_for_selector(".bar.yours")
    ada.sees("Easy bot", ".opponents")
    ada.check_fits()
    ada.page.goto(ada.page.url + "/review")
    ada.sees("The review opens when the game is over.")
    ada.visit("/docs").sees("POST /api/tables/{id}/moves")
