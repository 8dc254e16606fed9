"""Runs one of the program's commands in this process, with keywords for its options."""

import atexit
import difflib
import json
import numbers
import os
import re
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from . import _core
from ._bots import Player, called_by_study, expect_no_study_calls
from ._checks import encoded, whole
from ._game import BASE_PACK, LOG, Game
from ._values import WrongCall

Result = dict[str, Any]
Progress = Callable[[str, int, int], object]

_WITHHELD = {"--json", "--progress", "--data-dir", "--pack", "--set", "--base-pack", "--with"}


@dataclass(frozen=True)
class Side:
    """Who plays what. `built_in` replaces the bot that the options name."""

    game: Game
    player: Player | None = None
    built_in: str | None = None

    @property
    def world(self) -> _core.World:
        return self.game._world


class _Studies:
    """Stops those of daemon threads before the process takes the engine down under them."""

    def __init__(self) -> None:
        self.exiting = False
        self.running: set[threading.Event] = set()
        atexit.register(self._stop)
        os.register_at_fork(after_in_child=self.running.clear)

    def _stop(self) -> None:
        self.exiting = True
        for ended in list(self.running):
            ended.wait(3)


_STUDIES = _Studies()


def _keyword(option: str) -> str:
    return option.removeprefix("--").replace("-", "_")


def keywords_of(command: str) -> dict[str, tuple[str, str]]:
    """For each keyword, its option, and whether that is a flag, a value or a list."""
    kinds = _core.options_of(command)
    return {_keyword(name): (name, kinds[name]) for name in kinds if name not in _WITHHELD}


def _word(keyword: str, value: object) -> bytes:
    if isinstance(value, os.PathLike):
        value = os.fsdecode(value)
    if isinstance(value, bool) or not isinstance(value, (str, numbers.Real)):
        raise TypeError(f"{keyword} takes a number, a text or a path, not {value!r}")
    return encoded(keyword, str(value))


def _words(keyword: str, kind: str, value: object) -> list[bytes]:
    if value is None:
        return []
    if kind == "flag":
        if not isinstance(value, bool):
            raise TypeError(f"{keyword} takes True or False, not {value!r}")
        return [b""] if value else []
    if kind == "list" and isinstance(value, Mapping):
        raise TypeError(f"{keyword} takes one value or a list of them, not {value!r}")
    if kind == "list" and isinstance(value, Iterable) and not isinstance(value, str):
        return [_word(keyword, each) for each in value]
    return [_word(keyword, value)]


def _arguments(command: str, game: Game, options: Mapping[str, object]) -> list[tuple[str, bytes]]:
    known = keywords_of(command)
    arguments = [("--json", b"")]
    for keyword, value in options.items():
        if keyword not in known:
            near = difflib.get_close_matches(keyword, known, 1)
            remedy = f"; did you mean {near[0]!r}?" if near else ""
            if keyword in ("pack", "packs", "set", "base_pack"):
                remedy = "; give it to tickclash.load()"
            raise TypeError(f"{command}() has no option {keyword!r}{remedy}")
        option, kind = known[keyword]
        arguments += [(option, word) for word in _words(keyword, kind, value)]
    # A report names these in the commands that it suggests.
    arguments += [("--pack", _word("packs", pack)) for pack in game._packs]
    arguments += [("--set", _word("set", setting)) for setting in game._settings]
    if game._base_pack != BASE_PACK:
        arguments.append(("--base-pack", _word("base_pack", game._base_pack)))
    return arguments


def _watcher(progress: Progress | None) -> Progress:
    last = ("", 0, 0)

    def watch(label: str, done: int, total: int) -> None:
        nonlocal last
        if _STUDIES.exiting:
            raise SystemExit
        if progress is not None and (label, done, total) != last:
            last = (label, done, total)
            with called_by_study():
                progress(label, done, total)

    return watch


def study(
    command: str, options: Mapping[str, Any], base: Side, variant: Side | None = None
) -> Result:
    variant = variant or base
    options = dict(options)
    progress = options.pop("progress", None)
    if progress is not None and not callable(progress):
        raise TypeError(f"progress takes a function of (label, done, total), not {progress!r}")
    players = [side.player for side in (base, variant) if side.player is not None]
    if players or progress is not None:
        expect_no_study_calls()
    # A bot that may keep state must be asked in the same order every time.
    in_order = not all(player.stateless for player in players)
    if in_order:
        if options.get("threads") is not None:
            whole("threads", options["threads"], 1)
        options["threads"] = 1
    arguments = _arguments(command, base.game, options)
    ended = threading.Event()
    _STUDIES.running.add(ended)
    try:
        printed = _core.run_study(
            command, arguments, base, variant, in_order, _watcher(progress), LOG.warning
        )
    except WrongCall as error:
        message = re.sub(r"(?<![\w'-])--[a-z-]+", lambda it: f"`{_keyword(it[0])}`", str(error))
        raise ValueError(message) from None
    finally:
        _STUDIES.running.discard(ended)
        ended.set()
    result: Result = json.loads(printed)
    return result
