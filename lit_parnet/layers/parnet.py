"""ParNet's blocks."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from lit_parnet.layers.branches import BranchSum, ConvNorm, IdentityNorm, PooledConvNorm
from lit_parnet.layers.merge import Mergeable
from lit_parnet.layers.pooling import channel_means


@dataclass(frozen=True)
class BlockStyle:
    """The switches of the paper's ablations."""

    sse: bool = True
    multi_branch: bool = True
    activation: type[nn.Module] = nn.SiLU


class Block(nn.Module):
    """Mergeable 3x3 and 1x1 branches, and a one-layer gate that adds no depth because it reads the input.

    A block that keeps its shape is RepVGG-SSE: the gate scales a normalised skip. In any other the gate scales the
    branches. Without SSE there is no gate, and the skip is RepVGG's mergeable one.
    """

    def __init__(
        self, inputs: int, outputs: int, style: BlockStyle, stride: int = 1, groups: int = 1, size: int = 3
    ) -> None:
        super().__init__()
        keeps_shape = inputs == outputs and stride == 1
        branches: dict[str, Mergeable] = {"dense": ConvNorm(inputs, outputs, size, stride, groups)}
        if style.multi_branch:
            pooled = stride == 2
            branches["point"] = (
                PooledConvNorm(inputs, outputs, groups) if pooled else ConvNorm(inputs, outputs, 1, groups=groups)
            )
            if keeps_shape and not style.sse:
                branches["identity"] = IdentityNorm(inputs, groups)
        self.branches = BranchSum(**branches)
        self.skip = nn.BatchNorm2d(inputs) if style.sse and keeps_shape else None
        self.gate = nn.Conv2d(inputs, outputs, 1, groups=groups, bias=False) if style.sse else None
        self.activation = style.activation()

    def forward(self, x: Tensor) -> Tensor:
        y = self.branches(x)
        if self.gate is None:
            return self.activation(y)
        source = x if self.skip is None else self.skip(x)
        gate = self.gate(channel_means(source)).sigmoid()
        return self.activation(y * (2 * gate) if self.skip is None else torch.addcmul(y, source, gate))


class Join(nn.Module):
    """The paper's fusion block: two streams of one shape become one."""

    def __init__(self, inputs: int, outputs: int, style: BlockStyle, stride: int) -> None:
        super().__init__()
        self.norm = nn.BatchNorm2d(2 * inputs)  # equals the paper's norm on each input, and its gradient is quicker
        self.block = Block(2 * inputs, outputs, style, stride, groups=2)

    def forward(self, own: Tensor, finer: Tensor) -> Tensor:
        mixed = self.block(self.norm(interleave(own, finer)))
        return interleave(*mixed.chunk(2, dim=1))


def interleave(first: Tensor, second: Tensor) -> Tensor:
    """Channels a0, b0, a1, b1, ..., laid out channels last."""
    return torch.stack([first.movedim(1, -1), second.movedim(1, -1)], dim=-1).flatten(-2).movedim(-1, 1)
