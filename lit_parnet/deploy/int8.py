"""Post-training quantisation of the convolutions, with the sensitive ones kept in float."""

import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor
from tqdm import tqdm

from lit_parnet.deploy.formats import Quantisable
from lit_parnet.deploy.formats.manifest import Manifest
from lit_parnet.deploy.formats.packages import require
from lit_parnet.deploy.formats.tracing import converting
from lit_parnet.deploy.runner import Runner
from lit_parnet.errors import UserError
from lit_parnet.hardware import int8_can_saturate
from lit_parnet.models.agreement import by_kind

PACKAGES = ("onnxruntime",)
_MOST_EXPECTED_LOSS = 0.002  # of top-1, as a share
_MOST_ERROR = {True: 0.15, False: 0.05}  # of the logits, for a trained classifier and for any other network
_BATCH, _RANKING_IMAGES = 16, 32


def quantise(
    graph: Any,
    kind: Quantisable,
    manifest: Manifest,
    path: Path,
    calibration: Tensor,
    tuning: tuple[Tensor, Tensor] | None,
) -> tuple[int, int]:
    """Write the float ONNX `graph` as an int8 file. Returns how many convolutions are in int8, and of how many.

    Args:
        tuning: Images and their float logits. Without them every convolution is quantised, whatever that does.
    """
    manifest, layers = (
        manifest.model_copy(update={"precision": "int8", "full_range": not int8_can_saturate()}),
        _convolutions(graph, spare_the_last=manifest.card.task == "detect"),
    )
    has_beliefs = manifest.card.trained and manifest.card.task == "classify"
    with tempfile.TemporaryDirectory() as scratch:
        quantised = _quantiser(graph, kind, calibration, Path(scratch))

        def written(chosen: Sequence[str]) -> Runner:
            kind.save_graph(quantised(chosen), manifest, path)
            return kind.open_runner(path, None)

        runner = written(layers)
        if tuning is None or _is_close(in_batches(runner, tuning[0]), tuning[1], has_beliefs):
            return len(layers), len(layers)
        images, expected = (part[:_RANKING_IMAGES] for part in tuning)
        harm = {
            layer: rms_error(in_batches(written([layer]), images), expected)
            for layer in tqdm(layers, desc="Finding the sensitive layers", leave=False, disable=None)
        }
        ranked, in_float = sorted(layers, key=harm.__getitem__), 1
        while in_float < len(layers):
            if _is_close(in_batches(written(ranked[:-in_float]), tuning[0]), tuning[1], has_beliefs):
                return len(layers) - in_float, len(layers)
            in_float += max(1, in_float // 2)
    raise UserError("nearly every layer of this network loses too much in int8, so no file was kept.")


def in_batches(runner: Runner, images: Tensor) -> Tensor:
    return torch.cat([runner(batch) for batch in images.split(_BATCH)])


def rms_error(actual: Tensor, expected: Tensor) -> float:
    """Relative to the size of the logits."""
    parts = zip(by_kind(actual), by_kind(expected), strict=True)
    return torch.stack([(own - true).norm() / true.norm().clamp(min=1e-12) for own, true in parts]).max().item()


def _is_close(actual: Tensor, expected: Tensor, has_beliefs: bool) -> bool:
    """The loss of top-1 is taken from the float network's own beliefs: that needs no labels, and is far steadier."""
    if not has_beliefs:
        return rms_error(actual, expected) <= _MOST_ERROR[False]
    beliefs = expected.softmax(1)
    loss = (beliefs.amax(1) - beliefs.gather(1, actual.argmax(1, keepdim=True))[:, 0]).mean().item()
    return rms_error(actual, expected) <= _MOST_ERROR[True] and loss <= _MOST_EXPECTED_LOSS


def _convolutions(graph: Any, spare_the_last: bool) -> list[str]:
    """All but the gates', which act on one pixel: they cost nothing, and their errors scale whole channels.

    A detector's last ones are spared, since their distances and logits would share one coarse range.
    """
    sides = {
        value.name: [axis.dim_value for axis in value.type.tensor_type.shape.dim[2:]]
        for value in graph.graph.value_info
    }
    names = [node.name for node in graph.graph.node if node.op_type == "Conv" and sides.get(node.input[0]) != [1, 1]]
    if spare_the_last:
        feeding: set[str] = set()
        for node in reversed(graph.graph.node):
            if node.op_type == "Conv" or feeding.intersection(node.output):
                feeding.update(node.input)
        names = [node.name for node in graph.graph.node if node.name in names and feeding.intersection(node.output)]
    if not names:
        raise UserError("--int8 quantises convolutions, and this network has none.")
    return names


def _quantiser(graph: Any, kind: Quantisable, calibration: Tensor, scratch: Path) -> Callable[[Sequence[str]], Any]:
    """A function from layers to the graph with those in int8. The first call calibrates for all."""
    onnx, _ = require("onnx", kind.EXTRA), require("onnxruntime", kind.EXTRA)
    tools = require("onnxruntime.quantization", kind.EXTRA)
    onnx.save(graph, scratch / "float.onnx")
    batches = ({"images": batch.contiguous().numpy()} for batch in calibration.split(_BATCH))
    options: dict[str, Any] = {
        "CalibMovingAverage": True
    }  # a range is the mean of the batches' extremes, which tempers outliers
    if not kind.NEEDS_INT8_OUTPUTS:
        options |= {"OpTypesToExcludeOutputQuantization": ["Conv"], "QuantizeBias": False}

    def quantised(layers: Sequence[str]) -> Any:
        with converting("int8"), redirect_stdout(sys.stderr):
            tools.quantize_static(
                scratch / "float.onnx",
                scratch / "int8.onnx",
                SimpleNamespace(get_next=lambda: next(batches, None)),
                op_types_to_quantize=["Conv"],
                nodes_to_quantize=list(layers),
                per_channel=True,
                activation_type=tools.QuantType.QUInt8,
                reduce_range=int8_can_saturate(),
                extra_options=options,
                calibration_cache_path=scratch / "ranges.json",
            )
        return onnx.load(scratch / "int8.onnx")

    return quantised
