"""The lab's studies. Each takes its command's options as keywords, and returns its JSON."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypedDict, Unpack

from ._bots import Bot, Player
from ._game import Game, Paths, Settings, StrPath, expect_game
from ._study import Progress, Result, Side, study

Ids = str | Iterable[str]
TableFormat = Literal["csv", "jsonl"]
Range = str | tuple[float, float] | tuple[float, float, float]


class StudyOptions(TypedDict, total=False):
    seed: int | None
    threads: int | None
    progress: Progress | None


class SeriesOptions(StudyOptions, total=False):
    runs: int | None
    fights: int | None
    scenario: str | None
    encounter: str | None
    build: str | None
    difficulty: int | None
    budget: int | None
    no_clash: bool
    draft: Literal["best", "random", "none"] | None
    precision: float | str | None
    measure: str | None
    no_learn: bool


class SimOptions(SeriesOptions, total=False):
    csv: StrPath | None
    records: StrPath | None
    tables: StrPath | None
    format: TableFormat | None


class TablesOptions(StudyOptions, total=False):
    format: TableFormat | None


class EffortOptions(StudyOptions, total=False):
    runs: int | None
    fights: int | None
    out: StrPath | None
    no_learn: bool


class BalanceOptions(EffortOptions, total=False):
    check: bool
    target: Ids | None
    worth: Ids | None
    pairs: bool
    pair: Ids | None
    played: Paths | None


class HuntOptions(StudyOptions, total=False):
    tries: int | None
    cards: int | None
    removals: int | None
    rarity: Ids | None
    build: str | None
    scenario: str | None
    enemy: str | None
    out: StrPath | None


class LearnOptions(StudyOptions, total=False):
    afresh: bool
    fights: int | None
    out: StrPath | None


def _side(game: Game, bot: Bot, fallback: str, options: Mapping[str, Any]) -> Side:
    if isinstance(bot, str):
        return Side(game, built_in=bot)
    player = Player(game, bot)
    if player.fight is None and (options.get("scenario") or options.get("encounter")):
        raise ValueError(f"{player.name} has no method `fight`, and only fights are to be played")
    return Side(game, player, fallback)


def _expect_own_bot(fallback: str | None, *bots: Bot) -> None:
    if fallback is not None and all(isinstance(bot, str) for bot in bots):
        raise ValueError("`fallback` is only for a bot of your own")


def sim(
    game: Game, *, bot: Bot = "planner", fallback: str | None = None, **options: Unpack[SimOptions]
) -> Result:
    """Lets a bot play `runs`, or `fights` of an `encounter` or a `scenario`.

    `bot` is "random", "greedy", "planner" or one of your own, which leaves what it does not decide
    to `fallback`, the planner by default.
    """
    _expect_own_bot(fallback, bot)
    side = _side(expect_game("game", game), bot, fallback or "planner", options)
    return study("sim", {**options, "bot": side.built_in}, side)


def compare(
    game: Game,
    variant: Game | None = None,
    *,
    set: Settings = (),
    with_: Paths = (),
    bot: Bot = "planner",
    variant_bot: Bot | None = None,
    fallback: str | None = None,
    **options: Unpack[SeriesOptions],
) -> Result:
    """Plays the same seeds twice, and gives each difference with its interval.

    The second time it is the `variant` game, with each of `set` and `with_`, and played by
    `variant_bot`. The `fallback` of a bot of your own is by default the built-in bot that it is
    compared with.
    """
    expect_game("game", game)
    if variant is None and variant_bot is None and not set and not with_:
        raise ValueError("say what to change: a `variant` game, `set`, `with_` or `variant_bot`")
    variant = game if variant is None else expect_game("variant", variant)
    if set or with_:
        variant = variant.changed(with_, set)
    variant_bot = bot if variant_bot is None else variant_bot
    _expect_own_bot(fallback, bot, variant_bot)
    named = (each for each in (bot, variant_bot) if isinstance(each, str))
    fallback = fallback or next(named, "planner")
    sides = _side(game, bot, fallback, options), _side(variant, variant_bot, fallback, options)
    # The command allows `budget` only beside the planner, which may be on either side.
    built_in = "planner" if sides[1].built_in == "planner" else sides[0].built_in
    return study("compare", {**options, "bot": built_in}, *sides)


def balance(game: Game, **options: Unpack[BalanceOptions]) -> Result:
    """Judges the targets (`check`), weighs things (`worth`, `pairs`, `pair`) or reports (`out`).

    With `played`, it reports on those records of runs.
    """
    return study("balance", options, Side(expect_game("game", game)))


def tune(
    game: Game, *, target: Ids, vary: Mapping[str, Range] | Ids, **options: Unpack[EffortOptions]
) -> Result:
    """Finds the smallest change that meets the targets.

    `vary` is like `{"enemies.rat.hp": (10, 40)}`, where a step may follow the two ends.
    """
    expect_game("game", game)._expect_files_unchanged()
    if isinstance(vary, Mapping):
        vary = [f"{key}={_range(key, ends)}" for key, ends in vary.items()]
    return study("tune", {**options, "target": target, "vary": vary}, Side(game))


def _range(key: str, ends: Range) -> str:
    if isinstance(ends, str):
        return ends
    if not isinstance(ends, (tuple, list)) or len(ends) not in (2, 3):
        raise TypeError(f"vary: {key} takes (low, high) or (low, high, step), not {ends!r}")
    return ":".join([f"{ends[0]}..{ends[1]}", *map(str, ends[2:])])


def hunt(game: Game, **options: Unpack[HuntOptions]) -> Result:
    """Searches for locks, loops, runaway damage and heal-stalling."""
    return study("hunt", options, Side(expect_game("game", game)))


def learn(game: Game, **options: Unpack[LearnOptions]) -> Result:
    """Lets the bots learn the content now, and keeps that in the cache for later studies."""
    return study("learn", options, Side(expect_game("game", game)))


def tables(game: Game, records: Paths, *, out: StrPath, **options: Unpack[TablesOptions]) -> Result:
    """Turns records, or folders of them, into tables of runs, fights, offers and decisions."""
    given = {**options, "PATH": records, "out": out}
    return study("tables", given, Side(expect_game("game", game)))


def arena(game: Game, *, matches: int, **options: Unpack[StudyOptions]) -> Result:
    """The leaderboard of so many Arena matches."""
    return study("arena", {**options, "matches": matches}, Side(expect_game("game", game)))
