"""The run folder: its name, its files, and who may write to it."""

import json
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout

from lit_parnet.config.files import to_yaml
from lit_parnet.config.identity import config_hash, differences
from lit_parnet.config.settings import Config
from lit_parnet.config.stored import is_stored_config, read_stored_config
from lit_parnet.errors import Busy, UserError, first_line
from lit_parnet.files import (
    CHECKPOINT_FILE,
    CONFIG_FILE,
    FAILURE_FILE,
    FORMAT_VERSION,
    MODEL_FILE,
    RESULT_FILE,
    SEARCH_FILE,
    read_versioned_json,
    write_text,
)


class RunFolder:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.path = Path(config.output).expanduser() if config.output else Path("runs") / default_name(config)
        self.config_file = self.path / CONFIG_FILE
        self.speed_file = self.path / "speed.json"
        self.metrics_file = self.path / "metrics.csv"
        self.checkpoint_file = self.path / CHECKPOINT_FILE
        self.model_file = self.path / MODEL_FILE
        self.curves_file = self.path / "curves.png"
        self.result_file = self.path / RESULT_FILE
        self.failure_file = self.path / FAILURE_FILE
        self._lock = FileLock(self.path / ".lock", blocking=False)

    def finished_result(self) -> dict[str, Any] | None:
        """This config's result, if the folder has it. A folder with other work in it is refused."""
        self._check_is_ours()
        if not self.result_file.exists():
            return None
        return read_versioned_json(self.result_file, "Delete it to have it made again.")

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Create the folder, and keep other processes out of it."""
        with holding(self._lock, "training"):
            if self.finished_result():
                raise Busy(f"another process has just finished the run in {self.path}.")
            write_text(self.config_file, to_yaml(self.config.model_dump(mode="json")))
            self.failure_file.unlink(missing_ok=True)
            yield

    def is_busy(self) -> bool:
        if not self.config_file.exists():
            return False
        try:
            with self._lock:
                return False
        except Timeout:
            return True

    def record_failure(self, error: Exception) -> None:
        """For `table`. A folder that is not this run's to write in is left alone."""
        reason = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {first_line(error)}"
        with suppress(UserError, OSError), self.claimed():
            write_text(self.failure_file, reason + "\n")

    def failure(self) -> str:
        if not self.failure_file.exists():
            return f"nothing could be written in {self.path}."
        return self.failure_file.read_text(encoding="utf-8").strip()

    def write_result(self, result: dict[str, Any]) -> None:
        write_text(self.result_file, json.dumps({"format_version": FORMAT_VERSION, **result}, indent=2) + "\n")

    def _check_is_ours(self) -> None:
        if self.path.exists() and not self.path.is_dir():
            raise UserError(f"output is {self.path}, which is a file. It should be a folder.")
        work = [path for path in (self.checkpoint_file, self.model_file, self.result_file) if path.exists()]
        if (self.path / SEARCH_FILE).exists():
            raise UserError(f"{self.path} holds a search. Choose another --output.")
        if not is_stored_config(self.config_file):
            others = work + [path for path in (self.config_file, self.metrics_file, self.curves_file) if path.exists()]
            if others:
                raise UserError(f"{others[0]} is not from a run, and would be overwritten. Choose another --output.")
        elif work and (changes := differences(read_stored_config(self.config_file), self.config)):
            raise UserError(f"{self.path} holds another run: {changes}. Choose another --output.")


def holding(lock: BaseFileLock, activity: str) -> AbstractContextManager[Any]:
    """Create the lock's folder, and keep other processes out of it."""
    folder = Path(lock.lock_file).parent
    folder.mkdir(parents=True, exist_ok=True)
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        raise Busy(f"another process is {activity} in {folder}. Wait, or choose another --output.") from None


def default_name(config: Config) -> str:
    name = re.sub(r"[^\w.]+", "_", Path(config.model.name).name).strip(".")
    return f"{name}-{config_hash(config)}"


def runs_by_hash(parent: Path) -> dict[str, Path]:
    """The runs in `parent` that are named after their config's hash. Of two for one config, a finished one."""
    folders = [file.parent for file in parent.glob(f"*-{'[0-9a-f]' * 8}/{CONFIG_FILE}")]
    return {path.name[-8:]: path for path in sorted(folders, key=lambda path: ((path / RESULT_FILE).exists(), path))}


def in_folder(config: Config, path: Path) -> Config:
    return config.model_copy(update={"output": str(path)})
