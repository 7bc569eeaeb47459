"""The `benchmark` command's work: every model under every engine that this machine has."""

import json
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, get_args

from lit_parnet.config.commands import BenchmarkConfig, Engine
from lit_parnet.config.files import SHIPPED_SWEEPS, read_yaml
from lit_parnet.config.settings import NetworkSettings
from lit_parnet.deploy import int8
from lit_parnet.deploy.evaluation import reported_images
from lit_parnet.deploy.export import write_checked, write_int8
from lit_parnet.deploy.formats import format_named
from lit_parnet.deploy.formats.manifest import Manifest
from lit_parnet.deploy.formats.packages import are_installed, check_installed
from lit_parnet.deploy.inference import Model, open_model
from lit_parnet.deploy.runner import CPU, find_devices
from lit_parnet.deploy.samples import draw_samples, has_data
from lit_parnet.deploy.timing import Job, time_apart
from lit_parnet.errors import UserError
from lit_parnet.files import CHECKPOINT_FILE, EXPORT_SUFFIXES, RESULT_FILE
from lit_parnet.hardware import can_compile
from lit_parnet.messages import say
from lit_parnet.models.fusion import fuse
from lit_parnet.models.storage import save_model
from lit_parnet.scores import HEADLINES, headline

Row = dict[str, Any]


def benchmark(names: Sequence[str], config: BenchmarkConfig, with_int8: bool) -> tuple[list[Row], list[str]]:
    """The rows, and the faults that kept others from being timed."""
    engines = _engines(config, with_int8)
    models = [open_model(name, config.model, config.data) for name in names]  # each fault before any timing
    rows, faults = [], []
    for model in models:
        say(f"Timing {model.name}.")
        with tempfile.TemporaryDirectory() as scratch:
            bench = _Bench(model, config, with_int8, Path(scratch))
            for engine in bench.suited(engines):
                try:
                    for row in bench.rows(engine):
                        rows.append(row)
                        say(f"  {row['engine']}, {row['precision']}: {row['median_ms']:.2f} ms")
                except UserError as error:
                    faults.append(f"{model.name} under {engine}: {error}")
    return rows, faults


class _Bench:
    """One model's rows. Each file is made when its turn comes."""

    def __init__(self, model: Model, config: BenchmarkConfig, with_int8: bool, scratch: Path) -> None:
        self._model, self._config, self._with_int8, self._scratch = model, config, with_int8, scratch
        self._samples = draw_samples(model, config.data) if with_int8 and has_data(config.data) else None
        self._dataset, self._judged = None, None
        if model.card.trained and self._samples:
            self._dataset, self._judged = self._samples.dataset, self._samples.judged.images
        elif model.card.trained and has_data(config.data):
            self._dataset, (_, self._judged) = reported_images(model, config.data)

    def suited(self, engines: Sequence[str]) -> list[str]:
        """A network with no streams takes the nearest engine without them."""
        if isinstance(self._model.source, Manifest):
            return ["file"]
        nearest = {} if hasattr(self._model.network, "schedule") else {"streams": "graph", "gpus": "half"}
        nearest |= {} if _unfused(self._model) else {"unfused": "fused"}
        return list(dict.fromkeys(nearest.get(engine, engine) for engine in engines))

    def rows(self, engine: str) -> Iterator[Row]:
        model, config = self._model, self._config
        if engine in ("file", "unfused"):
            yield self._row(_unfused(model) or model.name, engine)
            return
        if engine not in EXPORT_SUFFIXES:
            if not (fused := self._scratch / "fused.safetensors").exists():
                save_model(fuse(model.network), fused)
            yield self._row(fused, engine)
            return
        exact, quantised = (self._scratch / f"{name}{EXPORT_SUFFIXES[engine]}" for name in ("float32", "int8"))
        write_checked(
            model, engine, exact, find_devices(config.device)[0] if engine == "pt2" else CPU, config.batch_size
        )
        yield self._row(exact, engine)
        if engine == "openvino" and (chosen := self._row(exact, "openvino-auto"))["precision"] != "float32":
            yield chosen
        if self._with_int8 and engine != "pt2":
            layers = write_int8(model, engine, exact, quantised, self._samples)
            yield self._row(quantised, engine) | layers

    def _row(self, file: str | Path, engine: str) -> Row:
        model, config = self._model, self._config
        if isinstance(file, Path):  # ours, from a network that is already imported
            config = config.model_copy(update={"model": NetworkSettings(trust=model.card.name)})
        row = {"model": model.name, **time_apart(Job(str(file), engine, config, self._judged))}
        return row | ({"dataset": self._dataset} if headline(row) else _known_accuracy(model, row))


def _engines(config: BenchmarkConfig, with_int8: bool) -> list[str]:
    devices = find_devices(config.device)
    on_gpu = devices[0].type == "cuda"
    usable = {"unfused": True, "fused": True, "pt2": can_compile(devices[0])}
    usable |= {"half": on_gpu, "graph": on_gpu, "streams": on_gpu, "gpus": len(devices) > 1}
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


def _unfused(model: Model) -> str | None:
    """A run folder still has the branches in its checkpoint."""
    checkpoint = Path(model.name).expanduser() / CHECKPOINT_FILE
    return model.name if not model.card.fused else str(checkpoint) if checkpoint.is_file() else None


def _known_accuracy(model: Model, row: Row) -> Row:
    """A figure from elsewhere holds only for float32, and at the size that it was measured at."""
    result_file = Path(model.name).expanduser() / RESULT_FILE
    if row["precision"] != "float32":
        return {}
    if result_file.is_file():
        result = json.loads(result_file.read_bytes())
        is_same = result["image_size"] == row["image_size"] and model.preprocessing == model.card.preprocessing
        figure = HEADLINES[model.card.task]
        return {figure: result[figure], "dataset": result["dataset"]} if is_same and result.get("crops", 1) == 1 else {}
    variants = (read_yaml(SHIPPED_SWEEPS / "parnet_table1.yaml") or {})["parameters"]["variant"]["values"]
    published = {variant["model.name"]: variant["study.paper_top1"] for variant in variants}
    is_the_papers = model.name in published and not model.card.options and row["image_size"] == [224, 224]
    return {"paper_top1": published[model.name]} if is_the_papers else {}
