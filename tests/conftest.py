import json
import os
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from helpers import write_class_folders
from lit_parnet.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def isolated_from_the_user(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("WANDB_")]:
            patch.delenv(name)
        patch.setenv("WANDB_MODE", "disabled")
        for name in (
            "XDG_CACHE_HOME",
            "XDG_DATA_HOME",
            "TORCHINDUCTOR_CACHE_DIR",
            "WANDB_CONFIG_DIR",
            "WANDB_CACHE_DIR",
            "WANDB_DATA_DIR",
        ):
            patch.setenv(name, str(home))
        patch.setenv("NETRC", str(home / "netrc"))
        yield


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def outside_data():
    """A folder of files that the repository may not carry. docs/architecture.md lists them."""
    folder = Path(os.environ.get("LIT_PARNET_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("LIT_PARNET_TEST_DATA is not set")
    return folder


@pytest.fixture(scope="session")
def colours(tmp_path_factory):
    """Class folders of noisy red, green and blue images: 48 to train on and 15 to validate."""
    return write_class_folders(tmp_path_factory.mktemp("data") / "colours", {"train": 16, "val": 5})


@pytest.fixture(scope="session")
def small_run(colours):
    """The words of a run that takes about a second."""
    return (
        f"train --config quickstart.yaml --data.root {colours} --model.width 0.25 --data.batch_size 8 "
        "--trainer.max_epochs 4 --trainer.accelerator cpu"
    ).split()


@pytest.fixture(scope="session")
def finished(small_run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "finished"
    assert main([*small_run, "--output", str(folder)]) == 0
    return folder


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def error(self):
        assert self.code != 0
        assert "Traceback" not in self.err
        assert self.err.count("Error: ") == 1
        return self.err.partition("Error: ")[2]


@pytest.fixture
def cli(capsys):
    def run(*words):
        capsys.readouterr()
        return Outcome(main([str(word) for word in words]), *capsys.readouterr())

    return run
