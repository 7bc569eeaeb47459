"""The run folder: its name, its files, and who may write to it."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from lit_parnet.config.files import to_yaml
from lit_parnet.config.resolve import load_config
from lit_parnet.config.schema import flatten
from lit_parnet.config.settings import Config
from lit_parnet.errors import UserError
from lit_parnet.files import CHECKPOINT_FILE, FORMAT_VERSION, MODEL_FILE, check_version, write_text


class RunFolder:
    def __init__(self, config: Config) -> None:
        self._config = config
        self.path = Path(config.output).expanduser() if config.output else Path("runs") / _default_name(config)
        self.config_file = self.path / "config.yaml"
        self.speed_file = self.path / "speed.json"
        self.metrics_file = self.path / "metrics.csv"
        self.checkpoint_file = self.path / CHECKPOINT_FILE
        self.model_file = self.path / MODEL_FILE
        self.curves_file = self.path / "curves.png"
        self.result_file = self.path / "result.json"

    def finished_result(self) -> dict[str, Any] | None:
        """This config's result, if the folder has it. A folder with other work in it is refused."""
        self._check_is_ours()
        if not self.result_file.exists():
            return None
        try:
            result = json.loads(self.result_file.read_bytes())
        except ValueError as error:
            raise UserError(f"{self.result_file} is damaged. Delete it to have it made again.") from error
        check_version(result.get("format_version"), self.result_file)
        return result

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Create the folder, and keep other processes out of it."""
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.path / ".lock").acquire(blocking=False)
        except Timeout:
            raise UserError(f"another process is training in {self.path}. Wait, or choose another --output.") from None
        with lock:
            if self.finished_result():
                raise UserError(f"another process has just finished the run in {self.path}.")
            write_text(self.config_file, to_yaml(self._config.model_dump(mode="json")))
            yield

    def write_result(self, result: dict[str, Any]) -> None:
        write_text(self.result_file, json.dumps({"format_version": FORMAT_VERSION, **result}, indent=2) + "\n")

    def _check_is_ours(self) -> None:
        if self.path.exists() and not self.path.is_dir():
            raise UserError(f"output is {self.path}, which is a file. It should be a folder.")
        work = [path for path in (self.checkpoint_file, self.model_file, self.result_file) if path.exists()]
        has_config = self.config_file.exists()
        if not (has_config and self.config_file.read_bytes().startswith(b"format_version:")):
            others = work + [path for path in (self.config_file, self.metrics_file, self.curves_file) if path.exists()]
            if others:
                raise UserError(f"{others[0]} is not from a run, and would be overwritten. Choose another --output.")
        elif work:
            stored, asked = _essence(load_config([self.config_file])), _essence(self._config)
            changes = [
                f"{key} is {stored.get(key)} there and {asked.get(key)} here"
                for key in stored | asked
                if stored.get(key) != asked.get(key)
            ]
            if changes:
                raise UserError(f"{self.path} holds another run: {'; '.join(changes)}. Choose another --output.")


def _essence(config: Config) -> dict[str, Any]:
    return flatten(config.model_dump(mode="json", exclude=Config.INCIDENTAL))


def _default_name(config: Config) -> str:
    # Only departures from the defaults count, so that a release with a new key still finds its old runs.
    defaults = _essence(Config())
    chosen = {key: value for key, value in _essence(config).items() if key not in defaults or value != defaults[key]}
    name = re.sub(r"[^\w.]+", "_", Path(config.model.name).name).strip(".")
    return f"{name}-{sha256(json.dumps(chosen, sort_keys=True).encode()).hexdigest()[:8]}"
