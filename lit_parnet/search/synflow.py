"""SynFlow (Tanaka et al., 2020): how much of a signal passes through each weight. It needs no data."""

from copy import deepcopy

import torch
from torch import Tensor, nn
from torch.nn.modules.batchnorm import _BatchNorm

from lit_parnet.models.fusion import fuse_in_place


def synflow(module: nn.Module, ones: Tensor) -> list[Tensor]:
    """The scores of each kernel and matrix of the merged module, without its biases and any norms that remain."""
    merged = fuse_in_place(nn.Sequential(deepcopy(module).double())).requires_grad_(False)
    weights = []
    for name, layer in list(merged.named_modules()):
        if isinstance(layer, _BatchNorm | nn.LayerNorm | nn.GroupNorm):
            merged.set_submodule(name, nn.Identity())
        elif isinstance(layer, nn.Conv2d | nn.Linear):
            layer.bias = None
            weights.append(layer.weight.abs_().requires_grad_())
    if not weights:
        return []
    with torch.enable_grad():
        gradients = torch.autograd.grad(merged(ones.double()).sum(), weights)
    return [(weight.detach() * gradient).abs() for weight, gradient in zip(weights, gradients, strict=True)]
