"""OpenVINO's .xml and .bin, converted from ONNX and run on a CPU."""

import ctypes
import gc
import struct
import sys
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch import nn

from lit_parnet.deploy.formats import onnx
from lit_parnet.deploy.formats.manifest import MANIFEST_KEY, Manifest, parse_manifest
from lit_parnet.deploy.formats.packages import require
from lit_parnet.deploy.runner import CPU, Runner, check_is_cpu
from lit_parnet.errors import UserError

EXTRA, PACKAGES = "openvino", ("onnx", "onnxscript", "openvino")
FLOAT_OPERATIONS = ["Add", "Multiply", "ReduceMean", "MatMul"]
_SS_DISABLE = 2  # from Linux's signal.h
_PRECISIONS = {"f32": "float32", "bf16": "bfloat16", "f16": "float16"}


def write(network: nn.Module, manifest: Manifest, path: Path, device: torch.device, batch_size: int) -> None:
    graph = _core().read_model(onnx.to_graph(network, manifest.image_size).SerializeToString())
    save_graph(graph, manifest, path)


def load_graph(path: Path) -> Any:
    if not path.with_suffix(".bin").exists():
        raise UserError(f"{path} needs its weights beside it, in {path.with_suffix('.bin').name}.")
    try:
        return _core().read_model(path)
    except RuntimeError as error:
        raise UserError(f"{path} or its .bin is damaged, or is not an OpenVINO model.") from error


def save_graph(graph: Any, manifest: Manifest, path: Path) -> None:
    graph.set_rt_info(manifest.model_dump_json(), MANIFEST_KEY)
    require("openvino", EXTRA).save_model(graph, path, compress_to_fp16=False)
    _drop_stale_signal_stack()


def read_manifest(path: Path) -> Manifest:
    graph = load_graph(path)
    return parse_manifest(
        graph.get_rt_info(MANIFEST_KEY).astype(str) if graph.has_rt_info(MANIFEST_KEY) else None, path
    )


def open_runner(path: Path, device: str | None, trust: str | None = None, exact: bool = True) -> Runner:
    """Unless `exact`, OpenVINO chooses the precision, and on some CPUs takes bfloat16."""
    check_is_cpu(device, "OpenVINO")
    settings = {"INFERENCE_NUM_THREADS": torch.get_num_threads()} | (
        {"INFERENCE_PRECISION_HINT": "f32"} if exact else {}
    )
    runner = run_graph(_core().compile_model(load_graph(path), "CPU", settings))
    return runner._replace(precision="int8") if read_manifest(path).precision == "int8" else runner


def run_graph(prepared: Any) -> Runner:
    request, precision = (
        prepared.create_infer_request(),
        prepared.get_property("INFERENCE_PRECISION_HINT").get_type_name(),
    )
    return Runner(
        lambda images: torch.from_numpy(request.infer(images.contiguous().numpy(), share_inputs=True)[0]),
        CPU,
        "openvino",
        _PRECISIONS.get(precision, precision),
    )


@cache
def _core() -> Any:
    return require("openvino", EXTRA).Core()


def _drop_stale_signal_stack() -> None:
    """Each Core sets a signal stack, and on its end restores the one before, though that may have been freed.

    NNCF makes many. After it, the next signal, such as a loader's exit, would crash the process (seen in 2026.5).
    """
    if sys.platform == "linux":
        gc.collect()
        ctypes.CDLL(None).sigaltstack(struct.pack("PiN", 0, _SS_DISABLE, 0), None)
