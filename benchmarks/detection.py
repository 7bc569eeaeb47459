"""Trains torchvision's SSDLite from scratch for a given time, in a plain loop, and prints its AP by pycocotools."""

import argparse
import json
import math
import sys
import time
from contextlib import redirect_stdout
from pathlib import Path

import torch
from pycocotools.cocoeval import COCOeval
from torch.utils.data import DataLoader
from torchvision.datasets import CocoDetection, wrap_dataset_for_transforms_v2
from torchvision.models.detection import ssdlite320_mobilenet_v3_large
from torchvision.ops import box_convert
from torchvision.transforms import v2


def as_lists(samples: list) -> tuple:
    return tuple(map(list, zip(*samples, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="with train, val and annotations, and category ids from 1")
    parser.add_argument("--seconds", type=float, required=True)
    parser.add_argument("--lr", type=float, default=0.002)
    arguments = parser.parse_args()
    torch.manual_seed(0)

    def split(name: str, *steps: v2.Transform) -> CocoDetection:
        transforms = v2.Compose([v2.ToImage(), *steps, v2.ToDtype(torch.float32, scale=True)])
        file = arguments.root / f"annotations/instances_{name}.json"
        with redirect_stdout(sys.stderr):
            return CocoDetection(arguments.root / name, file, transforms=transforms)

    train = split("train", v2.RandomIoUCrop(), v2.RandomHorizontalFlip(), v2.SanitizeBoundingBoxes())  # its reference's
    wrapped = wrap_dataset_for_transforms_v2(train, target_keys=("boxes", "labels"))
    loader = DataLoader(wrapped, 8, shuffle=True, drop_last=True, collate_fn=as_lists)
    network = ssdlite320_mobilenet_v3_large(weights_backbone=None, num_classes=max(train.coco.cats) + 1)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    steps, start = 0, time.perf_counter()
    for images, targets in (batch for _ in range(sys.maxsize) for batch in loader):
        if (done := (time.perf_counter() - start) / arguments.seconds) >= 1:
            break
        optimiser.param_groups[0]["lr"] = arguments.lr * min(done / 0.05, (1 + math.cos(math.pi * done)) / 2)
        optimiser.zero_grad()
        sum(network(images, targets).values()).backward()
        optimiser.step()
        steps += 1

    val, results = split("val"), []
    for image_id, (image, _) in zip(val.ids, val, strict=True):
        with torch.no_grad():
            (found,) = network.eval()([image])
        columns = (
            box_convert(found["boxes"], "xyxy", "xywh").tolist(),
            found["labels"].tolist(),
            found["scores"].tolist(),
        )
        results += [
            {"image_id": image_id, "bbox": box, "category_id": label, "score": score}
            for box, label, score in zip(*columns, strict=True)
        ]
    with redirect_stdout(sys.stderr):
        val.coco.dataset.setdefault("info", {})
        judge = COCOeval(val.coco, val.coco.loadRes(results), "bbox")
        judge.evaluate(), judge.accumulate(), judge.summarize()
    print(json.dumps({"steps": steps} | dict(zip(("ap", "ap50", "ap75"), (100 * judge.stats).round(2), strict=False))))


if __name__ == "__main__":
    main()
