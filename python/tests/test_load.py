import ast
import copy
import os
import pickle
import re
from enum import StrEnum
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from conftest import ODD, ROOT

import tickclash


def test_the_wheel_holds_all_that_it_needs() -> None:
    package = Path(tickclash.__file__).parent
    assert "site-packages" in package.parts
    assert tickclash.BASE_PACK == package / "base_pack"
    files = {str(file).split("/", 1)[1] for file in metadata.files("tickclash") or []}
    assert files >= {
        "py.typed", "_core.pyi", "base_pack/content/learned.json", "licenses/LICENSE",
        "licences/nanobind.txt", "licences/robin-map.txt",
    }
    assert tickclash.__version__ == metadata.version("tickclash")


def test_the_stub_is_that_of_the_module() -> None:
    """As far as the module's own signatures go, which give `object` for the package's values."""
    stub = ast.parse(Path(tickclash.__file__).with_name("_core.pyi").read_text())

    def expect_same(body: list[ast.stmt], owner: object) -> None:
        declared = {}
        for node in body:
            if isinstance(node, (ast.ClassDef, ast.FunctionDef, ast.AnnAssign)):
                name = ast.unparse(node.target) if isinstance(node, ast.AnnAssign) else node.name
                declared[name] = node
        assert set(declared) == {name for name in vars(owner) if not name.startswith("_")}
        for name, node in declared.items():
            real = getattr(owner, name)
            if isinstance(node, ast.ClassDef):
                expect_same(node.body, real)
            elif isinstance(node, ast.AnnAssign):
                assert type(real).__name__ == ast.unparse(node.annotation)
            else:
                text = re.sub(r"ndarray\[dtype=(\w+).*?\]", r"NDArray[np.\1]", real.__doc__)
                text = re.sub(r"tickclash\._core\.|collections\.abc\.", "", text)
                (theirs,) = ast.parse(f"def {text.replace('np.bool', 'np.bool_')}: ...").body
                for ours, its in zip(types_of(node), types_of(theirs), strict=True):
                    assert its in (ours, ours.split("[")[0], "object"), name

    def types_of(function: Any) -> list[str]:
        arguments = [each.annotation for each in function.args.posonlyargs + function.args.args]
        return [ast.unparse(each) for each in (*arguments, function.returns) if each]

    expect_same(stub.body, tickclash._core)


def test_a_game_lists_its_content(odd: tickclash.Game) -> None:
    jab = odd.cards["odd_jab"]
    assert (jab.name, jab.type, jab.ticks, jab.text) == ("Jab", "attack", 3, "Deal 4 damage.")
    assert odd.items["odd_flask"].traits == ("instant",)
    assert "odd_flask" not in odd.cards
    assert "odd_all" in odd.scenarios
    assert all(relic.name for relic in odd.relics.values()) and odd.relics
    assert all(build.count("/") == 2 for build in odd.builds) and odd.builds
    assert odd.warnings == ()


def test_bad_content_raises_the_loaders_diagnostics(tmp_path: Path) -> None:
    pack = tmp_path / "mod.yaml"
    pack.write_text("cards:\n  poke:\n    tiks: 3\n    effects: [{action: block, value: 1}]\n")
    with pytest.raises(tickclash.ContentError, match=r"mod\.yaml:3:5: error") as caught:
        tickclash.load(packs=[pack])
    (problem,) = [each for each in caught.value.diagnostics if each.line == 3]
    assert (problem.severity, problem.file, problem.column) == ("error", str(pack), 5)
    assert "ticks" in problem.remedy
    assert pickle.loads(pickle.dumps(caught.value)).diagnostics == caught.value.diagnostics


@pytest.mark.parametrize("ticks", [8, "8", np.int64(8)])
def test_set_changes_one_value(ticks: object) -> None:
    assert tickclash.load(ODD, set={"cards.odd_jab.ticks": ticks}).cards["odd_jab"].ticks == 8


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"packs": ["missing.yaml"]}, tickclash.ContentError, "missing.yaml"),
        ({"packs": [os.fsdecode(b"\xff.yaml")]}, tickclash.ContentError, ".yaml"),
        ({"packs": ["a\0b"]}, ValueError, "NUL"),
        ({"packs": [""]}, ValueError, "empty"),
        ({"packs": [3]}, TypeError, "int"),
        ({"set": {"cards.nothing.ticks": 1}}, tickclash.ContentError, "nothing"),
        ({"set": ["ticks"]}, ValueError, "KEY=VALUE"),
        ({"set": {"a": object()}}, TypeError, "YAML"),
        ({"base_pack": "nowhere"}, tickclash.ContentError, "nowhere"),
    ],
)
def test_a_wrong_load_says_why(arguments: Any, error: type[Exception], words: str) -> None:
    with pytest.raises(error, match=words):
        tickclash.load(**arguments)


def test_a_game_stays_as_loaded_when_its_files_change(tmp_path: Path) -> None:
    pack = tmp_path / "mod.yaml"
    pack.write_text(ODD.read_text())
    before = tickclash.load(pack)
    pickled = pickle.dumps(before)
    assert pickle.loads(pickled).cards == before.cards
    assert copy.deepcopy(before) is before
    played = tickclash.sim(before, scenario="odd_duel", bot="random")

    pack.write_text(ODD.read_text().replace("hp: 45", "hp: 5"))
    assert tickclash.sim(before, scenario="odd_duel", bot="random") == played
    both = tickclash.compare(before, tickclash.load(pack), scenario="odd_duel", bot="random")
    assert both["base"]["signature"] == played["signature"]
    assert both["delta"]["ticks"]["high"] < 0
    for reads_files in (before.changed, lambda: pickle.loads(pickled)):
        with pytest.raises(tickclash.ContentError, match="have changed"):
            reads_files()


@pytest.mark.parametrize(
    ("kind", "header", "name"),
    [
        (tickclash.ChoiceKind, "python/native/meaning.hpp", "ChoiceKind"),
        (tickclash.EventKind, "src/combat/event.hpp", "EventKind"),
        (tickclash.Outcome, "src/combat/fight_state.hpp", "Outcome"),
        (tickclash.Phase, "src/run/run_command.hpp", "Phase"),
        (tickclash.RunEventKind, "src/run/run_result.hpp", "Kind"),
        (tickclash.RunOutcome, "src/run/run_state.hpp", "RunOutcome"),
    ],
)
def test_enums_are_in_the_engines_order(kind: type[StrEnum], header: str, name: str) -> None:
    code = re.sub("//.*", "", (ROOT / header).read_text())
    (body,) = re.findall(rf"enum class {name} : std::uint8_t {{(.*?)}};", code, re.DOTALL)
    ours = [member.value.title().replace("_", "") for member in kind]
    assert ours == re.findall(r"k(\w+)", body)
