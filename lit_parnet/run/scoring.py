"""The figures that a run reports."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pytorch_lightning as pl
import torch
from pytorch_lightning.utilities.model_helpers import is_overridden
from torch import nn
from torch.utils.data import DataLoader, DistributedSampler

from lit_parnet.data.module import ImageDataModule
from lit_parnet.data.splits import fingerprint
from lit_parnet.deploy.evaluation import score
from lit_parnet.models.card import card_of
from lit_parnet.models.complexity import measure
from lit_parnet.run.assembly import Parts
from lit_parnet.scores import HEADLINES


def final_scores(parts: Parts, fused: nn.Module | None, trainer: pl.Trainer) -> dict[str, Any]:
    """Scores the saved network on the whole reported split, whatever limits the Trainer had."""
    data, device = parts.data, trainer.strategy.root_device
    network = parts.task.network if fused is None else fused
    loader_of: Callable[[str], Any]
    about: dict[str, Any]
    if isinstance(data, ImageDataModule):
        splits, crops = dict([data.splits.watched, data.splits.reported]), data.settings.crops
        about = {"dataset": data.name, "data_fingerprint": fingerprint(data.collection), "crops": crops}
        about |= {"training_boxes": data.box_counts} if data.box_counts else {}
        split, watched = data.splits.reported.name, data.splits.watched.name
        loader_of = lambda name: data.scoring_loader(splits[name], device)  # noqa: E731
    else:
        about, names = {"dataset": type(data).__name__}, ("val", "test")
        own = [name for name in names if is_overridden(f"{name}_dataloader", data)]
        watched, split = own[0], own[-1]
        loader_of = partial(_as_the_trainer_would, data=data, device=device)
    scores = score(network, loader_of(split), device)
    if watched != split:
        figure = HEADLINES[card_of(network).task]
        scores[f"val_{figure}"] = score(network, loader_of(watched), device)[figure]
    data.teardown("test")
    unfused = measure(parts.task.network, scores["image_size"])
    return {
        **scores,
        "model_options": card_of(network).options,
        **({"traits": parts.traits} if parts.traits else {}),
        **about,
        "split": split,
        "watched_split": watched,
        "fine_tuned": parts.fine_tunes,
        "steps": trainer.global_step,
        "params_unfused": unfused.params,
        "macs_unfused": unfused.macs,
    }


def _as_the_trainer_would(split: str, data: pl.LightningDataModule, device: torch.device) -> Iterator[Any]:
    """A user's batches through their module's hooks, and all of them, where a sampler would share them out."""
    data.setup("test" if split == "test" else "validate")
    loader = getattr(data, f"{split}_dataloader")()
    if isinstance(getattr(loader, "sampler", None), DistributedSampler):
        loader = DataLoader(
            loader.dataset, loader.batch_size, num_workers=loader.num_workers, collate_fn=loader.collate_fn
        )
    for batch in loader:
        moved = data.transfer_batch_to_device(data.on_before_batch_transfer(batch, 0), device, 0)
        yield data.on_after_batch_transfer(moved, 0)
