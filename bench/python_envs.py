"""Steps a second of the Gymnasium environments, by processor time, so on one core.

Usage: build/python/bin/python bench/python_envs.py [--seconds S] [--envs N]

Every action is legal and random. The first figure counts all of `step`: the engine, resets,
observations, masks and Python. The second also counts the NumPy that picks the actions.
"""

import argparse
import time
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import VectorEnv

import tickclash


def measure(name: str, envs: VectorEnv[Any, Any, Any], seconds: float) -> None:
    luck = np.random.default_rng(1)
    _, info = envs.reset(seed=1)
    steps, stepping, begun = 0, 0.0, time.process_time()
    while stepping < seconds:
        masks = info["action_mask"]
        actions = (masks * luck.integers(1, 256, masks.shape, np.uint8)).argmax(axis=1)
        before = time.process_time()
        *_, info = envs.step(actions)
        stepping += time.process_time() - before
        steps += envs.num_envs
    in_all = steps / (time.process_time() - begun)
    print(f"{name:26}{steps / stepping:11,.0f} steps a second, {in_all:,.0f} with the policy")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2)
    parser.add_argument("--envs", type=int, default=64)
    given = parser.parse_args()
    game = tickclash.load()
    fight, run = "tickclash/Fight-v0", "tickclash/Run-v0"
    for name, envs in {
        "Fight, first encounters": gymnasium.make_vec(fight, given.envs, game=game),
        "Fight, every encounter": gymnasium.make_vec(
            fight, given.envs, game=game, encounter=game.encounters
        ),
        "Run": gymnasium.make_vec(run, given.envs, game=game),
        "Fight, looped in Python": gymnasium.make_vec(fight, 8, "sync", game=game),
    }.items():
        measure(name, envs, given.seconds)


if __name__ == "__main__":
    main()
