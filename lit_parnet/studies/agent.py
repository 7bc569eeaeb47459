"""`train` as a trial of `wandb agent`."""

import json
import os
import shlex
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from filelock import FileLock

from lit_parnet.config.files import parse_yaml, read_yaml
from lit_parnet.config.identity import config_hash
from lit_parnet.config.settings import Config
from lit_parnet.errors import Busy, Interrupted, UserError
from lit_parnet.files import file_name, write_text
from lit_parnet.imports import load
from lit_parnet.messages import say
from lit_parnet.run.folder import RunFolder, in_folder
from lit_parnet.run.processes import is_first_process
from lit_parnet.run.signals import stopping_on_sigterm
from lit_parnet.run.tracking import fetch_sweep, report_ending, report_result, tracked, tracking_mode
from lit_parnet.studies.parameters import Point
from lit_parnet.studies.sweep_file import Base, TrialMaker, parse_sweep
from lit_parnet.studies.turns import turn_at_the_cores

FLAGS_VARIABLE = "LIT_PARNET_FLAGS"


def is_at_work() -> bool:
    return bool(os.environ.get("WANDB_SWEEP_ID") and os.environ.get("WANDB_RUN_ID"))


def trial_config(words: Sequence[str]) -> tuple[Config, bool]:
    """The trial's config, and whether it lacked data. Its folder is keyed on the run's id, so a requeue resumes it."""
    try:
        point = _swept_values()
        user = Base.of(shlex.split(os.environ.get(FLAGS_VARIABLE, "")))
        base = Base.of(_without(point, words)).under(user)
        output = TrialMaker(base, {}).config(point)[0].output
        parent = Path(output or Path("runs") / file_name(os.environ["WANDB_SWEEP_ID"])).expanduser()
        config, lacks_data = TrialMaker(base, _implied_by_the_sweep(parent) if point else {}).config(point)
    except ValueError as error:
        report_ending(Config(), error)
        raise UserError(str(error)) from None
    return in_folder(config, parent / f"{file_name(os.environ['WANDB_RUN_ID'])}-{config_hash(config)}"), lacks_data


def carry_out(folder: RunFolder) -> dict[str, Any] | None:
    """However the trial ends, and however early, the sweep hears of it."""
    if result := folder.finished_result():
        with tracked(folder.config, folder.path, tracking_mode(folder.config)) as run:
            if run:
                report_result(run, result)
        return result
    try:
        takes_turns = is_first_process() and load("studies.trials").train_on_cpu([folder.config])
        with stopping_on_sigterm(), turn_at_the_cores(folder.path.parent) if takes_turns else nullcontext():
            return load("run.training").train(folder.config)
    except (Exception, Interrupted) as error:
        if is_first_process() and not isinstance(error, Busy):
            if not isinstance(error, Interrupted):
                folder.record_failure(error)
            report_ending(folder.config, error)
        raise


def _swept_values() -> Point:
    """From the file that the agent writes for each trial, where they keep their types whatever the command is."""
    path = Path(os.environ.get("WANDB_SWEEP_PARAM_PATH", ""))
    entries = read_yaml(path) if path.is_file() else None
    return {key: entry["value"] for key, entry in (entries or {}).items() if key != "wandb_version"}


def _without(point: Point, words: Sequence[str]) -> list[str]:
    """The command's own words: what is left without the swept values, whichever ${args...} macro spelled them."""
    if not point:
        return list(words)
    kept: list[str] = []
    for word in words:
        follows_a_flag = bool(kept) and kept[-1].startswith("--") and "=" not in kept[-1] and word[:2] != "--"
        if follows_a_flag or word.startswith("--"):
            kept.append(word)
        if follows_a_flag and kept[-2][2:] in point and word == str(point[kept[-2][2:]]):
            del kept[-2:]
    spelled = {f"--{key}={value}" for key, value in point.items()}
    spelled |= {f"--{key}" for key, value in point.items() if value is True}
    return [word for word in kept if word not in spelled]


def _implied_by_the_sweep(parent: Path) -> dict[str, Any]:
    """Asked once and kept, so that a later outage cannot give a trial another config."""
    sweep_id = os.environ["WANDB_SWEEP_ID"]
    kept = parent / f".sweep-{file_name(sweep_id)}.json"
    with FileLock(parent / ".lock"):
        if not kept.exists():
            if sweep := fetch_sweep(sweep_id):
                settings = parse_sweep(parse_yaml(sweep["config"], "the sweep"), "the sweep").settings()
            else:
                say("Its metric may be one that selects, so validation is kept off the reported split.")
                settings = {"data.selects": True}
            write_text(kept, json.dumps(settings))
    return json.loads(kept.read_bytes())
