"""An interruption never changes a result."""

import json
import os
import random
import resource
import shutil
import signal
import time
from pathlib import Path

import numpy as np
import pytest
import torch

from apart import finish, start, wait_for
from helpers import rows, same_weights, weights
from lit_parnet import create_model, fuse, load_model

STOP = "--callbacks.stop.class_path", "own_code.Stop"
EVERYTHING = (
    "--data.workers 2 --dhm.mode dhm --augment.crop resized --augment.min_area 0.5 --augment.magnitude 5 "
    "--augment.erasing 0.5"
)


def saved_step(folder="run"):
    return torch.load(Path(folder) / "last.ckpt")["global_step"]


def result_of(folder):
    return json.loads((Path(folder) / "result.json").read_text()) | {"train_seconds": None}


def assert_same_run(folder, unbroken):
    assert same_weights(weights(folder), weights(unbroken))
    assert rows(folder) == rows(unbroken)
    assert result_of(folder) == result_of(unbroken)


@pytest.mark.parametrize(
    ("flags", "stops"),
    [
        ("", "1 5 6 7 12"),
        ("--optim.name muon --trainer.accumulate_grad_batches 4", "1 5 9"),
        ("--optim.name rmsprop --dhm.mode dhm --precise_bn.images 16", "5 6"),
        ("--trainer.max_epochs -1 --trainer.max_steps 14 --trainer.val_check_interval 2", "2 6 13 14"),
        ("--trainer.max_steps 99 --trainer.limit_train_batches 4 --trainer.check_val_every_n_epoch 2", "3 4 7"),
        ("--data.module.class_path own_code.ShuffledNoise", "2 6 11"),
        ("--data.module {class_path:own_code.ShuffledNoise,args:{workers:1}}", "6 8"),
        ("--data.module.class_path own_code.StatefulNoise", "2 6 9"),
    ],
)
def test_sigterm_saves_and_the_same_command_goes_on_exactly(cli, small_run, monkeypatch, flags, stops):
    words = *small_run, "--trainer.max_epochs", 2, *(word.replace(":", ": ") for word in flags.split()), *STOP
    assert cli(*words, "--output", "unbroken").code == 0
    monkeypatch.setenv("STOP_AT", stops)
    for batches in stops.split():
        assert "stopped by SIGTERM" in cli(*words, "--output", "run").error
        assert "accumulate" in flags or saved_step() == int(batches)
    assert "Resuming" in cli(*words, "--output", "run").err
    assert_same_run("run", "unbroken")


def test_a_run_that_stopped_early_does_not_train_on_when_resumed(cli, small_run, monkeypatch):
    stopping = "{class_path: pytorch_lightning.callbacks.EarlyStopping, args: {monitor: val_loss, min_delta: 99}}"
    words = *small_run, *STOP, "--callbacks.stopping", stopping, "--callbacks.stopping.args.patience", 1, "--output"
    assert cli(*words, "unbroken", "--json").json["steps"] == 10
    monkeypatch.setenv("STOP_AT", "end")
    assert "SIGTERM" in cli(*words, "run").error
    monkeypatch.delenv("STOP_AT")
    assert cli(*words, "run").code == 0
    assert_same_run("run", "unbroken")


def test_last_is_the_last_even_beside_a_checkpoint_of_the_best(cli, small_run):
    best = "{class_path: pytorch_lightning.callbacks.ModelCheckpoint, args: {monitor: val_loss, mode: max}}"
    result = cli(*small_run, "--callbacks.best", best, "--output", "run", "--json").json
    (worst,) = Path("run").rglob("epoch=*.ckpt")
    assert torch.load(worst)["global_step"] < saved_step() == result["steps"]
    assert same_weights(fuse(load_model("run/last.ckpt")).state_dict(), weights("run"))


@pytest.fixture(scope="module")
def with_everything(small_run, tmp_path_factory):
    words = *small_run, *EVERYTHING.split(), "--output"
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("everything"))
        assert finish(start(*words, "unbroken", "--data.workers", 0))[0] == 0
    return words, folder / "unbroken"


def test_sigkill_at_random_moments(with_everything):
    (words, unbroken), rng, steps, mid_save = with_everything, random.Random(0), [], 0
    checkpoint, partial = Path("run/last.ckpt"), Path("run/.last.ckpt.partial")
    for kill in range(6):
        before = checkpoint.exists() and checkpoint.stat().st_mtime_ns
        process = start(*words, "run", "--checkpoint_minutes", 0)
        assert wait_for(lambda before=before: checkpoint.exists() and checkpoint.stat().st_mtime_ns != before, process)
        wait_for(partial.exists, process) if kill % 2 else time.sleep(rng.uniform(0, 0.15))
        process.kill()
        assert finish(process)[0] == -signal.SIGKILL
        steps.append(saved_step())
        mid_save += partial.exists()
    assert mid_save
    assert any(step % 6 for step in steps)
    assert finish(start(*words, "run"))[0] == 0
    assert_same_run("run", unbroken)
    assert not partial.exists()
    torch.manual_seed(0)
    untrained = create_model("parnet_cifar_tiny", 3, width=0.25)
    assert (weights("run")["head.linear.weight"] - untrained.head.linear.weight).abs().max() > 0.01


def test_a_signal_to_the_whole_job_saves(with_everything):
    words, unbroken = with_everything
    for epoch, (number, cause) in enumerate([(signal.SIGTERM, "SIGTERM"), (signal.SIGINT, "Ctrl-C")], start=1):
        process = start(*words, "run")
        assert wait_for(lambda epoch=epoch: Path("run/last.ckpt").exists() and len(rows("run")) >= 6 * epoch, process)
        os.killpg(process.pid, number)
        code, errors = finish(process)
        assert (code, errors.splitlines()[-1]) == (1, f"Error: stopped by {cause}. The same command resumes the run.")
        assert "Traceback" not in errors
    assert finish(start(*words, "run"))[0] == 0
    assert_same_run("run", unbroken)


def test_a_full_disk_loses_no_checkpoint(cli, small_run, finished, monkeypatch):
    words = *small_run, *STOP, "--output", "run"
    monkeypatch.setenv("STOP_AT", "8")
    assert "SIGTERM" in cli(*words).error
    before = Path("run/last.ckpt").read_bytes()
    code, errors = finish(start(*words, limits={resource.RLIMIT_FSIZE: len(before) // 2}))
    assert (code, errors.splitlines()[-1]) == (1, "Error: run/last.ckpt: File too large.")
    assert Path("run/last.ckpt").read_bytes() == before
    assert not list(Path("run").glob(".*.partial"))
    assert cli(*words).code == 0
    assert_same_run("run", finished)


def test_a_refused_save_is_not_swallowed(cli, small_run, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(torch, "save", refuse)
    assert "last.ckpt: Permission denied" in cli(*small_run).error


@pytest.mark.parametrize("flags", ["--loss.module.class_path own_code.SpoiltLoss", "--optim.lr 1e30"])
def test_divergence_ends_the_run_and_keeps_the_last_good_checkpoint(cli, small_run, flags):
    message = cli(*small_run, *flags.split(), "--output", "run", "--checkpoint_minutes", 0).error
    assert ("diverged by step 9," if "Spoilt" in flags else "diverged") in message
    assert all(weight.isfinite().all() for weight in torch.load("run/last.ckpt")["state_dict"].values())
    assert saved_step() == 8 or "Spoilt" not in flags
    assert not Path("run/result.json").exists()


def test_running_out_of_memory_suggests_the_same_global_batch(cli, small_run):
    flags = "--loss.module.class_path own_code.Greedy --data.batch_size 9 --trainer.accumulate_grad_batches 2"
    assert "--data.batch_size 3 --trainer.accumulate_grad_batches 6" in cli(*small_run, *flags.split()).error


def test_a_finished_run_does_not_pass_for_changed_data(cli, small_run, colours):
    shutil.copytree(colours, "data")
    words = *small_run, "--data.root", "data", "--trainer.max_epochs", 1, "--output", "run"
    assert cli(*words).code == 0
    Path("data/train/notes.txt").write_text("harmless")
    assert "already finished" in cli(*words).err
    with Path("data/train/green/07.png").open("ab") as file:
        file.write(b"edited")
    assert "have changed since" in cli(*words).error
    Path("data").rename("elsewhere")
    assert cli(*words).code == 0
    Path("elsewhere").rename("data")
    Path("run/result.json").unlink()
    assert "have changed since the checkpoint" in cli(*words).error


def test_the_result_names_its_software(finished):
    result = result_of(finished)
    assert result["versions"]["torch"].partition("+")[0] == torch.__version__.partition("+")[0]
    if (git := Path(__file__).parents[1] / ".git").exists():
        with os.popen(f"git --git-dir '{git}' rev-parse HEAD") as head:
            assert result["commit"].removesuffix("-dirty") == head.read().strip()


def test_memory_is_flat_over_200_epochs(small_run):
    flags = "--trainer.max_epochs 200 --trainer.limit_train_batches 1 --model.name own_code.PlainNet --model.width null"
    watch = "--callbacks.memory.class_path own_code.Memory --data.workers 1 --augment.crop resized"
    assert finish(start(*small_run, *flags.split(), *watch.split()))[0] == 0
    megabytes, files = np.loadtxt("memory.txt").T
    assert len(megabytes) == 200
    assert megabytes[-1] - megabytes[100] < 8
    assert files[150:].max() <= files[:50].max() + 4
