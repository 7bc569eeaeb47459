import os
import subprocess
import sys
from pathlib import Path

import pytest

from mock_wandb import MockWandb


@pytest.fixture
def server():
    with MockWandb() as mock:
        yield mock


def train(words, environment):
    inherited = {name: value for name, value in os.environ.items() if name != "WANDB_MODE"}
    command = [sys.executable, "-m", "lit_parnet", *words, "--output", "run"]
    return subprocess.run(
        command, env=inherited | environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )


@pytest.mark.parametrize("images", [0, 4])
def test_a_logged_in_user_gets_the_config_the_curves_and_the_stage(server, small_run, tmp_path, images):
    environment = server.env(tmp_path)
    assert train([*small_run, "--wandb.images", str(images)], environment).returncode == 0
    (run,) = server.runs.values()
    assert (run["config"]["optim.lr"], "optim" in run["config"]) == (0.05, False)
    assert sorted({row["stage"] for row in run["history"] if "stage" in row}) == [1, 2, 3, 4]
    assert sum("val_top1" in row for row in run["history"]) == 4
    assert sum("augmented" in row for row in run["history"]) == (4 if images else 0)
    assert (run["summary"]["top1"], run["exitcode"]) == (100, 0)
    key = environment["WANDB_API_KEY"].encode()
    assert not any(key in path.read_bytes() for path in Path("run").rglob("*") if path.is_file())


def test_without_an_account_the_run_is_offline(server, small_run, tmp_path):
    environment = server.env(tmp_path)
    del environment["WANDB_API_KEY"]
    assert "wandb login" in train([*small_run, "--wandb.mode", "online"], environment).stderr
    assert train(small_run, environment).returncode == 0
    assert len(list(Path("run/wandb").glob("offline-run-*/*.wandb"))) == 1
    assert not server.ops
