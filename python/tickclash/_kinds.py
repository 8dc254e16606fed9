"""The engine's enums, each in the engine's order. A member equals its name in lower case."""

from enum import StrEnum, auto


class ChoiceKind(StrEnum):
    """What a choice does. The first five are of fights."""

    PLAY = auto()
    USE = auto()
    SKIP = auto()
    ANSWER = auto()
    DONE = auto()
    CONTINUE = auto()
    TRAVEL = auto()
    DEPLOY = auto()
    TAKE = auto()
    PICK = auto()
    CHOOSE = auto()
    BUY = auto()
    REMOVE = auto()
    BET = auto()
    WATCH = auto()
    DISCARD = auto()
    TAMPER = auto()


class Outcome(StrEnum):
    """How a fight stands. A timeout counts as a loss."""

    ONGOING = auto()
    WON = auto()
    LOST = auto()
    TIMEOUT = auto()
    FLED = auto()


class RunOutcome(StrEnum):
    """How a run stands."""

    ONGOING = auto()
    WON = auto()
    DIED = auto()
    TIMEOUT = auto()
    ABANDONED = auto()


class Phase(StrEnum):
    """What a run is waiting for."""

    MAP = auto()
    DEPLOY = auto()
    FIGHT = auto()
    REWARD = auto()
    PICK_CARD = auto()
    EVENT = auto()
    REST = auto()
    SHOP = auto()
    ARENA = auto()
    OVER = auto()
    CHOOSE = auto()


class EventKind(StrEnum):
    """What happened in a fight."""

    ENTERED = auto()
    TURN_BEGUN = auto()
    STATE_ENTERED = auto()
    ACTION_BEGUN = auto()
    ACTION_RESOLVING = auto()
    CLASH = auto()
    CLASH_TOO_WEAK = auto()
    POISE_LOST = auto()
    STAGGERED = auto()
    DAZED = auto()
    RECOVERED = auto()
    MORALE_FAILED = auto()
    MISSED = auto()
    SHIELD_SPENT = auto()
    HIT = auto()
    HEALTH_LOST = auto()
    HEALED = auto()
    BLOCK_GAINED = auto()
    BLOCK_EXPIRED = auto()
    SHIELDS_CHANGED = auto()
    STATUS_CHANGED = auto()
    STATUS_EXPIRED = auto()
    TRIGGERED = auto()
    TRIGGERS_DROPPED = auto()
    RESCHEDULED = auto()
    MOVED = auto()
    WALKED = auto()
    FACTIONS_CHANGED = auto()
    RESISTED = auto()
    FIZZLED = auto()
    DIED = auto()
    CARD_DRAWN = auto()
    CARD_DISCARDED = auto()
    CARD_EXHAUSTED = auto()
    CARD_CREATED = auto()
    CARD_CHANGED = auto()
    RESHUFFLED = auto()
    FIGHT_ENDED = auto()
    ASKED = auto()
    WIND_UP = auto()
    PULSED = auto()
    LATER_SET = auto()
    LATER_RUN = auto()
    RECOVERY_BEGUN = auto()
    RECOVERY_ENDED = auto()
    INTERRUPTED = auto()
    FROZEN = auto()
    REDIRECTED = auto()
    FLED = auto()
    CANCELLED = auto()
    BLOCK_BROKEN = auto()
    MAX_HP_CHANGED = auto()
    CARD_MOVED = auto()
    CARD_PLAYED = auto()
    ITEM_SPENT = auto()
    RUN_EFFECT = auto()
    LIMIT_MET = auto()


class RunEventKind(StrEnum):
    """What happened to a run."""

    HP = auto()
    MAX_HP = auto()
    GOLD = auto()
    XP = auto()
    LEVEL_UP = auto()
    STAT = auto()
    BLESSED = auto()
    CARD_ADDED = auto()
    CARD_REMOVED = auto()
    CARD_CHANGED = auto()
    RELIC_GAINED = auto()
    RELIC_LOST = auto()
    RELIC_ACTED = auto()
    RECRUITED = auto()
    FELL = auto()
    ROLLED = auto()
    ACT_BEGUN = auto()
    ITEM_GAINED = auto()
    ITEM_LOST = auto()
    TRAIT_CHANGED = auto()
    COUNTER_CHANGED = auto()
    PREVENTED = auto()
    FLED = auto()
    LIMIT = auto()
    CARRIED_OUT = auto()
