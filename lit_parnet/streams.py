"""CUDA work on a side stream, which is where a graph must be warmed up and captured."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch


@contextmanager
def on_stream(side: torch.cuda.Stream) -> Iterator[None]:
    """After all earlier work, and before all later."""
    side.wait_stream(main := torch.cuda.current_stream())
    with torch.cuda.stream(side):
        yield
    main.wait_stream(side)


@contextmanager
def capturing(side: torch.cuda.Stream) -> Iterator[torch.cuda.CUDAGraph]:
    graph = torch.cuda.CUDAGraph()
    # A failed capture would leave its stream current. Only this thread's calls count: a loader's may be pinning memory.
    with on_stream(side), torch.cuda.graph(graph, stream=side, capture_error_mode="thread_local"):
        yield graph
