import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch import nn

from helpers import same_weights, with_random_norms
from lit_parnet import BranchFusion, create_model, fuse
from lit_parnet.callbacks import fusion
from lit_parnet.layers.branches import BranchSum, ConvNorm, IdentityNorm, PooledConvNorm
from lit_parnet.layers.merge import Mergeable
from lit_parnet.layers.parnet import Block, BlockStyle

sides, small = st.integers(1, 11), st.integers(1, 3)


def assert_fuses_exactly(module, x):
    module = with_random_norms(module.double())
    fused = fuse(module)
    assert not any(isinstance(part, Mergeable) for part in fused.modules())
    torch.testing.assert_close(fused(x), module(x), atol=1e-9, rtol=0)


@given(st.integers(0, 999), small, small, small, st.integers(1, 2), sides, sides, st.sets(st.sampled_from([1, 3, 5])))
def test_any_sum_of_branches_is_one_convolution(seed, groups, inputs, outputs, stride, height, width, sizes):
    torch.manual_seed(seed)
    inputs, outputs = inputs * groups, outputs * groups
    branches = {f"k{size}": ConvNorm(inputs, outputs, size, stride, groups) for size in sizes or {3}}
    if stride == 2:
        branches["pooled"] = PooledConvNorm(inputs, outputs, groups)
    elif inputs == outputs:
        branches["identity"] = IdentityNorm(inputs, groups)
    assert_fuses_exactly(BranchSum(**branches), torch.randn(2, inputs, height, width, dtype=torch.float64))


@given(st.integers(0, 999), small, st.integers(1, 2), st.booleans(), st.booleans(), st.booleans(), sides, sides)
def test_every_kind_of_block_fuses(seed, groups, stride, widens, sse, multi_branch, height, width):
    torch.manual_seed(seed)
    block = Block(2 * groups, (2 + widens) * groups, BlockStyle(sse, multi_branch), stride, groups)
    assert_fuses_exactly(block, torch.randn(2, 2 * groups, height, width, dtype=torch.float64))


@pytest.mark.parametrize("streams", [1, 2, 3, 4])
@pytest.mark.parametrize(("name", "size"), [("parnet_s", (45, 33)), ("parnet_cifar_l", (9, 13))])
def test_whole_networks_fuse(name, size, streams):
    torch.manual_seed(streams)
    network = create_model(name, 7, width=0.05, streams=streams)
    assert_fuses_exactly(network, torch.randn(2, 3, *size, dtype=torch.float64))


def test_fuse_leaves_its_argument_alone():
    network = create_model("parnet_cifar_tiny", 10)
    before = {key: value.clone() for key, value in network.state_dict().items()}
    fused = fuse(network)
    for weight in fused.parameters():
        nn.init.zeros_(weight)
    assert same_weights(before, network.state_dict())
    assert (network.training, network.model_card.fused) == (True, False)
    assert (fused.training, fused.model_card.fused) == (False, True)


def test_branches_with_different_strides_do_not_merge():
    with pytest.raises(ValueError, match="same stride"):
        BranchSum(a=ConvNorm(2, 2, 3), b=ConvNorm(2, 2, 3, stride=2)).kernel()


def test_the_check_tells_magnified_rounding_from_a_wrong_merge(monkeypatch):
    network = create_model("resnet20", 10, blocks=1).eval()
    network.stem[0].weight.data.abs_()
    images = 1e4 + torch.randn(4, 3, 1, 1, generator=torch.Generator().manual_seed(0))
    network.stem[1].running_mean.copy_(network.stem[0](images).detach().mean((0, 2, 3)))  # it cancels four digits
    network.stem[1].running_var.fill_(1e-2)
    assert BranchFusion()._is_only_rounding(network, images)
    monkeypatch.setattr(fusion, "fuse", lambda exact: lambda images: 1.1 * exact(images))
    assert not BranchFusion()._is_only_rounding(network, images)
