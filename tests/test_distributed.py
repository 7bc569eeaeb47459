import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from pytorch_lightning.plugins import TorchSyncBatchNorm

from helpers import rows, same_weights, weights, with_random_norms
from lit_parnet import create_model, fuse
from lit_parnet.run.processes import launched_layout

MAIN = [sys.executable, "-m", "lit_parnet"]
SRUN = {"SLURM_NTASKS": "2", "SLURM_NTASKS_PER_NODE": "2", "SLURM_PROCID": "0", "SLURM_LOCALID": "0"}
SRUN |= {"SLURM_NODEID": "0", "SLURM_JOB_NAME": "job"}


def launch(command, **environment):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parent), "OMP_NUM_THREADS": "1"} | environment
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=180)


def torchrun(*words, **environment):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launcher = f"-m torch.distributed.run --nproc-per-node 2 --master-addr 127.0.0.1 --master-port {port}"
    return launch([sys.executable, *launcher.split(), *MAIN[1:], *words], **environment)


def test_two_processes_train_resume_and_fuse(cli, small_run):
    flags = (
        "--data.root null --data.train_images 480 --data.eval_images 101 --trainer.max_epochs 2 --model.width 0.5 "
        "--dhm.mode dhm --trainer.precision 32-true --callbacks.stop.class_path own_code.Stop --json --output"
    )
    words = [*small_run, *flags.split()]
    unbroken = launch([*MAIN, *words, "unbroken", "--trainer.devices", "2"])  # Lightning's own launcher
    result = json.loads(unbroken.stdout)
    assert (result["steps"], result["images_evaluated"], result["processes"], result["fused"]) == (60, 101, 2, True)
    assert float(rows("unbroken")[5]["lr"]) == 0.05 * 16 / 32

    stopped = torchrun(*words, "run", STOP_AT="43", STOP_RANK="1")
    assert (stopped.returncode, torch.load("run/last.ckpt")["global_step"]) == (1, 43), stopped.stderr
    assert "trainer.devices is 2 there and 1 here" in cli(*words, "run").error
    assert json.loads(torchrun(*words, "run").stdout)["top1"] == result["top1"]
    assert same_weights(weights("run"), weights("unbroken"))
    assert rows("run") == rows("unbroken")

    alone = cli("eval", "run", "--data.dataset", "digits", "--data.eval_images", 101, "--json").json
    assert 20 < alone["top1"] < 100
    assert (alone["top1"], alone["top5"]) == (result["top1"], result["top5"])
    assert [f"{alone[name]:.6g}" for name in ("top1", "top5")] == [rows("run")[-1][f"val_top{k}"] for k in (1, 5)]


def test_a_run_does_not_go_on_with_another_number_of_devices(cli, small_run, monkeypatch):
    words = *small_run, "--callbacks.stop.class_path", "own_code.Stop", "--output", "run"
    monkeypatch.setenv("STOP_AT", "1")
    assert "SIGTERM" in cli(*words).error
    checkpoint = torch.load("run/last.ckpt")
    checkpoint["callbacks"]["Recorder"]["processes"] = 4  # as `devices: auto` would on another machine
    torch.save(checkpoint, "run/last.ckpt")
    assert "began on 4 devices" in cli(*words).error


@pytest.mark.parametrize(
    ("environment", "layout"),
    [
        ({}, [1]),
        ({"WORLD_SIZE": "8", "LOCAL_WORLD_SIZE": "4", "SLURM_STEP_NUM_TASKS": "2"}, [4, 2]),
        ({"SLURM_STEP_NUM_TASKS": "12", "SLURM_STEP_NUM_NODES": "3"}, [4, 3]),
        ({"WORLD_SIZE": "2"}, []),
    ],
)
def test_a_launcher_brings_the_number_of_devices(monkeypatch, environment, layout):
    monkeypatch.setattr(os, "environ", environment)
    assert list(launched_layout().values()) == layout


@pytest.mark.parametrize(
    ("environment", "flags", "message"),
    [
        ({"WORLD_SIZE": "2"}, "", "Set --trainer.devices"),
        (SRUN, "--trainer.devices 2", "with srun"),
        (SRUN | {"SLURM_NTASKS": "1"}, "--trainer.devices 2", "the launcher started 1"),
        ({}, "--trainer.devices 2 --trainer.sync_batchnorm true", "needs GPUs"),
    ],
)
def test_a_placement_that_would_hang_or_mislead_is_refused(cli, small_run, monkeypatch, environment, flags, message):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert message in cli(*small_run, *flags.split()).error
    assert not Path("runs").exists()


@pytest.mark.parametrize("name", ["parnet_cifar_tiny", "resnet18"])
def test_a_network_whose_norms_were_synchronised_fuses_alike(name):
    network = with_random_norms(create_model(name, 3, width=0.25))
    expected, plugin = fuse(network).state_dict(), TorchSyncBatchNorm()
    assert same_weights(fuse(plugin.revert(plugin.apply(network))).state_dict(), expected)
