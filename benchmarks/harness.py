"""Fresh processes, taken in turns, and their ratios."""

import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

Measurement = dict[str, float]


def measure(*words: object, **environment: object) -> Measurement:
    """The JSON that a Python process prints last, with its wall time and peak memory."""
    variables = {"PYTHONPATH": Path(__file__).parent, "WANDB_MODE": "offline", **environment}
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *map(str, words)],
            stdout=output,
            stderr=errors,
            env=os.environ | {name: str(value) for name, value in variables.items()},
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0), errors.seek(0)
        if status:
            sys.exit(f"{words} failed:\n{errors.read()}")
        last = output.read().splitlines()[-1]
    return {"seconds": seconds, "peak_mb": usage.ru_maxrss / 1024} | (json.loads(last) if last[0] == "{" else {})


def in_turns(rounds: int, contenders: Mapping[str, Callable[[int], Measurement]]) -> dict[str, list[Measurement]]:
    """Alternating them spreads any drift of the machine over all."""
    results: dict[str, list[Measurement]] = {name: [] for name in contenders}
    for turn in range(rounds):
        for name, contender in contenders.items():
            results[name].append(contender(turn))
    return results


def spread(values: Sequence[float], digits: int = 0) -> str:
    """The median, and the range."""
    middle = f"{statistics.median(values):.{digits}f}"
    return middle if len(values) == 1 else f"{middle} ({min(values):.{digits}f} to {max(values):.{digits}f})"


def figure(runs: Sequence[Measurement], key: str, digits: int = 0) -> str:
    return spread([run[key] for run in runs], digits)


def ratio(above: Sequence[Measurement], below: Sequence[Measurement], key: str) -> str:
    return spread([a[key] / b[key] for a, b in zip(above, below, strict=True)], 2)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def describe_hardware() -> str:
    code = (
        "import json, torch; from lit_parnet.hardware import *; cpu = torch.device('cpu');"
        "print(json.dumps({'text': f'{usable_cores()} cores, {torch.backends.cpu.get_cpu_capability()}, "
        "native bfloat16: {has_native_bfloat16(cpu)}, torch {torch.__version__}, "
        "GPU: {torch.cuda.get_device_name() if torch.cuda.is_available() else None}'}))"
    )
    info = Path("/proc/cpuinfo").read_text().splitlines() if sys.platform == "linux" else []
    name = next((line.partition(": ")[2] for line in info if line.startswith("model name")), platform.processor())
    return f"{name}, {measure('-c', code)['text']}"
