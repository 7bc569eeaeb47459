"""What training would see: the same images, augmented as in each stage."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from PIL import Image

from lit_parnet.config.settings import Config
from lit_parnet.data.images import Collection, ImageSet
from lit_parnet.data.module import ImageDataModule
from lit_parnet.data.stage import Stage
from lit_parnet.imports import load
from lit_parnet.preprocessing import describe_size
from lit_parnet.report.contact_sheet import draw_contact_sheet
from lit_parnet.run.assembly import assemble

_IMAGES = 8


def draw_stages(config: Config, collection: Collection, images: ImageSet, path: Path) -> None:
    sample = images.subset(np.sort(np.random.default_rng(config.seed).permutation(len(images))[:_IMAGES]))
    plain = {"batch_size": _IMAGES, "workers": 0, "cache_gb": 0, "holdout": None, "train_images": None}
    config = config.model_copy(update={"data": config.data.model_copy(update=plain)})
    parts = assemble(config, lambda _: collection._replace(splits=dict.fromkeys(["train", "val", "test"], sample)))
    data = parts.data
    assert isinstance(data, ImageDataModule)
    loader, rows = data.train_dataloader(), {}
    mean, std = torch.tensor([data.preprocessing.mean, data.preprocessing.std])
    for stage in parts.ramp.stages if parts.ramp else [data.final_stage]:
        batch, targets = next(replace(loader, stage_at=lambda *_, stage=stage: stage).batches(0))
        pixels = ((batch.permute(0, 2, 3, 1) * std + mean).clamp(0, 1) * 255).round().byte().numpy()
        rows[_title(stage)] = [_panel(*pair, data.class_names) for pair in zip(pixels, targets, strict=True)]
    draw_contact_sheet(rows, path)


def _panel(pixels: np.ndarray, target: torch.Tensor, names: Sequence[str]) -> tuple[np.ndarray, str]:
    """The target is a label, the chance of each class, or a row for each box."""
    if target.ndim < 2:
        return pixels, names[int(target.argmax() if target.ndim else target)]
    height, width = pixels.shape[:2]
    boxes = [
        {
            "class": names[int(label)],
            "bbox": (left * width, top * height, (right - left) * width, (bottom - top) * height),
        }
        for left, top, right, bottom, label in target[target[:, 4] >= 0].tolist()
    ]
    return np.asarray(load("deploy.boxes").draw_boxes(Image.fromarray(pixels), boxes, names)), f"{len(boxes)} boxes"


def _title(stage: Stage) -> str:
    strengths = {"RandAugment": stage.magnitude, "mixup": stage.mixup, "CutMix": stage.cutmix}
    lines = [f"{name} {strength:.2g}" for name, strength in strengths.items() if strength]
    return "\n".join([f"Stage {stage.number}", describe_size(stage.size), *lines])
