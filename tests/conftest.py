import json
import os
from typing import NamedTuple

import pytest
from hypothesis import settings

import five_dice
from five_dice.cli import main
from five_dice.core import language

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """One cache for the whole run, and never the user's own. TEST_CACHE keeps it between runs."""
    folder = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        run_folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder
        patch.setenv("XDG_CACHE_HOME", os.environ.get("TEST_CACHE") or str(run_folder / "cache"))
        yield


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data" / "five-dice"


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    language.use(language.english)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "five-dice"


@pytest.fixture(scope="session")
def strategy():
    return five_dice.solve()


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        """The one line that bad input gets."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


@pytest.fixture
def command(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run
