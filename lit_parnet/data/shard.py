"""One process's part of the work, and its device."""

from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor


class Shard(NamedTuple):
    device: torch.device
    rank: int = 0
    world_size: int = 1

    def receive(self, batch: Tensor) -> Tensor:
        """The batch on the device. A GPU copies it on a stream of its own, while the previous step still runs."""
        if self.device.type != "cuda" or batch.is_cuda:
            return batch.to(self.device)
        computing, copying = torch.cuda.current_stream(self.device), _copy_stream(self.device)
        with torch.cuda.stream(copying):
            batch = batch.to(self.device, non_blocking=True)
        computing.wait_stream(copying)
        batch.record_stream(computing)
        return batch


@cache
def _copy_stream(device: torch.device) -> torch.cuda.Stream:
    return torch.cuda.Stream(device)
