import pytest
import pytorch_lightning as pl
import torch

from helpers import quiet_trainer, same_weights, weights, with_lively_norms
from lit_parnet import EMA, ImageDataModule, LitParNet, create_model
from lit_parnet.callbacks.replay import ReplaySteps
from lit_parnet.data.shard import Shard
from lit_parnet.deploy.fast import fast
from lit_parnet.models.agreement import relative_error

pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="needs an NVIDIA GPU")]
AUGMENT = {"magnitude": 9, "mixup": 1, "cutmix": 1}


@pytest.mark.parametrize("crop", ["resized", "shift"])
def test_augmentation_on_the_device_matches_the_cpus(colours, crop, monkeypatch):
    def epoch(device):
        monkeypatch.setattr(ImageDataModule, "shard", Shard(torch.device(device)))
        data = ImageDataModule({"root": str(colours), "image_size": 16, "batch_size": 8}, AUGMENT | {"crop": crop})
        return list(data.train_dataloader())

    for (images, targets), (expected_images, expected_targets) in zip(epoch("cuda"), epoch("cpu"), strict=True):
        assert images.is_cuda
        assert (images.cpu() - expected_images).abs().mean() < 0.02
        torch.testing.assert_close(targets.cpu(), expected_targets)


class ForbidWaiting(pl.Callback):
    """From the fourth batch to the last but one, any wait for the device raises."""

    steps_checked = 0

    def on_train_batch_end(self, trainer, task, outputs, batch, batch_idx):
        checked = 2 <= batch_idx < trainer.num_training_batches - 2
        self.steps_checked += checked
        torch.cuda.set_sync_debug_mode("error" if checked else "default")


@pytest.mark.parametrize(("optimiser", "engine"), [("sgd", []), ("muon", []), ("sgd", [ReplaySteps()])])
def test_a_step_never_waits_for_the_device(optimiser, engine):
    data = ImageDataModule({"dataset": "digits", "image_size": 16}, AUGMENT | {"crop": "shift", "erasing": 0.5})
    check, task = ForbidWaiting(), LitParNet("parnet_cifar_tiny", 10, optim={"name": optimiser})
    try:
        quiet_trainer(
            accelerator="cuda", devices=1, max_epochs=1, precision="bf16-mixed", callbacks=[EMA(), *engine, check]
        ).fit(task, data)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert check.steps_checked > 10


@pytest.mark.parametrize("flag", ["--speed.cuda_graphs=false", "--speed.cuda_graphs=auto", "--speed.compile=true"])
def test_each_engine_learns(cli, flag):
    result = cli("train", "--config", "quickstart.yaml", "--trainer.accelerator", "cuda", flag, "--json").json
    assert result["top1"] >= 90
    assert (result["cuda_graphs"], result["hardware"]) == ("false" not in flag, torch.cuda.get_device_name())


@pytest.mark.parametrize(
    "flags",
    [
        "--model.dropout 0.3 --augment.mixup 0.2 --progressive true --progressive.start_size 8 --ema true",
        "--speed.compile true --progressive false --model.name resnet20 --model.dropout 0",
        "--optim.name muon --dhm.mode dhm --precise_bn.images 64",
        "--model.name efficientnetv2_b0 --model.small_images true --model.width 0.25 --trainer.gradient_clip_val 1",
    ],
)
def test_replayed_steps_give_the_weights_of_plain_ones(cli, flags):
    words = f"train --config quickstart.yaml --trainer.max_epochs 2 --trainer.benchmark false --json {flags}".split()
    for replays in True, False:
        assert cli(*words, "--speed.cuda_graphs", replays, "--output", replays).json["cuda_graphs"] == replays
    assert same_weights(weights("True"), weights("False"))


@pytest.mark.parametrize(("name", "lanes"), [("parnet_s", True), ("parnet_s", False), ("resnet50", True)])
@pytest.mark.parametrize("gpus", [1, 3])
def test_the_fast_path_equals_plain_torch_for_any_batch_up_to_its_own(name, lanes, gpus):
    if torch.cuda.device_count() < gpus:
        pytest.skip(f"needs {gpus} GPUs")
    network = with_lively_norms(create_model(name, 10), (64, 64))
    runner = fast(network, [torch.device("cuda", index) for index in range(gpus)], 4, (64, 64), lanes)
    for count in 4, 1, 3, 4:
        images = torch.randn(count, 3, 64, 64)
        assert relative_error(runner(images), network(images)) < 0.02


def test_a_package_for_a_gpu_is_checked_and_runs(cli, finished, colours):
    assert cli("export", finished, "--output", "net.pt2", "--device", "cuda", "--json").json["error"] < 1e-4
    assert cli("eval", "net.pt2", "--data.root", colours, "--json").json["top1"] == 100
