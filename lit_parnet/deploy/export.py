"""The `export` command's work. A file reaches its place only after its runtime has reproduced the network."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from lit_parnet.config.commands import ExportConfig
from lit_parnet.data.evaluation import eval_loader
from lit_parnet.data.images import ImageSet
from lit_parnet.data.shard import Shard
from lit_parnet.data.splits import limit
from lit_parnet.deploy import int8
from lit_parnet.deploy.evaluation import accuracy
from lit_parnet.deploy.formats import format_name, format_named, onnx
from lit_parnet.deploy.formats.manifest import Manifest
from lit_parnet.deploy.formats.packages import check_installed
from lit_parnet.deploy.inference import Model, loader_for, open_model
from lit_parnet.deploy.lowering import lowered
from lit_parnet.deploy.runner import CPU, Runner, check_is_cpu, eager, find_devices
from lit_parnet.deploy.samples import Samples, draw_samples, has_data
from lit_parnet.errors import UserError
from lit_parnet.files import EXPORT_SUFFIXES, file_name
from lit_parnet.messages import say
from lit_parnet.models.agreement import relative_error
from lit_parnet.models.card import card_of
from lit_parnet.models.complexity import measure
from lit_parnet.models.fusion import fuse
from lit_parnet.scores import HEADLINES

TOLERANCE, _ROUNDING = 1e-3, 1e-5
_INT8_TOLERANCE = 0.25  # a gross fault; the tuning holds the real limit
_CHECKED_BATCHES, _CHECKED_IMAGES, _NOISE_IMAGES = (1, 3), 200, 4


def export(name: str, config: ExportConfig, as_int8: bool) -> dict[str, Any]:
    kind_name, path = _destination(name, config, as_int8)
    kind = format_named(kind_name)
    check_installed(kind.PACKAGES + int8.PACKAGES * as_int8, kind.EXTRA)
    if as_int8 and not hasattr(kind, "save_graph"):
        raise UserError("--int8 needs --format openvino or onnx.")
    if as_int8 and not has_data(config.data):
        raise UserError("--int8 needs images to calibrate on. Add --data.root FOLDER, laid out as for train.")
    if kind_name != "pt2":
        check_is_cpu(config.device, kind_name)
    device = find_devices(config.device)[0] if kind_name == "pt2" else CPU
    model = open_model(name, config.model, config.data)
    samples = draw_samples(model, config.data) if as_int8 else None

    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".export-", dir=path.parent) as scratch:
        exact, final = Path(scratch, f"float32{path.suffix}"), Path(scratch, f"int8{path.suffix}")
        report = write_checked(model, kind_name, exact, device, config.batch_size)
        if samples:
            report |= write_int8(model, kind_name, exact, final, samples)
            report |= _judge(model, kind.open_runner(exact, None), kind.open_runner(final, None), samples, config)
        made = final if samples else exact
        files = sorted(Path(scratch).glob(f"{made.stem}.*"))  # OpenVINO's .bin goes before its .xml
        report["megabytes"] = round(sum(file.stat().st_size for file in files) / 1e6, 2)
        for file in files:
            file.replace(path if file == made else path.with_suffix(file.suffix))
    return {"path": str(path), "format": kind_name, **report}


def write_checked(model: Model, kind_name: str, path: Path, device: torch.device, batch_size: int) -> dict[str, Any]:
    """The float32 file, compared with the network as it was given, at two batch sizes."""
    kind, size, fused = format_named(kind_name), model.preprocessing.size, fuse(model.network)
    manifest = Manifest(card=replace(card_of(fused), preprocessing=model.preprocessing), sizes=measure(fused, size))
    say(f"Exporting {model.name} as {kind_name}.")
    kind.write(lowered(fused), manifest, path, device, batch_size)
    exported, reference = kind.open_runner(path, str(device)), eager(model.network, CPU)
    batches = [_noise(model, count) for count in sorted({*_CHECKED_BATCHES, batch_size})]
    actual, expected = (torch.cat([runner(batch).cpu() for batch in batches]) for runner in (exported, reference))
    error, largest = relative_error(actual, expected), (actual - expected).abs().max().item()
    # An untrained network's logits are nearly all bias, so the part that the images move is weighed too.
    moved = relative_error(expected.mean(0), expected)
    if not error <= min(TOLERANCE, _ROUNDING + moved / 20):
        raise UserError(f"the {kind_name} file changed the logits by {error:.2g} of their size, so it was not kept.")
    about = {"model": model.card.name, "trained": model.card.trained, "image_size": list(size)}
    return {**about, "precision": "float32", "error": error, "absolute_error": largest, **manifest.sizes._asdict()}


def write_int8(model: Model, kind_name: str, exact: Path, path: Path, samples: Samples | None) -> dict[str, Any]:
    """Without samples the ranges come from noise, and the file is good only for timing."""
    say(f"Quantising {model.name}.")
    kind, calibration, tuning = format_named(kind_name), _noise(model, _NOISE_IMAGES), None
    if samples:
        calibration, images = _pixels(model, samples.calibration), _pixels(model, samples.tuning)
        tuning = images, int8.in_batches(kind.open_runner(exact, None), images)
    graph = onnx.to_graph(lowered(model.network), model.preprocessing.size)
    quantised, layers = int8.quantise(graph, kind, kind.read_manifest(exact), path, calibration, tuning)
    return {"int8_layers": quantised, "float_layers": layers - quantised}


def _judge(model: Model, exact: Runner, quantised: Runner, samples: Samples, config: ExportConfig) -> dict[str, Any]:
    split, judged = samples.judged
    images = _pixels(model, limit(judged, _CHECKED_IMAGES))
    actual = torch.cat([quantised(images[:1]), *([int8.in_batches(quantised, images[1:])] if len(images) > 1 else [])])
    error = int8.rms_error(actual, int8.in_batches(exact, images))
    if not error <= _INT8_TOLERANCE:
        raise UserError(f"int8 changed the logits by {error:.0%} on average, so the file was not kept.")
    report = {"precision": "int8", "int8_error": error, "dataset": samples.dataset, "split": split}
    report |= {"calibration_images": len(samples.calibration), "images_evaluated": len(images)}
    if not model.card.trained:
        return report
    loader = loader_for(model, judged, config.data, CPU)
    before, after = (accuracy(runner, model.card, loader) for runner in (exact, quantised))
    figure = HEADLINES[model.card.task]
    return report | {f"{figure}_float32": before[figure], figure: after[figure], "images_evaluated": len(judged)}


def _pixels(model: Model, images: ImageSet) -> Tensor:
    return torch.cat([batch for batch, _ in eval_loader(images, model.preprocessing, 64, 0, Shard(CPU))])


def _noise(model: Model, count: int) -> Tensor:
    """Smooth, as photos are. White noise drives a trained network far outside its usual range."""
    coarse = torch.randn(count, 3, 6, 6, generator=torch.Generator().manual_seed(count))
    return torch.nn.functional.interpolate(coarse, model.preprocessing.size, mode="bilinear")


def _destination(name: str, config: ExportConfig, as_int8: bool) -> tuple[str, Path]:
    path = Path(config.output or ".").expanduser()
    by_suffix = format_name(path)
    if not (kind := config.format or by_suffix):
        raise UserError(f"export needs --format: {', '.join(EXPORT_SUFFIXES)}.")
    suffix = EXPORT_SUFFIXES[kind]
    if path.is_dir() or (config.output or "").endswith("/"):
        stem = Path(name).resolve().name.removesuffix(".safetensors").removesuffix(".ckpt")
        path /= file_name(stem) + "_int8" * as_int8 + suffix
    elif by_suffix is None:
        path = path.with_name(path.name + suffix)
    elif by_suffix != kind:
        raise UserError(f"a file in the {kind} format should end in {suffix}, not {path.suffix}.")
    if kind == "openvino" and path.with_suffix(".bin").exists() and not path.exists():
        raise UserError(f"the weights would overwrite {path.with_suffix('.bin')}. Choose another --output.")
    return kind, path
