import gc
import random
import threading
from typing import Any

import pytest
from conftest import ODD

import tickclash
from tickclash import Card, Choice, Fight, Game, Run


def figures(result: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in result.items() if key not in ("bot", "fallback")}


class Silent:
    def fight(self, fight: Fight) -> None:
        return None

    def between_fights(self, run: Run) -> None:
        return None


class Dice:
    """Its answers depend on all that it was asked before."""

    def __init__(self) -> None:
        self.random = random.Random(4)
        self.threads: set[threading.Thread] = set()

    def __call__(self, play: Fight | Run) -> Choice:
        self.threads.add(threading.current_thread())
        return self.random.choice(play.choices)


class Seeded:
    stateless = True

    def fight(self, fight: Fight) -> Choice:
        return random.Random(fight.seed).choice(fight.choices)

    def draft(self, run: Run, cards: tuple[Card, ...]) -> Card:
        return random.Random(run.seed).choice(cards)


@pytest.mark.parametrize("fallback", ["random", "greedy"])
def test_what_a_bot_leaves_open_is_played_as_without_it(game: Game, fallback: str) -> None:
    own = tickclash.sim(game, runs=4, bot=Silent(), fallback=fallback)
    assert (own["bot"], own["fallback"]) == ("Silent", fallback)
    assert figures(own) == figures(tickclash.sim(game, runs=4, bot=fallback))


def test_a_bot_with_state_is_asked_in_order_on_the_calling_thread(game: Game) -> None:
    bots = {threads: Dice() for threads in (1, 4)}
    one, four = (tickclash.sim(game, runs=9, bot=bot, threads=n) for n, bot in bots.items())
    assert one == four
    assert bots[4].threads == {threading.current_thread()}


def test_a_stateless_bot_gives_the_same_on_any_threads(game: Game) -> None:
    one, four = (tickclash.sim(game, runs=9, bot=Seeded(), threads=n) for n in (1, 4))
    assert one == four


def test_a_drafters_picks_are_the_ones_counted(game: Game) -> None:
    offered: list[str] = []
    taken: list[str] = []
    declined: dict[tuple[str, ...], int] = {}

    class Attacks:
        def draft(self, run: Run, cards: tuple[Card, ...]) -> Card | None:
            ids = tuple(card.upgrade_of or card.id for card in cards)
            if ids in declined:
                assert len(taken) == declined[ids] + 1, "asked again with no card taken since"
            else:
                offered.extend(ids)
            attacks = [card for card in cards if card.type == "attack"]
            if attacks or any(offer.required for offer in run.state.offers):
                card = (attacks or cards)[0]
                taken.append(card.upgrade_of or card.id)
                return card
            declined[ids] = len(taken)
            return None

    result = tickclash.sim(game, runs=4, bot=Attacks(), fallback="greedy")
    cards = result["cards"].items()
    assert sorted(taken) == sorted(id for id, use in cards for _ in range(int(use["picked"])))
    assert sorted(offered) == sorted(id for id, use in cards for _ in range(int(use["offered"])))
    assert taken and any(use["picked"] for use in result["relics"].values())


def test_a_bot_cannot_see_the_real_future(odd: Game) -> None:
    foreseen: list[bool] = []

    class Seer:
        expected: tickclash.FightState | None = None

        def fight(self, fight: Fight) -> Choice:
            if self.expected is not None and fight.state.decisions == 1:
                foreseen.append(fight.state == self.expected)
            jabs = [choice for choice in fight.choices if choice.card == "odd_jab"]
            choice = (jabs or fight.choices)[0]
            fight.step(choice)  # Only its own copy moves.
            self.expected = fight.state if jabs and fight.state.decisions == 1 else None
            return choice

    tickclash.sim(odd, scenario="odd_all", fights=60, bot=Seer(), fallback="random")
    assert len(foreseen) > 30 and 0 < sum(foreseen) < len(foreseen) / 2


def test_a_bot_between_fights_cannot_either(game: Game) -> None:
    foreseen: list[bool] = []

    class Seer:
        expected: tickclash.FightState | None = None

        def between_fights(self, run: Run) -> Choice:
            ahead = run.after(run.choices[0]).fight
            self.expected = ahead.state if ahead else None
            return run.choices[0]

        def fight(self, fight: Fight) -> None:
            if self.expected is not None:
                foreseen.append(fight.state == self.expected)
            self.expected = None

    tickclash.sim(game, runs=9, bot=Seer(), fallback="random")
    assert len(foreseen) >= 9 and sum(foreseen) < len(foreseen) / 2


def test_compare_pairs_two_bots(odd: Game) -> None:
    def skips(fight: Fight | Run) -> Choice:
        return fight.choices[-1]

    def compare(bot: tickclash.Bot) -> dict[str, Any]:
        return tickclash.compare(
            odd, scenario="odd_duel", fights=40, bot="greedy", variant_bot=bot, no_learn=True
        )

    assert compare(Silent())["differing"] == 0
    worse = compare(skips)
    assert (worse["base"]["bot"], worse["variant"]["bot"]) == ("greedy", "skips")
    assert worse["variant"]["wins"] == 0 and worse["delta"]["win_rate"]["high"] < 0
    assert compare("random")["variant"]["signature"] == (
        tickclash.sim(odd, scenario="odd_duel", fights=40, bot="random")["signature"]
    )


def test_a_bot_sees_the_game_of_its_side(odd: Game) -> None:
    seen = set()

    def looks(fight: Fight | Run) -> None:
        seen.add(fight.game.cards["odd_jab"].ticks)

    change = {"cards.odd_jab.ticks": 4}
    tickclash.compare(odd, set=change, scenario="odd_duel", fights=1, bot=looks, fallback="random")
    assert seen == {3, 4}


@pytest.mark.parametrize("is_stateless", [False, True])
@pytest.mark.parametrize("error", [ZeroDivisionError("mine"), SystemExit(3), StopIteration()])
def test_a_bots_exception_comes_back(game: Game, error: BaseException, is_stateless: bool) -> None:
    class Fails:
        stateless = is_stateless

        def fight(self, fight: Fight) -> Choice:
            raise error

    with pytest.raises(type(error)) as caught:
        tickclash.sim(game, runs=10**9, bot=Fails(), threads=3)
    assert caught.value is error and caught.traceback[-1].name == "fight"


@pytest.mark.parametrize("method", ["fight", "draft", "between_fights"])
@pytest.mark.parametrize("answer", [0, -1, "strike", False, "foreign choice", "foreign card"])
def test_an_illegal_answer_is_an_error(game: Game, odd: Game, method: str, answer: Any) -> None:
    foreign = {
        "foreign choice": Fight(odd, scenario="odd_plain").choices[0],
        "foreign card": odd.cards["odd_jab"],
    }
    bot = type("Cheat", (), {method: lambda *_: foreign.get(answer, answer)})()
    with pytest.raises(tickclash.IllegalChoice, match=f"Cheat.{method}: "):
        tickclash.sim(game, runs=10**9, bot=bot, fallback="greedy")


def test_a_bot_that_would_never_be_asked_is_refused(odd: Game) -> None:
    with pytest.raises(ValueError, match="no method `fight`"):
        tickclash.sim(odd, scenario="odd_duel", bot=type("Drafter", (), {"draft": print})())
    with pytest.raises(TypeError, match="not a class"):
        tickclash.sim(odd, runs=1, bot=Silent)  # type: ignore[arg-type]


def test_views_outlive_their_study_and_game() -> None:
    kept: list[Fight | Run] = []
    tickclash.sim(tickclash.load(ODD), runs=1, bot=kept.append, fallback="random")
    gc.collect()
    for play in (kept[0], kept[-1]):
        while not play.over:
            play.step(play.suggest("random", seed=len(play.events)))
        assert play.choices == ()


def test_a_bot_may_study_but_not_without_end(odd: Game) -> None:
    inner = []

    def studies(play: Fight | Run) -> None:
        inner.append(tickclash.sim(odd, scenario="odd_duel", fights=2, bot="random")["fights"])

    def recurses(play: Fight | Run) -> None:
        tickclash.sim(odd, scenario="odd_duel", bot=recurses, fallback="random")

    tickclash.sim(odd, scenario="odd_flight", fights=1, bot=studies, fallback="random")
    assert set(inner) == {2}
    with pytest.raises(RuntimeError, match="neither of its own"):
        recurses(Fight(odd, scenario="odd_duel"))
