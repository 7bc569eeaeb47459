"""Accuracy of a trained network. `train`, `eval` and `export` all report what `accuracy` counts."""

from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from tqdm import tqdm

from lit_parnet.config.commands import EvalConfig
from lit_parnet.config.settings import SourceSettings
from lit_parnet.data.discovery import open_for
from lit_parnet.data.images import ImageSet
from lit_parnet.data.splits import Split, limit, relabel, split_for_evaluation
from lit_parnet.deploy.inference import Model, open_trained, runner_for
from lit_parnet.deploy.runner import Runner, eager
from lit_parnet.errors import UserError
from lit_parnet.judges import judge_for
from lit_parnet.metrics import accuracies, in_percent
from lit_parnet.models.card import ModelCard, card_of
from lit_parnet.models.complexity import measure

Batches = Iterable[Sequence[Tensor]]


def accuracy(runner: Runner, card: ModelCard, loader: Any) -> dict[str, Any]:
    """The figures of the card's task. A classifier's batch may hold several crops of each image, side by side."""
    metrics, count, kept = accuracies(card.num_classes, sync_on_compute=False).to(runner.device), 0, dict[int, Any]()
    judge = None if card.task == "classify" else judge_for(card, loader.images)
    for images, labels in tqdm(loader, desc="Evaluating", unit="batch", delay=2, leave=False, disable=None):
        outputs, size, count = runner(images), list(images.shape[2:]), count + len(labels)
        if judge:
            kept |= judge.keep(outputs, labels)
        else:
            crops = outputs.unflatten(0, (len(labels), -1))
            metrics.update(crops[:, 0] if crops.shape[1] == 1 else crops.softmax(2).mean(1), labels.to(runner.device))
    figures = judge.figures(kept) if judge else in_percent(metrics)
    how = {"engine": runner.engine, "engine_precision": runner.precision}
    return {**figures, "images_evaluated": count, "image_size": size, **how}


def score(network: nn.Module, loader: Batches, device: torch.device) -> dict[str, Any]:
    """In plain float32, for a run's own result."""
    card = card_of(network)
    scores = accuracy(eager(network, device), card, loader)
    return {"model": card.name, **scores, "fused": card.fused, **measure(network, scores["image_size"])._asdict()}


def evaluate(model_name: str, config: EvalConfig) -> dict[str, Any]:
    model = open_trained(model_name, config, config.data)
    if config.crops > 1 and model.card.task != "classify":
        raise UserError("--crops is for classifiers.")
    dataset, (split, images) = reported_images(model, config.data)
    runner, loader = runner_for(model, config, images, config.data, config.crops)
    return {
        "model": model.card.name,
        **accuracy(runner, model.card, loader),
        "fused": model.card.fused,
        **model.sizes._asdict(),
        "dataset": dataset,
        "split": split,
        "crops": config.crops,
    }


def reported_images(model: Model, settings: SourceSettings) -> tuple[str, Split]:
    collection = open_for(model.card.task, settings)
    name, images = split_for_evaluation(collection, model.card.holdout, settings.root)
    images = limit(images, settings.eval_images, settings.split_seed)
    return collection.name, Split(name, labelled_for(model, images, collection.class_names))


def labelled_for(model: Model, images: ImageSet, class_names: Sequence[str]) -> ImageSet:
    if model.card.task != "classify":
        return images
    if model.card.class_names:
        return relabel(images, class_names, model.card.class_names)
    if len(class_names) != model.card.num_classes:
        raise UserError(
            f"{model.name} has {model.card.num_classes} unnamed classes, so the data needs as many, in sorted order. "
            f"It has {len(class_names)}."
        )
    return images
