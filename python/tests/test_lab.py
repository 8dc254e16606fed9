import json
import logging
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from conftest import LAB, ODD, SMALL

import tickclash
from tickclash import Game, _lab, _study

PROGRAM = os.environ.get("TICKCLASH_PROGRAM")
needs_program = pytest.mark.skipif(not PROGRAM, reason="TICKCLASH_PROGRAM names no program")


def printed(call: str, *more: object) -> Any:
    command = [str(PROGRAM), *call.split(), *map(str, more), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, text=True).stdout)


@needs_program
def test_sim_is_the_command(game: Game) -> None:
    ours = tickclash.sim(game, runs=18, bot="random", seed=5)
    assert ours == printed("sim --runs 18 --bot random --seed 5")
    assert tickclash.sim(game, runs=2, budget=9) == printed("sim --runs 2 --budget 9")


@needs_program
@pytest.mark.parametrize(
    ("call", "options"),
    [
        ("sim --scenario duel --bot greedy --precision 9%",
         {"scenario": "duel", "bot": "greedy", "precision": 0.09}),
        ("compare --runs 20 --bot random --set enemies.gambler.hp=9",
         {"runs": 20, "bot": "random", "set": {"enemies.gambler.hp": 9}}),
        ("balance --check --no-learn", {"check": True, "no_learn": True}),
        ("balance --out report.html --runs 8 --no-learn",
         {"out": "report.html", "runs": 8, "no_learn": True}),
        ("tune --target duel_cost --vary enemies.gambler.hp=5..90:5 --no-learn",
         {"target": "duel_cost", "vary": {"enemies.gambler.hp": (5, 90, 5)}, "no_learn": True}),
        ("hunt --tries 3 --rarity common --enemy gambler",
         {"tries": 3, "rarity": ["common"], "enemy": "gambler"}),
        ("learn --fights 300", {"fights": 300}),
        ("arena --matches 20 --seed 3", {"matches": 20, "seed": 3}),
    ],
)
def test_its_siblings_are_too(
    small: Game, call: str, options: Any, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    ours = getattr(tickclash, call.split()[0])(small, **options)
    assert ours == printed(call, "--base-pack", SMALL, "--pack", LAB)


def test_sim_depends_on_the_seed_and_not_on_threads(game: Game) -> None:
    one, four = (tickclash.sim(game, runs=18, bot="random", seed=5, threads=n) for n in (1, 4))
    assert one == four
    assert (one["runs"], one["seed"], one["bot"], one["interrupted"]) == (18, 5, "random", False)
    other = tickclash.sim(game, runs=18, bot="random", seed=2**64 - 1)
    assert other["signature"] != one["signature"] and other["seed"] == 2**64 - 1


def test_bots_learn_a_mod_and_say_so_in_the_log(
    caplog: pytest.LogCaptureFixture, capfd: pytest.CaptureFixture[str], small: Game
) -> None:
    mod = small.changed(set={"cards.slam.ticks": small.cards["slam"].ticks + 1})
    with caplog.at_level(logging.WARNING, "tickclash"):
        first = tickclash.sim(mod, runs=2, bot="greedy")
        assert "The bots are learning" in caplog.text
    assert tickclash.learn(mod)["fights"] == 0
    assert tickclash.sim(mod, runs=2, bot="greedy") == first
    assert capfd.readouterr() == ("", "")


def test_an_own_bots_runs_become_records_and_tables(small: Game, tmp_path: Path) -> None:
    records, tables = tmp_path / "records", tmp_path / "tables"
    played = tickclash.sim(small, runs=3, bot=Drafter(), fallback="random", records=records)
    assert tickclash.tables(small, records, out=tables, format="jsonl")["runs"] == 3
    rows = [json.loads(line) for line in (tables / "runs.jsonl").read_text().splitlines()]
    assert sum(row["outcome"] == "won" for row in rows) == played["wins"]
    assert len(rows) == 3 and all("Drafter" in row.values() for row in rows)
    assert "Drafter" in json.dumps(tickclash.balance(small, played=[records], no_learn=True))


def test_an_output_never_replaces_an_input(tmp_path: Path) -> None:
    pack = tmp_path / "mod.yaml"
    pack.write_text(ODD.read_text())
    mod = tickclash.load(pack)
    with pytest.raises(ValueError, match="`csv`.*is an input"):
        tickclash.sim(mod, runs=1, bot="random", csv=pack)
    with pytest.raises(OSError, match="missing"):
        tickclash.sim(mod, runs=1, bot="random", csv=tmp_path / "missing/runs.csv")
    assert pack.read_text() == ODD.read_text()


@pytest.mark.parametrize(
    ("study", "options", "error", "words"),
    [
        ("sim", {}, ValueError, "say what to play: `runs`"),
        ("sim", {"rnus": 3}, TypeError, "did you mean 'runs'"),
        ("sim", {"runs": 0}, ValueError, "`runs`: '0' is not a whole number"),
        ("sim", {"runs": 1.5}, ValueError, "whole number"),
        ("sim", {"runs": 10**30}, ValueError, "whole number"),
        ("sim", {"runs": True}, TypeError, "runs takes a number"),
        ("sim", {"runs": [1]}, TypeError, "runs takes a number"),
        ("sim", {"runs": 1, "seed": -1}, ValueError, "`seed`"),
        ("sim", {"runs": 1, "threads": 10**6}, ValueError, "`threads`"),
        ("sim", {"runs": 1, "fights": 1}, ValueError, "`runs` excludes `fights`"),
        ("sim", {"runs": 1, "measure": "ticks"}, ValueError, "requires `precision`"),
        ("sim", {"runs": 1, "bot": "gredy"}, ValueError, "greedy"),
        ("sim", {"runs": 1, "bot": 3}, TypeError, "a bot is"),
        ("sim", {"runs": 1, "bot": None}, TypeError, "a bot is"),
        ("sim", {"runs": 1, "fallback": "random"}, ValueError, "only for a bot of your own"),
        ("sim", {"runs": 1, "no_clash": "no"}, TypeError, "True or False"),
        ("sim", {"runs": 1, "difficulty": 99}, ValueError, "no difficulty 99"),
        ("sim", {"runs": 1, "set": {}}, TypeError, "tickclash.load"),
        ("sim", {"runs": 1, "progress": True}, TypeError, "a function"),
        ("sim", {"precision": float("nan")}, ValueError, "`precision`"),
        ("sim", {"encounter": "nowhere"}, ValueError, "nowhere"),
        ("compare", {"runs": 1}, ValueError, "say what to change"),
        ("compare", {"runs": 1, "variant": "mod.yaml"}, TypeError, "tickclash.load"),
        ("balance", {}, ValueError, "say what is wanted"),
        ("tune", {"target": [], "vary": []}, ValueError, "`target` is required"),
        ("tune", {"target": "a", "vary": {"b": 3}}, TypeError, "low, high"),
        ("arena", {"matches": None}, ValueError, "`matches`"),
    ],
)
def test_a_wrong_call_says_why(
    game: Game, study: str, options: Any, error: type[Exception], words: str
) -> None:
    with pytest.raises(error, match=words):
        getattr(tickclash, study)(game, **options)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("sim", _lab.SimOptions), ("compare", _lab.SeriesOptions), ("tune", _lab.EffortOptions),
        ("balance", _lab.BalanceOptions), ("hunt", _lab.HuntOptions), ("learn", _lab.LearnOptions),
        ("arena", _lab.StudyOptions), ("tables", _lab.TablesOptions),
    ],
)
def test_typed_options_are_the_commands(command: str, options: Any) -> None:
    assert options.__optional_keys__ - {"progress"} <= _study.keywords_of(command).keys()


class Drafter:
    def draft(self, run: tickclash.Run, cards: tuple[tickclash.Card, ...]) -> None:
        return None


ENDLESS: dict[str, Callable[[Game], object]] = {
    "many runs": lambda game: tickclash.sim(game, runs=10**11, bot="random"),
    "one long search": lambda game: tickclash.sim(game, runs=2, budget=10**6, threads=2),
    "own bot": lambda game: tickclash.sim(game, runs=2, budget=10**6, bot=Drafter()),
    "learning": lambda game: tickclash.learn(game, afresh=True, fights=2_000_000),
    "balance": lambda game: tickclash.balance(game, check=True, runs=20_000),
    "hunt": lambda game: tickclash.hunt(game, tries=999_999),
    "arena": lambda game: tickclash.arena(game, matches=10**9),
}


@pytest.mark.parametrize("work", ENDLESS)
def test_other_threads_run_meanwhile_and_ctrl_c_ends_it(game: Game, work: str) -> None:
    # A shell's background job starts with Ctrl-C ignored, and the work would never end.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The signal comes only if the timer's thread gets the GIL.
    timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        ENDLESS[work](game)
    timer.join()
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    assert tickclash.sim(game, runs=1, bot="random")["interrupted"] is False


def test_progress_is_told_on_the_calling_thread_and_may_raise(game: Game) -> None:
    told = []

    def progress(label: str, done: int, total: int) -> None:
        told.append((label, total, threading.current_thread()))
        time.sleep(0.01)
        if done > 0:
            raise LookupError("enough")

    with pytest.raises(LookupError, match="enough"):
        tickclash.sim(game, runs=10**9, bot="random", progress=progress)
    assert set(told) == {("random runs", 10**9, threading.current_thread())}


def test_a_launcher_of_mpi_changes_nothing(game: Game, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PMI_SIZE", "4")
    assert tickclash.sim(game, runs=3, bot="random")["runs"] == 3
