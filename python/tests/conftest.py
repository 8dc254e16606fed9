import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

import tickclash

ROOT = Path(__file__).parents[2]
ODD = Path(__file__).with_name("odd.yaml")
SMALL = ROOT / "tests/packs/small_run"
LAB = ROOT / "tests/packs/lab"

Script = Callable[[str], subprocess.CompletedProcess[str]]


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def game() -> tickclash.Game:
    return tickclash.load()


@pytest.fixture(scope="session")
def odd() -> tickclash.Game:
    return tickclash.load(packs=[ODD])


@pytest.fixture(scope="session")
def small() -> tickclash.Game:
    return tickclash.load(LAB, base_pack=SMALL)


@pytest.fixture
def script(tmp_path: Path) -> Script:
    """Runs code in an interpreter of its own."""

    def run(code: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-X", "faulthandler", "-c", code]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=300)

    return run
