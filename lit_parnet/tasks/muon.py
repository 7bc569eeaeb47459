"""Muon (Jordan et al., 2024) for convolution kernels, with AdamW for the rest."""

import math
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from lit_parnet.hardware import has_native_bfloat16

_NEWTON_SCHULZ, _ITERATIONS = (3.4445, -4.7750, 2.0315), 5


class Muon(torch.optim.AdamW):
    """AdamW, except that kernels step along their orthogonalised Nesterov momentum, at AdamW's size of step.

    `torch.optim.Muon` takes only matrices, one at a time, and always in bfloat16, which many CPUs must emulate.
    """

    def step(self, closure: Callable[[], float] | None = None) -> float | None:  # type: ignore[override]
        loss = closure() if closure else None
        for group in self.param_groups:
            by_shape = defaultdict(list)
            for weight in group["params"]:
                if weight.ndim == 4 and weight.grad is not None:
                    by_shape[weight.shape].append(weight)
            for kernels in by_shape.values():
                self._step_kernels(kernels, group)
        super().step()
        return loss

    @torch.no_grad()
    def _step_kernels(self, kernels: list[Tensor], group: dict[str, Any]) -> None:
        gradients: Any = [kernel.grad for kernel in kernels]
        for kernel in kernels:
            kernel.grad = None  # which keeps AdamW away from it
            if not self.state[kernel]:
                # AdamW expects a step count in any state that it loads.
                self.state[kernel] = {"step": torch.zeros(()), "momentum": torch.zeros_like(kernel)}
        momenta, beta = [self.state[kernel]["momentum"] for kernel in kernels], group["betas"][0]
        torch._foreach_lerp_(momenta, gradients, 1 - beta)
        torch._foreach_lerp_(gradients, momenta, beta)
        stacked = torch.stack([gradient.movedim(1, -1) for gradient in gradients])  # channels last, as they lie
        matrices = orthogonalise(stacked.flatten(2))
        steps = matrices.to(stacked.dtype).reshape(stacked.shape).movedim(-1, 2).unbind()
        torch._foreach_mul_(kernels, 1 - group["lr"] * group["weight_decay"])
        torch._foreach_add_(kernels, steps, alpha=-group["lr"] * 0.2 * math.sqrt(max(matrices.shape[1:])))


def orthogonalise(matrices: Tensor) -> Tensor:
    """Each of a stack of matrices with its singular values brought near 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalise(matrices.mT).mT
    x = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    x = x.bfloat16() if has_native_bfloat16(x.device) else x
    a, b, c = _NEWTON_SCHULZ
    for _ in range(_ITERATIONS):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x
