"""Residual layers that treat the positions of a feature map as tokens. Maps come and go as NCHW."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn


class OnTokens(nn.Module):
    """`x + layer(norm(x))`, where the layer sees (batch, height, width, channels)."""

    def __init__(self, channels: int, layer: nn.Module) -> None:
        super().__init__()
        self.norm, self.layer = nn.LayerNorm(channels), layer

    def forward(self, x: Tensor) -> Tensor:
        return x + self.layer(self.norm(x.movedim(1, -1))).movedim(-1, 1)


class TokenNorm(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.norm(x.movedim(1, -1)).movedim(-1, 1)


class Attention(nn.Module):
    def __init__(self, channels: int, heads: int, head_width: int) -> None:
        super().__init__()
        self.heads = heads
        self.qkv, self.out = nn.Linear(channels, 3 * heads * head_width), nn.Linear(heads * head_width, channels)

    def forward(self, x: Tensor) -> Tensor:
        query, key, value = self.qkv(x.flatten(1, 2)).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        if self.training and x.is_cpu:  # torch's fused backward pass is several times slower there
            mixed = (query * query.shape[-1] ** -0.5 @ key.mT).softmax(-1) @ value
        else:
            mixed = F.scaled_dot_product_attention(query, key, value)
        return self.out(mixed.transpose(1, 2).flatten(2)).unflatten(1, x.shape[1:3])


class AcrossTokens(nn.Module):
    """Applies `layer` to each channel's `side` x `side` positions. A map of another size is resampled for it."""

    def __init__(self, side: int, layer: nn.Module) -> None:
        super().__init__()
        self.grid, self.layer = (side, side), layer

    def forward(self, x: Tensor) -> Tensor:
        mixed = self.layer(_resampled(x.movedim(-1, 1), self.grid).flatten(2)).unflatten(2, self.grid)
        return _resampled(mixed, x.shape[1:3]).movedim(1, -1)


class Patches(nn.Module):
    """Embeds each patch, and with `side` adds a learnt position. Past a ragged edge it sees zeros."""

    def __init__(self, channels: int, patch: int, side: int | None = None) -> None:
        super().__init__()
        self.conv = nn.Conv2d(3, channels, patch, patch)
        self.positions = nn.Parameter(0.02 * torch.randn(channels, side, side)) if side else None

    def forward(self, images: Tensor) -> Tensor:
        below, right = (-length % self.conv.stride[0] for length in images.shape[2:])
        x = self.conv(F.pad(images, (0, right, 0, below)) if below or right else images)
        return x if self.positions is None else x + _resampled(self.positions[None], x.shape[2:])


def perceptron(features: int, ratio: float) -> nn.Sequential:
    hidden = max(1, round(features * ratio))
    return nn.Sequential(nn.Linear(features, hidden), nn.GELU(), nn.Linear(hidden, features))


def _resampled(x: Tensor, size: tuple[int, ...]) -> Tensor:
    return x if tuple(x.shape[2:]) == tuple(size) else F.interpolate(x, size, mode="bilinear")
