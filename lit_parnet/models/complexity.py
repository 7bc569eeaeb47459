"""Parameters, multiply-adds and depth, counted on the operations that a forward pass really runs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves
from torch.utils.weak import WeakTensorKeyDictionary

from lit_parnet.preprocessing import Size, as_size


class Complexity(NamedTuple):
    params: int
    macs: int  # of convolutions and linear layers, for one image, without biases
    depth: int  # the longest chain of those layers from the image to the logits
    activations: int  # the values that those layers put out


class _LayerCounter(TorchFunctionMode):
    def __init__(self) -> None:
        super().__init__()
        self.macs = self.activations = 0
        self.depths = WeakTensorKeyDictionary()

    def __torch_function__(self, func: Callable, types: Any, args: tuple = (), kwargs: dict | None = None) -> Any:
        result = func(*args, **(kwargs or {}))
        inputs = [leaf for leaf in tree_leaves((args, kwargs)) if isinstance(leaf, Tensor)]
        depth = max((self.depths.get(tensor, 0) for tensor in inputs), default=0)
        if func in (F.conv1d, F.conv2d, F.linear):
            depth += 1
            self.activations += result.numel()
            self.macs += result.numel() * inputs[1].shape[1:].numel()
        elif func in (F.conv_transpose1d, F.conv_transpose2d):
            depth += 1
            self.activations += result.numel()
            self.macs += inputs[0].numel() * inputs[1].shape[1:].numel()
        elif func is F.multi_head_attention_forward:  # its four linear layers are hidden from this mode
            query, key, value = inputs[:3]
            depth += 2
            self.activations += 2 * query.numel() + 2 * key.shape[:-1].numel() * query.shape[-1]
            self.macs += (2 * query.numel() + key.numel() + value.numel()) * query.shape[-1]
        for leaf in tree_leaves(result):
            if isinstance(leaf, Tensor):
                self.depths[leaf] = depth
        return result


class _SkipValues(TorchFunctionMode):
    """These keep their input's shape, and their meta kernels, being Python, take longer than all the rest."""

    skipped = F.batch_norm, F.relu, F.silu, Tensor.normal_

    def __torch_function__(self, func: Callable, types: Any, args: tuple = (), kwargs: dict | None = None) -> Any:
        return args[0] if func in self.skipped and args[0].is_meta else func(*args, **(kwargs or {}))


@contextmanager
def without_values() -> Iterator[None]:
    """Networks that are built in here have shapes alone, which is enough to measure them."""
    with torch.device("meta"), _SkipValues():
        yield


def measure(network: nn.Module, image_size: int | Size) -> Complexity:
    return measure_on(network, next(network.parameters()).new_zeros(1, 3, *as_size(image_size)))


def measure_on(network: nn.Module, features: Tensor) -> Complexity:
    modes = {module: module.training for module in network.modules()}
    network.eval()
    with torch.no_grad(), _LayerCounter() as counter:
        logits = network(features)
    for module, training in modes.items():
        module.training = training
    params = sum(weight.numel() for weight in network.parameters())
    return Complexity(params, counter.macs, counter.depths.get(logits, 0), counter.activations)
