"""The branch sets, the spaces and SynFlow, against plain torch and the published figures."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import mutual_info_score
from torch import nn

from helpers import with_random_norms
from lit_parnet import create_model, fuse
from lit_parnet.layers.branches import ConvNorm
from lit_parnet.layers.expansion import EXPANSIONS, expand
from lit_parnet.layers.gradient_scaling import spatial_scaling
from lit_parnet.layers.merge import Kernel
from lit_parnet.layers.tokens import Attention
from lit_parnet.models.complexity import measure
from lit_parnet.search.costs import SupernetCosts
from lit_parnet.search.supernet import Supernet, extra_branches, remove_branch
from lit_parnet.search.synflow import synflow

SPACES = "spos", "vit_space", "hybrid_space", "mlp_space", "parnet_space"


def scrambled(module):
    for weight in module.double().parameters():
        nn.init.normal_(weight)
    return with_random_norms(module)


@pytest.mark.parametrize("method", EXPANSIONS)
@given(
    size=st.sampled_from([1, 3, 5, 7]),
    stride=st.integers(1, 2),
    shape=st.sampled_from([(3, 5, 1), (6, 4, 2), (6, 12, 3), (4, 4, 4), (4, 8, 4)]),
    sides=st.tuples(st.integers(1, 9), st.integers(1, 9)),
    removed=st.sets(st.sampled_from(["point", "stack", "pool"])),
)
def test_an_expanded_convolution_merges_exactly(method, size, stride, shape, sides, removed):
    torch.manual_seed(0)
    inputs, outputs, groups = shape
    expanded = scrambled(expand(ConvNorm(inputs, outputs, size, stride, groups), method))
    for kind in removed:
        remove_branch(expanded, kind)
    merged, x = fuse(expanded), torch.randn(2, inputs, *sides, dtype=torch.float64)
    assert (type(merged), merged.weight.shape) == (nn.Conv2d, (outputs, inputs // groups, size, size))
    torch.testing.assert_close(merged(x), expanded(x), rtol=1e-10, atol=1e-10)


@pytest.mark.parametrize("method", ["dbb", "orepa"])
@pytest.mark.parametrize("shape", [(3, 6), (2, 7, 6), (2, 3, 4, 6)])
@pytest.mark.parametrize("bias", [False, True])
def test_an_expanded_linear_layer_merges_exactly(method, shape, bias):
    expanded, x = scrambled(expand(nn.Linear(6, 5, bias), method)), torch.randn(shape, dtype=torch.float64)
    assert extra_branches(expanded) == ["point", "stack"]
    weight, shift = fuse(expanded).parameters()
    torch.testing.assert_close(F.linear(x, weight.flatten(1), shift), expanded(x), rtol=1e-10, atol=1e-10)


def test_a_chain_pads_with_the_first_bias():
    first, second = nn.Conv2d(4, 6, 1, groups=2).double(), nn.Conv2d(6, 8, 3, 2, groups=2).double()
    x = torch.randn(1, 4, 5, 5, dtype=torch.float64)
    merged = Kernel.of(first).then(Kernel.of(second)).as_conv(torch.float64)
    torch.testing.assert_close(merged(x), second(first(F.pad(x, (1, 1, 1, 1)))))


@pytest.mark.parametrize("method", ["dbb", "orepa"])
def test_the_branch_sets(method):
    sets = [
        extra_branches(expand(ConvNorm(4, 4, size, groups=groups), method)) for size, groups in [(3, 1), (3, 4), (1, 1)]
    ]
    assert sets == [["point", "pool", "stack"], ["pool", "stack"], ["point", "stack"]]


def test_gradient_scaling_changes_only_the_gradient():
    plain = ConvNorm(3, 4, 3)
    x = F.interpolate(torch.randn(4, 3, 4, 12), (12, 12), mode="bilinear")  # smooth from row to row only
    outputs = [plain(x), expand(plain, "sgs")(x)]
    before, after = (torch.autograd.grad(y.pow(3).sum(), plain.conv.weight)[0] for y in outputs)
    scaling = spatial_scaling(x, 3)
    assert torch.equal(*outputs)
    torch.testing.assert_close(after, before * scaling)
    assert scaling[1, 1] > scaling[0, 1] > scaling[1, 0] > 0
    assert scaling.mean() == pytest.approx(1)

    bins = np.digitize(x, np.linspace(x.min().item(), x.max().item(), 17)[1:-1])
    upper, lower = bins[:, :, :-1].ravel(), bins[:, :, 1:].ravel()
    share = mutual_info_score(upper, lower) / mutual_info_score(*[16 * upper + lower] * 2)
    assert scaling[0, 1] / scaling[1, 1] == pytest.approx(5 * share / (4 * share + 1), rel=1e-3)


def test_attention_is_the_same_in_training():
    attention, x = Attention(8, 3, 4), torch.randn(2, 3, 5, 8)
    torch.testing.assert_close(attention.train()(x), attention.eval()(x))


def test_synflow_of_a_worked_example():
    layers = nn.Sequential(nn.Linear(2, 2), nn.LayerNorm(2), nn.ReLU(), nn.Linear(2, 1))
    layers[0].weight.data, layers[3].weight.data = torch.tensor([[1.0, -2], [3, 4]]), torch.tensor([[-1.0, 2]])
    assert [own.tolist() for own in synflow(layers, torch.ones(1, 2))] == [[[1, 2], [6, 8]], [[3, 14]]]
    assert layers[0].weight[0, 1] == -2


@pytest.mark.parametrize(
    ("digits", "counts"), [("21012020202300003233", (3_558_464, 322_918_720)), ("0" * 20, (3_154_880, 295_842_496))]
)
def test_spos_has_the_published_counts(digits, counts):
    choices = [("k3", "k5", "k7", "xception")[int(digit)] for digit in digits]
    with torch.device("meta"):
        assert measure(create_model("spos", choices=choices), 224)[:2] == counts


@pytest.mark.parametrize("name", SPACES)
def test_a_path_is_the_network_of_its_choices_and_costs_as_much(name):
    options = {"width": 0.1, "small_images": True} | ({} if name == "parnet_space" else {"blocks": (1, 2, 1, 1)})
    supernet = Supernet(create_model(name, 5, choices={"supernet": "none"}, **options).eval())
    costs, rng, x = (
        SupernetCosts(supernet.network, (32, 32), torch.device("cpu")),
        np.random.default_rng(0),
        torch.randn(2, 3, 32, 32),
    )
    paths = [*costs.smallest(), *(supernet.sample(rng) for _ in range(3))]
    for path in paths:
        alone = create_model(name, 5, choices=list(path), **options).eval()
        alone.load_state_dict(supernet.extract(path).state_dict())
        assert torch.equal(alone(x), supernet.activate(path)(x))
        counted = measure(fuse(alone), 32)
        assert [costs(kind, path) for kind in ("params", "macs", "depth")] == list(counted[:3])
        assert name != "parnet_space" or counted.depth == 12
    assert costs("macs", paths[0]) < min(costs("macs", path) for path in paths[-3:])


@pytest.mark.parametrize("name", SPACES)
def test_an_expanded_path_fuses(name):
    options = {"width": 0.1, "small_images": True} | ({} if name == "parnet_space" else {"blocks": (1, 1, 1, 1)})
    supernet = Supernet(create_model(name, 5, choices={"supernet": "dbb"}, **options))
    network = with_random_norms(supernet.extract(supernet.sample(np.random.default_rng(0))).double())
    x = torch.randn(2, 3, 19, 32, dtype=torch.float64)
    torch.testing.assert_close(fuse(network)(x), network(x), rtol=1e-8, atol=1e-8)


@pytest.mark.parametrize(
    ("choices", "message"),
    [(["k3"], "has 1 names, and the network 20"), (["k4"] * 20, "one of k3, k5"), ("k3", "a list")],
)
def test_wrong_choices_are_named(choices, message):
    with pytest.raises(ValueError, match=message):
        create_model("spos", choices=choices, width=0.1)
