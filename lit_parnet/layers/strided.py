"""Ways round two kinds of strided convolution whose backward pass oneDNN handles badly on a CPU."""

import torch.nn.functional as F
from torch import Tensor, nn

_FLOATS_IN_A_REGISTER = 16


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


class SubsampledPointConv(nn.Conv2d):
    """Subsamples, then convolves at stride 1.

    Channels last, and with fewer input channels than a vector register holds, oneDNN's strided 1x1 backward pass
    gives wrong gradients, crashes or hangs (seen in torch 2.14).
    """

    def forward(self, x: Tensor) -> Tensor:
        return F.conv2d(F.avg_pool2d(x, 1, self.stride), self.weight, self.bias, groups=self.groups)


def subsample_narrow_points(network: nn.Module) -> None:
    for layer in network.modules():
        is_point = type(layer) is nn.Conv2d and (layer.kernel_size, layer.padding) == ((1, 1), (0, 0))
        if is_point and layer.stride != (1, 1) and layer.weight.shape[1] < _FLOATS_IN_A_REGISTER:  # type: ignore[index]
            layer.__class__ = SubsampledPointConv
