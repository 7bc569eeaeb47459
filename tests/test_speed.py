import json
from copy import deepcopy
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
import torch.nn.functional as F
from pytorch_lightning.strategies import SingleDeviceStrategy
from torch import nn
from torch._dynamo.utils import counters

from helpers import quiet_trainer
from lit_parnet import LitClassifier, ProgressiveLearning, create_model, fuse
from lit_parnet.callbacks.compilation import CompileBlocks, blocks_of
from lit_parnet.config.loading import load_config
from lit_parnet.hardware import can_compile
from lit_parnet.layers.parnet import Block, BlockStyle
from lit_parnet.layers.whitening import PatchWhitening
from lit_parnet.models.backbone import ClassifierHead
from lit_parnet.models.complexity import measure
from lit_parnet.run import speed
from lit_parnet.run.assembly import assemble
from lit_parnet.tasks.muon import Muon
from own_code import Noise

CPU = torch.device("cpu")


def test_muon_follows_torchs_on_kernels_and_adamw_elsewhere():
    torch.manual_seed(0)
    shapes = (8, 4, 3, 3), (8, 4, 3, 3), (12, 3, 1, 1), (5, 7)
    starts = [torch.randn(shape) for shape in shapes]
    ours, theirs = (
        [nn.Parameter(form(start).clone()) for start in starts] for form in (torch.Tensor.clone, nn.Flatten())
    )
    shared = {"lr": 0.1, "weight_decay": 0.2}
    optimisers = [
        Muon(ours, betas=(0.8, 0.999), fused=True, **shared),
        torch.optim.Muon(theirs[:3], momentum=0.8, adjust_lr_fn="match_rms_adamw", **shared),
        torch.optim.AdamW(theirs[3:], betas=(0.8, 0.999), **shared),
    ]
    for _ in range(4):
        for own, other in zip(ours, theirs, strict=True):
            own.grad = torch.randn_like(own)
            other.grad = own.grad.flatten(1).clone()
        for optimiser in optimisers:
            optimiser.step()
        optimisers[0].load_state_dict(deepcopy(optimisers[0].state_dict()))
    for own, other, start in zip(ours, theirs, starts, strict=True):
        assert (own - start * 0.98**4).abs().max() > 0.05
        torch.testing.assert_close(own.flatten(1), other, atol=0.005, rtol=0)  # torch's works in bfloat16


def test_whitening_loses_nothing_and_stays_fixed():
    layer, images = PatchWhitening(), torch.randn(2, 3, 6, 8)
    patches = layer.conv(images)
    torch.testing.assert_close(F.conv_transpose2d(patches, layer.conv.weight / 2, None, 2, 1, 1), images)
    assert not layer.conv.weight.requires_grad
    network = create_model("parnet_cifar_tiny", 10, whitening=True).eval()
    images = torch.randn(2, 3, 9, 15)
    assert measure(network, 32).depth == 12
    assert [stride for _, stride in network.stage_shapes] == [2, 4, 8, 8]
    torch.testing.assert_close(fuse(network)(images), network(images))


def test_every_norm_gets_its_gradient_channels_last():
    """In any other layout a norm's backward pass is several times slower."""
    network, layouts = create_model("parnet_s", width=0.1).to(memory_format=torch.channels_last), []

    def watch(norm, inputs, output):
        output.register_hook(lambda grad: layouts.append(grad.is_contiguous(memory_format=torch.channels_last)))

    for norm in network.modules():
        if isinstance(norm, nn.BatchNorm2d):
            norm.register_forward_hook(watch)
    network(torch.randn(2, 3, 64, 64).contiguous(memory_format=torch.channels_last)).square().sum().backward()
    assert layouts == [True] * 60


@pytest.mark.parametrize(("size", "stride"), [(3, 2), (5, 1)])
def test_a_slow_depthwise_convolution_gets_float32s_gradient_under_autocast(size, stride):
    plain, x = nn.Conv2d(4, 4, size, stride, size // 2, groups=4), torch.randn(2, 4, 7, 10)
    task = LitClassifier(deepcopy(plain), 2)
    with torch.autocast("cpu"):
        y = task(x)
    y.sum().backward()
    plain(x).sum().backward()
    assert y.dtype == torch.bfloat16
    torch.testing.assert_close(task.network.weight.grad, plain.weight.grad)


@pytest.mark.parametrize("channels", [2, 4, 5, 7, 12])
def test_narrow_strided_points_get_the_right_gradient(channels):
    task, images = LitClassifier(nn.Conv2d(channels, 8, 1, 2), 2), torch.randn(2, channels, 56, 55)
    upstream = torch.randn(2, 8, 28, 28)
    task(images.requires_grad_()).backward(upstream)
    expected = torch.einsum("nohw,nihw->oi", upstream, images[..., ::2, ::2])
    torch.testing.assert_close(task.network.weight.grad.flatten(1), expected, atol=1e-2, rtol=0)


def test_blocks_are_found_in_any_network():
    kinds = [type(block).__name__ for block in blocks_of(create_model("parnet_s", width=0.1))]
    assert kinds == ["Block"] * 22
    assert {type(block).__name__ for block in blocks_of(create_model("regnety_200mf"))} == {"ResBottleneckBlock"}


@pytest.mark.skipif(not can_compile(CPU), reason="no C++ compiler")
def test_compiled_blocks_share_code_across_sizes_and_train_as_eager_ones():
    def trained(*callbacks):
        torch.manual_seed(0)
        blocks = [Block(4, 4, BlockStyle()) for _ in range(3)]
        task = LitClassifier(nn.Sequential(nn.Conv2d(3, 4, 1), *blocks, ClassifierHead(4, 2)), 2)
        quiet_trainer(max_epochs=1, callbacks=[ProgressiveLearning(), *callbacks]).fit(task, Noise())
        return task

    counters.clear()
    compiled = trained(CompileBlocks(varying_size=True))
    assert counters["stats"]["unique_graphs"] == counters["aot_autograd"]["ok"] == 1
    torch.testing.assert_close(compiled.state_dict(), trained().state_dict(), atol=1e-4, rtol=1e-4)
    assert "forward" not in vars(compiled.network[1])


@pytest.mark.parametrize(
    ("bfloat16", "compiler", "flags", "expected"),
    [
        (True, True, {"trainer.max_epochs": 10**6}, ("bf16-mixed", False)),
        (False, True, {"trainer.max_epochs": 10**6}, ("32-true", True)),
        (False, False, {"trainer.max_epochs": 10**6}, ("32-true", False)),
        (False, True, {}, ("32-true", False)),
        (False, True, {"trainer.max_epochs": 10**6, "trainer.max_steps": 9}, ("32-true", False)),
        (False, True, {"trainer.max_epochs": 10**6, "speed.compile": False}, ("32-true", False)),
        (True, True, {"trainer.precision": "32-true", "speed.compile": True}, ("32-true", True)),
    ],
)
def test_choices_follow_the_config_and_the_hardware(monkeypatch, bfloat16, compiler, flags, expected):
    monkeypatch.setattr(speed, "has_native_bfloat16", lambda device: bfloat16)
    monkeypatch.setattr(speed, "can_compile", lambda device: compiler)
    config = load_config(["quickstart.yaml"], [flags])
    choices = speed.choose(config, assemble(config), CPU)
    assert (choices.precision, choices.compile) == expected


def test_a_resumed_run_keeps_its_choices_on_other_hardware(cli, small_run, monkeypatch):
    monkeypatch.setattr(speed, "has_native_bfloat16", lambda device: False)
    first = cli(*small_run, "--output", "run", "--json").json
    Path("run/result.json").unlink()
    monkeypatch.setattr(speed, "has_native_bfloat16", lambda device: True)
    assert cli(*small_run, "--output", "run", "--json").json == first
    assert first["precision"] == json.loads(Path("run/speed.json").read_text())["precision"] == "32-true"


def test_what_the_machine_cannot_do_is_refused(cli, small_run, monkeypatch):
    assert "NVIDIA" in cli(*small_run, "--speed.cuda_graphs", "true", "--trainer.accelerator", "cpu").error
    monkeypatch.setenv("CXX", "no-such-compiler")
    assert "C++ compiler" in cli(*small_run, "--speed.compile", "true").error


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ({}, True),
        ({"callbacks.timer.class_path": speed.STEP_TIMER}, True),
        ({"callbacks.own.class_path": "pytorch_lightning.callbacks.Timer"}, False),
        ({"callbacks.own.class_path": "pytorch_lightning.callbacks.Timer", "speed.cuda_graphs": True}, True),
        ({"model.name": "timm/resnet18"}, False),
        ({"trainer.accumulate_grad_batches": 2}, False),
    ],
)
def test_steps_are_replayed_only_where_a_graph_can_miss_nothing(flags, expected):
    config = load_config(["quickstart.yaml"], [{"speed.cuda_graphs": "auto"}, flags])
    on_a_gpu = SimpleNamespace(strategy=SingleDeviceStrategy("cuda:0"), precision="bf16-mixed")
    assert speed.replays_steps(config, assemble(config), on_a_gpu) == expected
