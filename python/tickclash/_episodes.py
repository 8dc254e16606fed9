"""What the single and the batched environments share."""

import copy
import functools
from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _core
from ._checks import optional_text, seed_of, text, whole
from ._game import Game, expect_game, load
from ._kinds import ChoiceKind, Phase
from ._play import Fight, Moment, Run

Observation = dict[str, NDArray[np.int16]]
Mask = NDArray[np.int8]
OnMasked = Literal["ignore", "raise"]
Ids = str | Iterable[str]

_MOST_CELL = np.iinfo(np.int16).max
_base_game = functools.cache(load)


class Episodes:
    """The engine's batch, with NumPy's arrays. Each call makes new ones, which callers may keep."""

    def __init__(self, game: Game, batch: _core.Batch, size: int, on_masked: OnMasked) -> None:
        if on_masked not in ("ignore", "raise"):
            raise ValueError(f"on_masked must be 'ignore' or 'raise', not {on_masked!r}")
        self.game = game
        self.batch = batch
        self.size = size
        self.seeded = [False] * size
        self._strict = on_masked == "raise"
        self._parts = batch.parts()
        self._cells = self._parts[-1][-1]

    def space(self) -> spaces.Dict:
        return spaces.Dict(
            {
                name: spaces.Box(-_MOST_CELL, _MOST_CELL, shape, np.int16)
                for name, shape, *_ in self._parts
            }
        )

    def columns(self) -> Mapping[str, tuple[str, ...]]:
        return {name: columns for name, _, columns, *_ in self._parts if columns}

    def ids(self) -> Mapping[str, tuple[str, ...]]:
        tables = self.game._ids | {
            "kind": tuple(kind.value for kind in ChoiceKind),
            "phase": tuple(phase.value for phase in Phase),
            "role": ("player", "enemy", "companion", "prop"),
            "activity": ("idle", "acting", "staggered", "recovering"),
            "question": ("cards", "option", "actor", "how_to_play", "between_fights"),
        }
        tables |= {"boss": tables["encounter"]}
        tables |= {"chosen": tables["card"], "next_draw": tables["card"]}
        return {name: ("", *ids) for name, ids in tables.items() if name != "scenario"}

    def reset(self, index: int, seed: int | None, random: np.random.Generator) -> None:
        if seed is None and not self.seeded[index]:
            seed = int(random.integers(2**63))
        self.batch.reset(index, seed)
        self.seeded[index] = True

    def observe(self, batched: bool) -> tuple[Observation, Mask]:
        cells, masks = self._room()
        self.batch.observe(cells, masks)
        return self._split(cells, batched), masks

    def step(
        self, actions: NDArray[np.int64], batched: bool
    ) -> tuple[Observation, Mask, NDArray[np.float64], NDArray[np.bool_]]:
        """The last has three rows: terminated, truncated and masked."""
        cells, masks = self._room()
        rewards, flags = np.empty(self.size), np.empty((3, self.size), np.bool_)
        self.batch.step(actions, self._strict, cells, masks, rewards, flags)
        return self._split(cells, batched), masks, rewards, flags

    def view(self, index: int, seed: int) -> Fight | Run:
        seed = seed_of(seed)
        position = self.batch.position(whole("index", index, 0, self.size - 1))
        if isinstance(position, _core.RunPosition):
            return Run._at(self.game, Moment(position.resampled(seed), seed))
        return Fight._at(self.game, Moment(position.resampled(seed), seed))

    def _room(self) -> tuple[NDArray[np.int16], Mask]:
        cells = np.empty((self.size, self._cells), np.int16)
        return cells, np.empty((self.size, _core.ACTIONS), np.int8)

    def _split(self, cells: NDArray[np.int16], batched: bool) -> Observation:
        first = (self.size,) if batched else ()
        return {
            name: cells[:, begin:end].reshape(first + shape)
            for name, shape, _, begin, end in self._parts
        }

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        other = copy.copy(self)
        other.batch = self.batch.copy()
        other.seeded = list(self.seeded)
        return other


def _game(game: Game | None) -> Game:
    return _base_game() if game is None else expect_game("game", game)


def _steps(most: int | None) -> int:
    return 0 if most is None or most == -1 else whole("max_episode_steps", most, 1)


def fights(
    game: Game | None,
    encounter: Ids | None,
    scenario: Ids | None,
    build: str | None,
    on_masked: OnMasked,
    size: int = 1,
    most_steps: int | None = None,
) -> Episodes:
    if scenario is not None and (encounter is not None or build is not None):
        raise ValueError("a scenario has its own player and enemies: give no encounter or build")
    game, size = _game(game), whole("num_envs", size, 1)
    named = encounter if scenario is None else scenario
    if named is None:
        named = game._world.first_encounters()
    ids = named if isinstance(named, Iterable) and not isinstance(named, str) else [named]
    batch = _core.fight_batch(
        game._world,
        [text("encounter" if scenario is None else "scenario", each) for each in ids],
        scenario is not None,
        optional_text("build", build),
        size,
        _steps(most_steps),
    )
    return Episodes(game, batch, size, on_masked)


def runs(
    game: Game | None,
    build: str | None,
    difficulty: int,
    fight_bot: str | None,
    on_masked: OnMasked,
    size: int = 1,
    most_steps: int | None = None,
) -> Episodes:
    game, size = _game(game), whole("num_envs", size, 1)
    batch = _core.run_batch(
        game._world,
        optional_text("build", build),
        whole("difficulty", difficulty, 1, game.top_difficulty),
        optional_text("fight_bot", fight_bot),
        size,
        _steps(most_steps),
    )
    return Episodes(game, batch, size, on_masked)
