"""Running a stored model for inference."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from lit_parnet.config.commands import InferenceConfig
from lit_parnet.config.settings import ReadingSettings
from lit_parnet.errors import UserError, first_line
from lit_parnet.hardware import keep_freed_memory
from lit_parnet.models.backbone import check_size
from lit_parnet.models.card import ModelCard, card_of
from lit_parnet.models.loading import load_model
from lit_parnet.preprocessing import Preprocessing


@dataclass(frozen=True)
class TrainedModel:
    network: nn.Module
    card: ModelCard
    preprocessing: Preprocessing
    device: torch.device


def open_trained(model: str, config: InferenceConfig, reading: ReadingSettings) -> TrainedModel:
    network = load_model(model, **config.model.options())
    card = card_of(network)
    if not card.trained:
        raise UserError(f"{model} has no trained weights. Give a run folder, a checkpoint, a model file or timm/NAME.")
    if card.preprocessing is None:
        raise UserError(
            f"{model} does not say how its images were prepared. "
            "Give its LightningModule or data module a `preprocessing`."
        )
    preprocessing = card.preprocessing.updated(reading.image_size, crop_fraction=reading.crop_fraction)
    check_size(network, preprocessing.size, "data.image_size")
    return TrainedModel(network, card, preprocessing, _device(config.device))


def inference(network: nn.Module, device: torch.device) -> Callable[[Tensor], Tensor]:
    """A function from a normalised batch to float32 logits. Moves `network` to `device`."""
    keep_freed_memory()
    network.to(device, torch.float32, memory_format=torch.channels_last).eval()  # type: ignore[call-overload]

    def logits_of(images: Tensor) -> Tensor:
        # TF32 would make a figure depend on the kind of GPU.
        with torch.inference_mode(), torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
            logits = network(images.to(device, torch.float32))
        if not logits.isfinite().all():
            raise UserError("the network's outputs are not finite. Its training has probably diverged.")
        return logits

    return logits_of


def _device(name: str | None) -> torch.device:
    try:
        return torch.empty(
            0, device=name or torch.accelerator.current_accelerator(check_available=True) or "cpu"
        ).device
    except (RuntimeError, AssertionError) as error:
        raise UserError(f"cannot use the device '{name}': {first_line(error)}") from error
