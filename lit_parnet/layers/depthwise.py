"""Strided depthwise convolutions that train quickly on a CPU."""

import torch.nn.functional as F
from torch import Tensor, nn


class SubsampledDepthwiseConv(nn.Conv2d):
    """Convolves at stride 1 and keeps every second value: oneDNN's strided backward pass is far slower than that."""

    def forward(self, x: Tensor) -> Tensor:
        if not (self.training and x.is_cpu):
            return super().forward(x)
        dense = F.conv2d(x, self.weight, self.bias, padding=self.padding, groups=self.groups)
        return F.avg_pool2d(dense, 1, self.stride)  # unlike a slice, this keeps the gradient channels last


def subsample_depthwise(network: nn.Module) -> None:
    for layer in network.modules():
        if type(layer) is nn.Conv2d and layer.stride != (1, 1) and layer.groups == layer.in_channels > 1:
            layer.__class__ = SubsampledDepthwiseConv
