"""What the engine tells of itself: frozen values, which it makes by these names.

Content is named by id. An actor is named as a scenario would: `player`, `goblin`, `goblin_2`.
"""

from dataclasses import dataclass
from typing import Literal

from ._kinds import ChoiceKind, EventKind, Outcome, Phase, RunEventKind, RunOutcome

MEMBERS = {
    kind.__name__: tuple(kind)
    for kind in (ChoiceKind, EventKind, Outcome, Phase, RunEventKind, RunOutcome)
}


class WrongCall(ValueError):
    """A study's options do not fit, in the words of the command line."""


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """A problem of the content. Line 0 is the file as a whole."""

    severity: Literal["error", "warning"]
    file: str
    line: int
    column: int
    message: str
    remedy: str


@dataclass(frozen=True, slots=True)
class Card:
    """A card or an item as it is written."""

    id: str
    name: str
    type: str
    rarity: str
    ticks: int
    text: str
    traits: tuple[str, ...]
    tags: tuple[str, ...]
    class_id: str | None
    specialization: str | None
    upgrade: str | None
    upgrade_of: str | None


@dataclass(frozen=True, slots=True)
class Relic:
    """A relic as it is written."""

    id: str
    name: str
    rarity: str
    text: str


@dataclass(frozen=True, slots=True)
class Choice:
    """One legal decision. What does not concern its kind is None, empty or 0.

    `chosen` is the card that a played card picks, `power` what a Clash would count, and `gold` and
    `hp` what it costs. `place` is in the hand, items, question, floor, offers, deck, wares, options
    or line-up; for a deployment it has a bit for each companion. `second_place` tells apart those
    that share a place.
    """

    kind: ChoiceKind
    text: str
    card: str | None
    item: str | None
    relic: str | None
    target: str | None
    chosen: str | None
    companions: tuple[str, ...]
    room: str | None
    ticks: int | None
    power: int | None
    gold: int
    hp: int
    place: int | None
    second_place: int

    def __repr__(self) -> str:
        return f"<Choice {self.kind}: {self.text}>"


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened in a fight, to `actor` and by `other`.

    `text` is its line in the combat log, if it has one. docs/python.md says what `amount`,
    `detail` and `word` hold.
    """

    kind: EventKind
    tick: int
    text: str
    actor: str | None
    other: str | None
    amount: int
    detail: int
    word: str | None
    card: str | None
    move: str | None
    status: str | None
    crit: bool


@dataclass(frozen=True, slots=True)
class RunEvent:
    """One thing that happened to a run. `word` is the stat, trait, counter or moment concerned."""

    kind: RunEventKind
    text: str
    amount: int
    word: str | None
    card: str | None
    becomes: str | None
    relic: str | None
    item: str | None
    companion: str | None
    status: str | None


@dataclass(frozen=True, slots=True)
class Status:
    """A status on its bearer. Without `ticks_left` it lasts the fight."""

    id: str
    stacks: int
    ticks_left: int | None


@dataclass(frozen=True, slots=True)
class Actor:
    """Someone on the field. `power` is that of the attack which lands in `ticks_left`."""

    name: str
    id: str
    role: Literal["player", "enemy", "companion", "prop"]
    hostile: bool
    hp: int
    max_hp: int
    block: int
    shields: int
    poise: int
    distance: float
    level: int
    strength: int
    arcane: int
    defense: float
    speed: int
    activity: Literal["idle", "acting", "staggered", "recovering"]
    ticks_left: int
    move: str | None
    attacking: bool
    power: int
    statuses: tuple[Status, ...]


@dataclass(frozen=True, slots=True)
class HeldCard:
    """One copy of a card or item, with its lowest cost and its power against the nearest enemy."""

    id: str
    ticks: int
    power: int
    traits: tuple[str, ...]
    counters: tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class Question:
    """What a fight has stopped to ask. `left` cards are still to be picked, one answer each."""

    kind: Literal["cards", "option", "actor"]
    text: str
    left: int
    optional: bool


@dataclass(frozen=True, slots=True)
class FightState:
    """What the player sees of a fight.

    `others` are alive, in the order of entry. `draw_pile` is sorted, and `next_draws` are the cards
    that are known to lie on top of it.
    """

    tick: int
    outcome: Outcome
    player: Actor
    others: tuple[Actor, ...]
    hand: tuple[HeldCard, ...]
    items: tuple[HeldCard, ...]
    draw_pile: tuple[str, ...]
    next_draws: tuple[str, ...]
    discard_pile: tuple[str, ...]
    exhausted: tuple[str, ...]
    question: Question | None
    decisions: int
    clashes: int

    @property
    def enemies(self) -> tuple[Actor, ...]:
        """Those who are hostile to the player."""
        return tuple(actor for actor in self.others if actor.hostile)


@dataclass(frozen=True, slots=True)
class Span:
    """A bar of the timescale, which lands on tick `end`. A `tentative` one may still change."""

    actor: str
    kind: Literal["action", "stagger", "undecided", "recovery"]
    move: str | None
    begin: int
    end: int
    power: int
    damage: int
    tentative: bool


@dataclass(frozen=True, slots=True)
class ActorForecast:
    """Mean health and block, and the chance of each fate."""

    name: str
    hp: float
    block: float
    dies: float
    clashed: float
    staggered: float


@dataclass(frozen=True, slots=True)
class Forecast:
    """How things will stand at the next pause. Unless `exact`, it is estimated from samples."""

    exact: bool
    tick: float
    won: float
    lost: float
    actors: tuple[ActorForecast, ...]


@dataclass(frozen=True, slots=True)
class Companion:
    """One of the roster. With no health it has fallen."""

    id: str
    hp: int
    max_hp: int


@dataclass(frozen=True, slots=True)
class Offer:
    """Cards, relics or items, of which `left` may be taken."""

    cards: tuple[str, ...]
    relics: tuple[str, ...]
    items: tuple[str, ...]
    left: int
    required: bool


@dataclass(frozen=True, slots=True)
class Ware:
    """One thing in a shop, affordable or not."""

    card: str | None
    relic: str | None
    item: str | None
    companion: str | None
    gold: int
    sold: bool


@dataclass(frozen=True, slots=True)
class MapNode:
    """A room of the map. `next` are places on the floor above."""

    room: str
    level: int
    over_levelled: bool
    next: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RunState:
    """What the player sees of a run. It does not change while a fight is under way.

    `floor` counts within the act and `floors` over the run. `path` is the place taken on each floor
    of the act. `text` is an event's page or story, a pick's prompt, or the ending.
    """

    phase: Phase
    outcome: RunOutcome
    build: str
    difficulty: int
    act: int
    floor: int
    floors: int
    path: tuple[int, ...]
    boss: str
    hp: int
    max_hp: int
    gold: int
    level: int
    xp: int
    deck: tuple[str, ...]
    relics: tuple[str, ...]
    items: tuple[str, ...]
    companions: tuple[Companion, ...]
    room: str | None
    encounter: str | None
    event: str | None
    text: str
    offers: tuple[Offer, ...]
    wares: tuple[Ware, ...]
