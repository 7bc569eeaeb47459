"""Winograd's F(4x4, 3x3) (Lavin and Gray, 2016): a 3x3 convolution in a quarter of the multiplications."""

from collections.abc import Sequence
from functools import reduce
from operator import add

import torch
import torch.nn.functional as F
from torch import Tensor, nn

TILE, _PATCH = 4, 6
# From the points 0, 1, -1, 2, -2 and infinity.
_FROM_INPUT = (
    (4, 0, -5, 0, 1, 0),
    (0, -4, -4, 1, 1, 0),
    (0, 4, -4, -1, 1, 0),
    (0, -2, -1, 2, 1, 0),
    (0, 2, -1, -2, 1, 0),
    (0, 4, 0, -5, 0, 1),
)
_FROM_KERNEL_24 = ((6, 0, 0), (-4, -4, -4), (-4, 4, -4), (1, 2, 4), (1, -2, 4), (0, 0, 24))  # in 24ths
_TO_OUTPUT = ((1, 1, 1, 1, 1, 0), (0, 1, -1, 2, -2, 0), (0, 1, 1, 4, 4, 0), (0, 1, -1, 8, -8, 1))


def is_plain_3x3(layer: nn.Module) -> bool:
    return type(layer) is nn.Conv2d and (
        (layer.kernel_size, layer.stride, layer.padding, layer.dilation, layer.padding_mode)
        == ((3, 3), (1, 1), (1, 1), (1, 1), "zeros")
    )


class WinogradConv(nn.Module):
    """For inference, and quick only when compiled: the transforms are sums of slices, for Inductor to fuse.

    The 36 products are one grouped 1x1 convolution, which oneDNN runs at twice the speed of a batched matmul.
    """

    def __init__(self, conv: nn.Conv2d) -> None:
        super().__init__()
        transform = torch.tensor(_FROM_KERNEL_24, dtype=torch.float64, device=conv.weight.device) / 24
        kernels = torch.kron(transform, transform) @ conv.weight.detach().double().flatten(2).flatten(0, 1).T
        channels, groups = _PATCH**2 * conv.in_channels, _PATCH**2 * conv.groups
        self.products = nn.Conv2d(channels, _PATCH**2 * conv.out_channels, 1, groups=groups, bias=False, device="meta")
        self.products.weight = nn.Parameter(kernels.to(conv.weight.dtype).view(self.products.weight.shape))
        self.bias = conv.bias

    def forward(self, x: Tensor) -> Tensor:
        height, width = x.shape[2:]
        down, across = -(-height // TILE), -(-width // TILE)
        x = F.pad(x.movedim(1, -1), (0, 0, 1, across * TILE + 1 - width, 1, down * TILE + 1 - height))
        rows = torch.stack(_mix(_FROM_INPUT, [x[:, i::TILE][:, :down] for i in range(_PATCH)]), 2)
        columns = _mix(_FROM_INPUT, [rows[:, :, :, j::TILE][:, :, :, :across] for j in range(_PATCH)])
        patches = torch.stack([column.transpose(2, 3) for column in columns], 4)  # N, down, across, 6, 6, C
        products = self.products(patches.flatten(3).movedim(-1, 1))
        products = products.movedim(1, -1).unflatten(3, (_PATCH, _PATCH, -1))
        rows = torch.stack(_mix(_TO_OUTPUT, products.unbind(3)), 2)  # N, down, 4, across, 6, C
        y = torch.stack(_mix(_TO_OUTPUT, rows.unbind(4)), 4).flatten(3, 4).flatten(1, 2)[:, :height, :width]
        return (y if self.bias is None else y + self.bias).movedim(-1, 1)


def _mix(matrix: Sequence[Sequence[int]], parts: Sequence[Tensor]) -> list[Tensor]:
    return [reduce(add, (weight * part for weight, part in zip(row, parts, strict=True) if weight)) for row in matrix]
