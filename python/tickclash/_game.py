"""Loading content."""

import functools
import json
import logging
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Self

from . import _core
from ._checks import encoded
from ._values import Card, Diagnostic, Relic

StrPath = str | os.PathLike[str]
Paths = StrPath | Iterable[StrPath]
Settings = Mapping[str, object] | Iterable[str]

BASE_PACK = Path(_core.__file__).absolute().parent / "base_pack"
LOG = logging.getLogger("tickclash")


class ContentError(ValueError):
    """The content has errors. Its message is what `tickclash check` prints."""

    def __init__(self, message: str, diagnostics: tuple[Diagnostic, ...] = ()) -> None:
        super().__init__(message)
        self.diagnostics = diagnostics


def _plain(value: object) -> object:
    """NumPy's numbers and arrays, as JSON takes them."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"{value!r} cannot be written as YAML")


def _settings(given: Settings) -> tuple[str, ...]:
    if isinstance(given, Mapping):
        return tuple(
            f"{key}={value if isinstance(value, str) else json.dumps(value, default=_plain)}"
            for key, value in given.items()
        )
    settings = (given,) if isinstance(given, str) else tuple(given)
    for setting in settings:
        if not isinstance(setting, str) or setting.find("=") < 1:
            raise ValueError(f"set: {setting!r} is not KEY=VALUE, as in cards.strike.ticks=8")
    return settings


def _paths(given: Paths) -> tuple[Path, ...]:
    paths = [given] if isinstance(given, (str, os.PathLike)) else list(given)
    if "" in paths:
        raise ValueError("a pack's path is empty")
    return tuple(Path(path).absolute() for path in paths)


class Game:
    """Loaded content, from `load`. It never changes, so threads can share it."""

    def __init__(self, packs: Paths, settings: Settings, base_pack: StrPath) -> None:
        self._packs = _paths(packs)
        self._settings = _settings(settings)
        (self._base_pack,) = _paths([base_pack])
        world, self._diagnostics, self._report = _core.load(
            encoded("base_pack", str(self._base_pack)),
            [encoded("a pack's path", str(pack)) for pack in self._packs],
            [encoded("set", setting) for setting in self._settings],
        )
        if world is None:
            raise ContentError(self._report.rstrip(), self._diagnostics)
        self._world = world

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        """What the loader doubted, but let pass."""
        return self._diagnostics

    @functools.cached_property
    def cards(self) -> Mapping[str, Card]:
        """Every card by id, upgrades included."""
        return MappingProxyType({card.id: card for card in self._world.cards()})

    @functools.cached_property
    def items(self) -> Mapping[str, Card]:
        """Every item by id."""
        return MappingProxyType({item.id: item for item in self._world.items()})

    @functools.cached_property
    def relics(self) -> Mapping[str, Relic]:
        """Every relic by id."""
        return MappingProxyType({relic.id: relic for relic in self._world.relics()})

    @property
    def builds(self) -> tuple[str, ...]:
        """Each CLASS/SPECIALIZATION/SECONDARY."""
        return self._ids["build"]

    @property
    def encounters(self) -> tuple[str, ...]:
        """Their ids."""
        return self._ids["encounter"]

    @property
    def scenarios(self) -> tuple[str, ...]:
        """Their ids."""
        return self._ids["scenario"]

    @property
    def top_difficulty(self) -> int:
        """Difficulties run from 1 to this."""
        return self._world.top_difficulty()

    def changed(self, packs: Paths = (), set: Settings = ()) -> "Game":
        """This game with further packs and settings. Its own files must still be as they were."""
        self._expect_files_unchanged()
        return load(
            self._packs + _paths(packs),
            set=self._settings + _settings(set),
            base_pack=self._base_pack,
        )

    @functools.cached_property
    def _ids(self) -> dict[str, tuple[str, ...]]:
        return self._world.ids()

    def _expect_files_unchanged(self) -> None:
        _load_again(self._packs, self._settings, self._base_pack, self._world.content_hash())

    def __repr__(self) -> str:
        parts = ["base pack", *(pack.name for pack in self._packs), *self._settings]
        return f"<Game: {', '.join(parts)}>"

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        base_pack = None if self._base_pack == BASE_PACK else self._base_pack
        return _load_again, (self._packs, self._settings, base_pack, self._world.content_hash())


def _load_again(packs: Paths, settings: Settings, base_pack: Path | None, content: int) -> Game:
    game = Game(packs, settings, base_pack or BASE_PACK)
    if game._world.content_hash() != content:
        raise ContentError("the game's files have changed since it was loaded; load it again")
    return game


def load(packs: Paths = (), *, set: Settings = (), base_pack: StrPath | None = None) -> Game:
    """The base pack with these files or folders laid over it, as `--pack` and `--set` do.

    `set` is like `{"cards.strike.ticks": 8}`. Raises ContentError, and logs any warnings.
    """
    game = Game(packs, set, BASE_PACK if base_pack is None else base_pack)
    if game.warnings:
        LOG.warning("%s", game._report.rstrip())
    return game


def expect_game(name: str, game: object) -> Game:
    if not isinstance(game, Game):
        raise TypeError(f"{name} must come from tickclash.load(), not {game!r}")
    return game
