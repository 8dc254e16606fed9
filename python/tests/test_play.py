import copy
import csv
import dataclasses
import json
import pickle
import random
from pathlib import Path

import pytest
from conftest import SMALL

import tickclash
from tickclash import Choice, ChoiceKind, EventKind, Fight, Game, Phase, Run


def play(fight: Fight, card: str) -> Choice:
    return next(choice for choice in fight.choices if choice.card == card)


def test_a_fight_shows_what_the_player_sees(odd: Game) -> None:
    state = Fight(odd, scenario="odd_plain").state
    assert [card.id for card in state.hand] == [
        "odd_jab", "odd_parry", "odd_charge", "odd_burn", "odd_sift"
    ]
    assert state.draw_pile == ("odd_jab", "odd_plant", "odd_run")
    assert state.next_draws == ()
    assert [item.id for item in state.items] == ["odd_flask"]
    assert state.player.statuses == (tickclash.Status("odd_ward", 2, 30),)
    (ox,) = state.enemies
    assert (ox.name, ox.hp, ox.move, ox.ticks_left, ox.power) == ("odd_ox", 40, "gore", 6, 5)
    assert json.loads(json.dumps(dataclasses.asdict(state)))["outcome"] == "ongoing"


def test_a_card_put_on_top_is_known(odd: Game) -> None:
    fight = Fight(odd, scenario="odd_planted")
    fight.step(play(fight, "odd_plant"))
    assert fight.state.next_draws == ("odd_parry",)


def test_a_clash_is_foreseen_and_told(odd: Game) -> None:
    fight = Fight(odd, scenario="odd_plain")
    gores = [(span.move, span.end, span.power, span.damage) for span in fight.timeline(12)]
    assert gores[:2] == [("gore", 6, 5, 5), ("gore", 12, 5, 5)]
    parry = play(fight, "odd_parry")
    assert (parry.text, parry.target, parry.ticks, parry.power) == (
        "Play Parry at Ox", "odd_ox", 6, 8
    )
    forecast = fight.forecast(parry)
    assert forecast.exact and (forecast.actors[1].clashed, forecast.actors[1].hp) == (1, 32)

    events = {event.kind: event for event in fight.step(parry)}
    clash, hit = events[EventKind.CLASH], events[EventKind.HIT]
    assert (clash.tick, clash.actor, clash.move, clash.amount, clash.detail) == (
        6, "odd_ox", "gore", 8, 5
    )
    assert "CLASH" in clash.text
    assert (hit.actor, hit.other, hit.amount, hit.word) == ("odd_ox", "player", 8, "physical")
    assert fight.state.enemies[0].activity == "staggered"


def test_questions_are_choices_too(odd: Game) -> None:
    fight = Fight(odd, scenario="odd_plain")
    assert fight.step(play(fight, "odd_sift"))[-1].kind == EventKind.ASKED
    question = fight.state.question
    assert question and (question.kind, question.left, question.optional) == ("cards", 2, True)
    fight.step(play(fight, "odd_burn"))
    assert fight.choices[-1].kind == ChoiceKind.DONE
    fight.step(fight.choices[-1])
    assert fight.state.question is None
    assert fight.state.discard_pile == ("odd_burn", "odd_sift")


def test_copies_go_their_own_way(odd: Game) -> None:
    fight = Fight(odd, scenario="odd_all", seed=3)
    before, choice = fight.state, fight.choices[0]
    for other in (fight.copy(), copy.copy(fight), copy.deepcopy(fight)):
        assert other.step(choice) == fight.after(choice).events
        assert other.state == fight.after(choice).state != before
    assert fight.state == before


def test_a_seed_and_pickled_choices_replay_a_run(game: Game) -> None:
    run, luck, choices, events = Run(game, seed=9), random.Random(1), [], []
    while not run.over:
        choices.append(luck.choice(run.choices))
        events.append(run.step(choices[-1]))
    again = Run(game, seed=9)
    assert [again.step(choice) for choice in pickle.loads(pickle.dumps(choices))] == events
    assert again.state == run.state and run.state.outcome != "ongoing" and run.choices == ()


def test_resampling_keeps_the_view_and_forgets_the_rest(odd: Game) -> None:
    luck, kinds, futures = random.Random(2), set(), set()
    for seed in range(12):
        fight = Fight(odd, scenario="odd_all", seed=seed)
        while not fight.over:
            other, choice = fight.resampled(seed + 100), luck.choice(fight.choices)
            assert (other.state, other.choices) == (fight.state, fight.choices)
            assert other.timeline() == fight.timeline()
            assert other.forecast(choice) == fight.forecast(choice)
            assert len(set(fight.choices)) == len(fight.choices)
            futures.add(other.after(choice).state == fight.after(choice).state)
            twice = other.resampled(5).after(choice)
            assert twice.state == fight.resampled(5).after(choice).state
            kinds.add(fight.state.question.kind if fight.state.question else choice.kind.value)
            fight.step(choice)
    assert kinds == {"play", "use", "skip", "cards", "option", "actor"}
    assert futures == {True, False}


def test_every_phase_of_a_run_has_words_and_hides_its_future(game: Game) -> None:
    luck, phases, told = random.Random(3), set(), set()
    for seed in range(60):
        run = Run(game, build=game.builds[seed % len(game.builds)], seed=seed)
        while not run.over:
            if run.fight is not None:
                run = run.after(run.suggest("greedy"))
                continue
            other = run.resampled(seed + 100)
            assert (other.state, other.choices, other.map) == (run.state, run.choices, run.map)
            assert all(choice.text for choice in run.choices) and str(run)
            assert len(set(run.choices)) == len(run.choices)
            phases.add(run.state.phase)
            told |= {event.kind for event in run.step(luck.choice(run.choices))}
        if phases >= set(Phase) - {Phase.FIGHT, Phase.OVER, Phase.CHOOSE} and seed > 3:
            break
    else:
        pytest.fail(f"only {phases} were met")
    assert told >= {tickclash.RunEventKind.GOLD, tickclash.RunEventKind.CARD_ADDED, "entered"}


def test_a_hint_keeps_its_secret(tmp_path: Path) -> None:
    pack = tmp_path / "mod.yaml"
    pack.write_text(
        "events: {door: {weight: 0, text: A door., choices: [{label: Open, hint: Who knows.,"
        " cost: {gold: 1}, effects: [{action: gain_gold, value: 77}]}]}}"
    )
    act = tickclash.sim(tickclash.load(base_pack=SMALL), runs=1, bot="random")["acts"][0]["id"]
    run = Run(tickclash.load(pack, set={f"acts.{act}.opening": "door"}, base_pack=SMALL))
    assert (run.state.event, run.state.text) == ("door", "A door.")
    assert [(each.text, each.gold) for each in run.choices] == [("Open: Pay 1 gold. Who knows.", 1)]


def test_a_row_of_sim_is_a_run_to_step(game: Game, tmp_path: Path) -> None:
    tickclash.sim(game, runs=2, bot=lambda play: play.choices[0], csv=tmp_path / "runs.csv")
    row = list(csv.DictReader((tmp_path / "runs.csv").read_text().splitlines()))[1]
    run = Run(game, build=row["build"], seed=int(row["seed"]))
    while not run.over:
        run = run.after(run.choices[0])
    assert (run.state.floors, len(run.state.deck)) == (int(row["floors"]), int(row["deck_size"]))


@pytest.mark.parametrize("bot", ["random", "greedy", "planner"])
def test_built_in_bots_suggest_legal_choices(odd: Game, bot: str) -> None:
    fight = Fight(odd, scenario="odd_all")
    while not fight.over:
        assert fight.suggest(bot, seed=7) == fight.resampled(1).suggest(bot, seed=7)
        fight.step(fight.suggest(bot, seed=fight.state.decisions))
    assert fight.events[-1].word == fight.state.outcome
