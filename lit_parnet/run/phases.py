"""Runs in two phases: training, and the fine-tune that `then` describes."""

import time
from collections.abc import Callable
from pathlib import Path

from lit_parnet.config.identity import config_hash
from lit_parnet.config.loading import fine_tuning_phase, first_phase, load_config
from lit_parnet.config.settings import Config
from lit_parnet.errors import UserError
from lit_parnet.files import CONFIG_FILE
from lit_parnet.run.folder import RunFolder, default_name, in_folder, runs_by_hash
from lit_parnet.run.processes import launched_processes, train_apart
from lit_parnet.run.staleness import check_data_is_unchanged


def last_phase(config: Config, parent: Path, train: Callable[[Config], object]) -> tuple[Config, float]:
    """What is left to do once any first phase is finished, and the time that took."""
    if not config.then:
        return config, 0
    if launched_processes() > 1:  # the launcher's processes share both phases
        first = _first_phase_in(parent, config)
        train(first.config)
        while not first.finished_result():  # the first process is still scoring
            time.sleep(0.2)
    while not (result := (first := _first_phase_in(parent, config)).finished_result()):
        try:
            time.sleep(1) if first.is_busy() else train_apart(first.config)
        except UserError as error:
            if type(error) is not UserError or not first.is_busy():  # busy: another trial was quicker to start it
                raise
    check_data_is_unchanged([first])
    return fine_tuning_phase(config, first.path), result["train_seconds"]


def _first_phase_in(parent: Path, config: Config) -> RunFolder:
    """A trial of the same sweep, if one is that run. Otherwise a hidden folder, which `table` passes over."""
    first = first_phase(config)
    if beside := runs_by_hash(parent).get(config_hash(first)):
        return RunFolder(in_folder(load_config([beside / CONFIG_FILE]), beside))
    return RunFolder(in_folder(first, parent / ".first-phases" / default_name(first)))
