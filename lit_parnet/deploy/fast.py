"""The fast path: a fused network, compiled for a CPU or replayed as one CUDA graph."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from lit_parnet.deploy.cuda_graph import CudaGraph
from lit_parnet.deploy.formats import pt2
from lit_parnet.deploy.lanes import Lanes, steps_of
from lit_parnet.deploy.lowering import lowered
from lit_parnet.deploy.runner import Runner
from lit_parnet.errors import UserError
from lit_parnet.hardware import can_compile
from lit_parnet.preprocessing import Size

# The multiply-adds of a job from which the set-up repays itself. docs/deployment.md has the sums.
_WORTH_SETTING_UP = {"cpu": 1e14, "cuda": 2e13}


def is_worthwhile(macs: float, device: torch.device) -> bool:
    return macs > _WORTH_SETTING_UP.get(device.type, macs) and (device.type == "cuda" or can_compile(device))


def fast(
    network: nn.Module,
    devices: Sequence[torch.device],
    batch_size: int,
    size: Size,
    lanes: bool = True,
    graph: bool = True,
) -> Runner:
    """For batches of up to `batch_size`. On a GPU, `lanes` gives each of ParNet's streams a CUDA stream or a GPU."""
    if devices[0].type == "cpu":
        with tempfile.TemporaryDirectory() as folder:
            pt2.compile_package(lowered(network), size, batch_size, devices[0], path := Path(folder) / "model.pt2")
            return pt2.load_package(path, devices[0])._replace(engine="compiled")
    if devices[0].type != "cuda":
        raise UserError(f"the fast path needs a CPU or an NVIDIA GPU, not {devices[0]}.")
    half = lowered(network).to(devices[0], torch.float16, memory_format=torch.channels_last)  # type: ignore[call-overload]
    in_parallel = lanes and hasattr(half, "schedule")
    run = Lanes(steps_of(half), devices) if in_parallel else half

    def forward(images: Tensor) -> Tensor:
        with torch.backends.cudnn.flags(enabled=True, benchmark=True):
            return run(images.to(torch.float16, memory_format=torch.channels_last)).float()

    if in_parallel and len(devices) > 1:
        return Runner(forward, devices[0], "a GPU for each stream", "float16")
    if not graph:
        return Runner(forward, devices[0], "eager", "float16")
    with torch.no_grad():
        replay = CudaGraph(forward, torch.zeros(batch_size, 3, *size, device=devices[0]))
    return Runner(replay, devices[0], "CUDA graph" + ", streams" * in_parallel, "float16")
