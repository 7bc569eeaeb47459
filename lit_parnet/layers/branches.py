"""Linear branches that train apart and merge into one convolution."""

import operator
from functools import reduce

import torch.nn.functional as F
from torch import Tensor, nn

from lit_parnet.errors import UserError
from lit_parnet.layers.merge import Kernel, Mergeable


class ConvNorm(Mergeable):
    def __init__(self, inputs: int, outputs: int, size: int, stride: int = 1, groups: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, size, stride, size // 2, groups=groups, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        return self.norm(self.conv(x))

    def kernel(self) -> Kernel:
        return Kernel.of(self.conv).then_norm(self.norm)


class PooledConvNorm(ConvNorm):
    """A 2x2 average pool, then a 1x1 `ConvNorm`."""

    def __init__(self, inputs: int, outputs: int, groups: int = 1) -> None:
        super().__init__(inputs, outputs, 1, groups=groups)

    def forward(self, x: Tensor) -> Tensor:
        # Past an odd side the pool sees zeros, as the merged convolution does.
        return super().forward(F.avg_pool2d(x, 2, ceil_mode=True, divisor_override=4))

    def kernel(self) -> Kernel:
        return super().kernel().after_pool()


class IdentityNorm(Mergeable):
    """RepVGG's shortcut. `groups` is that of the branches beside it."""

    def __init__(self, channels: int, groups: int = 1) -> None:
        super().__init__()
        self.norm = nn.BatchNorm2d(channels)
        self.groups = groups

    def forward(self, x: Tensor) -> Tensor:
        return self.norm(x)

    def kernel(self) -> Kernel:
        return Kernel.identity(self.norm.num_features, self.groups, self.norm.weight.device).then_norm(self.norm)


class BranchSum(Mergeable):
    def __init__(self, **branches: Mergeable) -> None:
        super().__init__()
        for name, branch in branches.items():
            self.add_module(name, branch)

    def forward(self, x: Tensor) -> Tensor:
        return reduce(operator.add, [branch(x) for branch in self.children()])

    def kernel(self) -> Kernel:
        kernels = [branch.kernel() for branch in self.children() if isinstance(branch, Mergeable)]
        if len(kernels) < len(self._modules):
            raise UserError("a BranchSum can be fused only if each of its branches is Mergeable.")
        return reduce(operator.add, kernels)
