"""ParNet's fused blocks, in the forms that compilers and runtimes do best with."""

from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn

from lit_parnet.layers.parnet import Block, Join
from lit_parnet.layers.pooling import channel_means


class FoldedSkipBlock(nn.Module):
    """A fused RepVGG-SSE block whose skip norm acts on vectors of channels, and so never writes a feature map."""

    def __init__(self, block: Block) -> None:
        super().__init__()
        norm: Any = block.skip
        gate: Any = block.gate
        scale = norm.weight / (norm.running_var + norm.eps).sqrt()
        self.scale = nn.Parameter(scale.view(1, -1, 1, 1))
        self.shift = nn.Parameter((norm.bias - norm.running_mean * scale).view(1, -1, 1, 1))
        self.conv, self.gate, self.activation = block.branches, gate, block.activation

    def forward(self, x: Tensor) -> Tensor:
        gate = self.gate(channel_means(x) * self.scale + self.shift).sigmoid()
        return self.activation(self.conv(x) + (x * (gate * self.scale) + gate * self.shift))


class SplitJoin(nn.Module):
    """A fused join as two ordinary blocks, one for each group, whose weights have taken up the first interleaving.

    Runtimes are slow at interleaving, and OpenVINO leaves this grouped convolution out of int8.
    """

    def __init__(self, join: Join) -> None:
        super().__init__()
        order = torch.arange(join.norm.num_features).view(2, -1, 2).transpose(1, 2).flatten(1)  # a0, a1, ..., b0, ...
        self.halves = nn.ModuleList()
        for group, channels in enumerate(order):
            norm, block = deepcopy(join.norm), deepcopy(join.block)
            norm.num_features = len(channels)
            for tensor in norm.weight, norm.bias, norm.running_mean, norm.running_var:
                tensor.data = tensor.data[channels]  # type: ignore[union-attr]
            for conv in (layer for layer in block.modules() if isinstance(layer, nn.Conv2d)):
                conv.weight.data = conv.weight.data.chunk(2)[group][:, order[0]]
                conv.out_channels, conv.in_channels = conv.weight.shape[:2]
                conv.groups = 1
                if conv.bias is not None:
                    conv.bias.data = conv.bias.data.chunk(2)[group].clone()
            self.halves.append(nn.Sequential(norm, block))

    def forward(self, own: Tensor, finer: Tensor) -> Tensor:
        parts = zip(self.halves, own.chunk(2, dim=1), finer.chunk(2, dim=1), strict=True)
        both = torch.cat([half(torch.cat(inputs, dim=1)) for half, *inputs in parts], dim=1)
        return both.unflatten(1, (2, -1)).transpose(1, 2).flatten(1, 2)  # runtimes know this as a channel shuffle
