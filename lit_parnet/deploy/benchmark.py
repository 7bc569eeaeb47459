"""The `benchmark` command's work: every model under every engine that this machine has."""

import json
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, get_args

from lit_parnet.config.commands import BenchmarkConfig, Engine
from lit_parnet.config.files import SHIPPED_SWEEPS, read_yaml
from lit_parnet.config.settings import WeightSettings
from lit_parnet.deploy import int8
from lit_parnet.deploy.evaluation import reported_images
from lit_parnet.deploy.export import write_checked, write_int8
from lit_parnet.deploy.formats import format_named
from lit_parnet.deploy.formats.manifest import Manifest
from lit_parnet.deploy.formats.packages import are_installed, check_installed
from lit_parnet.deploy.inference import Model, open_model
from lit_parnet.deploy.runner import CPU, find_devices
from lit_parnet.deploy.samples import Samples, draw_samples, has_data
from lit_parnet.deploy.timing import Job, time_apart
from lit_parnet.errors import UserError
from lit_parnet.files import CHECKPOINT_FILE, EXPORT_SUFFIXES, RESULT_FILE
from lit_parnet.hardware import can_compile
from lit_parnet.models.fusion import fuse
from lit_parnet.models.storage import save_model

Row = dict[str, Any]


def benchmark(names: Sequence[str], config: BenchmarkConfig, with_int8: bool) -> list[Row]:
    engines = _engines(config, with_int8)
    models = [open_model(name, config.model, config.data) for name in names]  # each fault before any timing
    rows = []
    for model in models:
        samples = draw_samples(model, config.data) if with_int8 and has_data(config.data) else None
        judged = None
        if model.card.trained and has_data(config.data):
            judged = samples.judged.images if samples else reported_images(model, config.data)[1].images
        with tempfile.TemporaryDirectory() as scratch:
            for file, engine in _contenders(model, engines, config, with_int8, samples, Path(scratch)):
                own = (
                    config.model_copy(update={"model": WeightSettings(trust=model.trust)})
                    if file != model.name
                    else config
                )
                row = {"model": model.name, **time_apart(Job(file, engine, own, judged))}
                if engine != "openvino-auto" or row["precision"] != "float32":
                    rows.append(row | _known_accuracy(model, row))
                    print(f"  {row['engine']}, {row['precision']}: {row['median_ms']:.2f} ms", file=sys.stderr)
    return rows


def _engines(config: BenchmarkConfig, with_int8: bool) -> list[str]:
    devices = find_devices(config.device)
    on_gpu = devices[0].type == "cuda"
    usable = {"unfused": True, "fused": True, "pt2": can_compile(devices[0])}
    usable |= {"graph": on_gpu, "streams": on_gpu, "gpus": len(devices) > 1}
    usable |= {name: devices[0] == CPU and are_installed(format_named(name).PACKAGES) for name in ("onnx", "openvino")}
    for name in config.engines or ():
        if name in ("onnx", "openvino"):
            check_installed(format_named(name).PACKAGES, name)
        elif not usable[name]:
            needs = {"pt2": "a C++ compiler", "gpus": "several GPUs, as in --device cuda:0,cuda:1"}
            raise UserError(f"the engine {name} needs {needs.get(name, 'an NVIDIA GPU')}.")
    engines = list(config.engines or (name for name in get_args(Engine) if usable[name]))
    if with_int8:
        check_installed(int8.PACKAGES, "onnx")
        if not {"onnx", "openvino"} & set(engines):
            raise UserError("--int8 needs the engine openvino or onnx, which run on a CPU.")
    return engines


def _contenders(
    model: Model,
    engines: Sequence[str],
    config: BenchmarkConfig,
    with_int8: bool,
    samples: Samples | None,
    scratch: Path,
) -> Iterator[tuple[str, str]]:
    """Files and engines. Each file is made when its turn comes."""
    print(f"Timing {model.name}.", file=sys.stderr)
    if isinstance(model.source, Manifest):
        yield model.name, "file"
        return
    fused = scratch / "fused.safetensors"
    save_model(fuse(model.network), fused)
    for engine in engines:
        if engine in EXPORT_SUFFIXES:
            exact, quantised = (scratch / f"{name}{EXPORT_SUFFIXES[engine]}" for name in ("float32", "int8"))
            write_checked(
                model, engine, exact, find_devices(config.device)[0] if engine == "pt2" else CPU, config.batch_size
            )
            yield str(exact), engine
            if engine == "openvino":
                yield str(exact), "openvino-auto"
            if with_int8 and engine != "pt2":
                write_int8(model, engine, exact, quantised, samples)
                yield str(quantised), engine
        elif engine == "unfused":
            if source := _unfused(model):
                yield source, engine
        elif engine in ("fused", "graph") or hasattr(model.network, "schedule"):
            yield str(fused), engine


def _unfused(model: Model) -> str | None:
    """A run folder still has the branches in its checkpoint."""
    checkpoint = Path(model.name).expanduser() / CHECKPOINT_FILE
    return model.name if not model.card.fused else str(checkpoint) if checkpoint.is_file() else None


def _known_accuracy(model: Model, row: Row) -> Row:
    """A figure from elsewhere holds only for float32, and at the size that it was measured at."""
    result_file = Path(model.name).expanduser() / RESULT_FILE
    if "top1" in row or row["precision"] != "float32":
        return {}
    if result_file.is_file():
        result = json.loads(result_file.read_bytes())
        is_same = result["image_size"] == row["image_size"] and model.preprocessing == model.card.preprocessing
        return {"top1": result["top1"]} if is_same and result.get("crops", 1) == 1 else {}
    variants = (read_yaml(SHIPPED_SWEEPS / "parnet_table1.yaml") or {})["parameters"]["variant"]["values"]
    published = {variant["model.name"]: variant["study.paper_top1"] for variant in variants}
    is_the_papers = model.name in published and not model.card.options and row["image_size"] == [224, 224]
    return {"paper_top1": published[model.name]} if is_the_papers else {}
