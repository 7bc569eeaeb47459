"""A whole forward pass, captured once and replayed with a single launch."""

from collections.abc import Callable

import torch
from torch import Tensor

from lit_parnet.streams import capturing, on_stream

_WARM_UP_PASSES = 3  # cuDNN picks its kernels in these, which it cannot do during a capture


class CudaGraph:
    """For batches of up to the example's size."""

    def __init__(self, forward: Callable[[Tensor], Tensor], example: Tensor) -> None:
        self._forward = forward  # the graph reads its weights
        self._images = example.clone()
        with torch.cuda.device(example.device):
            with on_stream(side := torch.cuda.Stream()):
                for _ in range(_WARM_UP_PASSES):
                    forward(self._images)
            with capturing(side) as self._graph:
                self._logits = forward(self._images)

    def __call__(self, images: Tensor) -> Tensor:
        self._images[: len(images)].copy_(images)
        self._graph.replay()
        return self._logits[: len(images)].to(torch.float32, copy=True)
