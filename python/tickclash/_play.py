"""Fights and runs to step by hand."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

from . import _core
from ._checks import optional_text, seed_of, text, whole
from ._game import Game, expect_game
from ._values import Choice, Event, FightState, Forecast, MapNode, RunEvent, RunState, Span

State = TypeVar("State", covariant=True)
Told = TypeVar("Told", covariant=True)


class IllegalChoice(ValueError):
    """That is not one of the choices that there are now."""


class _Position(Protocol[State, Told]):
    def over(self) -> bool: ...
    def state(self) -> State: ...
    def choices(self) -> tuple[Choice, ...]: ...
    def after(self, choice: int, /) -> Self: ...
    def events(self, choice: int, /) -> tuple[Told, ...]: ...
    def resampled(self, seed: int, /) -> Self: ...
    def suggest(self, bot: str, budget: int | None, seed: int, /) -> int: ...


@dataclass(frozen=True)
class Moment(Generic[State, Told]):
    """One point of a fight or run. It never changes, so copies share it and threads are safe."""

    position: _Position[State, Told]
    seed: int
    tell: Callable[[], tuple[Told, ...]] = tuple

    @functools.cached_property
    def choices(self) -> tuple[Choice, ...]:
        return self.position.choices()

    @functools.cached_property
    def state(self) -> State:
        return self.position.state()

    @functools.cached_property
    def events(self) -> tuple[Told, ...]:
        return self.tell()

    def place_of(self, choice: object) -> int:
        if not isinstance(choice, Choice):
            raise IllegalChoice(f"{choice!r} is not a Choice; take one from `choices`")
        if choice in self.choices:
            return self.choices.index(choice)
        raise IllegalChoice(f"{choice!r} is not legal {'now' if self.choices else 'after the end'}")

    def after(self, choice: Choice) -> "Moment[State, Told]":
        place = self.place_of(choice)
        tell = functools.partial(self.position.events, place)
        return Moment(self.position.after(place), self.seed, tell)


class _Play(Generic[State, Told]):
    _game: Game
    _now: Moment[State, Told]

    @classmethod
    def _at(cls, game: Game, now: Moment[State, Told]) -> Self:
        play = object.__new__(cls)
        play._game = game
        play._now = now
        return play

    @property
    def game(self) -> Game:
        """The content that it is played with."""
        return self._game

    @property
    def seed(self) -> int:
        """The one that it was begun or last resampled with."""
        return self._now.seed

    @property
    def over(self) -> bool:
        """Whether it has ended, as `state.outcome` says."""
        return self._now.position.over()

    @property
    def state(self) -> State:
        """All that the player sees now."""
        return self._now.state

    @property
    def choices(self) -> tuple[Choice, ...]:
        """Every legal choice; of equal cards, only the first. There are none once it is over."""
        return self._now.choices

    @property
    def events(self) -> tuple[Told, ...]:
        """What happened in the last step, or at the start."""
        return self._now.events

    def step(self, choice: Choice) -> tuple[Told, ...]:
        """Makes the choice, goes on to the next, and tells what happened. Raises IllegalChoice."""
        self._now = now = self._now.after(choice)
        return now.events

    def after(self, choice: Choice) -> Self:
        """A copy that has made the choice. It is quicker than `step` unless asked for events."""
        return self._at(self._game, self._now.after(choice))

    def copy(self) -> Self:
        """One that goes its own way from here, with the same cards and rolls to come."""
        return self._at(self._game, self._now)

    def resampled(self, seed: int) -> Self:
        """A copy that looks the same, with all that is hidden drawn anew from the seed."""
        seed = seed_of(seed)
        return self._at(self._game, Moment(self._now.position.resampled(seed), seed))

    def suggest(self, bot: str = "planner", *, budget: int | None = None, seed: int = 1) -> Choice:
        """What a built-in bot would choose."""
        now = self._now
        budget = None if budget is None else whole("budget", budget, 1)
        return now.choices[now.position.suggest(text("bot", bot), budget, seed_of(seed))]

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError(f"a {type(self).__name__} cannot be pickled; its seed and choices can")


def _numbered(choices: tuple[Choice, ...]) -> list[str]:
    return [f"{place:3}. {choice.text}" for place, choice in enumerate(choices)]


class Fight(_Play[FightState, Event]):
    """A scenario, its steps ignored, or an encounter against the starter deck of a build."""

    def __init__(
        self,
        game: Game,
        *,
        encounter: str | None = None,
        scenario: str | None = None,
        build: str | None = None,
        seed: int = 1,
    ) -> None:
        if (encounter is None) == (scenario is None):
            raise ValueError("give either an encounter or a scenario")
        if scenario is not None and build is not None:
            raise ValueError("a scenario has its own player, and takes no build")
        seed = seed_of(seed)
        position, events = _core.start_fight(
            expect_game("game", game)._world,
            text("encounter", encounter) if scenario is None else text("scenario", scenario),
            scenario is not None,
            optional_text("build", build),
            seed,
        )
        self._game = game
        self._now = Moment(position, seed, lambda: events)

    def timeline(self, ticks: int = 40) -> tuple[Span, ...]:
        """What each actor will do within so many ticks, if the player only waits."""
        position = self._now.position
        assert isinstance(position, _core.FightPosition)
        return position.timeline(whole("ticks", ticks, 0))

    def forecast(self, choice: Choice) -> Forecast:
        """What the choice will have done by the next pause, without a look at the real rolls."""
        now = self._now
        assert isinstance(now.position, _core.FightPosition)
        return now.position.forecast(now.place_of(choice))

    def __repr__(self) -> str:
        return f"<Fight: {self.state.outcome}, tick {self.state.tick}>"

    def __str__(self) -> str:
        state = self.state
        lines = [f"Tick {state.tick}, {state.outcome}"]
        for actor in (state.player, *state.others):
            parts = [f"{actor.name}: {actor.hp}/{actor.max_hp} hp"]
            parts += [f"{actor.block} block"] if actor.block else []
            parts += [f"{status.id} {status.stacks}" for status in actor.statuses]
            if actor.activity != "idle":
                power = f" (power {actor.power})" if actor.power else ""
                parts.append(f"{actor.move or actor.activity}{power} for {actor.ticks_left} ticks")
            lines.append(", ".join(parts))
        lines.append("Hand: " + ", ".join(f"{card.id} ({card.ticks})" for card in state.hand))
        lines += [state.question.text] if state.question else []
        return "\n".join(lines + _numbered(self.choices))


class Run(_Play[RunState, Event | RunEvent]):
    """A whole run, with nothing locked. In a fight its choices are the fight's."""

    def __init__(
        self, game: Game, *, build: str | None = None, difficulty: int = 1, seed: int = 1
    ) -> None:
        seed = seed_of(seed)
        position, events = _core.start_run(
            expect_game("game", game)._world,
            optional_text("build", build),
            whole("difficulty", difficulty, 1, game.top_difficulty),
            seed,
        )
        self._game = game
        self._now = Moment(position, seed, lambda: events)

    @property
    def fight(self) -> Fight | None:
        """A copy of the fight that is under way. Its choices are also the run's."""
        now = self._now
        assert isinstance(now.position, _core.RunPosition)
        position = now.position.fight()
        return None if position is None else Fight._at(self._game, Moment(position, now.seed))

    @property
    def map(self) -> tuple[tuple[MapNode, ...], ...]:
        """This act's floors from the bottom up, each from left to right."""
        position = self._now.position
        assert isinstance(position, _core.RunPosition)
        return position.map()

    def __repr__(self) -> str:
        state = self.state
        return f"<Run: {state.build}, act {state.act}, floor {state.floor}, {state.phase}>"

    def __str__(self) -> str:
        state, fight = self.state, self.fight
        head = f"Act {state.act}, floor {state.floor}, {state.phase}"
        if fight is not None:
            return f"{head}\n{fight}"
        lines = [head, f"{state.hp}/{state.max_hp} hp, {state.gold} gold, {len(state.deck)} cards"]
        lines += [state.text] if state.text else []
        return "\n".join(lines + _numbered(self.choices))
