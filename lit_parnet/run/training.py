"""One run, from start to finish: train, fuse, evaluate, draw, and write the result last."""

from contextlib import ExitStack
from functools import partial
from typing import Any

import numpy as np
from pytorch_lightning.loggers import Logger

from lit_parnet.callbacks.compilation import CompileBlocks
from lit_parnet.callbacks.fusion import BranchFusion
from lit_parnet.callbacks.replay import ReplaySteps
from lit_parnet.config.settings import Config
from lit_parnet.data.discovery import Opener, open_collection
from lit_parnet.data.module import ImageDataModule
from lit_parnet.files import write_text
from lit_parnet.hardware import describe_device, keep_freed_memory
from lit_parnet.messages import say
from lit_parnet.models.card import card_of
from lit_parnet.models.storage import save_model
from lit_parnet.preprocessing import describe_size
from lit_parnet.report.curves import draw_curves
from lit_parnet.run.assembly import Parts, assemble
from lit_parnet.run.folder import RunFolder
from lit_parnet.run.loop import ResumableTrainer
from lit_parnet.run.phases import last_phase
from lit_parnet.run.processes import train_apart
from lit_parnet.run.progress import RunProgress
from lit_parnet.run.provenance import provenance
from lit_parnet.run.recorder import Recorder
from lit_parnet.run.records import MetricsTable, SafeCheckpointIO
from lit_parnet.run.scoring import final_scores
from lit_parnet.run.signals import stopping_on_sigterm
from lit_parnet.run.speed import choose, read_choices, replays_steps
from lit_parnet.run.tracking import report_result, tracked, tracking_mode
from lit_parnet.run.trainer import (
    advising_on_memory,
    build_trainer,
    check_placement,
    fit,
    trainer_arguments,
    training_device,
)
from lit_parnet.run.uploads import ImageUpload, TolerantLogger
from lit_parnet.scores import LABELS, describe_headline, headline


def train(config: Config, open_data: Opener = open_collection) -> dict[str, Any] | None:
    """Carry out the run, or resume it. Returns its result; None in all processes but the first."""
    folder = RunFolder(config)
    if result := folder.finished_result():
        return result
    provenance()  # now: the checkout may move on while the run lasts
    with stopping_on_sigterm():
        config, seconds_before = last_phase(config, folder.path.parent, train)
        with advising_on_memory(config):
            return _carry_out(config, seconds_before, folder, open_data)


def train_among_others(config: Config, open_data: Opener) -> None:
    """One of this process's many runs. DDP would start the whole command again, so it gets a command of its own."""
    train(config, open_data) if config.trainer.is_for_one_device else train_apart(config)


def _carry_out(config: Config, seconds_before: float, folder: RunFolder, open_data: Opener) -> dict[str, Any] | None:
    arguments = trainer_arguments(config.trainer)
    keep_freed_memory()
    parts = assemble(config, open_data)
    resumes = folder.checkpoint_file.exists()
    if resumes and folder.speed_file.exists():
        choices = read_choices(folder.speed_file)
    else:
        choices = choose(config, parts, training_device(arguments))
    arguments["precision"] = choices.precision

    table = MetricsTable(folder.metrics_file)
    checkpoint = folder.checkpoint_file if arguments.pop("enable_checkpointing", None) is not False else None
    recorder = Recorder(table, checkpoint, config.checkpoint_minutes, arguments.get("log_every_n_steps") is None)
    fusion = BranchFusion(folder.model_file, config.fusion.tolerance)
    callbacks = [*parts.methods, *([fusion] if config.fusion.enabled else []), recorder]
    if choices.compile:
        callbacks.append(CompileBlocks(config.progressive.enabled))
    if arguments.get("enable_progress_bar") is not False:
        callbacks.append(RunProgress(parts.ramp))
    arguments |= {
        "callbacks": callbacks,
        "logger": table,
        "plugins": SafeCheckpointIO(),
        "default_root_dir": folder.path,
    }
    trainer = build_trainer(partial(ResumableTrainer, config.seed, recorder.between_steps), **arguments)
    check_placement(trainer, config)
    if replays := replays_steps(config, parts, trainer):
        trainer.callbacks.append(ReplaySteps())  # type: ignore[attr-defined]

    with ExitStack() as stack:
        tracker = None
        if trainer.is_global_zero:
            mode = tracking_mode(folder.config)
            stack.enter_context(folder.claimed())
            write_text(folder.speed_file, choices.model_dump_json() + "\n")
            say(_describe_plan(parts, folder, resumes))
            engine = ", compiled" * choices.compile + ", CUDA graph" * replays
            say(f"Device: {trainer.strategy.root_device}, {choices.precision}{engine}")
            if tracker := stack.enter_context(tracked(folder.config, folder.path, mode)):
                logger = TolerantLogger(experiment=tracker)
                loggers: list[Logger] = [*trainer.loggers, logger]
                trainer.loggers = loggers
                if config.wandb.images:
                    trainer.callbacks.append(ImageUpload(logger, config.wandb.images))  # type: ignore[attr-defined]
        fit(trainer, parts.task, parts.data, folder.checkpoint_file if resumes else None)
        if not trainer.is_global_zero:
            return None

        if fusion.fused is None:
            save_model(parts.task.network, folder.model_file)
        result = {
            **final_scores(parts, fusion.fused, trainer),
            "fusion_error": fusion.error,
            "seed": config.seed,
            "train_seconds": round(seconds_before + recorder.seconds, 2),
            **choices.model_dump(exclude={"format_version"}),
            "cuda_graphs": replays,
            "hardware": describe_device(trainer.strategy.root_device),
            "processes": trainer.world_size,
            **provenance(),
        }
        _write_curves(result, table, folder, epoch=max(0, trainer.current_epoch - 1))
        folder.write_result(result)
        if tracker:
            report_result(tracker, result)
    return folder.finished_result()


def _write_curves(result: dict[str, Any], table: MetricsTable, folder: RunFolder, epoch: int) -> None:
    if result["split"] == result["watched_split"] and f"val_{headline(result)}" not in table.rows.get(
        result["steps"], {}
    ):
        final = {f"val_{name}": result[name] for name in LABELS if name in result}
        table.log_metrics({"epoch": epoch, **final}, result["steps"] - 1)  # the last step was not validated
    table.write()
    title = f"{result['model']} on {result['dataset']}: {describe_headline(result)} on {result['split']}"
    draw_curves(list(table.rows.values()), title, result["watched_split"], folder.curves_file)


def _describe_plan(parts: Parts, folder: RunFolder, resumes: bool) -> str:
    verb = "Resuming" if resumes else "Fine-tuning" if parts.fine_tunes else "Training"
    lines = [f"{verb} {card_of(parts.task.network).name} in {folder.path}"]
    if isinstance(data := parts.data, ImageDataModule):
        watched = data.splits.watched
        lines.append(
            f"Data: {data.name}, {len(data.class_names)} classes, {len(data.splits.train):,} training images, "
            f"{len(watched.images):,} in {watched.name}"
        )
        if counts := data.box_counts:
            lines.append(f"Boxes: {', '.join(f'{own:,} ' + name.replace('_', ' ') for name, own in counts.items())}")
        untrained = len(data.class_names) - len(np.unique(data.splits.train.labels))
        if untrained and data.collection.task == "classify":
            lines.append(f"{untrained} of the classes have no training image.")
    if parts.ramp:
        lines.append(f"Stages: {', '.join(describe_size(stage.size) for stage in parts.ramp.stages)}")
    return "\n".join(lines)
