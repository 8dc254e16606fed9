import copy
import random
from typing import Any

import gymnasium
import numpy as np
import pytest
from conftest import ODD
from gymnasium.utils.env_checker import check_env, data_equivalence

import tickclash
from tickclash import Fight, Game, Run
from tickclash.envs import Env, FightEnv, RunEnv

FIGHT, RUN = "tickclash/Fight-v0", "tickclash/Run-v0"
SKIP, FIRST_USE, FIRST_OPTION, TURN_PAGE = 0, 97, 161, 193
KINDS = [(FIGHT, {"scenario": "odd_all"}), (RUN, {}), (RUN, {"fight_bot": "greedy"})]


def play(place: int, row: int = 0) -> int:
    return 1 + 8 * place + row


def legal(masks: Any, luck: np.random.Generator) -> Any:
    return (masks * (1 + luck.random(masks.shape))).argmax(axis=-1)


def row(env: Env, observation: Any, part: str, at: Any = ...) -> dict[str, Any]:
    """With each id spelled out."""
    cells = zip(env.columns[part], observation[part][at].tolist(), strict=True)
    return {name: env.ids[name][cell] if name in env.ids else cell for name, cell in cells}


def make(env: Env, choice: tickclash.Choice) -> None:
    while True:
        menu = row(env, env.step(env.action_toward(choice))[0], "menu")
        if menu["question"] != "how_to_play" and menu["page"] == 0:
            return


@pytest.mark.parametrize(("id", "options"), [(FIGHT, {}), *KINDS])
def test_gymnasiums_checker_passes_without_a_warning(odd: Game, id: str, options: Any) -> None:
    check_env(gymnasium.make(id, **options, **({"game": odd} if options else {})).unwrapped)


def test_an_encounter_is_fought_with_any_build(game: Game) -> None:
    env = gymnasium.make(FIGHT, encounter=game.encounters[0])
    decks = {env.reset(seed=seed)[0]["piles"].tobytes() for seed in range(9)}
    assert len(decks) > 1
    assert env.step(SKIP)[0] in env.observation_space


def test_an_observation_says_what_the_docs_do(odd: Game) -> None:
    env = FightEnv(odd, scenario="odd_plain")
    seen, info = env.reset(seed=1)
    ox = {"role": "enemy", "actor": "odd_ox", "hostile": 1, "hp": 40, "ticks_left": 6, "power": 5}
    assert row(env, seen, "actors", 1).items() >= ox.items()
    assert row(env, seen, "hand", 2) == {
        "card": "odd_charge", "type": "attack", "ticks": 1, "max_ticks": 70, "power": 1, "traits": 0
    }
    assert row(env, seen, "items", 0)["card"] == "odd_flask"
    assert row(env, seen, "statuses", 0) == {
        "row": 1, "status": "odd_ward", "stacks": 2, "ticks_left": 30
    }
    assert not seen["statuses"][1:].any() and not seen["options"].any()
    to_draw = {env.ids["card"][number] for number in seen["piles"][0].nonzero()[0]}
    assert to_draw == {"odd_jab", "odd_plant", "odd_run"}
    assert info["action_mask"].nonzero()[0].tolist() == [
        SKIP, play(0, 1), play(1, 1), play(2, 1), play(3), play(4), FIRST_USE + 1
    ]
    assert row(env, env.step(FIRST_USE + 1)[0], "actors", 1)["hp"] == 31


def test_a_cost_is_picked_from_pages_of_options(odd: Game) -> None:
    env = FightEnv(odd, scenario="odd_plain")
    env.reset(seed=1)
    seen, *_ = env.step(play(2, 1))
    assert row(env, seen, "menu") == {
        "question": "how_to_play", "picks_left": 1, "card": "odd_charge", "page": 0, "pages": 3
    }
    env.step(TURN_PAGE)
    seen, *_, info = env.step(TURN_PAGE)
    assert info["action_mask"].sum() == 6 + 1 and row(env, seen, "options", 0)["ticks"] == 65
    assert row(env, env.step(TURN_PAGE)[0], "options", 3)["ticks"] == 4
    assert row(env, env.step(FIRST_OPTION + 3)[0], "fight")["tick"] == 4


@pytest.mark.parametrize(("id", "options"), KINDS[:2])
def test_every_choice_has_its_actions(odd: Game, id: str, options: Any) -> None:
    env: Any = gymnasium.make(id, game=odd, on_masked="raise", **options).unwrapped
    luck = np.random.default_rng(1)
    for seed in range(4):
        env.reset(seed=seed)
        while not env.view().over:
            env.resample(seed)
            twin = env.view(seed)
            choice = twin.choices[luck.integers(len(twin.choices))]
            make(env, choice)
            twin.step(choice)
            assert (env.view().state, env.view().choices) == (twin.state, twin.choices)


@pytest.mark.parametrize(("id", "options"), [(FIGHT, {}), *KINDS])
def test_observations_hold_nothing_that_is_hidden(odd: Game, id: str, options: Any) -> None:
    env: Any = gymnasium.make(id, game=odd, **options).unwrapped
    luck, parted = np.random.default_rng(2), False
    seen, info = env.reset(seed=2)
    for step in range(400):
        twin = copy.copy(env)
        twin._episodes = copy.deepcopy(env._episodes)
        twin.resample(step)
        assert data_equivalence(twin.observe(), seen, exact=True)
        assert (twin.action_masks() == info["action_mask"]).all()
        action = legal(info["action_mask"], luck)
        seen, _, ended, _, info = env.step(action)
        parted |= not data_equivalence(twin.step(action)[0], seen, exact=True)
        if ended:
            seen, info = env.reset()
    assert parted


def first_fight_seed(seed: int) -> int:
    """SplitMix64, as the engine draws it."""
    bits = (seed + 0x9E3779B97F4A7C15) % 2**64
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
    return bits ^ bits >> 31


def test_an_environment_plays_as_the_whole_content_does() -> None:
    """It leaves out the counts and questions that it finds no need for."""
    game = tickclash.load([ODD, ODD.with_name("needs.yaml")])
    luck = random.Random(1)
    for scenario in game.scenarios:
        env = FightEnv(game, scenario=scenario, on_masked="raise")
        env.reset(seed=1)
        fight = Fight(game, scenario=scenario, seed=first_fight_seed(1))
        for _ in range(40 if scenario.startswith("needs") else 4):
            if not fight.over:
                choice = luck.choice(fight.choices[:-1] or fight.choices)
                make(env, choice)
                fight = fight.after(choice)
        assert env.view().state == fight.state, scenario


def test_a_runs_observation_is_its_state(game: Game) -> None:
    env = RunEnv(game, build=game.builds[2], difficulty=2, fight_bot="greedy")
    seen, info = env.reset(seed=3)
    ended = False
    while not ended:
        run = env.view()
        assert isinstance(run, Run) and run.fight is None
        state, told = run.state, row(env, seen, "run")
        for name in ("phase", "build", "difficulty", "act", "floor", "hp", "gold", "boss"):
            assert told[name] == getattr(state, name)
        deck = np.repeat(env.ids["card"], seen["deck"]).tolist()
        assert sorted(deck) == sorted(state.deck)
        assert {env.ids["relic"][at] for at in seen["relics"].nonzero()[0]} == set(state.relics)
        assert row(env, seen, "map", (len(run.map) - 1, 0))["room"] == "boss"
        if row(env, seen, "menu")["page"] == 0:
            assert row(env, seen, "options", 0)["kind"] == run.choices[0].kind
        seen, reward, ended, _, info = env.step(env.action_toward(run.suggest("greedy")))
    assert reward == (1 if env.view().state.outcome == "won" else -1)


def test_a_masked_action_only_uses_up_a_step(odd: Game) -> None:
    env = gymnasium.make(FIGHT, game=odd, scenario="odd_plain", max_episode_steps=2)
    before, _ = env.reset(seed=1)
    for last in (False, True):
        seen, reward, ended, truncated, info = env.step(TURN_PAGE)
        assert (reward, ended, truncated, info["masked"]) == (0, False, last, True)
        assert data_equivalence(seen, before, exact=True)
    strict = FightEnv(odd, scenario="odd_plain", on_masked="raise")
    strict.reset()
    with pytest.raises(ValueError, match="action 193 is masked"):
        strict.step(TURN_PAGE)


@pytest.mark.parametrize(
    ("scenario", "action", "last_reward"),
    [("odd_flight", play(0), 0), ("odd_plain", SKIP, -1), ("odd_walkover", SKIP, 1)],
)
def test_only_the_end_is_rewarded(odd: Game, scenario: str, action: int, last_reward: int) -> None:
    env = FightEnv(odd, scenario=scenario, on_masked="raise")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(action)
    env.reset()
    rewards, ended = [], False
    while not ended:
        _, reward, ended, _, info = env.step(action)
        rewards.append(reward)
    assert rewards[-1] == last_reward and not any(rewards[:-1])
    assert info["action_mask"].nonzero()[0].tolist() == [SKIP]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(action)


def test_a_deep_copy_goes_its_own_way(odd: Game) -> None:
    env = FightEnv(odd, scenario="odd_all", render_mode="ansi")
    before, _ = env.reset(seed=4)
    twin = copy.deepcopy(env)
    ahead = twin.step(SKIP)
    assert data_equivalence(env.observe(), before) and data_equivalence(env.step(SKIP), ahead)
    assert isinstance(env.view(), Fight) and "odd_ox: 40/40 hp" in env.render()


@pytest.mark.parametrize(("id", "options"), [(FIGHT, {"scenario": "odd_walkover"}), *KINDS])
def test_the_batched_form_is_gymnasiums_own_loop(odd: Game, id: str, options: Any) -> None:
    options = {"game": odd, "max_episode_steps": 60, **options}
    ours = gymnasium.make_vec(id, 3, **options)
    theirs = gymnasium.make_vec(id, 3, vectorization_mode="sync", **options)
    assert isinstance(ours, tickclash.envs.BatchedEnv)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    luck, ends = np.random.default_rng(3), 0
    result: Any = ours.reset(seed=7)
    assert data_equivalence(result, theirs.reset(seed=7), exact=True)
    for step in range(200):
        actions = legal(result[-1]["action_mask"], luck)
        actions[0] = luck.integers(TURN_PAGE + 1) if step % 3 else actions[0]
        result = ours.step(actions)
        assert data_equivalence(result, theirs.step(actions), exact=True)
        ends += (result[2] | result[3]).sum()
    assert ends >= 9 and result[0] in ours.observation_space


def test_some_of_a_batch_can_be_reset_and_seeded(odd: Game) -> None:
    envs = gymnasium.make_vec(FIGHT, 2, game=odd, scenario="odd_all")
    second = {"reset_mask": np.array([False, True])}
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.reset(options=second)
    first, _ = envs.reset(seed=[5, 5])  # type: ignore[arg-type]
    assert (first["hand"][0] == first["hand"][1]).all()
    envs.step(np.array([SKIP, SKIP]))
    assert envs.reset(options=second)[0]["fight"][:, 1].tolist() == [5, 0]
    assert first["fight"][:, 1].tolist() == [0, 0]


def test_unseeded_environments_differ(odd: Game) -> None:
    hands = gymnasium.make_vec(FIGHT, 20, game=odd, scenario="odd_all").reset()[0]["hand"]
    assert len({hand.tobytes() for hand in hands}) > 10


@pytest.mark.parametrize(
    ("actions", "error"),
    [([0, -1], ValueError), ([0, 194], ValueError), ([0, 2**63], (TypeError, ValueError)),
     ([0], ValueError), ([[0, 0]], ValueError), ([0, 0.5], TypeError), (None, TypeError),
     ([0, TURN_PAGE], ValueError)],
)
def test_a_refused_action_steps_nothing(odd: Game, actions: Any, error: Any) -> None:
    envs = gymnasium.make_vec(FIGHT, 2, game=odd, scenario="odd_plain", on_masked="raise")
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step(np.array([0, 0]))
    envs.reset()
    with pytest.raises(error):
        envs.step(actions)
    assert envs.step(np.array([SKIP, SKIP]))[0]["fight"][:, 1].tolist() == [5, 5]


@pytest.mark.parametrize(
    ("id", "options", "words"),
    [
        (FIGHT, {"encounter": "nowhere"}, "nowhere"),
        (FIGHT, {"encounter": []}, "name an encounter"),
        (FIGHT, {"encounter": "a", "scenario": "b"}, "no encounter"),
        (FIGHT, {"on_masked": "skip"}, "on_masked"),
        (FIGHT, {"num_envs": 0}, "num_envs"),
        (FIGHT, {"num_envs": 10**9}, "num_envs"),
        (FIGHT, {"max_episode_steps": 0}, "max_episode_steps"),
        (RUN, {"difficulty": 99}, "difficulty"),
        (RUN, {"build": "a/b/c"}, "class"),
        (RUN, {"fight_bot": "nobody"}, "nobody"),
        (RUN, {"render_mode": "human"}, "render_mode"),
    ],
)
def test_a_wrong_environment_says_why(id: str, options: Any, words: str) -> None:
    with pytest.raises(ValueError, match=words):
        gymnasium.make_vec(id, **options)
