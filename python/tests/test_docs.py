import re
import runpy
import sys
from pathlib import Path

import pytest
from conftest import ROOT

import tickclash

MANUAL = (ROOT / "docs/python.md").read_text()


def test_the_manuals_snippets_run(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    snippets = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    assert len(snippets) >= 5
    names: dict[str, object] = {}
    for snippet in snippets:
        exec(snippet, names)


def test_the_manual_names_every_array_and_column() -> None:
    env = tickclash.envs.RunEnv()
    for part in env.reset()[0]:
        (line,) = re.findall(rf"^\| `{part}` \| \(.*", MANUAL, re.MULTILINE)
        columns = env.columns.get(part, ())
        assert [word for word in re.findall(r"`(\w+)`", line)[1:] if word in columns][
            : len(columns)
        ] == list(columns)


def test_the_example_plots(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    plot = tmp_path / "plot.png"
    monkeypatch.setattr(sys, "argv", ["", "--runs", "9", "--out", str(plot)])
    runpy.run_path(str(ROOT / "examples/own_draft.py"), run_name="__main__")
    assert plot.read_bytes().startswith(b"\x89PNG")


def test_the_benchmark_runs(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr(sys, "argv", ["", "--seconds", "0.01"])
    runpy.run_path(str(ROOT / "bench/python_envs.py"), run_name="__main__")
    assert capsys.readouterr().out.count("steps a second") == 4
