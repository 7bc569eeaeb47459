"""ONNX files, run by ONNX Runtime on a CPU."""

from pathlib import Path
from typing import Any

import torch
from torch import nn

from lit_parnet.deploy.formats.manifest import MANIFEST_KEY, Manifest, check_int8_range, parse_manifest
from lit_parnet.deploy.formats.packages import require
from lit_parnet.deploy.formats.tracing import converting, trace
from lit_parnet.deploy.runner import CPU, Runner, as_array, check_is_cpu
from lit_parnet.errors import UserError, first_line
from lit_parnet.preprocessing import Size

EXTRA, PACKAGES = "onnx", ("onnx", "onnxscript", "onnxruntime")
NEEDS_INT8_OUTPUTS = True


def write(network: nn.Module, manifest: Manifest, path: Path, device: torch.device, batch_size: int) -> None:
    save_graph(to_graph(network, manifest.image_size), manifest, path)


def to_graph(network: nn.Module, size: Size) -> Any:
    require("onnxscript", EXTRA)
    with converting("ONNX"):
        program = torch.onnx.export(
            trace(network, size), input_names=["images"], output_names=["logits"], verbose=False
        )
    assert program is not None
    program.rename_axes({str(program.model.graph.inputs[0].shape[0]): "batch"})  # type: ignore[index]
    graph = program.model_proto
    for part in graph.graph, *graph.graph.node, *graph.graph.value_info, *graph.graph.initializer:
        del part.metadata_props[:]  # stack traces, with the paths of this machine
    return graph


def _load(path: Path) -> Any:
    onnx = require("onnx", EXTRA)
    try:
        return onnx.load(path, load_external_data=False)
    except Exception as error:  # protobuf's own kinds
        raise UserError(f"{path} is damaged or is not an ONNX file: {first_line(error)}") from error


def save_graph(graph: Any, manifest: Manifest, path: Path) -> None:
    require("onnx", EXTRA).helper.set_model_props(graph, {MANIFEST_KEY: manifest.model_dump_json()})
    path.write_bytes(graph.SerializeToString())


def read_manifest(path: Path) -> Manifest:
    return parse_manifest({entry.key: entry.value for entry in _load(path).metadata_props}.get(MANIFEST_KEY), path)


def open_runner(path: Path, device: str | None, trust: str | None = None) -> Runner:
    check_is_cpu(device, "ONNX")
    runtime = require("onnxruntime", EXTRA)
    options = runtime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = torch.get_num_threads(), 3
    options.add_session_config_entry("session.force_spinning_stop", "1")  # between batches the loaders need the cores
    session = runtime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    manifest = parse_manifest(session.get_modelmeta().custom_metadata_map.get(MANIFEST_KEY), path)
    check_int8_range(manifest, path)

    def forward(images: torch.Tensor) -> torch.Tensor:
        return torch.from_numpy(session.run(None, {"images": as_array(images)})[0])

    return Runner(forward, CPU, "onnx", manifest.precision)
