"""A convolution for Inductor to compile on a CPU."""

import torch
from torch import Tensor, nn


def can_pack(layer: nn.Module) -> bool:
    is_plain = type(layer) is nn.Conv2d and layer.padding_mode == "zeros" and not isinstance(layer.padding, str)
    return is_plain and torch.backends.mkldnn.is_available()


class PackedConv(nn.Module):
    """Has its weights put into oneDNN's layout once, as a constant is folded.

    Inductor does that by itself only for a fixed batch size. Otherwise it reorders them at each call, which for one
    image takes as long as the convolution.
    """

    def __init__(self, conv: nn.Conv2d, batch_size: int) -> None:
        super().__init__()
        self.weight, self.bias, self._batch_size = conv.weight, conv.bias, batch_size
        self._form = list(conv.padding), list(conv.stride), list(conv.dilation), conv.groups

    def forward(self, x: Tensor) -> Tensor:
        packed = torch.ops.mkldnn._reorder_convolution_weight(
            self.weight, *self._form, [self._batch_size, *x.shape[1:]]
        )
        x = x.contiguous(memory_format=torch.channels_last)
        return torch.ops.mkldnn._convolution_pointwise(x, packed, self.bias, *self._form, "none", [], "")


if torch.backends.mkldnn.is_available():  # so that export can trace it
    torch.library.register_fake("mkldnn::_reorder_convolution_weight", lambda weight, *_: torch.empty_like(weight))
