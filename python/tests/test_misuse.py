import dataclasses
import gc
import pickle
import random
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import gymnasium
import numpy as np
import pytest
from conftest import ODD, Script

import tickclash
from tickclash import Fight, Game, IllegalChoice, Run, _core

JUNK: list[Any] = [None, -1, 0, 999, 2**63, 2**64, 1.5, "", "x\0", "\udcff", b"x", [], object()]


def test_a_fight_outlives_its_game_and_its_run() -> None:
    run = Run(tickclash.load(ODD))
    while run.fight is None:
        run.step(run.choices[0])
    position = run.fight._now.position
    del run
    gc.collect()
    while not position.over():
        assert position.events(0)
        position = position.after(0)
    assert position.state().tick > 0


def test_stale_foreign_and_forged_choices_change_nothing(odd: Game) -> None:
    fight = Fight(odd, scenario="odd_plain")
    stale = fight.choices[1]
    fight.step(stale)
    before, legal = fight.state, fight.choices[0]
    forged = [dataclasses.replace(legal, place=99), dataclasses.replace(legal, ticks=1)]
    for choice in [stale, Run(odd).choices[0], *forged, *JUNK]:
        for use in (fight.step, fight.after, fight.forecast):
            with pytest.raises(IllegalChoice):
                use(choice)
    assert fight.state == before


def test_nothing_goes_on_after_the_end(odd: Game) -> None:
    for play in (Fight(odd, scenario="odd_plain"), Run(odd)):
        while not play.over:
            last = play.choices[-1]
            play.step(last)
        with pytest.raises(IllegalChoice, match="after the end"):
            play.step(last)
        with pytest.raises(ValueError, match="is over"):
            play.suggest()
        assert play.resampled(1).state == play.state and str(play) and repr(play)
    assert Fight(odd, scenario="odd_walkover").timeline() == ()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda game: Fight(game), ValueError, "either"),
        (lambda game: Fight(game, scenario="odd_plian"), ValueError, "odd_plain"),
        (lambda game: Fight(game, scenario="odd_plain", build="a"), ValueError, "no build"),
        (lambda game: Fight(game, encounter=game.encounters[0], build="a"), ValueError, "CLASS"),
        (lambda game: Fight(game, scenario="odd_plain").timeline(-1), ValueError, "ticks"),
        (lambda game: Run(game, seed=-1), ValueError, "seed must be from 0"),
        (lambda game: Run(game, seed=2**64), ValueError, "seed must be from 0"),
        (lambda game: Run(game, difficulty=0), ValueError, "difficulty must be from 1"),
        (lambda game: Run(game, difficulty=10**20), ValueError, "difficulty must be from 1"),
        (lambda game: Run(game.cards), TypeError, "tickclash.load"),
        (lambda game: Run(game).suggest("clever"), ValueError, "clever"),
        (lambda game: Run(game).suggest(budget=10**7), ValueError, "budget"),
        (lambda game: Run(game).suggest("greedy", budget=5), ValueError, "only for the planner"),
        (lambda game: pickle.dumps(Run(game)), TypeError, "cannot be pickled"),
    ],
)
def test_a_wrong_argument_says_why(
    odd: Game, call: Callable[[Game], object], error: type[Exception], words: str
) -> None:
    with pytest.raises(error, match=words):
        call(odd)


@pytest.mark.parametrize("kind", [_core.World, _core.FightPosition, _core.RunPosition, _core.Batch])
def test_an_uninitialised_object_is_refused(kind: Any) -> None:
    with pytest.raises(TypeError):
        kind()
    empty = kind.__new__(kind)
    for name in (name for name in vars(kind) if not name.startswith("_")):
        for arguments in ((), (0,), (0, 0)):
            with warnings.catch_warnings(action="ignore"), pytest.raises(TypeError):
                getattr(empty, name)(*arguments)


@pytest.mark.parametrize("kind", [Game, Fight, Run, tickclash.envs.FightEnv])
def test_an_uninitialised_wrapper_is_too(kind: Any) -> None:
    with pytest.raises(AttributeError):
        empty = kind.__new__(kind)
        tickclash.Run(empty) if kind is Game else empty.step(0)


def test_junk_given_to_the_compiled_part_only_raises(odd: Game) -> None:
    world, luck = odd._world, random.Random(5)
    fight = Fight(odd, scenario="odd_all")._now.position
    run = Run(odd)._now.position
    batch = _core.fight_batch(world, ["odd_all"], True, None, 2, 0)
    arrays = [np.zeros(2, kind) for kind in (np.int8, np.int16, np.int64, np.float64, np.bool_)]
    values = [*JUNK, *arrays, world, fight, run, batch, 1, True, "odd_all", ["odd_all"], "random"]
    raised = 0
    for owner in (_core, world, fight, run, batch):
        for name in dir(owner):
            function = getattr(owner, name)
            if name.startswith("_") or isinstance(function, type) or not callable(function):
                continue
            count = function.__doc__.split(") ->")[0].count(":")
            for _ in range(100 if count else 1):
                try:
                    with warnings.catch_warnings(action="ignore"):
                        function(*luck.choices(values, k=count))
                except (TypeError, ValueError, IndexError):
                    raised += 1
    assert raised > 1500
    with pytest.raises(ValueError, match="wrong size"):
        batch.observe(np.zeros(2, np.int16), np.zeros(2, np.int8))


def test_threads_may_share_a_run(odd: Game) -> None:
    run = Run(odd)

    def meddle(seed: int) -> None:
        luck = random.Random(seed)
        while choices := run.choices:
            try:
                run.step(luck.choice(choices))
            except IllegalChoice:
                pass
            assert run.resampled(seed).map

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(meddle, range(4)))
    assert run.over


def test_threads_may_study_at_once(game: Game) -> None:
    def signature(threads: int) -> object:
        return tickclash.sim(game, runs=30, bot="random", threads=threads)["signature"]

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(signature, [1, 2, 3, 4]))) == 1


def test_threads_that_share_an_environment_take_turns_or_are_told(odd: Game) -> None:
    envs = gymnasium.make_vec("tickclash/Run-v0", 64, game=odd)
    envs.reset(seed=1)

    def meddle(_: int) -> None:
        for _ in range(100):
            try:
                envs.step(envs.action_masks().argmax(axis=1))  # type: ignore[attr-defined]
            except RuntimeError as error:
                assert "another thread" in str(error)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(meddle, range(4)))
    assert envs.reset(seed=1)[0] in envs.observation_space


def test_the_interpreter_may_exit_while_daemon_threads_play(script: Script) -> None:
    ended = script("""
import threading, time, gymnasium, tickclash
game = tickclash.load()
envs = gymnasium.make_vec("tickclash/Fight-v0", 64, game=game)
envs.reset()
class Anywhere:
    stateless = True
    def fight(self, fight): return fight.choices[0]
def forever(work):
    while True: work()
for work in (
    lambda: tickclash.sim(game, runs=10**9, bot="random"),
    lambda: tickclash.sim(game, runs=10**9, bot=Anywhere(), threads=2),
    lambda: tickclash.sim(game, runs=10**9, bot=lambda play: play.choices[0]),
    lambda: envs.step([0] * 64),
    lambda: tickclash.Run(game).map,
    lambda: tickclash.Fight(game, encounter=game.encounters[0]).suggest(),
):
    threading.Thread(target=forever, args=(work,), daemon=True).start()
time.sleep(0.5)
""")
    assert (ended.returncode, ended.stderr) == (0, "")


def test_a_forked_process_can_study(script: Script) -> None:
    ended = script("""
import functools, multiprocessing, tickclash
study = functools.partial(tickclash.sim, runs=20, bot="random", threads=2)
game = tickclash.load()
here = study(game)
with multiprocessing.get_context("fork").Pool(2) as pool:
    assert pool.map(study, [game, game]) == [here, here]
""")
    assert ended.returncode == 0, ended.stderr
