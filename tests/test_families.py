from copy import deepcopy

import pytest
import timm
import torch
import torchvision
from hypothesis import given
from hypothesis import strategies as st
from pytorch_lightning.plugins import TorchSyncBatchNorm
from torch import nn

from helpers import with_random_norms
from lit_parnet import create_model, fuse, load_model
from lit_parnet.errors import UserError
from lit_parnet.layers.folding import fold_norms
from lit_parnet.models import published
from lit_parnet.models.complexity import measure
from lit_parnet.models.imagenet import SYNSETS, readable
from lit_parnet.models.registry import MODELS
from lit_parnet.models.regnet_widths import fit_groups, generate_stages

EFFICIENTNETS = {  # parameters, and billions of multiply-adds at the evaluated size
    "b0": (7_139_704, 0.718),
    "b1": (8_141_052, 1.197),
    "b2": (10_096_086, 1.698),
    "b3": (14_358_406, 3.011),
    "s": (21_458_488, 8.366),
    "m": (54_139_356, 24.582),
    "l": (118_515_272, 56.080),
    "xl": (208_119_808, 93.353),
}
REGNETS = {  # pycls's parameters, flops and activations
    "x_200mf": (2_684_792, 199_040_872, 2_164_056),
    "x_400mf": (5_157_512, 397_678_568, 3_143_272),
    "x_600mf": (6_196_040, 600_891_112, 3_975_096),
    "x_800mf": (7_259_656, 799_700_712, 5_148_744),
    "x_1.6gf": (9_190_136, 1_602_850_792, 7_933_512),
    "x_3.2gf": (15_296_552, 3_176_622_952, 11_367_432),
    "x_4.0gf": (22_118_248,),
    "x_6.4gf": (26_209_256,),
    "x_8.0gf": (39_572_648, 7_995_133_416, 14_059_688),
    "x_12gf": (46_106_056,),
    "x_16gf": (54_278_536,),
    "x_32gf": (107_811_560,),
    "y_200mf": (3_162_996, 199_519_076, 2_168_052),
    "y_400mf": (4_344_144, 401_849_056, 3_892_496),
    "y_600mf": (6_055_160, 601_227_608, 4_334_296),
    "y_800mf": (6_263_168, 797_183_328, 5_249_888),
    "y_1.6gf": (11_202_430, 1_612_087_326, 8_044_814),
    "y_3.2gf": (19_436_338, 3_176_496_162, 11_263_418),
    "y_4.0gf": (20_646_656,),
    "y_6.4gf": (30_583_252,),
    "y_8.0gf": (39_180_068, 7_963_074_196, 17_968_916),
    "y_12gf": (51_822_544,),
    "y_16gf": (83_590_140,),
    "y_32gf": (145_046_770,),
}


def weightless(name, **options):
    with torch.device("meta"):
        return create_model(name, **options)


@pytest.mark.parametrize("size", EFFICIENTNETS)
def test_efficientnet_sizes(size):
    name = f"efficientnetv2_{size}"
    sizes = measure(weightless(name), MODELS[name].image_size)
    assert (sizes.params, round(sizes.macs / 1e9, 3)) == EFFICIENTNETS[size]


@pytest.mark.parametrize("name", REGNETS)
def test_regnet_sizes(name):
    network = weightless(f"regnet{name}")
    layers = [layer for layer in network.modules() if isinstance(layer, nn.Conv2d | nn.Linear)]
    biases = sum(len(layer.bias) for layer in layers if layer.bias is not None)  # pycls counts them; all are at 1x1
    sizes = measure(network, 224)
    assert (sizes.params, sizes.macs + biases, sizes.activations)[: len(REGNETS[name])] == REGNETS[name]


def test_regnets_cifar_winner_and_half_to_even_rounding():
    assert generate_stages(12, 96, 19.5, 2.942) == ([96, 280], [4, 8])
    assert generate_stages(22, 24, 24.48, 2.54) == ([24, 64, 152, 392], [1, 2, 7, 12])
    assert [fit_groups(width, 1, 16)[0] for width in (24, 64, 152, 392)] == [32, 64, 160, 384]


@given(st.integers(1, 40), st.integers(1, 32), st.floats(0, 256), st.floats(1.5, 3), st.sampled_from([1, 8, 24, 64]))
def test_the_width_generator_agrees_with_timm(d, eighths, wa, wm, g):
    widths, depths = generate_stages(d, 8 * eighths, wa, wm)
    theirs, *_ = timm.models.regnet.generate_regnet(wa, 8 * eighths, wm, d, g)
    assert [width for width, depth in zip(widths, depths, strict=True) for _ in range(depth)] == theirs
    fitted = timm.models.regnet.adjust_widths_groups_comp(widths, [1] * len(widths), [g] * len(widths))
    assert [fit_groups(width, 1, g) for width in widths] == list(zip(*fitted, strict=True))


@pytest.mark.parametrize(
    ("name", "millions", "depth"),
    [("resnet12_wide", 39.4, 12), ("resnet14_wide_bn", 39.3, 14), ("resnet12_wide_sse", 39.3, 12)],
)
def test_parnets_wide_resnets(name, millions, depth):
    sizes = measure(weightless(name), 224)
    assert (round(sizes.params / 1e6, 1), sizes.depth) == (millions, depth)


def calibrated(network):
    """Statistics from real activations: a deep network with arbitrary ones gives the same logits for any input."""
    torch.manual_seed(0)
    for norm in network.modules():
        if isinstance(norm, nn.BatchNorm2d):
            nn.init.uniform_(norm.weight, 0.2, 0.6)
            nn.init.normal_(norm.bias, std=0.3)
    torch.optim.swa_utils.update_bn([torch.randn(6, 3, 96, 96)], network)
    return network.eval()


def assert_same_logits(ours, theirs, size=(70, 64)):
    images = torch.randn(2, 3, *size)
    expected = theirs(images)
    assert (expected[0] - expected[1]).abs().max() > 2e-3
    torch.testing.assert_close(ours.eval()(images), expected, atol=1e-4, rtol=0)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("resnet18", "resnet18"),
        ("resnet50", "resnet50"),
        ("mobilenetv2", "mobilenet_v2"),
        ("densenet121", "densenet121"),
        ("efficientnetv2_s", "efficientnet_v2_s"),
        ("regnety_400mf", "regnet_y_400mf"),
    ],
)
def test_logits_equal_torchvisions(ours, theirs):
    network, reference = create_model(ours), calibrated(torchvision.models.get_model(theirs))
    published.copy_in_order(reference.state_dict(), network)
    assert_same_logits(network, reference, (64, 96))


@pytest.mark.parametrize("name", ["efficientnetv2_b0", "efficientnetv2_b3", "regnetx_400mf", "regnety_800mf"])
def test_published_weights_give_timms_logits(monkeypatch, name):
    reference = calibrated(timm.create_model(MODELS[name].weights))
    monkeypatch.setattr(published, "download_weights", lambda name: reference.state_dict())
    network = load_model(name, pretrained=True)
    for size in (70, 64), (45, 67):
        assert_same_logits(network, reference, size)
    assert_same_logits(fuse(network), reference)
    assert (network.model_card.class_names, network.model_card.preprocessing.interpolation) == (SYNSETS, "bicubic")
    assert network.model_card.preprocessing.size[0] == MODELS[name].image_size
    with pytest.raises(UserError, match="do not fit"):
        load_model(name, pretrained=True, width=0.5)


def test_every_name_of_published_weights_is_timms():
    names = [entry.weights for entry in MODELS.values() if entry.weights]
    assert len(names) == 32
    assert all(published.timm_settings(name).has_weights for name in names)


def test_synsets_are_sorted_and_readable():
    assert (len(SYNSETS), list(SYNSETS)) == (1000, sorted(SYNSETS))
    assert readable(["n01443537", "n02123045", "mine"]) == ["goldfish", "tabby", "mine"]


def test_fused_stages_and_stochastic_depth():
    for fused in 0, 3, 6:
        network = weightless("efficientnetv2_b0", fused_stages=fused)
        assert [type(stage[0]).__name__ for stage in network.stages] == ["FusedMBConv"] * fused + ["MBConv"] * (
            6 - fused
        )
    rates = [layer.p for layer in network.modules() if isinstance(layer, torchvision.ops.StochasticDepth)]
    assert rates == pytest.approx([0.2 * index / 21 for index in range(21)])


@pytest.mark.parametrize(
    ("name", "norms_left"),
    [
        ("resnet50", 0),
        ("resnet12_wide_sse", 0),
        ("resnet20", 0),
        ("regnety_200mf", 0),
        ("efficientnetv2_b0", 0),
        ("mobilenetv2", 0),
        ("wrn_16_8", 7),  # those that come before a convolution
        ("densenet_bc100", 51),
        ("timm/resnet18", 0),
        ("timm/test_efficientnet", 0),
    ],
)
def test_norms_fold_exactly(name, norms_left):
    torch.manual_seed(0)
    options = {} if name.startswith("timm/") else {"width": 0.125}
    network, images = calibrated(create_model(name, 5, **options)).double(), torch.randn(2, 3, 33, 40).double()
    fused = fuse(network)
    assert sum(isinstance(layer, nn.BatchNorm2d) for layer in fused.modules()) == norms_left
    torch.testing.assert_close(fused(images), network(images), atol=1e-9, rtol=0)


def test_norms_that_were_synchronised_fold_too():
    sync, network = TorchSyncBatchNorm(), create_model("resnet20", 3)
    assert (
        fuse(sync.revert(sync.apply(create_model("resnet20", 3)))).state_dict().keys()
        == fuse(network).state_dict().keys()
    )


def test_timms_dropout_is_a_module_that_can_be_ramped():
    network, images = create_model("timm/test_resnet", 3, dropout=0.5), torch.randn(4, 3, 32, 32)
    copy = deepcopy(network)
    copy.dropout.p = 0
    assert not torch.equal(network(images), network(images))
    assert torch.equal(copy(images), copy(images))


class Unfoldable(nn.Module):
    def __init__(self, forward):
        super().__init__()
        self.conv, self.norm, self.rule = nn.Conv2d(3, 3, 1), nn.BatchNorm2d(3), forward

    def forward(self, x):
        return self.rule(x, self.conv, self.norm)


@pytest.mark.parametrize(
    "forward",
    [
        lambda x, conv, norm: norm(y := conv(x)) + y,
        lambda x, conv, norm: conv(norm(conv(x))),
        lambda x, conv, norm: norm(norm(conv(x))),
        lambda x, conv, norm: norm(conv(x)) if x.sum() > 0 else conv(x),
    ],
)
def test_a_norm_that_cannot_fold_stays(forward):
    network = with_random_norms(Unfoldable(forward))
    fold_norms(network)
    assert isinstance(network.norm, nn.BatchNorm2d)


def test_an_ensemble_averages_probabilities():
    network, images = (
        create_model("ensemble", 4, member="resnet20", members=3, width=0.25).eval(),
        torch.randn(2, 3, 8, 8),
    )
    expected = sum(member(images).softmax(1) for member in network.members) / 3
    torch.testing.assert_close(network(images).softmax(1), expected)
    assert measure(network, 32).depth == 20


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("regnet", {"w0": 20, "wm": 1}, "w0 should be a positive multiple of 8; wm should be above 1"),
        ("regnet", {"g": 0}, "positive whole numbers"),
        ("regnet", {"b": 3}, "b should be among 0.25, 0.5, 1, 2, 4"),
        ("anynet", {"widths": [8, 16]}, "one value for each stage"),
        ("efficientnetv2_s", {"fused_stages": 7}, "should be 0 to 6"),
        ("ensemble", {"member": "os.system"}, "unknown ensemble member"),
        ("resnet18", {"streams": 2}, "unknown argument of resnet18 'streams'"),
        ("timm/resnett18", {}, "Did you mean 'resnet18'"),
        ("timm/resnet18.a1_in1kk", {}, "Did you mean 'resnet18.a1_in1k'"),
        ("timm/hf-hub:someone/model", {}, "unknown timm model"),
    ],
)
def test_impossible_networks_are_named(name, options, message):
    with pytest.raises(UserError, match=message):
        create_model(name, **options)


def test_the_models_command(cli):
    (row,) = cli("models", "resnet18", "--json").json
    assert (row["params"], row["macs"], row["depth"]) == (11_689_512, 1_814_073_344, 18)
    assert "20,930,936" in cli("models", "parnet_s").out
