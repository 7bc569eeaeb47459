"""A PyTorch Lightning research template for efficient convolutional networks."""

from importlib import import_module
from typing import Any

# Names load on first use, so that `--help` does not wait for torch.
_HOMES = {
    "Backbone": "models.backbone",
    "BranchFusion": "callbacks.fusion",
    "DHMLoss": "losses.dhm",
    "DetectionDataModule": "data.detection",
    "EMA": "callbacks.ema",
    "ImageDataModule": "data.module",
    "LitClassifier": "tasks.classifier",
    "LitDetector": "tasks.judged",
    "LitEfficientNetV2": "tasks.families",
    "LitParNet": "tasks.families",
    "LitRegNet": "tasks.families",
    "LitReid": "tasks.judged",
    "PreciseBN": "callbacks.precise_bn",
    "Preprocessing": "preprocessing",
    "ProgressiveLearning": "callbacks.progressive",
    "create_model": "models.registry",
    "fuse": "models.fusion",
    "load_model": "models.loading",
    "sample_space": "models.spaces",
    "save_model": "models.storage",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
