"""Post-training quantisation by NNCF, with the sensitive layers kept in float."""

import logging
import sys
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from lit_parnet.deploy.formats import Quantisable
from lit_parnet.deploy.formats.packages import require
from lit_parnet.deploy.formats.tracing import converting
from lit_parnet.deploy.runner import Runner

PACKAGES = ("nncf",)
_MOST_EXPECTED_LOSS = 0.002  # of top-1, as a share
_MOST_UNTRAINED_ERROR = 0.05
_BATCH, _CALIBRATION_BATCH, _RANKING_IMAGES = 16, 32, 200


def quantise(
    kind: Quantisable, source: Path, target: Path, calibration: Tensor, tuning: Tensor | None, exact: Runner
) -> None:
    """Without `tuning` images every convolution is quantised, whatever that does to the outputs."""
    nncf, manifest = require("nncf", kind.EXTRA), kind.read_manifest(source)
    nncf.set_log_level(logging.ERROR)
    features = torch.cpu.get_capabilities()
    saturates = features.get("avx2") and not (features.get("avx512_vnni") or features.get("avx_vnni"))
    # Without VNNI, sums of products of full 8-bit weights can saturate.
    advanced = nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix["ENABLE" if saturates else "DISABLE"])
    # A range is the mean of the batches' extremes. With single images it would clip half of all gates' inputs.
    batches = calibration.tensor_split(max(1, len(calibration) // _CALIBRATION_BATCH))
    arguments = {
        "model": kind.load_graph(source),
        "calibration_dataset": nncf.Dataset(batches, _as_input),
        "subset_size": len(batches),
        "preset": nncf.QuantizationPreset.MIXED,  # SiLU's range is far from symmetric
        "ignored_scope": nncf.Scope(types=kind.FLOAT_OPERATIONS, validate=False),
    }
    with converting("int8"), redirect_stdout(sys.stderr):
        if tuning is None:
            graph = nncf.quantize(**arguments, advanced_parameters=advanced)
        else:
            merit = _expected_top1 if manifest.card.trained else _closeness

            def validate(prepared: Any, items: Iterable[Sequence[Tensor]]) -> tuple[float, list[float]]:
                images, expected = (torch.cat(column) for column in zip(*items, strict=True))
                merits = merit(in_batches(kind.run_graph(prepared), images), expected)
                return merits.mean().item(), merits.tolist()

            items = list(zip(tuning.split(1), in_batches(exact, tuning).cpu().split(1), strict=True))
            graph = nncf.quantize_with_accuracy_control(
                **arguments,
                validation_dataset=nncf.Dataset(items, lambda item: _as_input(item[0])),
                validation_fn=validate,
                max_drop=_MOST_EXPECTED_LOSS if manifest.card.trained else _MOST_UNTRAINED_ERROR,
                advanced_quantization_parameters=advanced,
                advanced_accuracy_restorer_parameters=nncf.AdvancedAccuracyRestorerParameters(
                    ranking_subset_size=_RANKING_IMAGES
                ),
            )
    kind.save_graph(graph, manifest.model_copy(update={"precision": "int8"}), target)


def in_batches(runner: Runner, images: Tensor) -> Tensor:
    return torch.cat([runner(batch) for batch in images.split(_BATCH)])


def rms_error(actual: Tensor, expected: Tensor) -> Tensor:
    """For each image, relative to the size of its logits."""
    return (actual - expected).norm(dim=1) / expected.norm(dim=1).clamp(min=1e-12)


def _expected_top1(actual: Tensor, expected: Tensor) -> Tensor:
    """The float network's belief in the class that is chosen. It needs no labels, and is far steadier than top-1."""
    return expected.softmax(1).gather(1, actual.argmax(1, keepdim=True))[:, 0]


def _closeness(actual: Tensor, expected: Tensor) -> Tensor:
    return 1 - rms_error(actual, expected)


def _as_input(image: Tensor) -> dict[str, Any]:
    return {"images": image.contiguous().numpy()}
