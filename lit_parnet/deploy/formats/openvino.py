"""OpenVINO's .xml and .bin, converted from ONNX and run on a CPU."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import torch
from torch import nn

from lit_parnet.deploy.formats import onnx
from lit_parnet.deploy.formats.manifest import MANIFEST_KEY, Manifest, check_int8_range, parse_manifest
from lit_parnet.deploy.formats.packages import require
from lit_parnet.deploy.formats.tracing import converting
from lit_parnet.deploy.runner import CPU, Runner, as_array, check_is_cpu
from lit_parnet.errors import UserError

EXTRA, PACKAGES = "openvino", ("onnx", "onnxscript", "openvino")
NEEDS_INT8_OUTPUTS = False
_PRECISIONS = {"f32": "float32", "bf16": "bfloat16", "f16": "float16"}


def write(network: nn.Module, manifest: Manifest, path: Path, device: torch.device, batch_size: int) -> None:
    save_graph(onnx.to_graph(network, manifest.image_size), manifest, path)


def save_graph(graph: Any, manifest: Manifest, path: Path) -> None:
    with converting("OpenVINO"):
        model = _core().read_model(graph.SerializeToString())
    model.set_rt_info(manifest.model_dump_json(), MANIFEST_KEY)
    require("openvino", EXTRA).save_model(model, path, compress_to_fp16=False)


def read_manifest(path: Path) -> Manifest:
    return _load(path)[1]


def open_runner(path: Path, device: str | None, trust: str | None = None, exact: bool = True) -> Runner:
    """Unless `exact`, OpenVINO chooses the precision, and on some CPUs takes bfloat16."""
    check_is_cpu(device, "OpenVINO")
    model, manifest = _load(path)
    check_int8_range(manifest, path)
    settings = {
        "INFERENCE_NUM_THREADS": torch.get_num_threads(),
        **({"INFERENCE_PRECISION_HINT": "f32"} if exact else {}),
    }

    @lru_cache(maxsize=2)  # a job's usual batch and its last
    def request(batch_size: int) -> Any:
        """A fixed shape is a tenth quicker in int8."""
        fixed = model.clone()
        fixed.reshape([batch_size, 3, *manifest.image_size])
        return _core().compile_model(fixed, "CPU", settings).create_infer_request()

    def forward(images: torch.Tensor) -> torch.Tensor:
        return torch.from_numpy(request(len(images)).infer(as_array(images), share_inputs=True)[0])

    used = "f32" if exact else request(1).get_compiled_model().get_property("INFERENCE_PRECISION_HINT").get_type_name()
    return Runner(forward, CPU, "openvino", "int8" if manifest.precision == "int8" else _PRECISIONS.get(used, used))


def _load(path: Path) -> tuple[Any, Manifest]:
    if not path.with_suffix(".bin").exists():
        raise UserError(f"{path} needs its weights beside it, in {path.with_suffix('.bin').name}.")
    try:
        model = _core().read_model(path)
    except RuntimeError as error:
        raise UserError(f"{path} or its .bin is damaged, or is not an OpenVINO model.") from error
    text = model.get_rt_info(MANIFEST_KEY).astype(str) if model.has_rt_info(MANIFEST_KEY) else None
    return model, parse_manifest(text, path)


@cache
def _core() -> Any:
    """Only one. Each sets a signal stack, and several that end out of order leave a freed one, which crashes."""
    return require("openvino", EXTRA).Core()
