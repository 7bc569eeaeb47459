"""What a worker process does. It lives through many trials, so they share its imports and its open data."""

import os
import traceback
from collections.abc import Sequence
from functools import cache
from typing import Literal

import torch

from lit_parnet.config.settings import Config, SourceSettings
from lit_parnet.data.discovery import open_collection
from lit_parnet.data.images import Collection
from lit_parnet.errors import Busy, Interrupted, UserError, unknown
from lit_parnet.models.registry import MODELS, arguments_of, default_preprocessing
from lit_parnet.run.architecture import as_named, choose_architecture
from lit_parnet.run.folder import RunFolder
from lit_parnet.run.signals import stopping_on_sigterm
from lit_parnet.run.trainer import forget_the_run, trainer_arguments
from lit_parnet.run.training import train_among_others

Outcome = Literal["finished", "failed", "busy", "interrupted"]


def check(configs: Sequence[Config]) -> None:
    """Raise the faults that belong to the sweep and not to one trial: an unknown key, an empty window, no data."""
    for settings in {repr(config.trainer): config.trainer for config in configs}.values():
        trainer_arguments(settings)
    for config in {repr(config.model): config for config in configs if config.model.name in MODELS}.values():
        name, options, _ = as_named(config.model)
        for key in config.model.args.keys() - (arguments := arguments_of(name, options)).keys():
            raise unknown(f"argument of {name}", key, arguments)
    if len({config.data.source() for config in configs}) == 1 and not any(config.data.module for config in configs):
        classes = len(_open_data(configs[0].data).class_names)
        for config in sorted((config for config in configs if config.space.name), key=lambda own: -own.space.sample):
            preprocessing = default_preprocessing(*as_named(config.model)[:2]).updated(config.data.image_size)
            choose_architecture(config, classes, preprocessing.size)


def train_on_cpu(configs: Sequence[Config]) -> bool:
    has_accelerator = torch.cuda.device_count() or torch.backends.mps.is_available()
    return not has_accelerator or all(getattr(config.trainer, "accelerator", None) == "cpu" for config in configs)


def visible_gpus() -> list[str]:
    """As CUDA_VISIBLE_DEVICES would name them. Counting does not start CUDA, so that can still be set."""
    count, named = torch.cuda.device_count(), os.environ.get("CUDA_VISIBLE_DEVICES")
    return named.split(",")[:count] if named else [str(index) for index in range(count)]


def confine(gpu: str, index: int, workers: int) -> None:
    """To one GPU, and to a share of the cores."""
    os.environ["CUDA_VISIBLE_DEVICES"] = gpu
    if hasattr(os, "sched_getaffinity") and (share := sorted(os.sched_getaffinity(0))[index::workers]):
        os.sched_setaffinity(0, share)
        torch.set_num_threads(len(share))


def attempt(config: Config) -> Outcome:
    folder = RunFolder(config)
    try:
        with stopping_on_sigterm():
            if folder.is_busy():
                return "busy"
            train_among_others(config, _open_data)
    except Busy:
        return "busy"
    except (Interrupted, KeyboardInterrupt, SystemExit):  # Lightning turns Ctrl-C into an exit
        return "interrupted"
    except Exception as error:
        if not isinstance(error, UserError | OSError):
            traceback.print_exc()
        folder.record_failure(error)
        return "busy" if folder.is_busy() else "failed"
    finally:
        forget_the_run()
    return "finished"


def _open_data(settings: SourceSettings) -> Collection:
    return _open_source(settings.source())


_open_source = cache(open_collection)
