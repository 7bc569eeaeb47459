"""Spatial gradient scaling (Detkov et al., 2023): what branches do to the gradient, without the branches."""

from itertools import product

import torch
import torch.nn.functional as F
from torch import Tensor

from lit_parnet.layers.branches import ConvNorm
from lit_parnet.layers.merge import Kernel, Mergeable

_USES_BETWEEN_REFRESHES, _BINS, _IMAGES, _LEAST_SCALE = 100, 16, 8, 1e-3


class GradientScaledConvNorm(Mergeable):
    scaling: Tensor

    def __init__(self, plain: ConvNorm) -> None:
        super().__init__()
        self.plain = plain
        self.register_buffer("scaling", torch.ones(plain.conv.kernel_size))
        self._uses = 0

    def forward(self, x: Tensor) -> Tensor:
        if not (self.training and torch.is_grad_enabled()):
            return self.plain(x)
        if self._uses % _USES_BETWEEN_REFRESHES == 0:
            self.scaling.copy_(spatial_scaling(x[:_IMAGES].detach(), len(self.scaling)))
        self._uses += 1
        conv = self.plain.conv
        still = conv.weight.detach()
        weight = still + (conv.weight - still) * self.scaling  # the same values, with a scaled gradient
        return self.plain.norm(F.conv2d(x, weight, None, conv.stride, conv.padding, groups=conv.groups))

    def kernel(self) -> Kernel:
        return self.plain.kernel()

    def get_extra_state(self) -> Tensor:
        return torch.tensor(self._uses, device="cpu")

    def set_extra_state(self, state: Tensor) -> None:
        self._uses = int(state)


def spatial_scaling(features: Tensor, size: int) -> Tensor:
    """For each tap, how much a value tells of the one at that offset. The mean is 1."""
    features = features.float()
    low, high = features.aminmax()
    bins = ((features - low) / (high - low).clamp(min=1e-12) * _BINS).long().clamp(0, _BINS - 1)
    height, width = bins.shape[2:]
    around = F.pad(bins, (size // 2,) * 4, value=_BINS)  # a bin of its own, which is left out
    dependence = features.new_zeros(size, size)
    for row, column in product(range(size), repeat=2):
        pairs = around[..., row : row + height, column : column + width] * _BINS + bins
        joint = pairs.flatten().bincount(minlength=_BINS**2)[: _BINS**2].view(_BINS, _BINS)
        both = _entropy(joint)
        dependence[row, column] = (_entropy(joint.sum(0)) + _entropy(joint.sum(1)) - both) / both.clamp(min=1e-12)
    dependence[size // 2, size // 2] = 1
    scaling = (5 * dependence / (4 * dependence + 1)).clamp(min=_LEAST_SCALE)
    return scaling / scaling.mean()


def _entropy(counts: Tensor) -> Tensor:
    return torch.special.entr(counts / counts.sum().clamp(min=1)).sum()
