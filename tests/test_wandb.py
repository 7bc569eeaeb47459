import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from apart import finish, start, wait_for
from helpers import same_weights, weights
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


@pytest.fixture
def logged_in(server, tmp_path, monkeypatch):
    monkeypatch.delenv("WANDB_MODE")
    impatient = {"WANDB_INIT_TIMEOUT": "3", "WANDB_FINISH_TIMEOUT": "3", "WANDB_API_KEY": "5ec2e7" * 6 + "abcd"}
    for name, value in (server.env(tmp_path) | impatient).items():
        monkeypatch.setenv(name, value)


def test_a_resumed_run_continues_its_record(server, logged_in, small_run, monkeypatch):
    monkeypatch.setenv("STOP_AT", "9")
    monkeypatch.setenv("WANDB_INIT_TIMEOUT", "60")
    monkeypatch.setenv("WANDB_FINISH_TIMEOUT", "60")
    words = *small_run, "--callbacks.stop.class_path", "own_code.Stop", "--output", "run"
    assert [finish(start(*words))[0] for _ in range(2)] == [1, 0]
    (run,) = server.runs.values()
    assert [row["trainer/global_step"] for row in run["history"] if "train_loss" in row] == list(range(24))


@pytest.mark.parametrize("outage", ["from the start", "in training", "of the client's own process"])
def test_an_outage_never_stops_training(server, logged_in, small_run, finished, outage):
    if outage == "from the start":
        server.__exit__()
    process = start(*small_run, "--output", "run")
    assert wait_for(Path("run/last.ckpt").exists, process)
    if outage == "in training":
        server.__exit__()
    for child in psutil.Process(process.pid).children() if "client" in outage else ():
        child.kill()
    code, errors = finish(process)
    assert (code, "Traceback" in errors) == (0, False), errors
    assert ("logged offline" in errors) == any(Path("run/wandb").glob("offline-run-*")) == (outage == "from the start")
    assert same_weights(weights("run"), weights(finished))
    key = os.environ["WANDB_API_KEY"].encode()
    assert not any(key in path.read_bytes() for path in Path().rglob("*") if path.is_file())
