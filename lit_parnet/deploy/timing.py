"""One model under one engine, timed in a process of its own, where no other runtime's threads or memory count."""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import psutil
import torch

from lit_parnet.config.commands import BenchmarkConfig
from lit_parnet.data.images import ImageSet
from lit_parnet.deploy.evaluation import accuracy
from lit_parnet.deploy.fast import fast
from lit_parnet.deploy.formats import format_of, openvino
from lit_parnet.deploy.inference import Model, loader_for, open_model
from lit_parnet.deploy.runner import Runner, eager, find_devices
from lit_parnet.errors import UserError, first_line
from lit_parnet.hardware import return_freed_memory
from lit_parnet.imports import load
from lit_parnet.scores import HEADLINES

_LEAST_PASSES, _WARM_UP_SHARE = 5, 0.25


class Job(NamedTuple):
    model: str
    engine: str
    config: BenchmarkConfig
    judged: ImageSet | None  # the images to score


def time_apart(job: Job) -> dict[str, Any]:
    try:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(_time, job).result()
    except BrokenProcessPool:
        raise UserError("it crashed its process. It may have run out of memory.") from None
    except RuntimeError as error:
        raise UserError(first_line(error)) from error


def _time(job: Job) -> dict[str, Any]:
    multiprocessing.set_start_method(None, force=True)  # loaders start as they usually do
    config = job.config
    kind = format_of(path := Path(job.model).expanduser())
    on_gpu = not kind or kind.read_manifest(path).machine.get("device") == "cuda"
    gpus = [device for device in find_devices(config.device) if device.type == "cuda" and on_gpu]
    before = _memory_in_use(gpus)
    model = open_model(job.model, config.model, config.data)
    runner = _open(model, job)
    return_freed_memory()
    batch = torch.randn(config.batch_size, *model.preprocessing.size, 3, device=runner.device).movedim(-1, 1)
    timed_passes(runner, batch, config.seconds * _WARM_UP_SHARE, 2)
    seconds = timed_passes(runner, batch, config.seconds, _LEAST_PASSES)
    memory = _memory_in_use(gpus) - before
    row = {
        "engine": job.engine if runner.engine == "eager" else runner.engine,
        "precision": runner.precision,
        "device": str(runner.device),
        "batch_size": config.batch_size,
        "image_size": list(model.preprocessing.size),
        "median_ms": 1000 * float(np.median(seconds)),
        "p95_ms": 1000 * float(np.percentile(seconds, 95)),
        "images_per_s": config.batch_size / float(np.mean(seconds)),
        "passes": len(seconds),
        "memory_mb": memory / 1e6,
        **model.sizes._asdict(),
    }
    if job.judged is not None:
        reading = config.data.model_copy(update={"batch_size": config.batch_size} if gpus else {})  # a graph's limit
        loader, figure = loader_for(model, job.judged, reading, runner.device), HEADLINES[model.card.task]
        row[figure] = accuracy(runner, model.card, loader)[figure]
        images = next(iter(loader))[0]
        batch = images[torch.arange(config.batch_size) % len(images)]
    if model.card.task == "detect":
        row["nms_ms"] = _time_nms(runner, batch, config.seconds * _WARM_UP_SHARE)
    return row


def _time_nms(runner: Runner, batch: torch.Tensor, seconds: float) -> float:
    """From a batch's outputs to its final boxes. It depends on the images, which are real if there is data."""
    detect, size = load("judges.detection").detect, batch.shape[:1:-1]
    boxes = runner._replace(forward=lambda outputs: torch.tensor([len(detect(own, size).scores) for own in outputs]))
    return 1000 * float(np.median(timed_passes(boxes, runner(batch), seconds, _LEAST_PASSES)))


def _open(model: Model, job: Job) -> Runner:
    config, path = job.config, Path(job.model).expanduser()
    if job.engine == "openvino-auto":
        return openvino.open_runner(path, None, exact=False)
    if kind := format_of(path):
        return kind.open_runner(path, config.device if path.suffix == ".pt2" else None, model.trust)
    devices, size = find_devices(config.device), model.preprocessing.size
    if job.engine in ("unfused", "fused"):
        return eager(model.network, devices[0])
    used = devices if job.engine == "gpus" else devices[:1]
    return fast(
        model.network,
        used,
        config.batch_size,
        size,
        lanes=job.engine in ("streams", "gpus"),
        graph=job.engine != "half",
    )


def _memory_in_use(gpus: list[torch.device]) -> int:
    """As the system sees it: compiled code does not use torch's allocator."""
    if not gpus:
        return psutil.Process().memory_info().rss
    torch.cuda.empty_cache()
    return sum(total - free for free, total in map(torch.cuda.mem_get_info, gpus))


def timed_passes(runner: Runner, batch: torch.Tensor, seconds: float, least: int) -> list[float]:
    """Each from the batch on the device to the logits on the CPU, which waits for a GPU."""
    times: list[float] = []
    end = time.perf_counter() + seconds
    with torch.inference_mode():
        while len(times) < least or time.perf_counter() < end:
            start = time.perf_counter()
            runner.forward(batch).cpu()
            times.append(time.perf_counter() - start)
    return times
