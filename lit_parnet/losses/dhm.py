"""The loss of Dynamic Hierarchical Mimicking (Li and Chen, 2020), and of deep mutual learning."""

from collections.abc import Sequence
from typing import Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lit_parnet.errors import unknown

Direction = Literal["both", "top-down", "bottom-up"]
_TEACHES = {"both": int.__ne__, "top-down": int.__lt__, "bottom-up": int.__gt__}  # of teacher's and student's places


class DHMLoss(nn.Module):
    """Every head learns from the labels, and from the other heads' predictions, which are held constant.

    `sum_i criterion(z_i, y) + weight * T^2 * sum_i sum_j KL(p_j || p_i)`, with `p = softmax(z / T)`.

    Args:
        weight: 0 gives deep supervision alone.
        direction: Logits are listed main head first, then from the latest fork to the earliest. With `top-down`
            a head mimics only those listed before it, and with `bottom-up` only those after it.
        criterion: By default cross-entropy.
    """

    def __init__(
        self,
        weight: float = 1.0,
        temperature: float = 1.0,
        direction: Direction = "both",
        criterion: nn.Module | None = None,
    ) -> None:
        super().__init__()
        if direction not in _TEACHES:
            raise unknown("direction", direction, _TEACHES)
        self.weight, self.temperature, self.direction = weight, temperature, direction
        self.criterion = nn.CrossEntropyLoss() if criterion is None else criterion

    def forward(self, logits: Sequence[Tensor], targets: Tensor) -> Tensor:
        terms = [self.criterion(head, targets) for head in logits]
        if self.weight:
            precise = torch.promote_types(logits[0].dtype, torch.float32)
            logs = [(head.to(precise) / self.temperature).log_softmax(1) for head in logits]
            terms += [
                self.weight
                * self.temperature**2
                * F.kl_div(student, teacher.detach(), reduction="batchmean", log_target=True)
                for j, teacher in enumerate(logs)
                for i, student in enumerate(logs)
                if _TEACHES[self.direction](j, i)
            ]
        return torch.stack(terms).sum()
