"""The merge algebra: a linear branch gives its equivalent kernel, and parallel branches add."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Self

import torch
import torch.nn.functional as F
from torch import Tensor, nn


@dataclass(frozen=True)
class Kernel:
    """A biased convolution with odd sides, zero-padded by half its size. Held in float64."""

    weight: Tensor
    bias: Tensor
    stride: int = 1
    groups: int = 1

    @classmethod
    def of(cls, conv: nn.Conv2d) -> Self:
        weight = conv.weight.detach().double()
        bias = weight.new_zeros(len(weight)) if conv.bias is None else conv.bias.detach().double()
        return cls(weight, bias, conv.stride[0], conv.groups)

    @classmethod
    def identity(cls, channels: int, groups: int, device: torch.device) -> Self:
        one_group = torch.eye(channels // groups, dtype=torch.float64, device=device)
        return cls(one_group.repeat(groups, 1)[..., None, None], one_group.new_zeros(channels), 1, groups)

    def then_norm(self, norm: nn.BatchNorm2d) -> Self:
        """This kernel followed by `norm` in eval mode."""
        assert norm.running_mean is not None and norm.running_var is not None  # noqa: PT018
        scale = norm.weight.detach() / (norm.running_var.double() + norm.eps).sqrt()
        bias = (self.bias - norm.running_mean) * scale + norm.bias.detach()
        return replace(self, weight=self.weight * scale.view(-1, 1, 1, 1), bias=bias)

    def then(self, second: Self) -> Self:
        """This 1x1 kernel followed by `second`, where the map between them is padded with this one's bias."""
        constant = chained(self.bias.view(-1, 1, 1, 1), second.weight, self.groups).sum((1, 2, 3))
        return replace(second, weight=chained(self.weight, second.weight, self.groups), bias=second.bias + constant)

    def without_bias(self) -> Self:
        return replace(self, bias=torch.zeros_like(self.bias))

    def averaged(self, size: int, stride: int) -> Self:
        """This 1x1 kernel behind an average pool that counts its padding."""
        return replace(self, weight=self.weight.expand(-1, -1, size, size) / size**2, stride=stride)

    def after_pool(self) -> Self:
        """This 1x1 kernel behind a 2x2 average pool: a quarter of it at each lower-right tap of a 3x3."""
        return replace(self, weight=F.pad(self.weight.expand(-1, -1, 2, 2) / 4, (1, 0, 1, 0)), stride=2)

    def __add__(self, other: Self) -> Self:
        if (self.stride, self.groups) != (other.stride, other.groups):
            raise ValueError("only branches with the same stride and groups can be merged")
        height, width = map(max, self.weight.shape[2:], other.weight.shape[2:])
        weight = padded(self.weight, height, width) + padded(other.weight, height, width)
        return replace(self, weight=weight, bias=self.bias + other.bias)

    def as_conv(self, dtype: torch.dtype) -> nn.Conv2d:
        outputs, inputs, height, width = self.weight.shape
        padding = height // 2, width // 2
        conv = nn.Conv2d(
            inputs * self.groups, outputs, (height, width), self.stride, padding, groups=self.groups, device="meta"
        )
        conv.weight, conv.bias = nn.Parameter(self.weight.to(dtype)), nn.Parameter(self.bias.to(dtype))
        return conv


def padded(weight: Tensor, height: int, width: int) -> Tensor:
    """The kernel in the middle of a larger one."""
    rows, columns = (height - weight.shape[2]) // 2, (width - weight.shape[3]) // 2
    return F.pad(weight, (columns, columns, rows, rows))


def chained(point: Tensor, second: Tensor, groups: int) -> Tensor:
    """The weights of a 1x1 convolution followed by another with the same groups."""
    pair = point.flatten(1).unflatten(0, (groups, -1)), second.unflatten(0, (groups, -1))
    return torch.einsum("gmi,gomhw->goihw", *pair).flatten(0, 1)


class Mergeable(nn.Module, ABC):
    """A module that equals one convolution in eval mode."""

    @abstractmethod
    def kernel(self) -> Kernel: ...


def merge_branches(module: nn.Module) -> nn.Module:
    """`module` with a plain convolution in place of each outermost `Mergeable`. Edits `module`."""
    if isinstance(module, Mergeable):
        return module.kernel().as_conv(next(module.parameters()).dtype)
    for name, child in module.named_children():
        setattr(module, name, merge_branches(child))
    return module
