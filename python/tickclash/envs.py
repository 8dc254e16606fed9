"""The Gymnasium environments. docs/python.md explains their actions and observations."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _core, _episodes
from ._checks import SEEDS, seed_of, whole
from ._episodes import Episodes, Ids, Observation, OnMasked
from ._game import Game
from ._play import Fight, Run
from ._values import Choice

__all__ = ["Env", "FightEnv", "FightVectorEnv", "RunEnv", "RunVectorEnv", "BatchedEnv"]

Info = dict[str, Any]


def _render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise ValueError(f"render_mode must be None or 'ansi', not {mode!r}")
    return mode


def _expect_no_options(options: Info) -> None:
    if options:
        raise ValueError(f"reset has no option {next(iter(options))!r}")


class Env(gymnasium.Env[Observation, int | np.integer[Any]]):
    """What FightEnv and RunEnv share. `copy.deepcopy` gives one that goes its own way.

    `columns` names the last axis of each array, and `ids` says what the numbers stand for.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(self, episodes: Episodes, render_mode: str | None) -> None:
        self._episodes = episodes
        self._playing = False
        self.render_mode = _render_mode(render_mode)
        self.observation_space: gymnasium.Space[Any] = episodes.space()
        self.action_space: gymnasium.Space[Any] = gymnasium.spaces.Discrete(_core.ACTIONS)
        self.columns = episodes.columns()
        self.ids = episodes.ids()

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Begins the next episode, or the first of that seed."""
        _expect_no_options(options or {})
        seed = None if seed is None else seed_of(seed)
        super().reset(seed=seed)
        self._episodes.reset(0, seed, self.np_random)
        self._playing = True
        observation, masks = self._episodes.observe(batched=False)
        return observation, {"action_mask": masks[0], "masked": False}

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        """A masked action changes nothing, and sets `info["masked"]`."""
        if not self._playing:
            raise gymnasium.error.ResetNeeded("no episode is under way; call reset()")
        actions = np.array([whole("action", action, 0, _core.ACTIONS - 1)], np.int64)
        observation, masks, rewards, flags = self._episodes.step(actions, batched=False)
        terminated, _, masked = flags[:, 0].tolist()
        self._playing = not terminated
        info = {"action_mask": masks[0], "masked": masked}
        return observation, float(rewards[0]), terminated, False, info

    def render(self) -> Any:
        """With `render_mode="ansi"`, the position as text."""
        return None if self.render_mode is None else str(self.view())

    def observe(self) -> Observation:
        """The present observation again."""
        return self._episodes.observe(batched=False)[0]

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now."""
        return self._episodes.observe(batched=False)[1].view(np.bool_).ravel()

    def view(self, seed: int = 1) -> Fight | Run:
        """A copy of the fight or run, with all that is hidden drawn anew from the seed."""
        return self._episodes.view(0, seed)

    def action_toward(self, choice: Choice) -> int:
        """The action that makes one of `view().choices`, or the first of several that do."""
        return self._episodes.batch.action_toward(0, self.view()._now.place_of(choice))

    def resample(self, seed: int) -> None:
        """Draws all that is hidden of this episode anew, as a search on a copy must."""
        self._episodes.batch.resample(0, seed_of(seed))


class FightEnv(Env):
    """`tickclash/Fight-v0`. Each episode draws one of the encounters or scenarios, and a build."""

    def __init__(
        self,
        game: Game | None = None,
        *,
        encounter: Ids | None = None,
        scenario: Ids | None = None,
        build: str | None = None,
        on_masked: OnMasked = "ignore",
        render_mode: str | None = None,
    ) -> None:
        super().__init__(_episodes.fights(game, encounter, scenario, build, on_masked), render_mode)


class RunEnv(Env):
    """`tickclash/Run-v0`. With a `fight_bot`, only the choices between fights are asked."""

    def __init__(
        self,
        game: Game | None = None,
        *,
        build: str | None = None,
        difficulty: int = 1,
        fight_bot: str | None = None,
        on_masked: OnMasked = "ignore",
        render_mode: str | None = None,
    ) -> None:
        super().__init__(_episodes.runs(game, build, difficulty, fight_bot, on_masked), render_mode)


class BatchedEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many environments that step in C++, without the GIL, just as a SyncVectorEnv of them would.

    One that has ended is reset by its next step, which ignores the action.
    """

    metadata = Env.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, episodes: Episodes, render_mode: str | None) -> None:
        self._episodes = episodes
        self.num_envs = episodes.size
        self.render_mode = _render_mode(render_mode)
        self.single_observation_space = episodes.space()
        self.single_action_space = gymnasium.spaces.Discrete(_core.ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.columns = episodes.columns()
        self.ids = episodes.ids()

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Environment i gets `seed` + i, or `seed[i]`. The option `reset_mask` picks some."""
        options = dict(options or {})
        chosen = np.asarray(options.pop("reset_mask", np.ones(self.num_envs, np.bool_)))
        _expect_no_options(options)
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be an array of {self.num_envs} bools")
        seeds = self._seeds(seed)
        if not all(chosen | self._episodes.seeded):
            raise gymnasium.error.ResetNeeded("the first reset must be of every environment")
        super().reset(seed=seeds[0])
        for index in np.flatnonzero(chosen).tolist():
            self._episodes.reset(index, seeds[index], self.np_random)
        observation, masks = self._episodes.observe(batched=True)
        return observation, self._info(masks, np.zeros(self.num_envs, np.bool_))

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """If any action is refused, no environment steps."""
        if not self._episodes.seeded[-1]:
            raise gymnasium.error.ResetNeeded("no episode is under way; call reset()")
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {given.dtype}")
        if given.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {given.shape}")
        own = np.ascontiguousarray(given, np.int64)
        observation, masks, rewards, flags = self._episodes.step(own, batched=True)
        return observation, rewards, flags[0], flags[1], self._info(masks, flags[2])

    def render(self) -> Any:
        """With `render_mode="ansi"`, each position as text."""
        if self.render_mode is None:
            return None
        return tuple(str(self.view(index)) for index in range(self.num_envs))

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, in a row for each environment."""
        return self._episodes.observe(batched=True)[1].view(np.bool_)

    def view(self, index: int, seed: int = 1) -> Fight | Run:
        """A copy of one fight or run, with all that is hidden drawn anew from the seed."""
        return self._episodes.view(index, seed)

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, (Sequence, np.ndarray)):
            return [(seed_of(seed) + index) % SEEDS for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"{self.num_envs} seeds are needed, not {len(seed)}")
        return [None if each is None else seed_of(each) for each in seed]

    def _info(self, masks: NDArray[np.int8], masked: NDArray[np.bool_]) -> Info:
        present = np.ones((2, self.num_envs), np.bool_)
        return {
            "action_mask": masks,
            "_action_mask": present[0],
            "masked": masked,
            "_masked": present[1],
        }


class FightVectorEnv(BatchedEnv):
    """What `gymnasium.make_vec("tickclash/Fight-v0", num_envs)` makes."""

    def __init__(
        self,
        num_envs: int = 1,
        game: Game | None = None,
        *,
        encounter: Ids | None = None,
        scenario: Ids | None = None,
        build: str | None = None,
        on_masked: OnMasked = "ignore",
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        episodes = _episodes.fights(
            game, encounter, scenario, build, on_masked, num_envs, max_episode_steps
        )
        super().__init__(episodes, render_mode)


class RunVectorEnv(BatchedEnv):
    """What `gymnasium.make_vec("tickclash/Run-v0", num_envs)` makes."""

    def __init__(
        self,
        num_envs: int = 1,
        game: Game | None = None,
        *,
        build: str | None = None,
        difficulty: int = 1,
        fight_bot: str | None = None,
        on_masked: OnMasked = "ignore",
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        episodes = _episodes.runs(
            game, build, difficulty, fight_bot, on_masked, num_envs, max_episode_steps
        )
        super().__init__(episodes, render_mode)
