"""The engine and the balance lab of Tickclash. Importing it registers its Gymnasium environments.

>>> game = tickclash.load()
>>> tickclash.sim(game, runs=18, bot="random", seed=5)["win_rate"]
"""

import gymnasium as _gymnasium

from . import _core, envs
from ._bots import Bot, DraftBot, FightBot, RunBot
from ._game import BASE_PACK, ContentError, Game, load
from ._kinds import ChoiceKind, EventKind, Outcome, Phase, RunEventKind, RunOutcome
from ._lab import arena, balance, compare, hunt, learn, sim, tables, tune
from ._play import Fight, IllegalChoice, Run
from ._values import (
    Actor, ActorForecast, Card, Choice, Companion, Diagnostic, Event, FightState, Forecast,
    HeldCard, MapNode, Offer, Question, Relic, RunEvent, RunState, Span, Status, Ware,
)

__version__ = _core.VERSION
__all__ = [
    "BASE_PACK", "Actor", "ActorForecast", "Bot", "Card", "Choice", "ChoiceKind", "Companion",
    "ContentError", "Diagnostic", "DraftBot", "Event", "EventKind", "Fight", "FightBot",
    "FightState", "Forecast", "Game", "HeldCard", "IllegalChoice", "MapNode", "Offer", "Outcome",
    "Phase", "Question", "Relic", "Run", "RunBot", "RunEvent", "RunEventKind", "RunOutcome",
    "RunState", "Span", "Status", "Ware", "arena", "balance", "compare", "envs", "hunt", "learn",
    "load", "sim", "tables", "tune",
]

_gymnasium.register(
    "tickclash/Fight-v0",
    entry_point="tickclash.envs:FightEnv",
    vector_entry_point="tickclash.envs:FightVectorEnv",
    max_episode_steps=2_000,
)
_gymnasium.register(
    "tickclash/Run-v0",
    entry_point="tickclash.envs:RunEnv",
    vector_entry_point="tickclash.envs:RunVectorEnv",
    max_episode_steps=50_000,
)
