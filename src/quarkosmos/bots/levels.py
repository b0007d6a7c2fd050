"""Makes a bot from its name. The searching bots are imported only when asked for."""

from quarkosmos.bots.kernel.mind import Level
from quarkosmos.bots.minds import LEVELS
from quarkosmos.bots.own import HOW_TO_NAME, OwnBot, is_own, name_of
from quarkosmos.bots.player import NamedBot, PlainBot
from quarkosmos.engine import Move, View
from quarkosmos.engine.game import GameSource, loaded
from quarkosmos.english import fold, unknown
from quarkosmos.errors import QuarkosmosError


def bot(name: str | type, game: GameSource, seed: int | None = None) -> NamedBot:
    """The bot `random`, `easy`, `medium`, `hard` or `ismcts`, or one's own as `module:Class`."""
    game = loaded(game)
    if is_own(name := name_of(name)):
        return OwnBot(name, game, seed)
    if fold(name) not in LEVELS:
        raise QuarkosmosError(f"{unknown('bot', name, LEVELS)} {HOW_TO_NAME}")
    if fold(name) == "hard":
        from quarkosmos.bots.search.hard import Hard

        return Hard(game, seed)
    if fold(name) == "ismcts":
        from quarkosmos.bots.search.ismcts import Ismcts

        return Ismcts(game, seed)
    return PlainBot(Level[fold(name).upper()], game, seed)


def move_chances(view: View, seed: int | None = 0) -> dict[Move, float]:
    """The actor's chance of winning after each legal move, the best first."""
    from quarkosmos.bots.search.hard import Hard

    chances = zip(view.legal_moves(), Hard(view.game, seed).chances(view), strict=True)
    return dict(sorted(chances, key=lambda pair: -pair[1]))


def win_chance(view: View, seed: int | None = 0) -> float:
    """The chance that the View's seat wins, from what it knows."""
    from quarkosmos.bots.search.hard import Hard

    return Hard(view.game, seed).chance(view)
