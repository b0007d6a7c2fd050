"""`ismcts`: the textbook search, which knows nothing but the rules."""

from quarkosmos.bots.player import CompiledBot
from quarkosmos.bots.search.kernel.tree import MAX_NODES, Tree, search
from quarkosmos.engine import Game, View
from quarkosmos.engine.core import desk
from quarkosmos.engine.kernel.layout import Block

WORK = 200_000  # moves listed in imagined games, for one decision: about the time that `hard` takes


class Ismcts(CompiledBot):
    """Searches until it has made `descents` or done `work`, whichever comes first."""

    def __init__(
        self, game: Game, seed: int | None, work: int = WORK, descents: int = MAX_NODES
    ) -> None:
        self._tree, self._limits = Block(Tree), (descents, work)
        super().__init__("ismcts", game, seed, self._tree)

    @property
    def moves_imagined(self) -> int:
        """In the latest search."""
        return self._tree.fields.moves

    def _pick(self, view: View) -> int:
        rules = view.game._core.rules
        return search(rules, view._record.raw, self._tree.raw, desk.raw, *self._limits)
