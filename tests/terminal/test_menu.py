from quarkosmos.terminal.menu import options
from quarkosmos.terminal.screen import Palette
from tests.engine.support import after, start


def test_a_card_that_a_goal_in_the_hand_needs_is_not_the_first_discard():
    hand = "Pentaquark, Up Quark, Muon, 4 Gluon"
    state = start("quarks", hand, deck="Gluon, Gluon")
    while state.asking == "play":
        after(state, "pass")
    offered = options(state.view(0), ["Ada", "Bo"], Palette(state.game.definition))
    notes = {option.move.name: option.note.plain for option in offered}
    assert set(list(notes)[-2:]) == {"Up Quark", "Pentaquark"}
    assert notes["Up Quark"] == "helps Pentaquark"
