import pytest
import torch
from torch import nn
from torch.utils.flop_counter import FlopCounterMode
from torchvision.models import resnet18

from lit_parnet import create_model, fuse, load_model, save_model
from lit_parnet.errors import UserError
from lit_parnet.layers.branches import BranchSum, ConvNorm
from lit_parnet.models.complexity import measure

# Parameters and multiply-adds at 224 px of the authors' networks, unfused and fused.
AUTHORS = {
    "parnet_s": ((20_930_936, 5_259_501_056), (19_128_980, 4_733_857_280)),
    "parnet_m": ((38_953_256, 9_534_824_640), (35_576_616, 8_581_882_048)),
    "parnet_l": ((60_180_008, 14_803_691_712), (54_914_824, 13_324_101_824)),
    "parnet_xl": ((93_176_168, 23_016_065_472), (84_962_784, 20_715_596_224)),
}


@pytest.mark.parametrize("name", AUTHORS)
def test_sizes_are_the_authors(name):
    network = create_model(name)
    assert measure(network, 224)[:3] == (*AUTHORS[name][0], 12)
    assert measure(fuse(network), 224)[:3] == (*AUTHORS[name][1], 12)


@pytest.mark.parametrize("options", [{}, {"sse": False}, {"multi_branch": False}])
@pytest.mark.parametrize("streams", [1, 2, 3, 4])
@pytest.mark.parametrize("name", ["parnet_s", "parnet_cifar_s"])
def test_depth_is_12(name, streams, options):
    network = create_model(name, width=0.25, streams=streams, **options)
    assert len(network.streams) == streams
    assert measure(network, 32).depth == 12


def test_depth_follows_the_graph():
    assert measure(create_model("parnet_s", width=0.1, blocks=[4, 5, 8]), 32).depth == 15
    assert measure(resnet18(), 64).depth == 18


def test_multiply_adds_agree_with_torch():
    network = resnet18()
    with FlopCounterMode(display=False) as counter:
        network(torch.zeros(1, 3, 75, 61))
    assert 2 * measure(network, (75, 61)).macs == counter.get_total_flops()
    assert network.training


def test_switches_change_the_blocks():
    def layers(**options):
        return dict(create_model("parnet_cifar_tiny", **options).named_modules())

    assert {"streams.0.0.gate", "streams.0.0.skip", "streams.0.0.branches.point"} <= layers().keys()
    assert not any(name.endswith(("gate", "skip")) for name in layers(sse=False))
    assert "streams.0.0.branches.identity" in layers(sse=False)
    assert not any(name.endswith("point") for name in layers(multi_branch=False))
    kinds = {type(layer) for layer in layers(activation="relu").values()}
    assert (nn.ReLU in kinds, nn.SiLU in kinds) == (True, False)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("parnet_xll", {}, "Did you mean 'parnet_xl'"),
        ("parnet_s", {"streams": 5}, "1 to 4 streams"),
        ("parnet_s", {"stream": 2}, "Did you mean 'streams'"),
        ("parnet_s", {"width": 0}, "positive"),
        ("os.system", {}, "not a subclass of Module"),
    ],
)
def test_bad_models_are_named(name, options, message):
    with pytest.raises(UserError, match=message):
        create_model(name, **options)


def test_torchs_attention_and_transposed_convolutions_are_counted():
    class Net(nn.Module):
        def __init__(self):
            super().__init__()
            self.up, self.attention = nn.ConvTranspose2d(3, 8, 2, 2), nn.MultiheadAttention(8, 2)

        def forward(self, images):
            tokens = self.up(images).flatten(2).permute(2, 0, 1)
            return self.attention(tokens, tokens, tokens)[0]

    with FlopCounterMode(display=False) as counter:
        Net()(torch.zeros(1, 3, 4, 4))
    flops = sum(own for op, own in counter.get_flop_counts()["Global"].items() if op != torch.ops.aten.bmm)
    sizes = measure(Net(), 4)
    assert (sizes.macs, sizes.depth, sizes.activations) == (flops / 2, 3, 5 * 64 * 8)


def test_a_sum_with_a_plain_branch_is_not_fused_into_another_function():
    with pytest.raises(UserError, match="Mergeable"):
        fuse(nn.Sequential(BranchSum(dense=ConvNorm(2, 2, 3), plain=nn.Conv2d(2, 2, 1))))


def test_a_stored_model_takes_the_options_that_it_was_made_with():
    save_model(create_model("parnet", 10, widths=(8, 8, 8, 8)), "net.safetensors")
    assert load_model("net.safetensors", widths=(8, 8, 8, 8), num_classes=10).head.linear.out_features == 10
    with pytest.raises(UserError, match="num_classes = 10"):
        load_model("net.safetensors", num_classes=5)
