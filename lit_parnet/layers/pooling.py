"""Global average pooling that keeps gradients channels last."""

from torch import Tensor


def channel_means(x: Tensor) -> Tensor:
    """(N, C, H, W) to (N, C, 1, 1).

    The gradient of a plain `mean` is a full tensor, channels first, which sends every layer before it down a slow
    path. That of this `sum` is a broadcast view, channels last.
    """
    return x.movedim(1, -1).sum((1, 2))[..., None, None] / (x.shape[2] * x.shape[3])
