"""A whole forward pass, captured once and replayed with a single launch."""

from collections.abc import Callable

import torch
from torch import Tensor

_WARM_UP_PASSES = 3  # cuDNN picks its kernels in these, which it cannot do during a capture


class CudaGraph:
    """For batches of up to the example's size."""

    def __init__(self, forward: Callable[[Tensor], Tensor], example: Tensor) -> None:
        self._forward = forward  # the graph reads its weights
        self._images, self._graph = example.clone(), torch.cuda.CUDAGraph()
        with torch.cuda.device(example.device):
            side = torch.cuda.Stream()
            side.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(side):
                for _ in range(_WARM_UP_PASSES):
                    forward(self._images)
            torch.cuda.current_stream().wait_stream(side)
            # Only this thread's calls count: a loader's may be pinning memory.
            with torch.cuda.graph(self._graph, stream=side, capture_error_mode="thread_local"):
                self._logits = forward(self._images)

    def __call__(self, images: Tensor) -> Tensor:
        self._images[: len(images)].copy_(images)
        self._graph.replay()
        return self._logits[: len(images)].to(torch.float32, copy=True)
