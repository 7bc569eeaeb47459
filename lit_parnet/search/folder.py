"""A search's folder."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from lit_parnet.config.files import to_yaml
from lit_parnet.config.identity import config_hash, differences
from lit_parnet.config.loading import read_files
from lit_parnet.config.search import SearchConfig, load_search
from lit_parnet.errors import UserError
from lit_parnet.files import (
    CONFIG_FILE,
    FORMAT_VERSION,
    SEARCH_FILE,
    file_name,
    read_versioned_json,
    write_csv,
    write_text,
)
from lit_parnet.run.folder import holding


class SearchFolder:
    def __init__(self, config: SearchConfig) -> None:
        default = Path("runs") / f"search_{file_name(config.model.name)}-{config_hash(config)}"
        self.config, self.path = config, Path(config.output or default).expanduser()
        self.config_file, self.state_file = self.path / CONFIG_FILE, self.path / SEARCH_FILE
        self.candidates_file, self.best_file = self.path / "candidates.csv", self.path / "best.yaml"
        self.pareto_file, self.sampling_file = self.path / "pareto.png", self.path / "sampling.png"

    def state(self) -> dict[str, Any]:
        """The candidates so far, and `best` once the search is over. A folder with other work in it is refused."""
        if not self.state_file.exists():
            for path in self.config_file, self.candidates_file, self.best_file, self.pareto_file, self.sampling_file:
                if path.exists():
                    raise UserError(f"{path} is not from a search, and would be overwritten. Choose another --output.")
            return {"candidates": []}
        state = read_versioned_json(self.state_file, "Choose another --output.")
        # Until a network is scored, the only work is the supernet's, and its own folder guards that.
        if state["candidates"] and (changes := differences(load_search(read_files([self.config_file])), self.config)):
            raise UserError(f"{self.path} holds another search: {changes}. Choose another --output.")
        return state

    @contextmanager
    def claimed(self) -> Iterator[dict[str, Any]]:
        with holding(FileLock(self.path / ".lock"), "at work"):
            self.write(state := self.state())
            write_text(self.config_file, to_yaml(self.config.model_dump(mode="json")))
            yield state

    def write(self, state: dict[str, Any]) -> None:
        write_text(self.state_file, json.dumps({"format_version": FORMAT_VERSION, **state}) + "\n")
        if candidates := state["candidates"]:
            rows = (own | {"choices": " ".join(own["choices"])} for own in candidates)
            write_csv(self.candidates_file, candidates[0], rows)
