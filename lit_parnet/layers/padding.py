"""TensorFlow's "same" padding, which at stride 2 puts the odd pixel on the right and at the bottom."""

import torch.nn.functional as F
from torch import Tensor, nn


class SamePaddedConv(nn.Conv2d):
    def forward(self, x: Tensor) -> Tensor:
        rows, columns = (
            size - 1 - (side - 1) % stride
            for side, size, stride in zip(x.shape[2:], self.kernel_size, self.stride, strict=True)
        )
        padded = F.pad(x, (columns // 2, columns - columns // 2, rows // 2, rows - rows // 2))
        return F.conv2d(padded, self.weight, self.bias, self.stride, groups=self.groups)


def pad_as_tensorflow(network: nn.Module) -> None:
    for layer in network.modules():
        if type(layer) is nn.Conv2d and layer.stride != (1, 1):
            layer.__class__ = SamePaddedConv
