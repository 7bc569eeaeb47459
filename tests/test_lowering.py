from contextlib import contextmanager

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch import nn

from helpers import with_random_norms
from lit_parnet import create_model
from lit_parnet.deploy.lanes import Lanes, steps_of
from lit_parnet.deploy.lowering import lowered, tuned_for_cpu
from lit_parnet.layers.pooling import channel_means
from lit_parnet.layers.winograd import WinogradConv

CPU = torch.device("cpu")


@given(*[st.integers(1, 13)] * 2, *[st.integers(1, 3)] * 4, st.booleans())
def test_winograd_equals_the_convolution(height, width, batch, groups, inputs, outputs, bias):
    conv = nn.Conv2d(inputs * groups, outputs * groups, 3, padding=1, groups=groups, bias=bias).double()
    x = torch.randn(batch, inputs * groups, height, width, dtype=torch.float64)
    torch.testing.assert_close(WinogradConv(conv)(x), conv(x), atol=1e-12, rtol=0)


@pytest.mark.parametrize("options", [{"streams": 1}, {"streams": 2}, {"width": 0.3}, {"streams": 4}, {"sse": False}])
def test_lowering_leaves_the_logits_and_the_original(options):
    torch.manual_seed(0)
    network = with_random_norms(create_model("parnet_cifar_tiny", 7, **options))  # width 0.3 has odd halves
    images = torch.randn(2, 3, 17, 20)
    expected = network(images)
    torch.testing.assert_close(lowered(network)(images), expected, atol=1e-4 * expected.abs().max().item(), rtol=0)
    assert torch.equal(network(images), expected)


@pytest.mark.parametrize(("name", "batch", "count"), [("parnet_s", 1, 16), ("resnet50", 1, 11), ("resnet50", 4, 13)])
def test_every_family_gets_winograd_where_its_shapes_suit(name, batch, count):
    network = tuned_for_cpu(lowered(create_model(name)), (224, 224), batch)
    assert sum(isinstance(layer, WinogradConv) for layer in network.modules()) == count


@torch.no_grad()
def test_pooling_a_white_photo_does_not_overflow_float16():
    assert channel_means(torch.full((1, 3, 224, 224), 2.5, dtype=torch.float16)).flatten().tolist() == [2.5] * 3


class Stream:
    """Knows what has certainly happened before the work that is queued next."""

    def __init__(self, device=None):
        self.after = frozenset()

    def record_event(self):
        return self.after

    def wait_event(self, event):
        self.after |= event

    def wait_stream(self, other):
        self.after |= other.after


class Backend:
    Stream = Stream

    def __init__(self):
        self.own = {}
        self.current = self.current_stream(CPU)

    def current_stream(self, device):
        return self.own.setdefault(device, Stream())

    @contextmanager
    def stream(self, stream):
        before, self.current = self.current, stream
        yield
        self.current = before


@pytest.mark.parametrize("streams", [1, 2, 3, 4])
@pytest.mark.parametrize("devices", [1, 2, 3])
def test_lanes_wait_for_what_they_read_and_for_nothing_else(streams, devices):
    network, backend, before = create_model("parnet_cifar_tiny", 5, streams=streams).eval(), Backend(), {}
    images = torch.randn(2, 3, 16, 16)
    expected, steps = network(images), steps_of(network)
    for step in steps:

        def note(module, inputs, name=step.name):
            before[name] = backend.current.after
            backend.current.after |= {name}

        step.module.register_forward_pre_hook(note)
    backend.current.after = frozenset({"images"})
    places = [CPU, *(torch.device("cpu", index) for index in range(1, devices))]
    assert torch.equal(Lanes(steps, places, backend)(images), expected)
    assert all(set(step.inputs) <= before[step.name] for step in steps)
    assert backend.current.after == {"images", *before}
    if devices == 1 or streams <= devices:
        assert not any(name.startswith("stream") for lane in range(streams) for name in before[f"stream{lane}"])
