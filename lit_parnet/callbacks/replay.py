"""A training step's forward and backward passes, captured once and replayed with a single launch."""

from functools import partial
from typing import Any

import torch
from pytorch_lightning import Callback, Trainer
from torch import Tensor, nn

from lit_parnet.errors import UserError, first_line
from lit_parnet.streams import capturing, on_stream

_WARM_UP_STEPS = 2  # cuDNN and Inductor pick their kernels in these, which they cannot do during a capture
_MOST_OF_THE_MEMORY = 0.4  # a graph holds its memory during validation too


class ReplaySteps(Callback):
    """Replays a `LitClassifier`'s `batch_loss` and its gradient as one CUDA graph. The results are those without it.

    Launching a small network's kernels takes several times as long as running them. The graph is captured anew when
    the batch's shape or a dropout rate changes, and is blind to any other change in Python. It needs one GPU, no
    accumulation and no loss scaler. A step that takes much of the GPU's memory is not captured.
    """

    def on_train_start(self, trainer: Trainer, pl_module: Any) -> None:
        self._batch_loss, self._stream = pl_module.batch_loss, torch.cuda.Stream(pl_module.device)
        self._weights = [weight for weight in pl_module.parameters() if weight.requires_grad]
        self._dropouts = [layer for layer in pl_module.modules() if isinstance(layer, nn.Dropout)]
        self._start_afresh(None, ())
        vars(pl_module)["batch_loss"] = self._step

    def on_train_end(self, trainer: Trainer, pl_module: Any) -> None:
        del vars(pl_module)["batch_loss"]
        self._start_afresh(None, ())

    def _start_afresh(self, form: object, batch: tuple[Tensor, ...]) -> None:
        self._form, self._steps = form, 0
        self._graph: torch.cuda.CUDAGraph | None = None
        self._batch, self._outputs = [torch.empty_like(own) for own in batch], list[Any]()
        torch.cuda.empty_cache()

    def _step(self, *batch: Tensor) -> Tensor:
        form = [(own.shape, own.dtype) for own in batch], [layer.p for layer in self._dropouts]
        if form != self._form:
            self._start_afresh(form, batch)
        for held, own in zip(self._batch, batch, strict=True):
            held.copy_(own)
        if self._steps == _WARM_UP_STEPS and _has_room():
            self._capture()
        self._steps += 1
        if self._graph:
            self._graph.replay()
        else:
            with on_stream(self._stream):
                self._run_passes()
        # Lightning clears the gradients and then calls backward, which only has to put them back.
        loss = self._outputs[0].clone().requires_grad_()
        loss.register_hook(partial(_hand_over, self._weights, self._outputs[1:]))
        return loss

    def _capture(self) -> None:
        try:
            with capturing(self._stream) as self._graph:
                self._run_passes()
        except torch.OutOfMemoryError:
            raise
        except RuntimeError as error:
            reason = first_line(error)
            raise UserError(f"the step cannot be a CUDA graph ({reason}). Add --speed.cuda_graphs false.") from error

    def _run_passes(self) -> None:
        self._outputs = []
        for weight in self._weights:
            weight.grad = None
        loss = self._batch_loss(*self._batch)
        with torch.autocast("cuda", enabled=False):
            loss.backward()
        self._outputs = [loss.detach(), *(weight.grad for weight in self._weights)]


def _has_room() -> bool:
    return torch.cuda.memory_reserved() < _MOST_OF_THE_MEMORY * torch.cuda.get_device_properties().total_memory


def _hand_over(weights: list[Tensor], gradients: list[Tensor | None], _: Tensor) -> None:
    for weight, gradient in zip(weights, gradients, strict=True):
        weight.grad = gradient
