"""Convolutions that take the place of a built network's plain ones. They keep its weights and their names."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

_FLOATS_IN_A_REGISTER = 16


class StandIn(nn.Conv2d):
    @staticmethod
    def suits(conv: nn.Conv2d) -> bool:
        raise NotImplementedError

    @classmethod
    def put_into(cls, network: nn.Module) -> None:
        for layer in network.modules():
            if type(layer) is nn.Conv2d and cls.suits(layer):
                layer.__class__ = cls


class SamePaddedConv(StandIn):
    """TensorFlow's "same" padding, which at stride 2 puts the odd pixel on the right and at the bottom."""

    @staticmethod
    def suits(conv: nn.Conv2d) -> bool:
        return conv.stride != (1, 1)

    def forward(self, x: Tensor) -> Tensor:
        rows, columns = (
            size - 1 - (side - 1) % stride
            for side, size, stride in zip(x.shape[2:], self.kernel_size, self.stride, strict=True)
        )
        padded = F.pad(x, (columns // 2, columns - columns // 2, rows // 2, rows - rows // 2))
        return F.conv2d(padded, self.weight, self.bias, self.stride, groups=self.groups)


class PreciseDepthwiseConv(StandIn):
    """Stays in float32 under a CPU's autocast. oneDNN's bfloat16 backward pass is quick only for 3x3 at stride 1."""

    @staticmethod
    def suits(conv: nn.Conv2d) -> bool:
        return conv.groups == conv.in_channels > 1 and (conv.stride != (1, 1) or max(conv.kernel_size) > 3)

    def forward(self, x: Tensor) -> Tensor:
        if not (self.training and x.is_cpu and torch.is_autocast_enabled("cpu")):
            return super().forward(x)
        with torch.autocast("cpu", enabled=False):
            return super().forward(x.to(self.weight.dtype)).to(torch.get_autocast_dtype("cpu"))


class SubsampledPointConv(StandIn):
    """Subsamples, then convolves at stride 1.

    Channels last, and with fewer input channels than a vector register holds, oneDNN's strided 1x1 backward pass
    gives wrong gradients, crashes or hangs (seen in torch 2.14).
    """

    @staticmethod
    def suits(conv: nn.Conv2d) -> bool:
        is_point = (conv.kernel_size, conv.padding) == ((1, 1), (0, 0))
        return is_point and conv.stride != (1, 1) and conv.weight.shape[1] < _FLOATS_IN_A_REGISTER

    def forward(self, x: Tensor) -> Tensor:
        return F.conv2d(F.avg_pool2d(x, 1, self.stride), self.weight, self.bias, groups=self.groups)
