"""TensorFlow's RMSProp, which EfficientNet's recipes assume."""

from collections.abc import Callable
from typing import Any

import torch


class TensorFlowRMSProp(torch.optim.Optimizer):
    """Unlike torch's, its mean square starts at 1, epsilon is inside the root, and momentum accumulates the rate."""

    def __init__(self, params: Any, lr: float, momentum: float = 0.9, decay: float = 0.9, eps: float = 1e-3) -> None:
        super().__init__(params, {"lr": lr, "momentum": momentum, "decay": decay, "eps": eps, "weight_decay": 0.0})

    def step(self, closure: Callable[[], float] | None = None) -> float | None:  # type: ignore[override]
        loss = closure() if closure else None
        for group in self.param_groups:
            if weights := [weight for weight in group["params"] if weight.grad is not None]:
                self._step_weights(weights, group)
        return loss

    @torch.no_grad()
    def _step_weights(self, weights: list[Any], group: dict[str, Any]) -> None:
        for weight in weights:
            if not self.state[weight]:
                self.state[weight] = {"square": torch.ones_like(weight), "velocity": torch.zeros_like(weight)}
        squares, velocities = ([self.state[weight][name] for weight in weights] for name in ("square", "velocity"))
        gradients = torch._foreach_add([weight.grad for weight in weights], weights, alpha=group["weight_decay"])
        torch._foreach_mul_(squares, group["decay"])
        torch._foreach_addcmul_(squares, gradients, gradients, 1 - group["decay"])
        roots = torch._foreach_add(squares, group["eps"])
        torch._foreach_sqrt_(roots)
        torch._foreach_mul_(velocities, group["momentum"])
        torch._foreach_addcdiv_(velocities, gradients, roots, group["lr"])
        torch._foreach_sub_(weights, velocities)
