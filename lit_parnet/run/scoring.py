"""The figures that a run reports."""

from collections.abc import Iterator
from typing import Any

import pytorch_lightning as pl
import torch
from pytorch_lightning.utilities.model_helpers import is_overridden
from torch import nn
from torch.utils.data import DataLoader, DistributedSampler

from lit_parnet.data.loaders import Shard
from lit_parnet.data.module import ImageDataModule
from lit_parnet.deploy.evaluation import score
from lit_parnet.models.complexity import measure
from lit_parnet.run.assembly import Parts


def final_scores(parts: Parts, fused: nn.Module | None, trainer: pl.Trainer) -> dict[str, Any]:
    """Scores the saved network on the whole reported split, whatever limits the Trainer had."""
    data, device = parts.data, trainer.strategy.root_device
    loader: Any
    if isinstance(data, ImageDataModule):
        dataset, split, watched = data.name, data.splits.reported.name, data.splits.watched.name
        loader = data.eval_loader(data.splits.reported.images, Shard(device))
    else:
        dataset, watched = type(data).__name__, "val"
        split = "test" if is_overridden("test_dataloader", data) else "val"
        data.setup("test" if split == "test" else "validate")
        loader = _as_the_trainer_would(getattr(data, f"{split}_dataloader")(), data, device)
    scores = score(parts.task.network if fused is None else fused, loader, device)
    data.teardown("test")
    unfused = measure(parts.task.network, scores["image_size"])
    return {
        **scores,
        "dataset": dataset,
        "split": split,
        "watched_split": watched,
        "fine_tuned": parts.fine_tunes,
        "steps": trainer.global_step,
        "params_unfused": unfused.params,
        "macs_unfused": unfused.macs,
    }


def _as_the_trainer_would(loader: Any, data: pl.LightningDataModule, device: torch.device) -> Iterator[Any]:
    """A user's batches through their module's hooks, and all of them, where a sampler would share them out."""
    if isinstance(getattr(loader, "sampler", None), DistributedSampler):
        loader = DataLoader(
            loader.dataset, loader.batch_size, num_workers=loader.num_workers, collate_fn=loader.collate_fn
        )
    for batch in loader:
        moved = data.transfer_batch_to_device(data.on_before_batch_transfer(batch, 0), device, 0)
        yield data.on_after_batch_transfer(moved, 0)
