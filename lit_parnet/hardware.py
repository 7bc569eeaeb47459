"""What this machine can do."""

import ctypes
import gc
import os
import platform
import shutil
from functools import cache
from importlib.util import find_spec

import torch

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4  # from glibc's malloc.h


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def describe_device(device: torch.device) -> str:
    """With a CPU's threads, since its results repeat exactly only on as many."""
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    if device.type != "cpu":
        return device.type
    name, threads = torch.cpu.get_capabilities().get("cpu_name") or platform.machine(), torch.get_num_threads()
    return f"{name}, {threads} thread{'s' * (threads > 1)}"


@cache
def has_native_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device) >= (8, 0)
    # The second test is false when oneDNN has been told to keep to older instructions.
    return (
        device.type == "cpu" and torch.cpu._is_avx512_bf16_supported() and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    )


def can_compile(device: torch.device) -> bool:
    has_compiler = shutil.which(os.environ.get("CXX", "g++")) is not None
    if device.type == "cuda":
        return has_compiler and find_spec("triton") is not None and torch.cuda.get_device_capability(device) >= (7, 0)
    return has_compiler and device.type == "cpu"


def int8_can_saturate() -> bool:
    """On x86 without VNNI, pairs of products are summed in 16 bits, so weights must keep to 7."""
    features = torch.cpu.get_capabilities()
    return bool(features.get("sse2")) and not (features.get("avx512_vnni") or features.get("avx_vnni"))


def return_freed_memory() -> None:
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def keep_freed_memory() -> None:
    """Have glibc reuse large blocks. It would hand each back to the kernel, and fault it in again every step."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)
