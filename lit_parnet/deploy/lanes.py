"""A network's parallel streams, run at the same time: on CUDA streams of one GPU, or on a GPU each."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from lit_parnet.models.schedule import IMAGES, Step


def steps_of(network: nn.Module) -> list[Step]:
    """ParNet's schedule, and then its head."""
    *_, last = steps = network.schedule()  # type: ignore[operator]
    return [*steps, Step("logits", network.get_submodule("head"), (last.name,), last.lane)]


class Lanes:
    """Takes images on the first device, and gives logits there. Moves each step's weights to its lane's device.

    Args:
        backend: `torch.cuda`, or anything with its streams and events.
    """

    def __init__(self, steps: Sequence[Step], devices: Sequence[torch.device], backend: Any = torch.cuda) -> None:
        self._steps, self._backend, self._home = steps, backend, devices[0]
        self._devices = [devices[lane % len(devices)] for lane in range(1 + max(step.lane for step in steps))]
        # torch orders a copy between GPUs against the streams that are current on both, so there those are the lanes.
        make = backend.Stream if len(devices) == 1 else backend.current_stream
        self._streams = [make(device) for device in self._devices]
        self._readers: dict[str, set[torch.device]] = {steps[-1].name: {self._home}}
        for step in steps:
            step.module.to(self._devices[step.lane])
            for name in step.inputs:
                self._readers.setdefault(name, set()).add(self._devices[step.lane])

    def __call__(self, images: Tensor) -> Tensor:
        caller = self._backend.current_stream(self._home)
        for stream in self._streams:
            stream.wait_stream(caller)
        # Every value is held until the lanes have joined, so that no stream reuses memory that another still reads.
        values, done = self._handed_on(IMAGES, images), dict[str, Any]()
        for step in self._steps:
            stream, device = self._streams[step.lane], self._devices[step.lane]
            for name in done.keys() & step.inputs:
                stream.wait_event(done[name])
            with self._backend.stream(stream):
                values |= self._handed_on(step.name, step.module(*(values[name, device] for name in step.inputs)))
            done[step.name] = stream.record_event()
        for stream in self._streams:
            caller.wait_stream(stream)
        return values[self._steps[-1].name, self._home]

    def _handed_on(self, name: str, value: Tensor) -> dict[tuple[str, torch.device], Tensor]:
        """Copied at once: later, the copy would queue behind the rest of its own lane."""
        return {(name, device): value.to(device, non_blocking=True) for device in self._readers[name]}
