"""Any game as a PettingZoo AEC environment."""

import random
from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from quarkosmos.engine import State, View
from quarkosmos.engine.game import GameSource
from quarkosmos.english import unknown
from quarkosmos.envs.encoding import Encoding
from quarkosmos.envs.extra import rl_extra
from quarkosmos.envs.text import describe
from quarkosmos.errors import QuarkosmosError

with rl_extra():
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils import wrappers  # type: ignore[import-untyped]

__all__ = ["env", "raw_env"]

_RENDER_MODES = ["ansi", "human"]


def env(
    game: GameSource = "quarks",
    players: int = 2,
    *,
    house_rules: Iterable[str] = (),
    target: int | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """Wrapped as PettingZoo's own card games are: an illegal action ends the game and costs 1."""
    raw = raw_env(game, players, house_rules=house_rules, target=target, render_mode=render_mode)
    punishing = wrappers.TerminateIllegalWrapper(raw, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(punishing))


class raw_env(AECEnv):  # type: ignore[misc]  # noqa: N801 (PettingZoo's name for it)
    """Without the wrappers: an illegal action raises IllegalMove and changes nothing."""

    def __init__(
        self,
        game: GameSource = "quarks",
        players: int = 2,
        *,
        house_rules: Iterable[str] = (),
        target: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise QuarkosmosError(unknown("render mode", str(render_mode), _RENDER_MODES))
        self.render_mode = render_mode
        self.encoding = Encoding(game, players, house_rules=house_rules, target=target)
        self.metadata = {
            "name": f"quarkosmos_{self.encoding.game.definition.key}_v{Encoding.VERSION}",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        actions = self.encoding.action_count
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self.encoding.high, dtype=np.int16),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds = random.Random()
        self._dealt: State | None = None

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals as `Game.deal` does with the seed, which also fixes later resets without one."""
        deal = self._seeds.getrandbits(128) if seed is None else seed
        self._dealt = self.encoding.game.deal(self.encoding.players, deal)
        if seed is not None:
            self._seeds.seed(int(seed))
        self.agents = [*self.possible_agents]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None  # left over if the last game ended on an illegal action
        self._move_on()

    def view(self, agent: str) -> View:
        """What the agent knows, for a bot that plays from Views."""
        if agent not in self.possible_agents:
            raise QuarkosmosError(unknown("agent", str(agent), self.possible_agents))
        return self._state.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        view = self.view(agent)
        return {
            "observation": self.encoding.observe(view),
            "action_mask": self.encoding.mask(view).view(np.int8),
        }

    def step(self, action: SupportsIndex | None) -> None:
        state = self._state
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        state.apply(self.encoding.move(action))  # type: ignore[arg-type]
        self._move_on()

    def render(self) -> str | None:
        """The View of the selected agent."""
        if self.render_mode is None:
            logger.warn("There is nothing to render: the environment has no render_mode.")
            return None
        text = describe(self.view(self.agent_selection))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _state(self) -> State:
        if self._dealt is None:
            raise QuarkosmosError("No game has been dealt yet: call `reset` first.")
        return self._dealt

    def _move_on(self) -> None:
        state = self._state
        if state.actor is None:
            self.rewards = dict(zip(self.agents, self.encoding.rewards(state), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {a: {"ending": state.ending, "scores": state.scores} for a in self.agents}
            self._accumulate_rewards()
        self.agent_selection: str = self.agents[state.actor or 0]
        if self.render_mode == "human":
            self.render()
