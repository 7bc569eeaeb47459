"""How far two forms of one network are apart."""

import torch
from torch import Tensor


def relative_error(actual: Tensor, expected: Tensor, floor: float = 1e-6) -> float:
    """The largest change of a logit, as a share of the largest logit, or of `floor` if that is more."""
    parts = zip(by_kind(actual.cpu().expand_as(expected)), by_kind(expected.cpu()), strict=True)
    return (
        torch.stack([(own - true).abs().max() / true.abs().max().clamp(min=floor) for own, true in parts]).max().item()
    )


def by_kind(outputs: Tensor) -> list[Tensor]:
    """A detector's logits would hide any error in its corners, and those any in its boxes' sizes."""
    if outputs.ndim < 3:
        return [outputs]
    return [outputs[..., :4], outputs[..., 2:4] - outputs[..., :2], outputs[..., 4:]]
