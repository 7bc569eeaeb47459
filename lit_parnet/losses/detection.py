"""A detector's loss, with TOOD's task-aligned assignment (Feng et al., 2021)."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torchvision.ops import box_iou, generalized_box_iou_loss

_POINTS_FOR_A_BOX, _SCORE_POWER, _OVERLAP_POWER, _BOX_WEIGHT = 10, 0.5, 6, 4


class DetectionLoss(nn.Module):
    """Each point's score learns how well its box fits, and the box learns by GIoU. Neither depends on the aspect."""

    def forward(self, outputs: tuple[Tensor, Tensor], targets: Tensor) -> Tensor:
        """`targets` are (batch, boxes, 5): corners and a label, which is -1 for padding."""
        predictions, points = outputs
        corners, logits = predictions[..., :4], predictions[..., 4:]
        with torch.autocast(predictions.device.type, enabled=False):
            quality, assigned = assign(corners.detach(), logits.detach(), points, targets.to(corners.dtype))
            wanted = torch.zeros_like(logits).scatter_(2, assigned[..., 4:].long().clamp(min=0), quality[..., None])
            class_loss = F.binary_cross_entropy_with_logits(logits, wanted, reduction="sum")
            taught = quality > 0
            misfit = generalized_box_iou_loss(corners[taught], assigned[taught][:, :4], eps=1e-12)
            return (class_loss + _BOX_WEIGHT * (misfit * quality[taught]).sum()) / quality.sum().clamp(min=1)


def assign(corners: Tensor, logits: Tensor, points: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    """For each point, the score that it should give, which is 0 for background, and its row of `targets`."""
    boxes, labels = targets[..., :4], targets[..., 4].long()
    inside = ((points > boxes[..., None, :2]) & (points < boxes[..., None, 2:])).all(3)
    nearest = torch.cdist((boxes[..., :2] + boxes[..., 2:]) / 2, points[None]).argmin(2, keepdim=True)
    inside = inside.scatter_(2, nearest, True) & (labels >= 0)[..., None]  # a tiny box may hold no point
    overlap = box_iou(boxes, corners).nan_to_num(0) * inside
    scores = logits.mT.gather(1, labels.clamp(min=0)[..., None].expand_as(overlap)).sigmoid()
    alignment = scores**_SCORE_POWER * overlap**_OVERLAP_POWER
    best = alignment.topk(min(_POINTS_FOR_A_BOX, len(points)), 2).indices
    claimed = torch.zeros_like(inside).scatter_(2, best, True) & inside
    owner = (overlap * claimed).argmax(1, keepdim=True)  # of several boxes, the one that it fits best
    claimed &= torch.zeros_like(inside).scatter_(1, owner, True)
    alignment, overlap = alignment * claimed, overlap * claimed
    scaled = alignment / alignment.amax(2, keepdim=True).clamp(min=1e-35) * overlap.amax(2, keepdim=True)
    return scaled.amax(1), targets.gather(1, owner.mT.expand(-1, -1, 5))
