"""Our side of the measurements: plug-ins for the real `train` command, and passes over the real loader."""

import json
import os
import statistics
import sys
import time
from pathlib import Path
from typing import Any

import pytorch_lightning as pl
import torch

from lit_parnet import ImageDataModule
from lit_parnet.config.loading import load_config
from lit_parnet.hardware import keep_freed_memory


class RandomBatches(pl.LightningDataModule):
    """One batch over and over, so that a step's time has no loading in it."""

    class_names = tuple(map(str, range(1000)))

    def __init__(self, batch: int, size: int) -> None:
        super().__init__()
        self.batch = torch.randn(batch, size, size, 3).movedim(-1, 1), torch.randint(1000, (batch,))

    def train_dataloader(self) -> torch.utils.data.DataLoader:
        on_device = [tensor.to(self.trainer.strategy.root_device) for tensor in self.batch]
        return torch.utils.data.DataLoader([on_device] * 1000, batch_size=None)

    val_dataloader = train_dataloader


class StepTimer(pl.Callback):
    """Times whole turns of Lightning's loop, prints the median and ends the process."""

    def __init__(self, repeats: int) -> None:
        self.repeats, self.times = repeats, []

    def on_train_batch_start(self, *_: Any) -> None:
        if torch.cuda.is_available():
            torch.cuda.synchronize()
        self.times.append(time.perf_counter())
        if len(self.times) == self.repeats + 3:
            turns = torch.tensor(self.times, dtype=torch.float64).diff().tolist()
            print(json.dumps({"ms": 1000 * statistics.median(turns[2:]), "first_step_s": turns[0]}), flush=True)
            os._exit(0)


def loader(folder: str, repeats: str, **flags: str) -> dict:
    """The training loader of parnet_s.yaml. The first pass includes indexing the folder and building the cache."""
    keep_freed_memory()
    config = load_config(["parnet_s.yaml"], [{"data.root": folder, "data.batch_size": 50, "data.workers": 2}, flags])
    start, rates = time.perf_counter(), []
    batches = ImageDataModule(config.data, config.augment).train_dataloader()
    for epoch in range(int(repeats) + 1):
        count = sum(len(labels) for _, labels in batches.batches(epoch))
        rates.append(count / (time.perf_counter() - start))
        start = time.perf_counter()
    return {"images_per_s": statistics.median(rates[1:]), "first_pass": rates[0]}


def scale(folder: str, **flags: str) -> dict:
    """Time to index a folder and to read it once, and the memory that the processes do not share with files."""
    config = load_config([], [{"data.root": folder, "data.image_size": 8, "data.batch_size": 256}, flags])
    start = time.perf_counter()
    data = ImageDataModule(config.data)
    indexed = time.perf_counter()
    if flags.get("data.workers") == "0":
        return {"index_s": indexed - start, "mb": _anonymous_mb(os.getpid())}
    batches = data.train_dataloader()
    for _ in batches:
        pass
    children = Path(f"/proc/{os.getpid()}/task/{os.getpid()}/children").read_text().split()
    memory = sum(map(_anonymous_mb, [os.getpid(), *children]))
    return {"index_s": indexed - start, "pass_s": time.perf_counter() - indexed, "mb": memory}


def _anonymous_mb(process: object) -> float:
    lines = Path(f"/proc/{process}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("Pss_Anon")) / 1024


if __name__ == "__main__":
    name, *words = sys.argv[1:]
    settings = dict(word.split("=") for word in words if "=" in word)
    print(json.dumps(globals()[name](*(word for word in words if "=" not in word), **settings)))
