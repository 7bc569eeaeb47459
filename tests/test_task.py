from copy import deepcopy
from pathlib import Path

import pytest
import pytorch_lightning as pl
import torch
from timm.optim import RMSpropTF
from torch import nn
from torch.optim import lr_scheduler
from torch.utils.data import DataLoader, TensorDataset

from helpers import quiet_trainer, same_weights
from lit_parnet import (
    EMA,
    BranchFusion,
    LitClassifier,
    LitEfficientNetV2,
    LitParNet,
    LitRegNet,
    PreciseBN,
    create_model,
    fuse,
    load_model,
)
from lit_parnet.config.loading import load_config
from lit_parnet.config.settings import OptimSettings
from lit_parnet.errors import UserError
from lit_parnet.layers.merge import Kernel
from lit_parnet.metrics import accuracies, in_percent
from lit_parnet.tasks.optimisation import build_optimiser, learning_rate
from own_code import Noise, PlainNet


def tiny_task(**arguments):
    torch.manual_seed(0)
    return LitParNet("parnet_cifar_tiny", 2, width=0.25, **{"optim": {"lr": 10}} | arguments)


@pytest.mark.parametrize("schedule", ["cosine", "steps"])
def test_rates_equal_torchs_schedulers(schedule):
    optimiser = torch.optim.SGD([nn.Parameter(torch.zeros(1))], 0.4)
    warmup = lr_scheduler.LinearLR(optimiser, 0.1, total_iters=9)
    cosine = schedule == "cosine"
    decay = (
        lr_scheduler.CosineAnnealingLR(optimiser, 90) if cosine else lr_scheduler.MultiStepLR(optimiser, [15, 40, 65])
    )
    scheduler = lr_scheduler.SequentialLR(optimiser, [warmup, decay], [10])
    for step in range(100):
        ours = learning_rate(OptimSettings(lr=0.1, warmup=0.1, schedule=schedule), step, 100, global_batch=1024)
        assert ours == pytest.approx(scheduler.get_last_lr()[0])
        optimiser.step()
        scheduler.step()


@pytest.mark.parametrize("name", ["sgd", "adamw"])
def test_norms_and_biases_do_not_decay(name):
    network = create_model("parnet_cifar_tiny", 10)
    before = deepcopy(network.state_dict())
    for weight in network.parameters():
        weight.grad = torch.zeros_like(weight)
    build_optimiser(network, OptimSettings(name=name, weight_decay=0.1)).step()
    decayed = {key for key, value in network.state_dict().items() if not torch.equal(value, before[key])}
    layers = network.named_modules()
    assert decayed == {f"{key}.weight" for key, layer in layers if isinstance(layer, nn.Conv2d | nn.Linear)}


def test_rmsprop_follows_timms_port_of_tensorflows():
    torch.manual_seed(0)
    ours = nn.Linear(5, 3, bias=False)
    theirs = deepcopy(ours)
    optimisers = [
        build_optimiser(ours, OptimSettings(name="rmsprop", weight_decay=0.1)),
        RMSpropTF(theirs.parameters(), alpha=0.9, eps=1e-3, weight_decay=0.1, momentum=0.9),
    ]
    for rate in 0.1, 0.3, 0.02, 0.2:
        ours.weight.grad = torch.randn(3, 5)
        theirs.weight.grad = ours.weight.grad.clone()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
    torch.testing.assert_close(ours.weight, theirs.weight)


def test_efficientnets_rate_falls_by_3_percent_every_2_4_epochs():
    settings = load_config(["efficientnetv2_s.yaml"]).optim
    rates = [learning_rate(settings, step, 35_000, global_batch=4096) for step in (249, 700, 730, 34_999)]
    assert rates == pytest.approx([0.128, 0.256 * 0.97**2, 0.256 * 0.97**3, 0.256 * 0.97**145])


@pytest.mark.parametrize(
    ("task", "recipe"), [(LitParNet, "parnet_l"), (LitEfficientNetV2, "efficientnetv2_s"), (LitRegNet, "regnety_400mf")]
)
def test_a_familys_defaults_are_its_recipes(task, recipe):
    config, built = load_config([recipe]), task(width=0.1)
    assert (built.network.model_card.name, built.label_smoothing) == (config.model.name, config.loss.label_smoothing)
    ours, recipes = (settings.model_dump(exclude={"milestones"}) for settings in (built.optim, config.optim))
    assert ours == pytest.approx(recipes, abs=1e-7)


@pytest.mark.parametrize("methods", [[], [EMA()]])
def test_precise_bn_measures_the_evaluated_weights(methods):
    torch.manual_seed(0)
    task, snapshots = LitClassifier(PlainNet(2), 2, optim={"lr": 10}), Snapshots()
    quiet_trainer(max_epochs=1, callbacks=[*methods, PreciseBN(32), snapshots]).fit(task, Noise())
    features = task.network[0](Noise().train_dataloader().dataset.tensors[0][:32])
    torch.testing.assert_close(snapshots.validated["network.1.running_mean"], features.mean((0, 2, 3)))
    assert same_weights(snapshots.validated, task.state_dict())


def test_accuracy_is_averaged_over_images():
    logits = torch.tensor([[6.0, 5, 4, 3, 2, 1]] * 4)
    metrics = accuracies(6)
    metrics.update(logits[:2], torch.tensor([0, 0]))
    metrics.update(logits[2:], torch.tensor([4, 5]))
    assert in_percent(metrics) == {"top1": 50, "top5": 75}
    assert list(accuracies(4)) == ["top1"]


def test_accumulation_equals_a_larger_batch():
    def trained(batch_size, accumulated):
        torch.manual_seed(0)
        data = TensorDataset(torch.randn(32, 3, 2, 2), torch.arange(32) % 3)
        task = LitClassifier(nn.Sequential(nn.Flatten(), nn.Linear(12, 3)), 3, optim={"lr": 2})
        quiet_trainer(max_epochs=2, accumulate_grad_batches=accumulated).fit(task, DataLoader(data, batch_size))
        return task.network[1].weight

    torch.testing.assert_close(trained(4, 2), trained(8, 1))
    assert not torch.allclose(trained(4, 1), trained(8, 1), atol=1e-3)


class Snapshots(pl.Callback):
    def __init__(self):
        self.trained, self.validated = {}, None

    def on_train_start(self, trainer, task):
        self.trained[0] = deepcopy(task.state_dict())

    def on_train_batch_end(self, trainer, task, *_):
        self.trained.setdefault(trainer.global_step, deepcopy(task.state_dict()))

    def on_validation_batch_start(self, trainer, task, *_):
        self.validated = deepcopy(task.state_dict())


def test_statistics_start_from_the_first_batch():
    images = 3 + 0.01 * torch.randn(6, 2, 4, 4)
    task = LitClassifier(nn.Sequential(nn.BatchNorm2d(2), nn.Flatten()), 32)
    quiet_trainer(max_steps=1).fit(task, DataLoader(TensorDataset(images, torch.arange(6)), 6))
    norm = task.network[0]
    torch.testing.assert_close((norm.running_var, norm.running_mean), torch.var_mean(images, (0, 2, 3)))


def test_ported_statistics_are_left_to_their_momentum():
    task = LitClassifier(nn.Sequential(nn.BatchNorm2d(2), nn.Flatten()), 32)
    task.network[0].running_mean.fill_(2)  # with a count of 0 batches, as in weights from TensorFlow
    quiet_trainer(max_steps=1).fit(task, DataLoader(TensorDataset(torch.ones(6, 2, 4, 4), torch.arange(6)), 6))
    assert task.network[0].running_mean.tolist() == pytest.approx([1.9, 1.9])


@pytest.mark.parametrize("planted", [{"network": "planted.Net"}, {"dhm": {"mode": "mutual", "peers": ["planted.Net"]}}])
def test_a_checkpoint_cannot_import_code(planted):
    Path("planted.py").write_text("open('exploded', 'w')")
    torch.save({"hyper_parameters": {"network": "resnet20"} | planted, "pytorch-lightning_version": "2.6"}, "bad.ckpt")
    with pytest.raises(UserError, match=r"planted\.Net"):
        LitParNet.load_from_checkpoint("bad.ckpt", weights_only=True)
    assert not Path("exploded").exists()


def test_ema_warms_up_is_validated_and_does_not_disturb_training():
    runs = []
    for methods in [], [EMA(0.4)]:
        task, snapshots = tiny_task(), Snapshots()
        quiet_trainer(max_epochs=2, accumulate_grad_batches=2, callbacks=[*methods, snapshots]).fit(task, Noise())
        runs.append(snapshots.trained[8])
    assert same_weights(*runs)
    for key in "network.head.linear.weight", "network.tail.0.norm.running_var":
        average = snapshots.trained[0][key]
        for step in range(1, 9):
            decay = min(0.4, (1 + step) / (10 + step))
            average = decay * average + (1 - decay) * snapshots.trained[step][key]
        torch.testing.assert_close(snapshots.validated[key], average)
        assert torch.equal(task.state_dict()[key], snapshots.validated[key])


@pytest.mark.parametrize("order", [list, reversed])
def test_fusion_takes_the_evaluated_weights_in_any_order(order):
    task, snapshots, fusion = tiny_task(), Snapshots(), BranchFusion()
    quiet_trainer(max_epochs=1, callbacks=[*order([fusion, EMA()]), snapshots]).fit(task, Noise())
    evaluated = tiny_task()
    evaluated.load_state_dict(snapshots.validated)
    saved = load_model("model.safetensors")
    assert same_weights(saved.state_dict(), fuse(evaluated.network).state_dict())
    assert (saved.model_card.class_names, saved.model_card.preprocessing) == (Noise.class_names, Noise.preprocessing)
    assert 0 < fusion.error < 1e-5


def test_a_wrong_fusion_is_caught_and_not_saved(monkeypatch):
    monkeypatch.setattr(Kernel, "__add__", lambda first, second: first)
    with pytest.raises(UserError, match="fusion changed the logits"):
        quiet_trainer(max_epochs=1, callbacks=[BranchFusion()]).fit(tiny_task(), Noise())
    assert not Path("model.safetensors").exists()


def test_a_users_own_checkpoint_opens_both_ways():
    task, trainer = tiny_task(label_smoothing=0.2), quiet_trainer(max_epochs=1, precision="bf16-mixed")
    trainer.fit(task, Noise().train_dataloader())
    trainer.save_checkpoint("own.ckpt")
    again = LitParNet.load_from_checkpoint("own.ckpt", weights_only=True)
    assert (again.optim, again.label_smoothing) == (task.optim, 0.2)
    assert same_weights(again.state_dict(), task.state_dict())
    assert same_weights(load_model("own.ckpt").state_dict(), task.network.state_dict())
