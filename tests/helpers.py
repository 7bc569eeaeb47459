import csv
from pathlib import Path

import numpy as np
import pytorch_lightning as pl
import torch
from PIL import Image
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
