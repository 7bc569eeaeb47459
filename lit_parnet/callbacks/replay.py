"""A training step's forward and backward passes, captured once and replayed with a single launch."""

from functools import partial
from typing import Any

import torch
from pytorch_lightning import Callback, Trainer
from torch import Tensor, nn

_WARM_UP_STEPS = 2  # cuDNN and Inductor pick their kernels in these, which they cannot do during a capture


class ReplaySteps(Callback):
    """Replays a `LitClassifier`'s `batch_loss` and its gradient as one CUDA graph. The results are those without it.

    Launching a small network's kernels takes several times as long as running them. The graph is captured anew when
    the batch's shape or a dropout rate changes, and is blind to any other change in Python. It needs one GPU, no
    accumulation and no loss scaler.
    """

    def on_train_start(self, trainer: Trainer, pl_module: Any) -> None:
        self._batch_loss, self._stream = pl_module.batch_loss, torch.cuda.Stream(pl_module.device)
        self._weights = [weight for weight in pl_module.parameters() if weight.requires_grad]
        self._dropouts = [layer for layer in pl_module.modules() if isinstance(layer, nn.Dropout)]
        self._start_afresh(None)
        vars(pl_module)["batch_loss"] = self._step

    def on_train_end(self, trainer: Trainer, pl_module: Any) -> None:
        del vars(pl_module)["batch_loss"]
        self._start_afresh(None)

    def _start_afresh(self, form: object) -> None:
        self._form, self._steps = form, 0
        self._graph: torch.cuda.CUDAGraph | None = None
        self._batch: list[Tensor] = []
        self._outputs: list[Any] = []

    def _step(self, *batch: Tensor) -> Tensor:
        form = [(own.shape, own.dtype) for own in batch], [layer.p for layer in self._dropouts]
        if form != self._form:
            self._start_afresh(form)
        self._steps += 1
        if self._steps <= _WARM_UP_STEPS:
            self._warm_up(batch)
        else:
            self._replay(batch)
        # Lightning clears the gradients and then calls backward, which only has to put them back.
        loss = self._outputs[0].clone().requires_grad_()
        loss.register_hook(partial(_hand_over, self._weights, self._outputs[1:]))
        return loss

    def _warm_up(self, batch: tuple[Tensor, ...]) -> None:
        self._stream.wait_stream(main := torch.cuda.current_stream())
        with torch.cuda.stream(self._stream):
            self._outputs = self._loss_and_gradients(*batch)
        main.wait_stream(self._stream)

    def _replay(self, batch: tuple[Tensor, ...]) -> None:
        if self._graph is None:
            self._graph, self._batch, self._outputs = torch.cuda.CUDAGraph(), [own.clone() for own in batch], []
            # Only this thread's calls count: a loader's may be pinning memory.
            with torch.cuda.graph(self._graph, stream=self._stream, capture_error_mode="thread_local"):
                self._outputs = self._loss_and_gradients(*self._batch)
        for captured, own in zip(self._batch, batch, strict=True):
            captured.copy_(own)
        self._graph.replay()

    def _loss_and_gradients(self, *batch: Tensor) -> list[Tensor | None]:
        for weight in self._weights:
            weight.grad = None
        loss = self._batch_loss(*batch)
        with torch.autocast("cuda", enabled=False):
            loss.backward()
        return [loss.detach(), *(weight.grad for weight in self._weights)]


def _hand_over(weights: list[Tensor], gradients: list[Tensor | None], _: Tensor) -> None:
    for weight, gradient in zip(weights, gradients, strict=True):
        weight.grad = gradient
