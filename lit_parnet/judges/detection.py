"""From a detector's outputs to boxes in the original pixels, and COCO's AP of those."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torchmetrics.detection import MeanAveragePrecision
from torchvision.ops import batched_nms, box_convert

from lit_parnet.data.coco import CocoFiles
from lit_parnet.data.images import ImageSet
from lit_parnet.errors import UserError
from lit_parnet.models.card import ModelCard

_LEAST_SCORE, _MOST_BEFORE_NMS, _NMS_OVERLAP, _MOST_DETECTIONS = 0.001, 1000, 0.6, 100
# torchmetrics' own are float32, which puts a recall of exactly 3/5 on the other side than in pycocotools.
_THRESHOLDS: dict[str, Any] = {
    "iou_thresholds": np.linspace(0.5, 0.95, 10).tolist(),
    "rec_thresholds": np.linspace(0, 1, 101).tolist(),
}
_FIGURES = {"ap": "map", "ap50": "map_50", "ap75": "map_75"}
_FIGURES |= {f"ap_{size}": f"map_{size}" for size in ("small", "medium", "large")}


class Detections(NamedTuple):
    """Arrays, since torch would pickle each of thousands of tensors slowly."""

    xywh: np.ndarray
    scores: np.ndarray
    labels: np.ndarray


def detect(predictions: Tensor, size: Sequence[int]) -> Detections:
    """One image's best boxes, in the pixels of a (width, height), best first."""
    classes = predictions.shape[1] - 4
    logits = predictions[:, 4:].flatten().float()
    best = logits.topk(min(_MOST_BEFORE_NMS, len(logits)))
    scores = best.values.sigmoid()
    places, scores = best.indices[scores >= _LEAST_SCORE].cpu(), scores[scores >= _LEAST_SCORE].cpu()
    corners, labels = predictions[places // classes, :4].cpu().float().clamp(0, 1), places % classes
    kept = batched_nms(corners, scores, labels, _NMS_OVERLAP)[:_MOST_DETECTIONS]
    xywh = box_convert(corners[kept].double() * torch.tensor([*size, *size]), "xyxy", "xywh").round(decimals=2)
    return Detections(xywh.numpy(), scores[kept].numpy(), labels[kept].numpy())


class BoxJudge:
    """Classes are matched by name. The truth is as the file has it, as pycocotools takes it."""

    def __init__(self, card: ModelCard, images: ImageSet) -> None:
        assert isinstance(images.source, CocoFiles)
        self._source, self._names = images.source, card.class_names or images.source.class_names
        self._labels = np.array(
            [self._names.index(name) if name in self._names else -1 for name in self._source.class_names]
        )
        for label in np.unique(self._source.boxes["label"]):
            if self._labels[label] < 0:
                raise UserError(
                    f"the data has the category '{self._source.class_names[label]}', which the model does not know."
                )

    def keep(self, outputs: Tensor, rows: Tensor) -> dict[int, Any]:
        return {
            row: detect(own, self._source.sizes[row].tolist()) for row, own in zip(rows.tolist(), outputs, strict=True)
        }

    def figures(self, kept: dict[int, Any]) -> dict[str, Any]:
        metric = MeanAveragePrecision(
            "xywh", **_THRESHOLDS, extended_summary=True, backend="faster_coco_eval", sync_on_compute=False
        )
        rows = sorted(kept)
        found = [
            dict(zip(("boxes", "scores", "labels"), map(torch.from_numpy, kept[row]), strict=True)) for row in rows
        ]
        metric.update(found, [self._truth(row) for row in rows])
        summary = metric.compute()
        figures = {name: round(100 * summary[key].item(), 4) for name, key in _FIGURES.items() if summary[key] >= 0}
        if "ap" not in figures:
            raise UserError("the evaluated images have no boxes.")
        by_class = summary["precision"][..., 0, -1].mean((0, 1)).tolist()  # of all sizes; -1 with no true box
        named = zip(summary["classes"].reshape(-1).tolist(), by_class, strict=True)
        return figures | {"ap_by_class": {self._names[label]: round(100 * ap, 4) for label, ap in named if ap >= 0}}

    def _truth(self, row: int) -> dict[str, Tensor]:
        boxes = self._source.boxes_of(row)
        # torchmetrics would take an area of 0 for a missing one.
        columns = {"boxes": boxes["xywh"], "labels": self._labels[boxes["label"]], "area": boxes["area"].clip(min=1e-9)}
        return {name: torch.tensor(own.copy()) for name, own in (columns | {"iscrowd": boxes["is_crowd"] * 1}).items()}
