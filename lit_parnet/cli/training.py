"""The `train` command."""

import json
import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import Any

from lit_parnet.cli.command import Call
from lit_parnet.config.files import to_yaml
from lit_parnet.config.flags import train_arguments
from lit_parnet.config.loading import NO_DATA_NOTICE, load_config, read_files, runnable
from lit_parnet.config.plugins import is_class_path
from lit_parnet.config.settings import Config
from lit_parnet.errors import UserError
from lit_parnet.imports import load
from lit_parnet.messages import duration, say
from lit_parnet.report.summary import describe_scores
from lit_parnet.run.folder import RunFolder
from lit_parnet.run.processes import is_first_process, launched_layout
from lit_parnet.run.staleness import check_data_is_unchanged
from lit_parnet.studies import agent


def train(call: Call) -> None:
    """Train, evaluate and fuse a network.

    Later config files win over earlier ones, and flags over all files. Any plain argument of Lightning's Trainer
    can be given as --trainer.NAME. A method is switched with, for example, --ema false.
    The same command resumes an unfinished run, and prints the summary of a finished one.
    """
    as_json = "--json" in call.switches
    if "--print-config" in call.switches:
        _print_config(load_config(*_files_and_flags(call)), as_json)
        return
    if agent.is_at_work():
        config, lacks_data = agent.trial_config(call.words)
    else:
        files, flags = _files_and_flags(call)
        config, lacks_data = runnable([launched_layout(), *read_files(files)], flags)
    if lacks_data:
        say(NO_DATA_NOTICE)

    folder = RunFolder(config)
    if result := folder.finished_result():
        if not is_first_process():
            return
        check_data_is_unchanged([folder])
        say(f"The run in {folder.path} is already finished.")
    if agent.is_at_work():
        result = agent.carry_out(folder)
    elif not result:
        result = load("run.training").train(config)
    if result is None:
        return
    print(json.dumps(result) if as_json else _summary(config, folder, result))
    if lacks_data:
        print(f"\n{NO_DATA_NOTICE}", file=sys.stderr if as_json else sys.stdout)


def _files_and_flags(call: Call) -> tuple[list[str], list[dict[str, Any]]]:
    if not call.words:
        raise UserError("train needs a config, as in --config quickstart.yaml. --help lists the settings.")
    return train_arguments(call.words)


def _print_config(config: Config, as_json: bool) -> None:
    """Names are checked too, so that this serves as a dry run."""
    load("models.loading").find_weights(config.model.name)
    if config.trainer.model_extra:
        load("run.trainer").trainer_arguments(config.trainer)
    show_config(config, as_json)


def show_config(config: Config, as_json: bool) -> None:
    tree = config.model_dump(mode="json")
    print(json.dumps(tree) if as_json else to_yaml(tree).rstrip())


def _summary(config: Config, folder: RunFolder, result: dict[str, Any]) -> str:
    data = config.data
    command = ["predict", str(folder.path), "IMAGE"]
    if data.root is None and data.dataset:
        command = ["eval", str(folder.path), "--data.dataset", data.dataset]
    if is_class_path(result["model"]):
        command += ["--model.trust", result["model"]]
    return (
        f"\n{describe_scores(result)}\n"
        f"Training  {result['steps']:,} steps in {duration(result['train_seconds'])}\n"
        f"Files     {folder.path}: {folder.model_file.name}, {folder.curves_file.name}, {folder.result_file.name}\n"
        f"Next      {shlex.join([*program(), *command])}"
    )


def program() -> list[str]:
    """How to start this installation from the user's shell, where its environment may not be active."""
    found, python = shutil.which("lit-parnet"), Path(sys.executable)
    if found and Path(found).parent == python.parent:
        return ["lit-parnet"]
    return [os.path.relpath(python) if python.is_relative_to(Path.cwd()) else str(python), "-m", "lit_parnet"]
