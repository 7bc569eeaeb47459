"""A model that is ready to run, whatever runs it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from lit_parnet.errors import Untrainable, UserError, first_line
from lit_parnet.hardware import keep_freed_memory

CPU = torch.device("cpu")


class Runner(NamedTuple):
    forward: Callable[[Tensor], Tensor]  # from a normalised float32 batch on `device` to float32 logits
    device: torch.device
    engine: str
    precision: str = "float32"  # the one really used

    def __call__(self, images: Tensor) -> Tensor:
        with torch.inference_mode():
            logits = self.forward(images.to(self.device, torch.float32))
        if not logits.isfinite().all():
            raise Untrainable("the network's outputs are not finite. Its training has probably diverged.")
        return logits


def eager(network: nn.Module, device: torch.device) -> Runner:
    """Plain torch in float32. Moves `network` to `device`."""
    keep_freed_memory()
    network.to(device, torch.float32, memory_format=torch.channels_last).eval()  # type: ignore[call-overload]

    def forward(images: Tensor) -> Tensor:
        with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):  # TF32 would tie a figure to the kind of GPU
            return network(images)

    return Runner(forward, device, "eager")


def as_array(images: Tensor) -> np.ndarray:
    """For another runtime. After a copy by torch, its threads would spin on the cores that the runtime needs."""
    return np.ascontiguousarray(images.numpy())


def check_is_cpu(device: str | None, runtime: str) -> None:
    if device not in (None, "cpu"):
        raise UserError(f"{runtime} files are run on the CPU here, not on {device}.")


def find_devices(names: str | None) -> list[torch.device]:
    """Several, as in `cuda:0,cuda:1`, share a network's streams."""
    default = torch.accelerator.current_accelerator(check_available=True) or "cpu"
    try:
        devices = [torch.empty(0, device=name.strip() or default).device for name in (names or "").split(",")]
    except (RuntimeError, AssertionError) as error:
        raise UserError(f"cannot use the device '{names}': {first_line(error)}") from error
    if len(devices) > 1 and any(device.type != "cuda" for device in devices):
        raise UserError(f"only NVIDIA GPUs can share a network, and the devices are {names}.")
    return devices
