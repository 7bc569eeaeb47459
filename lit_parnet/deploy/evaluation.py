"""Accuracy of a trained network. `train` and `eval` both report what `score` counts."""

from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from tqdm import tqdm

from lit_parnet.config.commands import EvalConfig
from lit_parnet.data.discovery import open_collection
from lit_parnet.data.loaders import Shard, eval_loader
from lit_parnet.data.splits import limit, relabel, split_for_evaluation
from lit_parnet.data.workers import worker_count
from lit_parnet.deploy.inference import inference, open_trained
from lit_parnet.errors import UserError
from lit_parnet.metrics import accuracies, in_percent
from lit_parnet.models.card import card_of
from lit_parnet.models.complexity import measure


def score(network: nn.Module, loader: Iterable[Sequence[Tensor]], device: torch.device) -> dict[str, Any]:
    """The keys that `result.json` and `eval` share. A batch may hold several crops of each image, side by side."""
    card = card_of(network)
    metrics, count = accuracies(card.num_classes, sync_on_compute=False).to(device), 0
    logits_of = inference(network, device)
    for images, labels in tqdm(loader, desc="Evaluating", unit="batch", delay=2, leave=False, disable=None):
        crops, size = logits_of(images).unflatten(0, (len(labels), -1)), (images.shape[2], images.shape[3])
        metrics.update(crops[:, 0] if crops.shape[1] == 1 else crops.softmax(2).mean(1), labels.to(device))
        count += len(labels)
    return {
        "model": card.name,
        **in_percent(metrics),
        "images_evaluated": count,
        "image_size": list(size),
        "fused": card.fused,
        **measure(network, size)._asdict(),
    }


def evaluate(model_name: str, config: EvalConfig) -> dict[str, Any]:
    collection = open_collection(config.data)
    model = open_trained(model_name, config, config.data)
    split = split_for_evaluation(collection, model.card.holdout, config.data.root)
    images = limit(split.images, config.data.eval_images)
    if model.card.class_names:
        images = relabel(images, collection.class_names, model.card.class_names)
    elif len(collection.class_names) != model.card.num_classes:
        raise UserError(
            f"{model_name} has {model.card.num_classes} unnamed classes, so the data needs as many, in sorted order. "
            f"It has {len(collection.class_names)}."
        )

    workers = worker_count(config.data.workers, len(images))
    shard = Shard(model.device)
    loader = eval_loader(images, model.preprocessing, config.data.batch_size, workers, shard, config.crops)
    scores = score(model.network, loader, model.device)
    return {**scores, "dataset": collection.name, "split": split.name, "crops": config.crops}
