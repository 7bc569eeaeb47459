"""Global average pooling that keeps gradients channels last."""

from typing import TypeVar

import torch
from torch import Tensor, nn

Module = TypeVar("Module", bound=nn.Module)


def channel_means(x: Tensor) -> Tensor:
    """(N, C, H, W) to (N, C, 1, 1).

    The gradient of a plain `mean` is a full tensor, channels first, which sends every layer before it down a slow
    path. That of this `sum` is a broadcast view, channels last.
    """
    # Other runtimes know a mean as a pooling. And outside autocast, a sum in float16 overflows on a white photo.
    if torch.compiler.is_exporting() or (x.dtype == torch.float16 and not torch.is_grad_enabled()):
        return x.mean((2, 3), keepdim=True)
    return x.movedim(1, -1).sum((1, 2))[..., None, None] / (x.shape[2] * x.shape[3])


class ChannelMeans(nn.Module):
    def forward(self, x: Tensor) -> Tensor:
        return channel_means(x)


def pool_channels_last(module: Module) -> Module:
    """Put `channel_means` in place of another library's global average pools."""
    for name, layer in list(module.named_modules()):
        if type(layer) is nn.AdaptiveAvgPool2d and layer.output_size in (1, (1, 1)):
            module.set_submodule(name, ChannelMeans())
    return module
