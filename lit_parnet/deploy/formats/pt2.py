"""torch's ahead-of-time packages. One holds machine code, so it is tied to its kind of machine and needs trust."""

import hashlib
import platform
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import torch
from platformdirs import user_data_path
from torch import nn

from lit_parnet.deploy.formats.manifest import MANIFEST_KEY, Manifest, parse_manifest
from lit_parnet.deploy.formats.tracing import converting, trace
from lit_parnet.deploy.lowering import tuned_for_cpu
from lit_parnet.deploy.runner import Runner, find_devices
from lit_parnet.errors import UserError, first_line
from lit_parnet.hardware import can_compile, keep_freed_memory
from lit_parnet.preprocessing import Size

EXTRA, PACKAGES = "", ()
_ENTRY = f"extra/{MANIFEST_KEY}.json"
_INSTRUCTIONS = "instructions"


def write(network: nn.Module, manifest: Manifest, path: Path, device: torch.device, batch_size: int) -> None:
    compile_package(network, manifest.image_size, batch_size, device, path)
    with ZipFile(path, "a") as archive:
        described = manifest.model_copy(update={"machine": _this_machine(device)})
        archive.writestr(f"{archive.namelist()[0].partition('/')[0]}/{_ENTRY}", described.model_dump_json())
    (record := _record_of(path)).parent.mkdir(parents=True, exist_ok=True)
    record.touch()


def compile_package(network: nn.Module, size: Size, batch_size: int, device: torch.device, path: Path) -> None:
    if not can_compile(device):
        raise UserError("compiling needs a C++ compiler, and on a GPU Triton.")
    network = tuned_for_cpu(network, size, batch_size) if device.type == "cpu" else network.to(device)
    with converting("compiled code"), torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
        program = trace(network, size, batch_size)
        torch._inductor.aoti_compile_and_package(program, package_path=str(path), inductor_configs={"freezing": True})


def read_manifest(path: Path) -> Manifest:
    try:
        with ZipFile(path) as archive:
            entries = [name for name in archive.namelist() if name.endswith(_ENTRY)]
            return parse_manifest(archive.read(entries[0]) if entries else None, path)
    except BadZipFile as error:
        raise UserError(f"{path} is damaged or is not a pt2 package: {first_line(error)}") from error


def open_runner(path: Path, device: str | None, trust: str | None = None) -> Runner:
    needed = read_manifest(path).machine
    if needed.get("device") == "cuda" and not torch.cuda.is_available():
        raise UserError(f"{path} was compiled for an NVIDIA GPU, and there is none here. Export it again here.")
    place = find_devices(device or needed.get("device"))[0]
    _check_machine(needed, _this_machine(place), path)
    if trust != "pt2" and not _record_of(path).exists():
        raise UserError(
            f"{path} holds machine code, and you did not export it here. If you trust it, add --model.trust pt2."
        )
    return load_package(path, place)


def load_package(path: Path, device: torch.device) -> Runner:
    keep_freed_memory()
    with converting("a loaded package"):
        package = torch._inductor.aoti_load_package(
            str(path), device_index=-1 if device.index is None else device.index
        )

    def forward(images: torch.Tensor) -> torch.Tensor:
        with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
            return package(images.contiguous())  # it takes the strides on trust

    return Runner(forward, device, "pt2")


def _this_machine(device: torch.device) -> dict[str, str]:
    features = sorted(name for name, value in torch.cpu.get_capabilities().items() if value is True)
    return {
        "device": device.type,
        "system": f"{platform.system()} {platform.machine()}",
        "torch": str(torch.__version__),
        "vector unit": torch.backends.cpu.get_cpu_capability(),
        _INSTRUCTIONS: " ".join(features),
        **({"GPU capability": str(torch.cuda.get_device_capability(device))} if device.type == "cuda" else {}),
    }


def _check_machine(needed: dict[str, str], present: dict[str, str], path: Path) -> None:
    faults = [
        f"{name} was {needed.get(name)} and is {value}"
        for name, value in present.items()
        if name != _INSTRUCTIONS and needed.get(name) != value
    ]
    if lacking := sorted(set(needed.get(_INSTRUCTIONS, "").split()) - set(present[_INSTRUCTIONS].split())):
        faults.append(f"this CPU lacks {', '.join(lacking)}")
    if faults:
        raise UserError(f"{path} was compiled for another kind of machine: {'; '.join(faults)}. Export it again here.")


def _record_of(path: Path) -> Path:
    """An empty file that says that this user made a package with that content."""
    with path.open("rb") as file:
        return user_data_path("lit-parnet") / "exported" / hashlib.file_digest(file, "sha256").hexdigest()
