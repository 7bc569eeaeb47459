import json
import shutil
from pathlib import Path

import pytest
import torch
from filelock import FileLock
from PIL import Image

from helpers import rows, same_weights, weights
from lit_parnet import fuse, load_model


def test_the_run_folder(finished):
    result = json.loads((finished / "result.json").read_text())
    facts = {"top1": 100, "images_evaluated": 15, "dataset": "colours", "split": "val", "seed": 0, "depth": 12}
    assert result.items() >= (facts | {"format_version": 1, "steps": 24}).items()
    assert result["params"] == sum(weight.numel() for weight in load_model(finished).parameters())
    assert result["macs"] < result["macs_unfused"]
    assert result["train_seconds"] > 0
    table = rows(finished)
    assert [row["step"] for row in table] == [str(step) for step in range(1, 25)]
    assert [(row["stage"], row["image_size"]) for row in table if row["val_top1"]] == [
        ("1", "9"),
        ("2", "11"),
        ("3", "14"),
        ("4", "16"),
    ]
    assert Image.open(finished / "curves.png").width > 1000
    assert same_weights(fuse(load_model(finished / "last.ckpt")).state_dict(), weights(finished))


def test_quickstart_learns_the_digits(cli):
    result = cli("train", "--config", "quickstart.yaml", "--json").json
    assert result["top1"] >= 90
    (folder,) = Path("runs").glob("parnet_cifar_tiny-*")
    assert cli("eval", folder, "--data.dataset", "digits", "--json").json["top1"] == result["top1"]


def test_no_data_means_a_trial_that_says_so(cli):
    outcome = cli("train", "--config", "parnet_l.yaml", "--model.width", 0.05, "--output", "trial")
    assert "trial" in outcome.err.splitlines()[0]
    assert "--data.root" in outcome.out.splitlines()[-1]
    assert "sample" in json.loads(Path("trial/result.json").read_text())["dataset"]
    assert {row["image_size"] for row in rows("trial")} == {"128", "160", "192", "224"}


def test_the_stored_config_reruns_the_run_with_any_workers(cli, finished):
    assert cli("train", "--config", finished / "config.yaml", "--output", "again", "--data.workers", 2).code == 0
    assert same_weights(weights("again"), weights(finished))
    assert cli("train", "--config", finished / "config.yaml", "--output", "other", "--seed", 1).code == 0
    assert not same_weights(weights("other"), weights(finished))


def test_a_finished_run_is_never_overwritten(cli, small_run, finished):
    before = {path: path.stat().st_mtime_ns for path in finished.iterdir()}
    again = cli(*small_run, "--output", finished)
    assert (again.code, "already finished" in again.err, "top-1 100.00%" in again.out) == (0, True, True)
    assert "optim.lr is 0.05 there and 0.2 here" in cli(*small_run, "--output", finished, "--optim.lr", 0.2).error
    assert {path: path.stat().st_mtime_ns for path in finished.iterdir()} == before


def test_other_peoples_files_and_folders_in_use_are_left_alone(cli, small_run):
    Path("config.yaml").write_text("seed: 1")
    assert "would be overwritten" in cli(*small_run, "--output", ".").error
    with FileLock("busy/.lock"):
        assert "another process" in cli(*small_run, "--output", "busy").error


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--data.root nowhere", "nowhere, which does not exist"),
        ("--data.root .", "has no images in class folders"),
        ("--data.root=", "data.root: String should have at least 1 character"),
        ("--data.image_size 7", "below the network's minimum of 8 px"),
        ("--progressive.start_size 4", "below the network's minimum of 8 px"),
        ("--progressive.start_size 64", "above the final size of 16 px"),
        ("--model.name parnet_cifar_tiy", "Did you mean 'parnet_cifar_tiny'"),
        ("--model.name gone.ckpt", "no model file or run folder at gone.ckpt"),
        ("--data.train_size 20", "data.train_size is above data.image_size"),
        ("--model.name timm/test_vit --model.width null", "takes only 160 px"),
        ("--model.name timm/test_vit --model.width null --data.image_size 160", "progressive stage is 91 px"),
        ("--trainer.strategy ddp_spawn", "Use ddp"),
        ("--wandb.project team/project", "wandb.project"),
        ("--model.streams 5", "model.streams"),
        ("--trainer.max_epoch 3", "Did you mean 'trainer.max_epochs'"),
        ("--trainer.gradient_clip_val high", "trainer.gradient_clip_val: Input should be a valid"),
        ("--trainer.accelerator abacus", "abacus"),
        ("--trainer.logger false", "trainer.logger cannot be set"),
        ("--loss.module.class_path nowhere.Loss", "cannot import nowhere.Loss"),
        ("--seed", "--seed needs a value"),
    ],
)
def test_bad_input_stops_before_anything_is_written(cli, small_run, flags, message):
    assert message in cli(*small_run, *flags.split()).error
    assert not Path("runs").exists()


def test_a_broken_image_in_a_worker_gets_one_message(cli, small_run, colours):
    shutil.copytree(colours, "data")
    Path("data/train/red/03.png").write_bytes(Path("data/train/red/03.png").read_bytes()[:200])
    assert "red/03.png" in cli(*small_run, "--data.root", "data", "--data.workers", 2).error


@pytest.mark.parametrize("flag", ["limit_val_batches=0.01", "val_check_interval=1000"])
def test_what_only_fit_can_find_gets_one_message(cli, small_run, flag):
    assert flag.partition("=")[0] in cli(*small_run, f"--trainer.{flag}").error


def test_changed_data_neither_resumes_nor_passes_for_a_holdout(cli, small_run, colours):
    shutil.copytree(colours / "train", "data")
    words = *small_run, "--data.root", "data", "--output", "run"
    assert cli(*words).code == 0
    Path("run/result.json").unlink()
    Path("data/green/07.png").unlink()
    assert "has changed since" in cli("eval", "run", "--data.root", "data").error
    assert "have changed since" in cli(*words).error
    Path("data/pink").mkdir()
    assert "have changed since" in cli(*words).error


@pytest.mark.parametrize("start", ["", "last.ckpt", "model.safetensors"])
def test_fine_tuning_starts_from_the_stored_weights(cli, finished, start):
    words = "train", "--model.name", finished / start, "--data.dataset", "digits", "--optim.lr", 0, "--output", "tuned"
    result = cli(*words, "--trainer.max_steps", 1, "--json").json
    assert (result["model"], result["image_size"]) == ("parnet_cifar_tiny", [16, 16])
    assert weights("tuned")["head.linear.weight"].shape[0] == 10
    assert torch.equal(weights("tuned")["descent.gate.weight"], weights(finished)["descent.gate.weight"])
    assert "trained with streams = 3" in cli(*words, "--model.streams", 2, "--output", "other").error


@pytest.mark.parametrize(
    "flags",
    [
        "--fusion false --ema false --progressive false --optim.name adamw --optim.lr 0.01",
        "--trainer.precision bf16-mixed --trainer.accumulate_grad_batches 2 --trainer.gradient_clip_val 1",
        "--augment.crop resized --augment.magnitude 5 --augment.erasing 0.5 --augment.cutmix 1",
        "--data.image_size [13,18] --data.train_size 12 --data.squash true --optim.name rmsprop",
        "--trainer.limit_val_batches 0 --trainer.limit_train_batches 2 --trainer.enable_checkpointing false",
        "--trainer.fast_dev_run true --trainer.enable_progress_bar false",
        "--trainer.max_epochs -1 --trainer.max_steps 9 --trainer.val_check_interval 4 --data.cache_gb 0",
    ],
)
def test_eval_repeats_the_reported_figure(cli, small_run, colours, flags):
    result = cli(*small_run, *flags.split(), "--output", "run", "--json").json
    again = cli("eval", "run", "--data.root", colours, "--json").json
    assert (again.pop("crops"), again["images_evaluated"], again["fused"]) == (1, 15, "--fusion" not in flags)
    assert again.items() <= result.items()


def test_own_network_and_loss(cli, small_run, colours):
    Path("mine.yaml").write_text(
        "model: {name: own_code.PlainNet, width: null, args: {channels: 5}}\n"
        "loss: {module: {class_path: own_code.ConstantLoss, args: {value: 7}}}"
    )
    outcome = cli(*small_run, "--config", "mine.yaml", "--model.width", "null", "--output", "run")
    assert "--model.trust own_code.PlainNet" in outcome.out
    assert {row["train_loss"] for row in rows("run")} == {"7"}
    assert "--model.trust" in cli("eval", "run", "--data.root", colours).error
    assert cli("eval", "run", "--data.root", colours, "--model.trust", "own_code.PlainNet", "--json").json["depth"] == 2


@pytest.mark.parametrize("name", ["Noise", "NegatedNoise"])
def test_own_data_module(cli, small_run, name):
    result = cli(*small_run, "--data.module.class_path", f"own_code.{name}", "--output", "run", "--json").json
    assert (result["dataset"], result["images_evaluated"]) == (name, 21)
    assert result["top1"] > 90
    assert load_model("run").model_card.class_names == ("dark", "light")


def test_early_stopping_does_not_watch_the_reported_split(cli, small_run):
    stopping = "{class_path: pytorch_lightning.callbacks.EarlyStopping, args: {monitor: val_loss}}"
    result = cli(*small_run, "--callbacks.stopping", stopping, "--json").json
    assert (result["watched_split"], result["split"]) == ("holdout", "val")
