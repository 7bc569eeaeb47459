import csv
import json
from pathlib import Path

import numpy as np
import pytorch_lightning as pl
import torch
from PIL import Image, ImageDraw
from safetensors.torch import load_file
from torch import nn

COLOURS = {"blue": (40, 40, 200), "green": (40, 200, 40), "red": (200, 40, 40)}


def write_class_folders(root, counts, size=(20, 24)):
    rng = np.random.default_rng(0)
    for split, count in counts.items():
        for name, colour in COLOURS.items():
            (root / split / name).mkdir(parents=True)
            for index in range(count):
                pixels = (colour + rng.integers(-40, 40, (*size, 3))).astype(np.uint8)
                Image.fromarray(pixels).save(root / split / name / f"{index:02}.png")
    return root


def write_coco(root, counts):
    """Coloured boxes on grey, in images of several sizes, with gaps in the ids."""
    (root / "annotations").mkdir(parents=True)
    rng, categories = np.random.default_rng(0), dict(zip((2, 7, 90), COLOURS, strict=True))
    for split, count in counts.items():
        (root / split).mkdir()
        images, annotations = [], []
        for index in range(count):
            size, image_id = rng.integers(96, 160, 2), 1000 - 7 * index
            image = Image.new("RGB", tuple(size), (128, 128, 128))
            for corner in rng.permutation([(0, 0), (0, 1), (1, 0), (1, 1)])[: rng.integers(1, 4)]:
                extent, category = (rng.uniform(0.25, 0.45, 2) * size).round(), int(rng.choice(list(categories)))
                near = (corner * size / 2 + rng.random(2) * (size / 2 - extent)).round()
                ImageDraw.Draw(image).rectangle([*near, *(near + extent - 1)], COLOURS[categories[category]])
                box = {"bbox": [*near, *extent], "area": 0.8 * extent.prod(), "iscrowd": 0}
                annotations.append({"id": len(annotations) + 1, "image_id": image_id, "category_id": category, **box})
            image.save(root / split / f"scene {index}.png")
            images.append(
                {"id": image_id, "file_name": f"scene {index}.png", "width": image.width, "height": image.height}
            )
        named = [{"id": category, "name": name} for category, name in categories.items()]
        document = {"images": images, "annotations": annotations, "categories": named}
        (root / "annotations" / f"instances_{split}.json").write_text(json.dumps(document))
    return root


def write_market(root, trained=30, unseen=6):
    """Each person is a patch of colours, and each shot adds a strong cast."""
    rng = np.random.default_rng(0)
    for person in [-1, 0, *range(1, trained + unseen + 1)]:
        pattern = np.asarray(smooth_photo(32, 16, person + 1), float) - 128
        for shot in range(8):
            folder = (
                "bounding_box_train"
                if 0 < person <= trained
                else "query"
                if shot < 2 and person > 0
                else "bounding_box_test"
            )
            pixels = 128 + 0.6 * pattern + rng.uniform(-50, 50, 3) + rng.normal(0, 3, pattern.shape)
            (root / folder).mkdir(parents=True, exist_ok=True)
            name = f"{person:04}" if person >= 0 else "-1"
            Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(
                root / folder / f"{name}_c{shot % 3 + 1}s1_{shot:06}_00.jpg"
            )
    return root


def smooth_photo(height, width, seed=0):
    coarse = np.random.default_rng(seed).integers(20, 230, (5, 6, 3), dtype=np.uint8)
    return Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC)


def with_random_norms(module):
    """Fresh statistics would hide most mistakes in fusion."""
    for norm in module.modules():
        if isinstance(norm, nn.BatchNorm2d):
            nn.init.normal_(norm.weight)
            nn.init.normal_(norm.bias)
            nn.init.normal_(norm.running_mean)
            nn.init.uniform_(norm.running_var, 0.5, 2)
    return module.eval()


def quiet_trainer(**arguments):
    quiet = {"logger": False, "enable_checkpointing": False, "enable_progress_bar": False}
    return pl.Trainer(**quiet | {"enable_model_summary": False, "accelerator": "cpu"} | arguments)


def weights(folder):
    return load_file(Path(folder) / "model.safetensors")


def rows(folder):
    return list(csv.DictReader((Path(folder) / "metrics.csv").read_text().splitlines()))


def same_weights(first, second):
    return first.keys() == second.keys() and all(torch.equal(first[key], second[key]) for key in first)


def with_lively_norms(network, size):
    """Statistics that fit the data, so that the image still shows in the logits of a deep untrained network."""
    for norm in network.modules():
        if isinstance(norm, nn.BatchNorm2d):
            nn.init.uniform_(norm.weight, 0.5, 1)
            nn.init.normal_(norm.bias, std=0.3)
    torch.optim.swa_utils.update_bn([torch.randn(16, 3, *size) + torch.randn(16, 3, 1, 1)], network)
    return network.eval()
