"""Bots written in Python, and how the lab asks them."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from typing import Any, Protocol

from . import _core
from ._game import Game
from ._play import Fight, IllegalChoice, Moment, Run
from ._values import Card, Choice


class FightBot(Protocol):
    """A bot for fights."""

    def fight(self, fight: Fight, /) -> Choice | None:
        """One of `fight.choices`, or None to leave it to the fallback."""


class DraftBot(Protocol):
    """A bot for offers of cards."""

    def draft(self, run: Run, cards: tuple[Card, ...], /) -> Card | None:
        """The one of the cards to take, or None to decline them if the rules allow it."""


class RunBot(Protocol):
    """A bot for the map, rewards, events, rests and shops."""

    def between_fights(self, run: Run, /) -> Choice | None:
        """One of `run.choices`, or None to leave it to the fallback."""


Bot = str | FightBot | DraftBot | RunBot | Callable[[Fight | Run], Choice | None]


class _Nesting(threading.local):
    inside = False


_NESTING = _Nesting()


@contextlib.contextmanager
def called_by_study() -> Iterator[None]:
    before, _NESTING.inside = _NESTING.inside, True
    try:
        yield
    finally:
        _NESTING.inside = before


def expect_no_study_calls() -> None:
    """Studies within studies within studies would overflow the engine's stack."""
    if _NESTING.inside:
        raise RuntimeError("a study that a bot or `progress` starts can have neither of its own")


class Player:
    """What the engine calls. Each function is None, or answers with a place or None."""

    def __init__(self, game: Game, bot: object) -> None:
        if isinstance(bot, type):
            raise TypeError(f"a bot must be an object, not a class: {bot.__name__}()")
        methods = {name: getattr(bot, name, None) for name in ("fight", "draft", "between_fights")}
        self._methods: dict[str, Callable[..., Any]] = {
            name: method for name, method in methods.items() if callable(method)
        }
        if not self._methods and callable(bot):
            self._methods = {"fight": bot, "between_fights": bot}
        if not self._methods:
            raise TypeError(
                "a bot is a built-in one's name, a function, or an object with a method `fight`, "
                f"`draft` or `between_fights`; not {bot!r}"
            )
        self._game = game
        self.name = str(getattr(bot, "name", getattr(bot, "__name__", type(bot).__name__)))
        self.stateless = getattr(bot, "stateless", False) is True
        self.fight = self._fight if "fight" in self._methods else None
        self.draft = self._draft if "draft" in self._methods else None
        self.between_fights = self._between_fights if "between_fights" in self._methods else None

    def _fight(self, position: _core.FightPosition, seed: int) -> int | None:
        return self._ask("fight", Fight._at(self._game, Moment(position, seed)))

    def _between_fights(self, position: _core.RunPosition, seed: int) -> int | None:
        return self._ask("between_fights", Run._at(self._game, Moment(position, seed)))

    def _ask(self, method: str, play: Fight | Run) -> int | None:
        now = play._now  # The bot may step its copy.
        with called_by_study():
            answer = self._methods[method](play)
        try:
            return None if answer is None else now.place_of(answer)
        except IllegalChoice as error:
            raise IllegalChoice(f"{self.name}.{method}: {error}") from None

    def _draft(self, position: _core.RunPosition, seed: int, offer: int) -> int | None:
        run = Run._at(self._game, Moment(position, seed))
        cards = tuple(self._game.cards[card] for card in run.state.offers[offer].cards)
        with called_by_study():
            answer = self._methods["draft"](run, cards)
        if answer is None:
            return None
        if isinstance(answer, Card) and answer in cards:
            return cards.index(answer)
        offered = ", ".join(card.id for card in cards)
        raise IllegalChoice(f"{self.name}.draft: {answer!r} is not one of the Cards {offered}")
